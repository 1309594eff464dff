"""What a story would lack, and which of its steps would be idle, so that its writer need not find out run by run."""

from collections.abc import Collection, Container, Iterator, Sequence
from functools import cached_property

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import listed, spoken
from aswritten.core.rules import Rule
from aswritten.core.ruleset import Ruleset, may_use
from aswritten.inspection.mentions import PROCESS
from aswritten.scenarios.actions import Action, Move
from aswritten.scenarios.assertions import Assertion, ExpectRefusal
from aswritten.scenarios.features import Step
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.rehearsal import Needs, Outlook, Rehearsal, parts_of
from aswritten.scenarios.sentences.wordings import subject_for
from aswritten.scenarios.vocabulary import Vocabulary
from aswritten.values.paths import Path
from aswritten.values.plain_data import grouped

_MOST_PARTS, _FIELDS_SHOWN = 200, 3
_NO_OUTLOOK = Outlook({}, {}, holds=False)


class Foresight:
    """`guessed` are the lines whose actions are only the nearest to what was written."""

    def __init__(
        self,
        known: Vocabulary,
        ruleset: Ruleset,
        steps: Sequence[Step],
        bound: Sequence[Action | Mistake],
        guessed: Collection[int] = (),
    ) -> None:
        self._known, self._story, self._guessed = known, Rehearsal(known.nouns, ruleset, []), guessed
        parts = [(step, part) for step, action in zip(steps, bound, strict=True) for part in parts_of(action)]
        self._parts = [(step, part) for step, part in parts if not (part.asserts and is_slow(part, ruleset))]
        # A step is idle if no Then uses it. That can be judged only if every Then is understood and quick enough to run
        # here, which is what `_is_whole` records.
        thens = {step for step in steps if step.kind == "then"}
        self._is_whole = bool(thens) and len(parts) == len(self._parts) and thens <= {step for step, _ in parts}
        # Find the moves that no Then uses. `to_do` leaves them out, so that it asks for no Given that only they need.
        idle = self._without(()).idle if self._is_whole else {}
        self._moves = {step.line for step, part in self._parts if isinstance(part, Move | PlayMove)}
        self.needless = self._moves & idle.keys()
        self._expects_a_refusal = any(isinstance(part, ExpectRefusal) for _, part in parts)
        spare = (step.line for step in steps if step.line in guessed and step not in thens and self._is_whole)
        for line in spare:
            self.needless |= {line} if self._without({line, *self.needless}).holds else set()

    def _without(self, lines: Container[int]) -> Outlook:
        parts = [(step, part) for step, part in self._parts if step.line not in lines]
        return self._story.outlook(parts) if 0 < len(parts) <= _MOST_PARTS else _NO_OUTLOOK

    @cached_property
    def _outlook(self) -> Outlook:
        return self._without(self.needless)

    def shortfall(self) -> str:
        """Why the story would not pass, if it can be tried whole."""
        faults = self._outlook.faults if self._is_whole else {}
        return next((f"The nearest steps would not pass together. At line {n}, {why}" for n, why in faults.items()), "")

    def to_do(self) -> str:
        """A line for each thing to add or remove. The guessed steps are left out, since they have their own advice."""
        outlook = self._outlook
        idle = dict.fromkeys(self.needless, "No Then uses it. Remove it, or ask about what it changes.")
        idle |= outlook.idle if self._is_whole else {}
        lines = [
            *self._adding(outlook.needs),
            *(f"Line {n}: {idle[n]}" for n in sorted(idle) if n not in self._guessed),
        ]
        if self._expects_a_refusal or not outlook.refused:
            empty = ((n, why) for n, why in outlook.empty.items() if n not in self._guessed)
            lines += [f"Line {n}: {why[0].upper()}{why[1:]}" for n, why in empty][:1]
        if outlook.needs and not self._expects_a_refusal:
            lines += [f"Line {n}: With the values that were tried, {why}" for n, why in outlook.refused.items()][:1]
        if outlook.needs and self._is_whole and self._moves and (asked := self._without(self._moves)).holds:
            spare = sorted({*self._moves, *asked.idle})
            lines.insert(0, f"The Thens hold without line{'s' * bool(spare[1:])} {listed(map(str, spare))}. Or else:")
        return "\n".join(lines)

    def missing_move(self, then: Step) -> str:
        """Advice to play a move before a Then, if one of the game's own Whens makes the whole story pass."""
        if not self._is_whole:
            return ""
        at = next((n for n, (step, _) in enumerate(self._parts) if step is then), 0)
        whens = (each for each in self._known.grammar.wordings if each.keyword == "when" and not each.blanks)
        for text in {each.meaning: each.filled({}) for each in reversed([*whens])}.values():
            move = [(then, part) for part in parts_of(self._known.bind("when", text))]
            if self._story.outlook([*self._parts[:at], *move, *self._parts[at:]]).holds:
                return f"Put `When {text}` before it."
        return ""

    def _adding(self, needs: Needs) -> Iterator[str]:
        for name, paths in grouped((path[0], path) for path in needs).items():
            if len(paths) <= _FIELDS_SHOWN:
                yield from (f"Add `Given {self._giving(path)}`, with {needs[path]}." for path in paths)
                picked = [
                    step.line for step, part in self._parts if isinstance(part, PlayMove) and (name,) in part.inputs
                ]
                yield from (f"The {spoken(name)} in line {line} is for that move alone." for line in picked[-1:])
            else:
                fields = listed(spoken(path[-1]) for path in paths)
                yield f"The {spoken(name)} needs its {fields}. Give each like `Given {subject_for(paths[0])} …`."

    def _giving(self, path: Path) -> str:
        """The game's own phrase for just this input, which says better than its name what it is, or the plain step.

        Where an input has several phrases, each is for one situation, and might mislead in another.
        """
        phrases = [own for own in self._known.phrases if own.phrase.keyword == "given" and [*own.paths] == [path]]
        if len(phrases) == 1 and not (phrases[0].fixed or isinstance(phrases[0].compiled, Problem)):
            wording = next(self._known.grammar.made.of_phrase(phrases[0]))
            return wording.filled(dict.fromkeys(wording.blanks, "…"))
        return f"{subject_for(path)} …"


def is_slow(then: Action, ruleset: Ruleset) -> bool:
    """Whether it is a search, or asks about a whole scene."""
    rules = [subject for subject in then.subjects if isinstance(subject, Rule)]
    return not isinstance(then, Assertion | ExpectRefusal) or any(may_use(PROCESS, rule, ruleset) for rule in rules)
