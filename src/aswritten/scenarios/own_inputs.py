"""What a step and the story give of a move's own inputs: who makes it, what they pick, and what they rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from aswritten.basics.errors import Mistake, NotGiven
from aswritten.basics.names import folded, listed, spoken
from aswritten.scenarios.facts import Inputs
from aswritten.scenarios.state import State
from aswritten.scenarios.story_walk import StoryWalk
from aswritten.scenes.plans import Move, Option
from aswritten.values.domains import Numbers
from aswritten.values.parsing import parse
from aswritten.values.verdicts import Illegal
from aswritten.values.wording import show


@dataclass(frozen=True)
class OwnInputs:
    """`said` has the inputs that the step's own words give."""

    state: State
    walk: StoryWalk
    move: Move
    said: Inputs

    def option(self, side: object) -> Option:
        """`side` is None where the words do not say who moves."""
        picked = (
            (name, self._place(name, source) if source else self._pick(name))
            for name, source in self.move.picks.items()
        )
        return Option(self.move, self._mover(side), tuple(picked))

    def rolls(self) -> Iterator[tuple[str, object]]:
        """The values that the story gives for this move's rolls.

        A roll made by an earlier When can be used by one move only, and not if it was rolled with another move's rule.
        """
        for name, rule in self.move.rolls.items():
            fact = None if (name,) in self.said else next(reversed(self.state.facts.get(name, [])), None)
            if fact and fact.is_spent:
                continue
            others = {move.rolls.get(name) for move in self.walk.plan.moves} - {rule}
            if fact and fact.played and fact.played.stands_for in others:
                message = f"the {spoken(name)} from line {fact.step.line} is of the {spoken(fact.played.name)}"
                raise Mistake(f"{message}, not the {spoken(rule.name)}", "Roll again for this move.")
            yield from ((name, value) for value in self._given(name))

    def _given(self, name: str) -> tuple[object, ...]:
        """The value that this step or an earlier one gives, or nothing."""
        inputs = self.state.inputs({path: raw for path, raw in self.said.items() if path[0] == name})
        return (inputs.value(name, self.state.system.widened(name, self.move.own[name])),) if inputs.has(name) else ()

    def _mover(self, side: object) -> object:
        move = self.move
        if side is None and move.mover in move.own:
            side = next(iter(self._given(move.mover)), None)
        if side is not None and move.by and side not in move.by:
            raise Illegal(f"{spoken(move.name)} is not a move of the {show(side)}")
        if side is None and move.by[1:] and not self.walk.plan.turns:
            advice = f"Name the {listed(map(show, move.by), 'or')}."
            raise Mistake(f"this does not say who plays {spoken(move.name)}", advice)
        return move.by[0] if len(move.by) == 1 else side

    def _pick(self, name: str) -> object:
        rules = self.move.rule, *self.move.rolls.values()
        defaults = (rule.signature.defaults[name] for rule in rules if name in rule.signature.defaults)
        for value in chain(self._given(name), defaults):
            if fact := self.walk.given_otherwise(name, value):
                message = f"this story contradicts itself: the {spoken(name)} is {show(value)} here, but not in "
                advice = f"If that has changed, say so first, with `Given the {spoken(name)} is {show(value)}`."
                raise Mistake(f'{message}"{fact.step.text}", at line {fact.step.line}', advice)
            return value
        advice = f"End the step like `with {spoken(name)} …`. It is {self.move.own[name]}."
        raise NotGiven(f"this does not say which {spoken(name)}", advice, {(name,): self.move.own[name]})

    def _place(self, name: str, source: str) -> object:
        """The picked item's place in its list, from 1. A step gives the place or the item, unless there is only one."""
        items, typed = self.walk.items(source, {}), self.said.get((name,))
        advice = f"Give its place among the {spoken(source)}, as in `with {spoken(name)} 1`."
        if typed is None:
            if items[1:]:
                raise Mistake(f"this does not say which {spoken(name)}", advice)
            return 1
        if folded(str(typed)).isdecimal():
            return parse(Numbers(1), typed, name)
        domain = self.state.system.widen(self.move.own[name])
        if (item := domain.with_rows(parse(domain, typed, name))) not in items:
            raise Mistake(f'none of the {spoken(source)} is "{typed}" now', advice)
        return items.index(item) + 1
