"""A feature file, as read. These classes compare by identity, so that their objects can be keys to results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aswritten.basics.errors import FaultyFile, Problem
from aswritten.books.quotes import Quote
from aswritten.values.plain_data import QuickToPickle, SystemRef

SKIP = "skip"
WORKED_EXAMPLE = "worked-example"
ERRATUM = "erratum"
TOPIC = "topic-"
WE_USE, EVIDENCE = "We use:", "Evidence:"

Cells = tuple[tuple[str, ...], ...]


@dataclass(slots=True, eq=False)
class Step(QuickToPickle):
    """`kind` is given, when or then, or "" where the keyword does not say."""

    line: int
    keyword: str
    kind: str
    text: str
    table: Cells = ()
    in_background: bool = False


@dataclass(slots=True, eq=False)
class Example:
    """One run of a scenario: the scenario itself, or one row of its Examples. `row` maps column to cell."""

    feature: "Feature"
    group: "Group"
    scenario: "Scenario"
    name: str
    line: int
    tags: frozenset[str]
    steps: tuple[Step, ...]
    row: dict[str, str] | None = None

    @property
    def quotes(self) -> list[Quote]:
        """Its scenario's quotes, or else its group's, or else its feature's."""
        return self.scenario.quotes or self.group.quotes or self.feature.quotes

    @property
    def title(self) -> str:
        return self.name + (f" [{', '.join(self.row.values())}]" if self.row else "")


@dataclass(slots=True, eq=False)
class Described:
    """What a Feature, Rule and Scenario share. `prose` is the description without its quotes; `tags` are its own."""

    name: str
    line: int
    tags: frozenset[str] = frozenset()
    prose: str = ""
    quotes: list[Quote] = field(default_factory=list)

    def labelled(self, label: str) -> str:
        """The prose from a label such as `Evidence:` to the next label or blank line."""
        rest = self.prose.partition(label)[2].split("\n\n")[0]
        return " ".join(rest.partition(WE_USE)[0].partition(EVIDENCE)[0].split())


@dataclass(slots=True, eq=False)
class Scenario(Described):
    """`steps` are as written, background first. With `problems`, no example may pass."""

    steps: tuple[Step, ...] = ()
    examples: list[Example] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Group(Described):
    """A Gherkin `Rule:`, or with no name, the scenarios that stand outside any."""

    scenarios: list[Scenario] = field(default_factory=list)


@dataclass(slots=True, eq=False, kw_only=True)
class Feature(Described):
    """`house_rule` is the name of the house rule that this file belongs to, if any.

    `fingerprint` is a digest of its path and of the text that was read.
    """

    path: Path
    system: SystemRef
    house_rule: str = ""
    language: str = "en"
    fingerprint: str = ""
    groups: list[Group] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def scenarios(self) -> list[Scenario]:
        return [scenario for group in self.groups for scenario in group.scenarios]

    def scopes(self) -> Iterator[tuple[Described, list[Scenario]]]:
        """The feature, each group and each scenario, with the scenarios that test its quotes."""
        yield self, self.scenarios()
        for group in self.groups:
            yield group, group.scenarios
            for scenario in group.scenarios:
                yield scenario, [scenario]

    def all_quotes(self) -> list[Quote]:
        return [quote for scope, _ in self.scopes() for quote in scope.quotes]


def tidy(text: str) -> str:
    """A step's words as they are matched."""
    return " ".join(text.replace("’", "'").split()).removesuffix(".")


def examples_in(*features: Feature) -> list[Example]:
    return [example for feature in features for scenario in feature.scenarios() for example in scenario.examples]


def examples_if_faultless(features: Sequence[Feature]) -> list[Example]:
    """Every example, for work that needs them all. Raises if a file is faulty, as some of its scenarios may be lost."""
    if problems := [problem for feature in features for problem in feature.problems]:
        raise FaultyFile(problems)
    return examples_in(*features)
