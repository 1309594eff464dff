"""What came of checking another program, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from aswritten.books.quotes import QuoteResult
from aswritten.core.rules import Origin
from aswritten.search.cases import Method
from aswritten.values.plain_data import RuleRef, SystemRef


@dataclass(frozen=True, slots=True)
class Mismatch:
    """`got` is the program's own JSON, or a NoValue if it said illegal."""

    inputs: Mapping[str, object]
    dice: tuple[object, ...]
    choices: tuple[object, ...]
    expected: object
    got: object


@dataclass(frozen=True)
class Finding:
    """A group of mismatches that one sentence describes."""

    words: str
    mismatches: int


@dataclass(frozen=True)
class OtherReadings:
    """Other readings of some rulings. Under them, `explained` of the mismatches would go and no new one would come."""

    readings: Mapping[str, object]
    explained: int


@dataclass(frozen=True)
class Grounds:
    """The quotes, outside sources and house rules behind the mismatches. `origins` maps a source to its rule."""

    quotes: Sequence[QuoteResult] = ()
    origins: Mapping[Origin, str] = field(default_factory=dict)
    changed_by: Sequence[str] = ()


@dataclass(frozen=True)
class RuleResult:
    """`compared`, `unsupported` and `set_aside` count plays. In an export, `compared` counts those written.

    `method` says how the cases were chosen, and `plays_sampled` that some had too many plays to try.
    `rolled` describes what the rule rolls or draws. `pattern` is what all the mismatches have in common.
    """

    rule: RuleRef
    method: Method = "sampled"
    cases: int = 0
    compared: int = 0
    unsupported: int = 0
    set_aside: Mapping[str, int] = field(default_factory=dict)
    plays_sampled: bool = False
    rolled: Sequence[str] = ()
    has_choices: bool = False
    cut: bool = False
    mismatches: Sequence[Mismatch] = ()
    findings: Sequence[Finding] = ()
    pattern: str = ""
    other_readings: OtherReadings | None = None
    follows_the_bare_book: bool = False
    grounds: Grounds = field(default_factory=Grounds)

    @property
    def was_sampled(self) -> bool:
        return self.method == "sampled" or self.plays_sampled or "unfinished" in self.set_aside

    @property
    def tried_everything(self) -> bool:
        return not (self.was_sampled or self.unsupported)

    @property
    def is_unsupported(self) -> bool:
        return bool(self.unsupported and not self.compared)


@dataclass(frozen=True)
class Conformance:
    """`named` is set if the person chose the rules. Without a `command`, the plays were only exported."""

    system: SystemRef
    rules: Sequence[RuleResult]
    named: bool
    house_rules: Sequence[str]
    command: Sequence[str] = ()
    exported: Path | None = None

    @property
    def compared(self) -> int:
        return sum(rule.compared for rule in self.rules)

    @property
    def mismatched(self) -> int:
        return sum(len(rule.mismatches) for rule in self.rules)

    @property
    def unchecked(self) -> list[RuleResult]:
        """The rules that were asked for by name, and of which nothing was compared or something was declined."""
        return [rule for rule in self.rules if self.named and (rule.unsupported or not rule.compared)]

    @property
    def ok(self) -> bool:
        return bool(self.compared) and not (self.mismatched or self.unchecked)
