"""The English words that deny, limit or set a condition. A quote that leaves one out says something else."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aswritten.books.typography import WORD, Span

_DENIALS = (
    r"not|cannot|[a-z]+n['’]t|no|never|none|neither|nor|nothing|nobody|nowhere|hardly|scarcely|barely|rarely|seldom"
)
_REVERSALS = (
    r"non(?=\W*$)|exclud(?:es?|ed|ing)|without|barring|exception"
    r"|unable|incapable|impossible|illegal|ineligible|immune|exempt"
    r"|forbid(?:s|den)?|(?:prohibit|prevent|disallow)(?:s|ed)?|barred|banned|den(?:y|ies|ied)|lack(?:s|ing)?"
    r"|(?:fail(?:s|ed|ing)?|refus(?:es?|ed)|ceas(?:es?|ed))\s+to"
    r"|(?:rather|other)\s+than|(?:instead|in\s+lieu|in\s+place)\s+of|(?:apart|aside)\s+from|save\s+for"
    r"|(?:all|any|anything|anyone|everything|everyone)\s+but"
)
_CONDITIONS = (
    r"(?:only\s+)?(?:if|when(?:ever)?|while)|unless|until|except(?:ing)?|(?:as|so)\s+long\s+as"
    r"|provid(?:ed|ing)\s+(?=that|the|you|it|they|s?he)|on\s+condition"
)
_LIMITS = (
    r"only|solely|exclusively|at\s+(?:the\s+)?(?:most|least)|(?:more|less|fewer)\s+than|or\s+(?:more|less|fewer)"
    r"|or\s+(?:higher|lower|better|worse|greater)|up\s+to(?!\s+(?:the\s+(?:gm|game|player|table)|you))"
    r"|(?:maximum|minimum)\s+of"
)
# Phrases such as "not only" that contain a qualifier, but can be left out without changing the rule.
_IDIOMS = (
    r"not\s+only|whether\s+or\s+not|no\s+matter|and\s+no\s+other\s+(?=\w)|no\.\s*\d"
    r"|(?:as|even)\s+(?:if|when|while)\b|a\s+while\b|if\s+(?:any|desired)\s*[,.)]"
)
_KINDS = {"denial": _DENIALS, "reversal": _REVERSALS, "condition": _CONDITIONS, "limit": _LIMITS}
_ANY_KIND = "|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items())
_QUALIFIER = re.compile(rf"(?i)(?<![^\W_])(?:{_IDIOMS}|(?:{_ANY_KIND})(?:(?<=\s)|(?![^\W_])))")
_SPLIT_WORD = re.compile(r"(?<=[^\W\d])[-‐‑] ?\n *(?=[^\W\d])")
_SPACE = r"""[\s*_`"“”‘]"""
# What may stand between a qualifier and the words that it bears on: "not [be able to] attack".
_FILLER = r"an?|the|any|to|from|for|of|be|been|have|ever|even|also|yet|longer|always|able|allowed|permitted|\w+ly"
_ONLY_FILLER = re.compile(rf"(?i)(?:{_SPACE}|[-–]|\b(?:{_FILLER})\b)*")
_AUXILIARIES = r"may|might|must|can|could|shall|should|will|would|do|does|did|is|are|was|were|has|have|had|need"
_STARTS_WITH_A_VERB = re.compile(rf"(?i)(?:{_AUXILIARIES})\b")
_ENDS_WITH_A_VERB = re.compile(rf"(?i)\b(?:{_AUXILIARIES})$")
_CLAUSE_END = re.compile(r"[,;:—()]|\bthen\b")
_NEW_STATEMENT = re.compile(r"(?i)[;—]|\s[-–]\s|\b(?:but|so|then|yet|because|since|although|though|however\s*,)(?!\w)")
_WORDS_OF_A_CONDITION = 3


class Qualifier(NamedTuple):
    """`kind` is denial, reversal, condition or limit."""

    kind: str
    start: int
    end: int


class Condition(NamedTuple):
    """A clause that sets a condition or a limit, from `start` to `end`.

    A quote holds it by reaching from `start` to `gist`: three words past an "if", or the end of an "at most".
    """

    start: int
    gist: int
    end: int


def qualifiers(text: str, start: int, end: int) -> Iterator[Qualifier]:
    """The qualifiers between two offsets, including any that is hyphenated at a line's end."""
    hyphens = {index for split in _SPLIT_WORD.finditer(text, start, end) for index in range(*split.span())}
    offsets: Sequence[int] = [at for at in range(start, end) if at not in hyphens] if hyphens else range(start, end)
    for found in _QUALIFIER.finditer("".join(text[at] for at in offsets) if hyphens else text[start:end]):
        if found.lastgroup:
            yield Qualifier(
                found.lastgroup, offsets[found.start()], offsets[found.start() + len(found[0].rstrip()) - 1] + 1
            )


def conditions(text: str, sentence: Span) -> list[Condition]:
    found = []
    for kind, start, end in qualifiers(text, *sentence):
        if kind in ("condition", "limit"):
            closes = stop.start() if (stop := _CLAUSE_END.search(text, end, sentence[1])) else sentence[1]
            words = [end, *(word.end() for word in WORD.finditer(text, end, closes))]
            found.append(Condition(start, words[: 1 + _WORDS_OF_A_CONDITION * (kind == "condition")][-1], words[-1]))
    return found


def bearing_on(text: str, sentence_start: int, start: int) -> Iterator[Qualifier]:
    """The qualifiers earlier in a sentence that govern the words from `start` on."""
    before = [*qualifiers(text, sentence_start, start)]
    # In "may not row unless it rains", the denial does not govern "unless it rains".
    is_a_condition = bool((opening := _QUALIFIER.match(text, start)) and opening.lastgroup == "condition")
    for each in before:
        clause = _CLAUSE_END.split(text[sentence_start : each.start])[-1]
        opens_clause = not re.search(r"[^\W\d_]", clause)
        # A negation, or an "only" that opens a clause, governs words far after it, as in "No rider … may row".
        # A negation after "with" does not: in "A monk with no oar may row", the "no" governs only "oar".
        reaches_far = each.kind == "denial" and not re.search(r"(?i)\bwith\s*$", clause)
        reaches_far |= opens_clause and text[each.start : each.end].lower() == "only"
        in_an_aside = any(other.kind == "condition" and other.start >= each.start - len(clause) for other in before)
        in_an_aside |= text[: each.start - len(clause)].endswith("(")
        between = text[each.end : start]
        is_joined = re.search(r"\band\b", between) and not _STARTS_WITH_A_VERB.match(text, start)
        ended = is_joined or _NEW_STATEMENT.search(between) or (in_an_aside and _CLAUSE_END.search(between))
        if _ONLY_FILLER.fullmatch(between) or (reaches_far and not (ended or is_a_condition)):
            yield each


def just_after(text: str, last_part: Span, sentence_end: int) -> Qualifier | None:
    """The qualifier that a quote stops just short of, as in "may [not]" or "may rest [unless]"."""
    for each in itertools.islice(qualifiers(text, last_part[1], sentence_end), 1):
        between = text[last_part[1] : each.start]
        if each.kind == "denial" and _ENDS_WITH_A_VERB.search(text, *last_part) and re.fullmatch(f"{_SPACE}*", between):
            return each
        if each.kind in ("condition", "limit") and re.fullmatch(rf"(?:{_SPACE}|[,(—–-]|but\b)*", between):
            return each
    return None
