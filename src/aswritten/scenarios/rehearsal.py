"""Trying a step at one point of a story, to see whether it would work there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product
from operator import itemgetter
from types import MappingProxyType
from typing import Literal, NamedTuple

from aswritten.basics.errors import Mismatch, Mistake, NotGiven, NothingToCheck, crash
from aswritten.basics.watchdog import watchdog
from aswritten.core.rules import CAN_BE_SET
from aswritten.core.ruleset import Ruleset, tracing, under
from aswritten.dice.past_the_cut import RestsOnTheCut
from aswritten.scenarios.actions import Action
from aswritten.scenarios.features import Step
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.playing import legal_steps
from aswritten.scenarios.state import State
from aswritten.values.domains import Domain, Numbers, Record
from aswritten.values.parsing import spelt
from aswritten.values.paths import Path
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import explain

Needs = Mapping[Path, Domain]
_MOST_RETRIES = 10


class Tried(NamedTuple):
    """A step `fails` if it is a false Then or a refused move. One that is `stopped` could not be run at all.

    `needs` are the inputs that the story lacks. The step was tried with some value for each.
    """

    outcome: Literal["works", "fails", "stopped"]
    why: str = ""
    needs: Needs = MappingProxyType({})
    is_refused: bool = False
    checks_nothing: bool = False


class Outlook(NamedTuple):
    """`idle` has, by its line, each step that no Then would use, with the advice for that.

    `refused` has, likewise, why a move did not go ahead for any of the values that were tried for the `needs`.
    `faults` has why each step would not work, and `empty` those of them that are Thens with nothing to check.
    """

    needs: Needs
    idle: Mapping[int, str]
    holds: bool
    refused: Mapping[int, str] = MappingProxyType({})
    faults: Mapping[int, str] = MappingProxyType({})
    empty: Mapping[int, str] = MappingProxyType({})


class Rehearsal:
    """The story so far. Its Thens are left out, since they change nothing, and so is any step that goes wrong."""

    def __init__(self, nouns: Nouns, ruleset: Ruleset, earlier: Sequence[tuple[Step, Action | Mistake]]) -> None:
        self._nouns, self._ruleset, self._system = nouns, ruleset, nouns.system
        self._earlier = [(step, part) for step, action in earlier for part in parts_of(action) if not part.asserts]

    @cached_property
    def state(self) -> State:
        return self._told([], {})[0]

    def _told(self, more: Sequence[tuple[Step, Action]], values: Mapping[Path, str]) -> tuple[State, list[Tried]]:
        state = State(self._system, self._ruleset, fixed_sample=True, step=Step(0, "Given", "given", ""))
        for path, value in values.items():
            state.give(path, value)
        return state, [_run(state, step, action) for step, action in (*self._earlier, *more)]

    def _with_what_it_lacks(self, steps: Sequence[tuple[Step, Action]]) -> tuple[State, list[Tried], Needs]:
        """A move may be refused for the value that was made up, and so hide what else it needs. So others are tried."""
        needs, examples = dict[Path, Domain](), dict[Path, str]()

        for _ in range(_MOST_RETRIES):
            state, tries = self._told(steps, examples)
            # Ignore the steps after the first move that lacked an input. They would seem to lack the values which that
            # move would have set.
            stuck = [
                n for n, (_, action) in enumerate((*self._earlier, *steps)) if tries[n].needs and not action.asserts
            ]
            reached = tries[: stuck[0] + 1] if stuck else tries
            lacking = {path: of for each in reached for path, of in _fields(each.needs) if self._nouns.domains(path)}
            # Stop making up a value for an input that a rule can now work out from other inputs, since the two values
            # could contradict each other.
            following = {path for path in needs if not path[1:] and state.inputs({}).rule_for(path[0])}
            if following or not lacking.keys() <= needs.keys():
                needs = {path: domain for path, domain in (needs | lacking).items() if path not in following}
                examples = {path: examples.get(path) or _examples(domain)[0] for path, domain in needs.items()}
                continue
            if not (snags := _snags(tries)):
                break
            scored = ((_snags(self._told(steps, each)[1]), each) for each in _other_values(needs, examples))
            fewest, better = min(scored, key=itemgetter(0), default=(snags, examples))
            if fewest >= snags:
                break
            examples = better
        return state, tries, needs

    def tried(self, step: Step, action: Action) -> Tried:
        _, tries, needs = self._with_what_it_lacks([(step, action)])
        return tries[-1]._replace(needs=needs)

    def outlook(self, steps: Sequence[tuple[Step, Action]]) -> Outlook:
        """How the story would fare with these steps to finish it."""
        state, tries, needs = self._with_what_it_lacks(steps)
        # Judge which steps are unused only if every step ran and no move was refused. After a refused move, the Thens
        # see a story in which it never happened, so steps could wrongly look unused.
        is_checked = all(each.outcome != "stopped" for each in tries) and not any(t.is_refused for t in tries)
        idle = {step.line: why for step, why in state.unused_steps().items() if step.line and is_checked}
        holds = is_checked and not needs and all(each.outcome == "works" for each in tries)
        told = [(step.line, each) for (step, _), each in zip((*self._earlier, *steps), tries, strict=True)]
        refused = {line: each.why for line, each in told if each.is_refused}
        faults = {line: each.why for line, each in told if each.outcome != "works"}
        empty = {line: each.why for line, each in told if each.checks_nothing}
        return Outlook(needs, idle, holds, refused, faults, empty)

    def legal_moves(self) -> list[str]:
        """As plain steps. Once a scene is under way, its own come first."""
        state, found = self.state, []
        for scene in dict.fromkeys([*state.in_play.scenes, *self._system.scenes.values()]):
            with suppress(Mistake, RestsOnTheCut), watchdog, under(state.ruleset), tracing(None):
                found += legal_steps(state, scene)
        return found


def _snags(tries: Sequence[Tried]) -> int:
    """How far the moves are from going ahead. One that lacks only a value which can be set is nearly there."""
    return sum(1 if CAN_BE_SET in each.why else 2 for each in tries if each.is_refused)


def _other_values(needs: Needs, examples: Mapping[Path, str]) -> list[dict[Path, str]]:
    """What else to try for the missing inputs: every pair if there are two, and otherwise one change at a time."""
    if len(needs) == 2:
        return [dict(zip(needs, pair, strict=True)) for pair in product(*map(_examples, needs.values()))]
    return [{**examples, path: value} for path, domain in needs.items() for value in _examples(domain)[1:]]


def _examples(domain: Domain) -> list[str]:
    first = 2 if isinstance(domain, Numbers) else 0
    places = dict.fromkeys(min(place, domain.size - 1) for place in (first, 0, 1, 4, 8))
    return [spelt(domain, domain.nth(place)) for place in places]


def parts_of(action: Action | Mistake) -> tuple[Action, ...]:
    return action.parts if isinstance(action, Action) else ()


def _fields(needs: Needs) -> Iterator[tuple[Path, Domain]]:
    """A record is given field by field, unless it can be named."""
    for path, domain in needs.items():
        parts = domain.parts.fields if isinstance(domain, Record) and not domain.tables else {}
        required = [name for name in parts if isinstance(domain, Record) and name not in domain.defaults]
        yield from (
            _fields({(*path, name): parts[name] for name in required or [*parts][:1]}) if parts else [(path, domain)]
        )


def _how_to_set(verdict: object) -> str:
    """If the book lacks a value that a move needs, how a scenario can supply it."""
    lacking = isinstance(verdict, NoValue) and verdict.reason.partition(CAN_BE_SET)[2]
    return f" To try a value, add `Given the table sets the {lacking} to …`." if lacking else ""


def _run(state: State, step: Step, action: Action) -> Tried:
    state.step = step
    try:
        with watchdog:
            action.run(state)
    except Mismatch as mismatch:
        return Tried("fails", f"it is {mismatch.actual}.")
    except Mistake as mistake:
        needs = mistake.needs if isinstance(mistake, NotGiven) else {}
        why = f"{mistake.problem.message}. {mistake.problem.advice}".strip()
        return Tried("stopped", why, needs, checks_nothing=isinstance(mistake, NothingToCheck))
    except RestsOnTheCut:
        return Tried("works")
    except Exception as error:
        return Tried("stopped", f"{crash(error, 'this step').problem.message}.")
    if (refusal := state.refusal) and refusal.step is step:
        return Tried("fails", f"that is {explain(refusal.raw)}.{_how_to_set(refusal.raw)}", is_refused=True)
    return Tried("works")
