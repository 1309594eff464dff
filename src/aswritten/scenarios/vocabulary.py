"""All the steps of one system, and the binding of a step's words to exactly one of them."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from aswritten.core import limits
from aswritten.core.errors import Mistake, Problem
from aswritten.core.names import listed, nearest, slug, spoken
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.scenarios.actions import Action
from aswritten.scenarios.features import Cells, Example, Step
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.phrase_steps import PhraseStep
from aswritten.scenarios.plain_steps import IS, PLAIN_STEPS
from aswritten.search.dependencies import reach

# People set the scene with Given or When as the story suits them, but only a Then may assert.
_ALLOWED = {"given": ("given", "when"), "when": ("given", "when"), "then": ("then",), "": ("given", "when", "then")}
_IS = re.compile(IS, re.IGNORECASE)


class Vocabulary:
    def __init__(self, system: System) -> None:
        self.system = system
        self.nouns = Nouns(system)
        self.phrases: list[PhraseStep] = []
        self.problems: list[Problem] = []
        self._bound: dict[tuple[str, str, Cells], Action | Mistake] = {}
        for phrase in system.phrases:
            try:
                self.phrases.append(PhraseStep(phrase, self.nouns))
            except Mistake as mistake:
                self.problems.append(mistake.problem)

    def bind(self, step: Step) -> Action | Mistake:
        key = step.kind, step.text, step.table
        if key not in self._bound:
            try:
                self._bound[key] = self._bind(step.kind, _tidy(step.text), step.table)
            except Mistake as mistake:
                self._bound[key] = mistake
        return self._bound[key]

    def actions(self, example: Example) -> list[Action]:
        """What an example's steps do, leaving out any that mean nothing."""
        return [action for action in map(self.bind, example.steps) if isinstance(action, Action)]

    def could_use(self, example: Example, rules: Iterable[AnyRule], *rulesets: Ruleset) -> bool:
        subjects = [subject for action in self.actions(example) for subject in action.subjects]
        return not reach(self.system, subjects, *rulesets).keys().isdisjoint(rules)

    def recognises(self, text: str) -> bool:
        """Whether these words would do as a step."""
        return len(text) <= limits.STEP_CHARACTERS and bool(self._attempt("", _tidy(text), ())[0])

    def nearly_recognises(self, text: str) -> bool:
        """Whether they would, but for a slip."""
        name, *value = _IS.split(_tidy(text)[: limits.STEP_CHARACTERS], maxsplit=1)
        short = len(value) == 1 and len(value[0].split()) <= 2
        return short and bool(nearest(name, [f"the {known}" for known in (*self.nouns.inputs, *self.nouns.rules)], 88))

    def _candidates(self, kind: str, text: str, table: Cells) -> Iterator[tuple[str, Callable[[], Action | None]]]:
        for plain in PLAIN_STEPS:
            fits = plain.keyword in _ALLOWED[kind] and plain.takes_table == bool(table)
            if fits and (match := plain.pattern.fullmatch(text)):
                yield plain.form, partial(plain.bind, self.nouns, *match.groups(), *([table] if table else []))
        chance = re.fullmatch(r"(?i)the chance that (.+) is (.+)", text) if "then" in _ALLOWED[kind] else None
        for own in self.phrases if not table else ():
            if own.phrase.keyword in _ALLOWED[kind] and (match := own.pattern.fullmatch(text)):
                yield own.phrase.pattern, partial(own.bind, match)
            if chance and own.phrase.keyword == "then" and (match := own.pattern.fullmatch(chance[1])):
                yield f"the chance that {own.phrase.pattern} is <chance>", partial(own.bind_chance, match, chance[2])

    def _attempt(self, kind: str, text: str, table: Cells) -> tuple[list[tuple[str, Action]], list[Mistake]]:
        bound, mistakes = [], []
        for form, bind in self._candidates(kind, text, table):
            try:
                if action := bind():
                    bound.append((form, action))
            except Mistake as mistake:
                mistakes.append(mistake)
        if not kind and len(bound) > 1:
            # After `*`, "the speed is 3" gives the speed; asking after a When needs a Then.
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
        raise Mistake(f'{self.system.name} has no step "{text}"', self._help(kind, text))

    def forms(self) -> Iterator[tuple[str, str]]:
        """Each keyword and wording, the game's own first."""
        yield from ((own.phrase.keyword, own.phrase.pattern) for own in self.phrases)
        yield from ((plain.keyword, plain.form) for plain in PLAIN_STEPS)

    def _help(self, kind: str, text: str) -> str:
        if text.lower().startswith("the chance "):
            return (
                'Write "the chance that the <rule> is <value> is 1/6". '
                "To compare chances across situations, write a claim in the adapter that uses odds(...)."
            )
        value = _IS.split(text)[-1] if _IS.search(text) else "…"
        names = self.nouns.rules if kind == "then" else self.nouns.inputs
        wordings = [f"the {spoken(name)} is {value}" for name in names]
        wordings += [form for keyword, form in self.forms() if keyword in _ALLOWED[kind]]
        close = nearest(text, wordings, 45)
        if close and close.endswith(f" is {value}") and not self.recognises(close):
            close = f"{close.removesuffix(value)}…"
        guess = f'Did you mean "{close}"? ' if close else ""
        snippet = f"To add it, paste into the adapter: {self._snippet(kind, text)}"
        return f"{guess}`aswritten list {self.system.name}` shows every step.\n{snippet}"

    def _snippet(self, kind: str, text: str) -> str:
        """A phrase for these words, with the likeliest rule and inputs filled in."""
        game = next((name for name, value in self.system.namespace.items() if value is self.system), self.system.name)
        rule = _likeliest(text, self.nouns.rules) or "the_rule"
        pattern = re.sub(r"([(/{\\])", r"\\\1", text)
        if kind == "then":
            pattern, numbered = re.subn(r"-?\d+(?=\D*$)", "{answer}", pattern)
            return f"{game}.then({pattern!r}, {rule}{'' if numbered else ', answer=True'})"
        unused = [*self.nouns.inputs]

        def braces(number: re.Match[str]) -> str:
            around = pattern[max(0, number.start() - 20) : number.end() + 12]
            name = _likeliest(around, unused) or "the_input"
            unused[:] = [other for other in unused if other != name]
            return f"{{{name}}}"

        worded = re.sub(r"-?\d+", braces, pattern)
        if kind == "when":
            return f"{game}.when({worded!r}, {rule})"
        fixed = f", {_likeliest(text, unused) or 'the_input'}=True" if worded == pattern else ""
        return f"{game}.given({worded!r}{fixed})"


def _likeliest(text: str, names: Iterable[str]) -> str | None:
    """The longest name that the words hold, or else the one most like them."""
    held = [name for name in names if f"_{name}_" in f"_{slug(text)}_"]
    return max(held, key=len) if held else nearest(text, names, 0)


def _tidy(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).removesuffix(".")


@cache
def vocabulary(system: System) -> Vocabulary:
    return Vocabulary(system)
