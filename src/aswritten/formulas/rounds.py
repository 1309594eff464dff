"""`each_round` for a rule that calls `play_out` and is not a scene. The counted inputs join the rounds' state."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import make_dataclass
from functools import partial
from typing import Any
from weakref import WeakSet

from aswritten.basics.errors import Defect, Location, Mistake
from aswritten.basics.holding import Holding
from aswritten.basics.names import listed, pick
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.replacements import Asked
from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.rules import AnyRule, NewInput, Rule
from aswritten.core.ruleset import AnyFunction, Ruleset, may_use, ruleset_in_force, under
from aswritten.dice.pure_rounds import OneRound
from aswritten.dice.rolling import Finished, OwnRolls, roller
from aswritten.formulas.scope import Scope
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.inspection.mentions import PROCESS, mentions
from aswritten.inspection.objects import CACHED_FUNCTION, walk


def compile_each_round(
    scope: Scope, table: Mapping[str, object], file: TomlFile, index: int
) -> tuple[AnyFunction, str]:
    """Compile an `each_round` table. Gives a wrapper that plays the changed rule with it, and a description."""
    names, rule, line = scope.names, scope.changing, file.line_of("change", index, "each_round")
    assert rule
    if scope.field_changed or PROCESS not in mentions(rule.as_written):
        processes = [each.name for each in names.system.rules.values() if PROCESS in mentions(each.as_written)]
        processes += [name for name in names.system.scenes if name not in processes]
        advice = f"These have: {listed(processes)}." if processes else "To count the moves of a story, use [after]."
        raise Mistake(f"{'.'.join([rule.name, *scope.field_changed])} has no rounds of its own", advice, line=line)
    if not table:
        raise Mistake("each_round is empty", 'Write each_round = { turn = "min(turn + 1, 6)" }.', line=line)
    steps, words = {}, []
    for typed, raw in table.items():
        with file.reading("change", index, "each_round", typed):
            new = pick(typed, names.new_inputs, "[input] has no", "Only a house rule's own input can be counted.")
            if new in steps:
                raise Mistake(f"{new.name} is given twice", "Keep one.")
            formula, own = Formula.at(file, raw, "change", index, "each_round", typed), Scope(names, result=new.domain)
            code = Translator(formula, own).whole(new.domain, new.name).code
            if own.reached:
                advice = "It cannot see inside the game's round. Use what is under [input], parameters and dice."
                raise Mistake(f"each_round cannot use {listed(own.reached)}", advice)
            own.rolls.refuse_twice()
            checked = f"return {own.refer(new.held)}({code})"
            steps[new] = own.function(new.name, (), [(formula.line, checked)], file.path)
        scope.calls += [*own.calls, Asked(new, line)]
        words.append(f"{new.name} becomes {formula.said}")
    scope.calls.append(Asked(None, line, tuple(steps)))
    return _Counting(
        rule, steps, (file.path, line)
    ).play, f"keeps count (as each round starts, {', and then '.join(words)})"


class _Counting:
    def __init__(self, rule: AnyRule, steps: Mapping[NewInput[Any], AnyFunction], location: Location) -> None:
        # Keep only the rule's name and function. `mentions` looks inside objects, so if this one held the rule or a
        # ruleset, all that they call would count as called from here.
        self._name, self._as_written, self._checked = rule.name, rule.as_written, WeakSet[Ruleset]()
        self._steps, self._inputs, self._location = steps, tuple(steps), location
        self._fields = [new.name for new in steps]
        self._own = "state_" if "state" in self._fields else "state"
        self._state = make_dataclass("Counted", [self._own, *self._fields], frozen=True)

    def play(self, function: AnyFunction, *case: object) -> object:
        with Holding(roller_in_force, OwnRolls(roller(), rounds=self._counted)):
            return function(*case)

    def _counted(self, one_round: OneRound, start: object) -> tuple[OneRound, object]:
        """Wrap a round and its starting state, so that the state also carries the counted inputs."""
        self._refuse_if_asked_only_once(one_round)
        with_counts = partial(self._one_round, one_round, *_caches_in(one_round))
        return with_counts, self._state(start, *(new() for new in self._inputs))

    def _one_round(self, one_round: OneRound, *rest: Any) -> object:
        *caches, state = rest
        ruleset, values = ruleset_in_force.get(), [getattr(state, name) for name in self._fields]
        for position, step in enumerate(self._steps.values()):
            with under(ruleset.given(self._inputs, tuple(values))):
                values[position] = step()
        # Empty the round's own caches, whose answers were worked out with the last round's values of these inputs.
        _clear(caches)
        try:
            with under(ruleset.given(self._inputs, tuple(values))):
                after = one_round(getattr(state, self._own))
        finally:
            _clear(caches)
        return after if isinstance(after, Finished) else self._state(after, *values)

    def _refuse_if_asked_only_once(self, one_round: OneRound) -> None:
        """Refuse a counter that affects a rule asked only before the rounds begin, which would miss its changes."""
        ruleset = ruleset_in_force.get()
        if (table := ruleset.given_to or ruleset) in self._checked:
            return
        outside = [each for each in mentions(self._as_written) - mentions(one_round) if isinstance(each, Rule)]
        for once in sorted(outside, key=lambda each: each.name):
            if counts := [new.name for new in self._inputs if may_use(new, once, table)]:
                message = f"{self._name} asks {once.name} only once, so that cannot follow {listed(counts)}"
                file, line = self._location
                raise Defect(message, "Change a rule that it asks in every round.", file=file, line=line)
        self._checked.add(table)


def _caches_in(one_round: OneRound) -> Iterator[Any]:
    """The cached functions in a round's closure. Module-level caches may not read rules, so cannot go stale."""
    return (thing for _, thing in walk([one_round], lambda thing: True) if isinstance(thing, CACHED_FUNCTION))


def _clear(caches: Sequence[Any]) -> None:
    for each in caches:
        each.cache_clear()
