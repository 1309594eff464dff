"""All the steps of one system, and the binding of a step's words to exactly one of them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, Problem, UnknownStep
from aswritten.basics.names import listed, nearest, spoken
from aswritten.core.following import rules_behind
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.scenarios.actions import Action, Give, Imply, Premise, Sentence
from aswritten.scenarios.features import Cells, Example, Step, tidy
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.phrase_steps import PhraseStep
from aswritten.scenarios.plain_steps import IS, PLAIN_STEPS, WITHIN
from aswritten.scenarios.sentences.cast import Cast
from aswritten.scenarios.sentences.clauses import read_sentence
from aswritten.scenarios.sentences.grammar import Grammar
from aswritten.scenarios.sentences.near_misses import NearMisses
from aswritten.scenarios.sentences.traits import Said
from aswritten.search.dependencies import reach

# For each keyword, the kinds of step that may follow it. Given and When are interchangeable; only a Then may assert.
_ALLOWED = {"given": ("given", "when"), "when": ("given", "when"), "then": ("then",), "": ("given", "when", "then")}
_CHANCE = re.compile(rf"(?i)the chance that (.+?){WITHIN} is ((?!.* is ).+)")
_IS = re.compile(IS, re.IGNORECASE)
_LAST_RESORTS = {plain.form for plain in PLAIN_STEPS if plain.last_resort}


class Vocabulary:
    def __init__(self, system: System) -> None:
        self.system = system
        self.nouns = Nouns(system)
        self.phrases = [PhraseStep(phrase, self.nouns) for phrase in system.phrases]
        self._bound: dict[tuple[str, str, Cells], Action | Mistake] = {}
        self._retold: dict[tuple[tuple[str, str, Cells], ...], list[Action | Mistake]] = {}

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.nouns, self.phrases)

    @cached_property
    def near_misses(self) -> NearMisses:
        return NearMisses(self.grammar)

    @property
    def problems(self) -> list[Problem]:
        faulty = [own.compiled for own in self.phrases if isinstance(own.compiled, Problem)]
        return faulty + (self.grammar.problems if self.system.things else [])

    def bind(self, kind: str, text: str, table: Cells = ()) -> Action | Mistake:
        """The action for a step that matches a phrase or a plain step word for word, or else the mistake in it."""
        key = kind, text, table
        if key not in self._bound:
            try:
                self._bound[key] = self._bind(kind, tidy(text), table)
            except Mistake as mistake:
                self._bound[key] = mistake
        return self._bound[key]

    def read(self, steps: Sequence[Step]) -> list[Action | Mistake]:
        """What each step of a story does. One that matches no phrase or plain step is read as a sentence."""
        bound = [self.bind(step.kind, step.text, step.table) for step in steps]
        if all(isinstance(each, Action) for each in bound):
            return bound
        # Keep the reading: a story is run again under each house rule and mutant, and is slower to read than to run.
        key = tuple((step.kind, step.text, step.table) for step in steps)
        if key not in self._retold:
            self._retold[key] = self._retell(steps, bound)
        return [*self._retold[key]]

    def _retell(self, steps: Sequence[Step], bound: list[Action | Mistake]) -> list[Action | Mistake]:
        cast, kind = Cast(), "given"
        for index, step in enumerate(steps):
            kind, text = step.kind or kind, tidy(step.text)[: limits.STEP_CHARACTERS + 1]
            words = self.grammar.dialect.words(text)
            needs_grammar = isinstance(bound[index], Mistake) or self.grammar.mentions.is_another_it(words, cast)
            if needs_grammar and not step.table and len(text) <= limits.STEP_CHARACTERS:
                try:
                    if reading := read_sentence(self.grammar, text, kind, cast):
                        cast = reading.cast.after_the_step()
                        bound[index] = self._sentence(kind, reading.steps)
                        continue
                except Mistake as mistake:
                    bound[index] = mistake
                if isinstance(bound[index], Action):
                    bound[index] = Mistake(f'"it" is the {spoken(cast.last[-1].name)} here', "Name what you mean.")
            cast = self.grammar.mentions.noting(words, cast).after_the_step()
        return bound

    def _sentence(self, kind: str, steps: Sequence[Said]) -> Sentence:
        actions = []
        for text, is_implied, is_checked in steps:
            keyword = "given" if is_implied else "then" if is_checked else kind
            if isinstance(action := self.bind(keyword, text), Mistake):
                raise Mistake(action.problem.message, action.problem.advice)
            if is_implied and isinstance(action, Give):
                action = Imply(action.inputs)
            actions.append(Premise(action) if is_checked else action)
        return Sentence(tuple(actions), tuple(said.text + " (checked)" * said.is_checked for said in steps))

    def actions(self, example: Example) -> list[Action]:
        """What an example's steps do, leaving out any that are unknown or faulty."""
        return [action for action in self.read(example.steps) if isinstance(action, Action)]

    def could_use(self, example: Example, rules: Iterable[AnyRule], *rulesets: Ruleset) -> bool:
        actions = self.actions(example)
        subjects = [subject for action in actions for subject in action.subjects]
        subjects += rules_behind(self.system.worked_out, [name for action in actions for name in action.reads])
        return not reach(self.system, subjects, *rulesets).keys().isdisjoint(rules)

    def recognises(self, text: str) -> bool:
        """Whether these words would do as a step."""
        bound = self._attempt("", tidy(text), ())[0] if len(text) <= limits.STEP_CHARACTERS else []
        return any(form not in _LAST_RESORTS for form, _ in bound)

    def has_form_for(self, kind: str, text: str) -> bool:
        """Whether these words are one of the game's steps, even if a value in them is wrong."""
        return len(text) <= limits.STEP_CHARACTERS and any(self._attempt(kind, tidy(text), ()))

    def nearly_recognises(self, text: str) -> bool:
        """Whether these words would do as a step if a misspelt name in them were corrected."""
        name, *value = _IS.split(tidy(text)[: limits.STEP_CHARACTERS], maxsplit=1)
        short = len(value) == 1 and len(value[0].split()) <= 2
        return short and bool(nearest(name, [f"the {known}" for known in (*self.nouns.inputs, *self.nouns.rules)], 88))

    def _candidates(self, kind: str, text: str, table: Cells) -> Iterator[tuple[str, Callable[[], Action | None]]]:
        for plain in PLAIN_STEPS:
            fits = plain.keyword in _ALLOWED[kind] and plain.takes_table == bool(table)
            if fits and (match := plain.pattern.fullmatch(text)):
                yield plain.form, partial(plain.bind, self.nouns, *match.groups(), *([table] if table else []))
        chance = _CHANCE.fullmatch(text) if "then" in _ALLOWED[kind] else None
        for own in self.phrases if not table else ():
            if own.phrase.keyword in _ALLOWED[kind] and (match := own.match(text)):
                yield own.phrase.pattern, partial(own.bind, match)
            if chance and own.phrase.keyword == "then" and (match := own.match(chance[1])):
                yield (
                    f"the chance that {own.phrase.pattern} is <chance>",
                    partial(own.bind_chance, match, *chance.groups()[1:]),
                )

    def _attempt(self, kind: str, text: str, table: Cells) -> tuple[list[tuple[str, Action]], list[Mistake]]:
        bound, mistakes = [], []
        for form, bind in self._candidates(kind, text, table):
            try:
                if action := bind():
                    bound.append((form, action))
            except Mistake as mistake:
                mistakes.append(mistake)
        if bound[1:]:
            bound = [each for each in bound if each[0] not in _LAST_RESORTS] or bound
        if not kind and len(bound) > 1:
            # The keyword `*` does not say whether "the speed is 3" sets the speed or checks it. Drop any reading that
            # only checks a stored value, so that the step sets it. Such a check must be written with Then.
            bound = [(form, action) for form, action in bound if action.subjects or not action.asserts]
        return bound, mistakes

    def _bind(self, kind: str, text: str, table: Cells) -> Action:
        if len(text) > limits.STEP_CHARACTERS:
            raise Mistake(f"this step is past the limit of {limits.STEP_CHARACTERS:,} characters")
        bound, mistakes = self._attempt(kind, text, table)
        if len(bound) > 1:
            forms = listed(f'"{form}"' for form, _ in bound)
            raise Mistake(f"this step could mean {forms}", "Reword the step, or one of those phrases.")
        if bound:
            return bound[0][1]
        if mistakes:
            raise mistakes[0]
        if table and self._attempt(kind, text, ())[0]:
            advice = "Remove the table, or use `Given these inputs:`."
            raise Mistake("this step does not read the table under it", advice)
        if kind and self._attempt("", text, table)[0]:
            other = "Given or When" if kind == "then" else "Then"
            raise Mistake(f"this step cannot be a {kind.title()}", f"Start it with {other}.")
        raise self.no_such_step(text)

    def no_such_step(self, text: str) -> UnknownStep:
        return UnknownStep(f'{self.system.name} has no step "{tidy(text)}"')

    def forms(self) -> Iterator[tuple[str, str]]:
        """Each keyword and wording, the game's own first."""
        yield from ((own.phrase.keyword, own.phrase.pattern) for own in self.phrases)
        yield from ((plain.keyword, plain.form) for plain in PLAIN_STEPS)


@cache
def vocabulary(system: System) -> Vocabulary:
    return Vocabulary(system)
