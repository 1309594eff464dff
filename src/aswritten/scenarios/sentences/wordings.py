"""Each way to word one of a game's steps, as the grammar, the advice and an editor's completion need it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from cucumber_expressions.ast import Node, NodeType
from cucumber_expressions.expression_parser import CucumberExpressionParser

from aswritten.basics.names import spoken, subject_of_step, who_plays
from aswritten.core.rules import Rule
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.phrase_steps import ANSWER, PhraseStep
from aswritten.scenarios.sentences.blanks import Blank
from aswritten.scenarios.sentences.words import Dialect, Keys, Words
from aswritten.scenes.plans import Move
from aswritten.values.domains import Collection, Domain, Numbers, Record
from aswritten.values.paths import Path
from aswritten.values.wording import show

Pieces = tuple[str | Blank, ...]
Values = Mapping[Blank, str]
_MOST_SPELLINGS = 64
# Placeholders for the optional endings in "zone(s)", "box(es)" and "a(n)". `Wording.filled` keeps or drops each ending
# once the values round it are known: "1 zone", but "2 zones".
_ENDINGS = {"s": "\x01", "es": "\x02", "n": "\x03"}


@dataclass(frozen=True, eq=False)
class Wording:
    """`parts` are its text and its blanks, and `pieces` the same with the text as keys. `about` is its rule or input.

    Wordings with the same `meaning` do the same with the same values. `denial` is a step that says the opposite.
    """

    keyword: str
    parts: Pieces
    pieces: Pieces
    about: tuple[str, ...]
    meaning: object
    denial: str = ""
    is_plain: bool = True

    @property
    def blanks(self) -> list[Blank]:
        return [part for part in self.parts if isinstance(part, Blank)]

    @property
    def keys(self) -> Keys:
        return tuple(piece for piece in self.pieces if isinstance(piece, str))

    def filled(self, values: Values) -> str:
        """A blank with no value is shown as `<its name>`."""
        text = "".join(p if isinstance(p, str) else values.get(p, f"<{spoken(p.name)}>") for p in self.parts)
        text = re.sub(r"(?<![\d.,])(1(?: [^\W\d]+)+)[\x01\x02]", r"\1", re.sub(r"\x03(?! [aeiouAEIOU])", "", text))
        # In "rider(s) come(s)", drop the verb's s if the noun has kept its own: "2 riders come", but "1 rider comes".
        text = re.sub(r"(\x01 \w+)\x01", r"\1", text)
        return text.translate({ord(mark): ending for ending, mark in _ENDINGS.items()})


def fillings(pieces: Pieces, words: Words, *, is_asked: bool) -> Iterator[dict[Blank, str]]:
    """The values with which these pieces are exactly these words."""
    if not (pieces and words):
        yield from [{}] * (not pieces and not words)
    elif isinstance(first := pieces[0], str):
        yield from fillings(pieces[1:], words[1:], is_asked=is_asked) if first == words[0].key else ()
    else:
        for end in range(1, len(words) + 1):
            if value := first.read(words[:end], is_asked=is_asked):
                yield from ({first: value} | rest for rest in fillings(pieces[1:], words[end:], is_asked=is_asked))


def subject_for(path: Path) -> str:
    """Such as "the vehicle's speed is"."""
    owners = [f"{spoken(name)}'s" if not name.isdecimal() else name for name in path[:-1]]
    return subject_of_step(re.sub(r"'s (\d+)", r" \1's", " ".join([*owners, path[-1]])))


class Wordings:
    """Makes the wordings of one game."""

    def __init__(self, nouns: Nouns, dialect: Dialect) -> None:
        self.nouns, self.dialect = nouns, dialect

    def blank(self, name: str, domains: Sequence[Domain]) -> Blank:
        return Blank(name, domains, self.nouns.system.lexicon, self.dialect)

    def _made(self, keyword: str, parts: Pieces, about: tuple[str, ...], meaning: object) -> Wording:
        pieces = tuple(
            piece
            for part in parts
            for piece in (self.dialect.keys(re.sub("[\x01-\x03]", "", part)) if isinstance(part, str) else [part])
        )
        return Wording(keyword, parts, pieces, about, meaning)

    def of_phrase(self, own: PhraseStep) -> Iterator[Wording]:
        phrase, rule = own.phrase, own.rule
        subject = (*([rule.name] if isinstance(rule, Rule) else rule.split(".") if rule else []), *own.part)
        blanks = {
            ".".join(path): self.blank((subject if path == ANSWER else path)[-1], own.domains(path))
            for path in own.paths
        }
        about = subject[:1] or tuple(path[0] for path in (*own.paths, *own.fixed))
        meaning = phrase.keyword, subject, repr(own.fixed), tuple(own.paths)
        denial = _denial(own, subject)
        tree = CucumberExpressionParser().parse(phrase.pattern.replace("’", "'"))
        for spelling in _spellings(tree):
            texts = re.split("\0(.+?)\0", spelling)
            parts = tuple(blanks[text] if n % 2 else text for n, text in enumerate(texts))
            yield replace(self._made(phrase.keyword, parts, about, meaning), denial=denial, is_plain=False)

    def of_move(self, move: Move) -> Iterator[Wording]:
        """Its plain step. A pick that has a default is left out."""
        needed = [name for name in move.picks if name not in move.rule.signature.defaults]
        picks: list[str | Blank] = []
        for name in needed:
            picks += [f"{', ' if picks else ' with '}{spoken(name)} ", self.pick(move, name)]
        for side in [*map(show, move.by)] or [""]:
            who = who_plays(side)
            yield self._made("when", (f"{who} {spoken(move.name)}", *picks), (move.name,), (move.name, side))

    def pick(self, move: Move, name: str) -> Blank:
        domain = self.nouns.system.widened(name, move.own[name])
        return self.blank(name, [Numbers(1), domain] if name in move.lists else [domain])

    def plain(self) -> Iterator[Wording]:
        """`the … is …`, for each input and rule and for each field of one, and the step that fixes the dice."""
        nouns, totals = self.nouns, self.blank("total", [Collection(Numbers(), tuple, 1)])
        yield self._made("given", ("the dice show ", totals), ("total",), "dice")
        for name, domains in nouns.inputs.items():
            for path in _paths((name,), domains[0]):
                parts = f"{subject_for(path)} ", self.blank(path[-1], nouns.domains(path))
                yield from (self._made(keyword, parts, (name,), (keyword, path)) for keyword in ("given", "then"))
        for name, rule in nouns.rules.items():
            for path in _paths((name,), rule.result) if name not in nouns.moves else ():
                asked = nouns.subject(rule, path[1:])
                parts = f"{subject_for(path)} ", self.blank(path[-1], [asked.domain] if asked else [])
                yield self._made("then", parts, (name,), ("then", path))


def _paths(path: Path, domain: Domain) -> Iterator[Path]:
    if not isinstance(domain, Record) or domain.tables:
        yield path
    if isinstance(domain, Record):
        yield from ((*path, name) for name, of in domain.parts.fields.items() if not isinstance(of, Record))


def _spellings(node: Node) -> list[str]:
    """A blank's name stands between two nulls."""
    if node.ast_type is NodeType.PARAMETER:
        return [f"\0{node.text}\0"]
    if node.ast_type is NodeType.OPTIONAL:
        is_an_article = node.text.split()[-1:] in (["a"], ["the"])
        return [_ENDINGS[node.text]] if node.text in _ENDINGS else ["", node.text][:: -1 if is_an_article else 1]
    if node.ast_type is NodeType.ALTERNATION:
        spellings = [spelling for each in node.nodes for spelling in _spellings(each)]
        return ["dice"] if spellings == ["die", "dice"] else spellings
    if node.ast_type is NodeType.TEXT:
        return [node.text]
    return ["".join(texts) for texts in islice(product(*map(_spellings, node.nodes)), _MOST_SPELLINGS)]


def _denial(own: PhraseStep, subject: Path) -> str:
    """Only a phrase that says one thing has an opposite."""
    if own.paths or len(own.fixed) != 1 or own.phrase.keyword == "when":
        return ""
    ((path, value),) = own.fixed.items()
    if type(value) is bool:
        return f"{subject_for(subject or path)} {'no' if value else 'yes'}"
    return f"{subject_for(subject)} not {show(value)}" if subject else ""
