"""What the forms of a live site offer. A template draws them, so a page needs no runtime to show one."""

import json
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from aswritten.basics.markdown import printable
from aswritten.basics.names import headline, listed, spoken
from aswritten.core.rules import AnyRule, Table
from aswritten.core.ruleset import under
from aswritten.core.settings import Cell
from aswritten.core.system import System
from aswritten.house_rules.stacking import stacked
from aswritten.scenarios.features import Feature, Scenario
from aswritten.scenes.plans import Changes
from aswritten.scenes.scene import Playable
from aswritten.scenes.starts import givens_for, usual_starts
from aswritten.site.contents import Chapter, Contents
from aswritten.site.elements import Element
from aswritten.site.live.common_changes import COMMON_CHANGES
from aswritten.site.live.fields import fields, how_to_type
from aswritten.site.live.scenario_text import published_text, spans
from aswritten.site.live.table_files import feature_places
from aswritten.values.domains import Domain, Numbers, Record, from_data
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import short_digest, show


class Option(NamedTuple):
    """`typed` is how someone would write the value, and `words` how the game says it."""

    typed: str
    words: str
    hint: str = ""


class Calculator(NamedTuple):
    rule: AnyRule
    fields: Sequence[Element]


class Editor(NamedTuple):
    """`version` tells the engine whether the page is of the same build. Each box has its name, label and text."""

    file: str
    version: str
    boxes: Sequence[tuple[str, str, str]]


