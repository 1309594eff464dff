"""Whether a program that differs from us has only read a ruling another way."""

from collections.abc import Callable, Sequence

from aswritten.conformance.plays import OTHER_DICE, Play, Player, is_settled, replayed
from aswritten.conformance.protocol import Reply, agrees
from aswritten.conformance.results import OtherReadings
from aswritten.core.rules import AnyRule, Ruling
from aswritten.core.ruleset import Ruleset, under
from aswritten.core.settings import Cell, Setting
from aswritten.core.system import System
from aswritten.search.dependencies import reach
from aswritten.values.plain_data import as_data

Answered = tuple[Play, Reply]
_TRIED_FIRST = 2_000
_CASES, _PLAYS = 100, 20


def _agreeing(ruleset: Ruleset, rule: AnyRule, answered: Sequence[Answered]) -> int:
    return sum(agrees(replayed(rule, play, ruleset), reply) for play, reply in answered)


def explained_by(ruleset: Ruleset, rule: AnyRule, answered: Sequence[Answered], wrong: Sequence[Answered]) -> int:
    """How many of the mismatches are right under `ruleset`.

    Gives 0 if a right answer turns wrong, or if half or more of the mismatches that it changes stay wrong, since any
    that it mends are then a coincidence.
    """
    for play, reply in answered:
        if agrees(play.verdict, reply):
            verdict = replayed(rule, play, ruleset)
            if is_settled(verdict) and not agrees(verdict, reply):
                return 0
    verdicts = ((replayed(rule, play, ruleset), play, reply) for play, reply in wrong)
    changed = [agrees(now, reply) for now, play, reply in verdicts if is_settled(now) and now != play.verdict]
    return sum(changed) if 2 * sum(changed) > len(changed) else 0


def _rivals(system: System, rule: AnyRule, ruleset: Ruleset) -> list[Setting]:
    return [
        Setting(Cell(ruling), reading)
        for ruling in reach(system, [rule], ruleset)
        if isinstance(ruling, Ruling)
        for reading in ruling.readings
        if reading is not Cell(ruling).value_in(ruleset)
    ]


def reading_with_other_dice(
    system: System, rule: AnyRule, ruleset: Ruleset, wrong: Sequence[Answered], ask: Callable[[list[Play]], list[Reply]]
) -> OtherReadings | None:
    """Look for a reading that the program follows, among those whose pools of dice differ from the default's.

    The plays that were sent cannot be replayed under such a reading, so the program is sent new ones, made under it.
    """
    for rival in _rivals(system, rule, ruleset):
        other = rival.applied_to(ruleset)
        if all(getattr(replayed(rule, play, other), "reason", "") == OTHER_DICE for play, _ in wrong):
            player, cases = Player(rule), [*dict.fromkeys(play.case for play, _ in wrong)]
            with under(other):
                plays = [p for case in cases[:: len(cases) // _CASES + 1] for p in player.some_plays(case, _PLAYS)]
            plays = [play for play in plays if is_settled(play.verdict)]
            if plays and all(map(agrees, (play.verdict for play in plays), ask(plays))):
                return OtherReadings({rival.cell.name: as_data(rival.value)}, len(wrong))
    return None


def other_readings(
    system: System, rule: AnyRule, ruleset: Ruleset, answered: Sequence[Answered], wrong: Sequence[Answered]
) -> OtherReadings | None:
    """Switch one ruling at a time, each time the one that explains most, for as long as that explains more."""
    rivals = _rivals(system, rule, ruleset)
    some = wrong[:: len(wrong) // _TRIED_FIRST + 1]
    found, readings, best = None, dict[str, object](), 0
    while rivals:
        scores = [_agreeing(rival.applied_to(ruleset), rule, some) for rival in rivals]
        promising = [rival for rival, score in zip(rivals, scores, strict=True) if score > best]
        if not promising:
            break
        # Each rival is another reading of an unclear passage. `explained_by` gives it 0 if it makes any of the
        # program's right answers wrong. It can still be chosen, since it may fit once a second ruling is switched too.
        outcomes = [
            (explained_by(rival.applied_to(ruleset), rule, answered, wrong), scores[rivals.index(rival)])
            for rival in promising
        ]
        explained, best = max(outcomes)
        chosen = promising[outcomes.index((explained, best))]
        ruleset, readings = chosen.applied_to(ruleset), readings | {chosen.cell.name: as_data(chosen.value)}
        found = OtherReadings(readings, explained) if explained else found
        rivals = [rival for rival in rivals if rival.cell != chosen.cell]
    return found
