"""A negation that a quote leaves out, so that it says something other than the book. The words are English."""

import itertools
import re
from collections.abc import Iterator, Sequence

from aswritten.books.typography import Span

_DENIALS = (
    r"not|cannot|[a-z]+n['’]t|no|never|none|neither|nor|nothing|nobody|nowhere|hardly|scarcely|barely|rarely|seldom"
)
_RELATIVES = (
    r"non(?=\W*$)|unless|except(?:ing|ion)?|exclud(?:es?|ed|ing)|without|barring"
    r"|unable|incapable|impossible|illegal|ineligible|immune|exempt"
    r"|forbid(?:s|den)?|(?:prohibit|prevent|disallow)(?:s|ed)?|barred|banned|den(?:y|ies|ied)|lack(?:s|ing)?"
    r"|(?:fail(?:s|ed|ing)?|refus(?:es?|ed)|ceas(?:es?|ed))\s+to"
    r"|(?:rather|other)\s+than|(?:instead|in\s+lieu|in\s+place)\s+of|(?:apart|aside)\s+from|save\s+(?:for|when)"
    r"|(?:all|any|anything|anyone|everything|everyone)\s+but"
)
# These hold a negative word, but the sentence is still true without them.
_IDIOMS = r"not\s+only|whether\s+or\s+not|no\s+matter|and\s+no\s+other\s+(?=\w)|no\.\s*\d"
_WORD_START, _WORD_END = r"(?<![^\W_])", r"(?![^\W_])"
_NEGATION = re.compile(
    rf"(?i){_WORD_START}(?:{_IDIOMS}|(?:(?P<denial>{_DENIALS})|(?P<relative>{_RELATIVES})){_WORD_END})"
)
_SPLIT_WORD = re.compile(r"(?<=[^\W\d])[-‐‑] ?\n *(?=[^\W\d])")
_SPACE = r"""[\s*_`"“”‘]"""
# What may stand between a negation and the words that it denies: "not [be able to] attack".
_FILLER = r"an?|the|any|to|from|for|of|be|been|have|ever|even|also|yet|longer|always|able|allowed|permitted|\w+ly"
_ONLY_FILLER = re.compile(rf"(?i)(?:{_SPACE}|[-–]|\b(?:{_FILLER})\b)*")
# "No rider may attack": a negative subject denies the verb that comes a few words later.
_NEGATIVE_SUBJECTS = ("no", "none", "nobody", "nothing", "neither", "nor")
_A_FEW_WORDS = re.compile(rf"(?:{_SPACE}+(?!(?:and|but|so|then)\b)[^\W_]+(?:['’-][^\W_]+)*){{0,4}}{_SPACE}*")
_AUXILIARY = re.compile(
    r"(?i)\b(?:may|might|must|can|could|shall|should|will|would|do|does|did|is|are|was|were|has|have|had|need)$"
)
_CLAUSE_BREAK = re.compile(r"[,;:—()]")


def hidden_negation(text: str, spans: Sequence[Span], sentences: Sequence[Span]) -> Span | None:
    """`spans` are the parts of a quote between its ellipses, and `sentences` the sentences around each part."""
    found = itertools.chain(
        _just_before(text, sentences[0][0], spans[0][0]),
        *(
            _skipped(text, spans[index], spans[index + 1][0], sentences[index][1], sentences[index + 1][0])
            for index in range(len(spans) - 1)
        ),
        _just_after(text, spans[-1][1], sentences[-1][1]) if _AUXILIARY.search(text, *spans[-1]) else (),
    )
    return next(found, None)


def _skipped(text: str, part: Span, end: int, sentence_end: int, next_sentence_start: int) -> Iterator[Span]:
    """What the ellipsis after `part` hides. A negation in a sentence that it skips whole denies nothing quoted."""
    start = part[1]
    if next_sentence_start < sentence_end:
        yield from (span for span, _ in _negations(text, start, end))
        return
    if text.endswith(":", start, sentence_end) or _AUXILIARY.search(text, *part):
        # The quote leaves a list or a verb ("may …") unfinished, so what it quotes next reads as the rest of it.
        yield from (span for span, _ in _negations(text, start, sentence_end))
    yield from _just_after(text, start, sentence_end)
    for span, _ in _negations(text, next_sentence_start, end):
        if not _CLAUSE_BREAK.search(text, span[1], end):
            yield span


def _just_before(text: str, sentence_start: int, start: int) -> Iterator[Span]:
    for (opens, closes), _ in _negations(text, sentence_start, start):
        opens_clause = not re.search(r"[^\W\d_]", _CLAUSE_BREAK.split(text[sentence_start:opens])[-1])
        is_subject = opens_clause and text[opens:closes].lower() in _NEGATIVE_SUBJECTS
        if _ONLY_FILLER.fullmatch(text, closes, start) or (is_subject and _A_FEW_WORDS.fullmatch(text, closes, start)):
            yield opens, closes


def _just_after(text: str, end: int, sentence_end: int) -> Iterator[Span]:
    for span, is_denial in _negations(text, end, sentence_end):
        if is_denial and re.fullmatch(rf"{_SPACE}*", text[end : span[0]]):
            yield span


def _negations(text: str, start: int, end: int) -> Iterator[tuple[Span, bool]]:
    """Each negation, and whether it is one of `_DENIALS`. A word that is hyphenated at a line's end counts too."""
    hyphens = {index for split in _SPLIT_WORD.finditer(text, start, end) for index in range(*split.span())}
    offsets = [index for index in range(start, end) if index not in hyphens]
    for found in _NEGATION.finditer("".join(text[index] for index in offsets)):
        if found.lastgroup:
            yield (offsets[found.start()], offsets[found.end() - 1] + 1), found.lastgroup == "denial"