class Forms:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._places = feature_places(contents.publication)
        self._editors: dict[Scenario, Editor] = {}
        self._at_this_table = stacked([*contents.publication.house_rules])

    def calculators(self, chapter: Chapter) -> list[Calculator]:
        """A calculator for each rule asked about on the chapter's page, filled in from its first question there."""
        first: dict[RuleRef, Mapping[str, object]] = {}
        for question in chapter.questions:
            first.setdefault(question.rule, question.inputs)
        return [self._calculator(rule, inputs) for rule, inputs in first.items()]

    def calculators_with_no_page(self, system: System) -> list[Calculator]:
        placed = {question.rule for chapter in self._contents.chapters for question in chapter.questions}
        first: dict[RuleRef, Mapping[str, object]] = {}
        for usual in self._contents.at_table(system.name).usual_situations:
            first.setdefault(usual.rule.ref, as_data(usual.inputs))
        return [self._calculator(rule, inputs) for rule, inputs in first.items() if rule not in placed]

    def _calculator(self, ref: RuleRef, inputs: Mapping[str, object]) -> Calculator:
        system = self._contents.at_table(ref.system)
        rule = system.askable(ref.name)
        given = {**rule.signature.defaults, **inputs}
        boxes = [
            box
            for name, domain in rule.inputs.fields.items()
            for box in fields(name, domain, from_data(domain, given[name]), system.lexicon)
        ]
        return Calculator(rule, boxes)

    def starts(self, scene: Playable) -> list[Option]:
        """The usual starts of a scene, each typed as its Givens."""
        system = self._contents.at_table(scene.ref.system)
        with under(self._at_this_table):
            usual = [(each.title, givens_for(system, scene, each.inputs)) for each in usual_starts(system, scene)]
        named = [
            Option("\n".join(givens), title or f"Start {n}") for n, (title, givens) in enumerate(usual, 1) if givens
        ]
        return [*named, Option("", "Nothing: ask me for what each move needs")]

    def editor(self, feature: Feature, scenario: Scenario) -> Editor:
        if scenario not in self._editors:
            text = published_text(feature.path)
            lines, version = text.split("\n"), short_digest(text)
            for each, own in spans(feature, lines).items():
                boxes = [
                    (
                        f"{first}-{last}",
                        "Background" if is_background else "Scenario",
                        textwrap.dedent("\n".join(lines[first - 1 : last])),
                    )
                    for first, last, is_background in own
                ]
                self._editors[each] = Editor(self._places[feature.path], version, boxes)
        return self._editors[scenario]

    def numbers(self, game: System) -> dict[str, list[Option]]:
        """Each value that a house rule could set, under the name of its table."""
        system, groups = self._contents.at_table(game.name), dict[str, list[Option]]()
        for parameter in (each for each in system.parameters.values() if each.kind in ("parameter", "table")):
            is_table = isinstance(parameter, Table)
            group = groups.setdefault(headline(parameter.name) if is_table else "", [])
            paths: list[tuple[Any, ...]] = [(key,) for key in parameter.rows] if isinstance(parameter, Table) else [()]
            for path in paths:
                group += self._cells(Cell(parameter, path), parameter.domain, system.lexicon)
        return {name: groups[name] for name in sorted(groups) if groups[name]}

    def _cells(self, cell: Cell, domain: Domain, lexicon: Lexicon) -> Iterator[Option]:
        now = cell.value_in(self._at_this_table)
        if isinstance(domain, Record) and not isinstance(now, NoValue):
            for name, part in domain.parts.fields.items():
                yield from self._cells(Cell(cell.parameter, (*cell.path, name)), part, lexicon)
            return
        measured = cell.path[-1] if cell.path and cell.path[-1] in lexicon.units else cell.parameter.name
        words = headline(cell.parameter.name) + (f" for {spoken(', '.join(map(show, cell.path)))}" if cell.path else "")
        said = "The book does not give it" if isinstance(now, NoValue) else f"It is now {lexicon.value(measured, now)}"
        hint = f"{cell.parameter.about.doc} {said}. {how_to_type(domain)}"
        yield Option(cell.name, words, hint=hint)

    def readings(self, game: System) -> dict[str, list[Option]]:
        """The readings that are not in force, under the name of their ruling."""
        return {
            headline(name): [
                Option(
                    f"{name}={show(reading)}",
                    f"{headline(name)}: {show(reading)}",
                    hint=f"{ruling.about.doc} {reading.value}",
                )
                for reading in ruling.readings
                if reading is not Cell(ruling).value_in(self._at_this_table)
            ]
            for name, ruling in game.rulings.items()
        }

    def common_changes(self) -> list[Option]:
        return [
            Option(name, each.words, f"Its formula is {each.formula.format('…')}" if each.key == "to" else "")
            for name, each in COMMON_CHANGES.items()
        ]

    def rules(self, game: System) -> dict[str, list[Option]]:
        def hint(rule: AnyRule) -> str:
            names = listed(["as_written", *rule.inputs.fields])
            return f"{rule.about.doc.partition(chr(10) * 2)[0]} A formula can use {names}, and the game's other rules."

        def numbers_in(rule: AnyRule) -> list[str]:
            """For a move written in TOML, "move.field" for each number that it sets, as each can be changed alone."""
            is_a_move = isinstance(rule.result, Record) and issubclass(rule.result.cls, Changes)
            fields = rule.result.parts.fields if is_a_move and isinstance(rule.result, Record) else {}
            return [f"{rule.name}.{name}" for name, domain in fields.items() if isinstance(domain, Numbers)]

        rules = sorted((rule for rule in game.rules.values() if rule.kind == "rule"), key=lambda rule: rule.name)
        named = [(name, rule) for rule in rules for name in (rule.name, *numbers_in(rule))]
        options = [Option(name, headline(name.replace(".", ": ")), hint=hint(rule)) for name, rule in named]
        return {"": options} if options else {}


def link_to_play(scene: str, story: Sequence[str], *, by_the_book: bool) -> str:
    """What follows the address of a game's play page, to open a story there."""
    fields = {"live": f"play-{scene}", ".the story": "\n".join(story)}
    return f"#{urlencode(fields | ({'.played by': 'the book'} if by_the_book else {}))}"


def verbatim(text: str) -> Markup:
    """Exactly this text inside an element or an attribute, with its line breaks and its runs of spaces."""
    return Markup(re.sub(r"[^\w ,.:-]|_|(?<= ) |^ ", lambda special: f"&#{ord(special[0])};", printable(text)))


def as_request(fixed: Mapping[str, str]) -> Markup:
    return verbatim(json.dumps(dict(fixed)))
