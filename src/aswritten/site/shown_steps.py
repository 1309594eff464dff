"""A scenario as a page shows it: one set of steps, and for an outline, the result of each row."""

import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from aswritten.scenarios.features import Scenario, Step
from aswritten.scenarios.results import Asked, Result
from aswritten.search.proof import SearchResult
from aswritten.site.wording import breaking_case
from aswritten.values.lexicon import Lexicon
from aswritten.values.verdicts import CUT, NoValue, Odds, Rough
from aswritten.values.wording import how_reached


@dataclass(frozen=True)
class Remark:
    """What a step found besides passing or failing. `kind` is proved, sampled, counterexample, reason or cut."""

    kind: str
    text: str


@dataclass(frozen=True)
class ShownStep:
    """`odds` is an answer whose odds are drawn as a chart under the step."""

    step: Step
    status: str
    remark: Remark | None = None
    odds: Asked | None = None


def overall(statuses: Iterable[str]) -> str:
    """Passed only if there was something to run, and all of it ran and held."""
    found = set(statuses)
    if "failed" in found:
        return "failed"
    if "passed" not in found:
        return "skipped"
    return "passed" if found == {"passed"} else "partly skipped"


def tally(results: Iterable[Result]) -> Counter[str]:
    return Counter(result.status for result in results)


def shown_steps(scenario: Scenario, results: Sequence[Result], lexicon: Lexicon) -> list[ShownStep]:
    first = results[0]
    if first.example.row is not None:
        return [ShownStep(step, overall(r.step_status(i) for r in results)) for i, step in enumerate(scenario.steps)]
    shown, drawn = [], []
    for index, step in enumerate(scenario.steps):
        asked, odds = first.evidence.get(step), None
        if isinstance(asked, Asked) and isinstance(asked.verdict, Odds) and asked not in drawn:
            drawn.append(odds := asked)
        shown.append(ShownStep(step, first.step_status(index), None if odds else _remark(first, index, lexicon), odds))
    return shown


def row_tables(results: Sequence[Result]) -> list[tuple[tuple[str, ...], list[Result]]]:
    """Each table's columns and rows. One outline's Examples need not all have the same columns."""
    tables = itertools.groupby(results, lambda result: tuple(result.example.row or ()))
    return [(columns, [*rows]) for columns, rows in tables if columns]


def remarks(result: Result, lexicon: Lexicon) -> list[Remark]:
    return [remark for index in range(len(result.example.steps)) if (remark := _remark(result, index, lexicon))]


def _remark(result: Result, index: int, lexicon: Lexicon) -> Remark | None:
    match result.evidence.get(result.example.steps[index]):
        case Asked(verdict=NoValue(reason=reason)):
            return Remark("reason", reason)
        case Asked(verdict=Odds(cut=True)):
            return Remark("cut", CUT)
        case Asked(verdict=Odds(rough=Rough() as rough)):
            return Remark("reason", how_reached(rough))
        # A search that failed, or that stopped at a counterexample, has proved nothing over its cases.
        case SearchResult() as finding if result.step_status(index) == "passed":
            if finding.counterexample is not None:
                return Remark("counterexample", f"It breaks with {breaking_case(finding, lexicon)}")
            return Remark("proved" if finding.method == "exhaustive" else "sampled", finding.strength)
    return None
