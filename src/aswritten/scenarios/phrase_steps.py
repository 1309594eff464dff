"""A game's own phrases, compiled as Cucumber expressions whose `{braces}` name inputs."""

import re
from collections.abc import Mapping
from functools import cached_property

from cucumber_expressions.errors import CucumberExpressionError
from cucumber_expressions.expression import CucumberExpression
from cucumber_expressions.parameter_type import ParameterType
from cucumber_expressions.parameter_type_registry import ParameterTypeRegistry

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import suggestion
from aswritten.core.rules import Rule
from aswritten.core.system import Phrase
from aswritten.scenarios import actions
from aswritten.scenarios.assertions import Expect, ExpectChance
from aswritten.scenarios.expectations import expect_chance
from aswritten.scenarios.nouns import Nouns
from aswritten.scenarios.playing import PlayMove
from aswritten.values.domains import Choice, Domain, Numbers
from aswritten.values.paths import Path, part_of

ANSWER = ("answer",)
_BRACES = re.compile(r"\{([\w.]+)\}")
_BRACKETED = re.compile(r"\{[^{}]*\}|\([^()]*\)")
_NUMBER = r"(?:[-+−–]?[0-9][0-9,.]*)"
_COMPARED = rf"(?:(?:at least |at most |more than |less than |not |between {_NUMBER} and )?{_NUMBER})"
_VERDICT = r"(?:(?:illegal|up to the GM|unspecified)(?: .+)?)"


class PhraseStep:
    def __init__(self, phrase: Phrase, nouns: Nouns) -> None:
        self.phrase, self.nouns = phrase, nouns
        self.rule = nouns.system.to_ask(phrase.subject) if isinstance(phrase.subject, Rule) else phrase.subject
        self.paths = [tuple(name.split(".")) for name in _BRACES.findall(phrase.pattern)]
        self.fixed = _flattened(phrase.fixed)
        self.part = tuple(filter(None, phrase.part.split(".")))
        is_a_when = phrase.keyword == "when" and isinstance(self.rule, Rule)
        self.move = nouns.moves.get(self.rule.name) if is_a_when and isinstance(self.rule, Rule) else None
        self._surest_word = _surest_word(phrase.pattern)

    @cached_property
    def compiled(self) -> re.Pattern[str] | Problem:
        try:
            self._check_inputs_and_answer()
            return self._compile()
        except (Mistake, CucumberExpressionError) as error:
            return Problem(*self.phrase.location, f'the phrase "{self.phrase.pattern}" is faulty: {error}')

    def match(self, text: str) -> re.Match[str] | None:
        """Compiling hundreds of phrases is slow, so this first looks for a word that the phrase needs."""
        if self._surest_word not in text.lower() or isinstance(self.compiled, Problem):
            return None
        return self.compiled.fullmatch(text)

    def _check_inputs_and_answer(self) -> None:
        named = [*self.paths, *self.fixed]
        if len(set(named)) < len(named):
            raise Mistake("it gives one input twice")
        if (ANSWER in named) != (self.phrase.keyword == "then"):
            raise Mistake("a Then, and only a Then, has an {answer} or an answer=")
        if not named and self.phrase.keyword == "given":
            raise Mistake("it gives no input")
        if self.phrase.keeps and (self.phrase.keeps,) not in named:
            raise Mistake(f"it keeps {self.phrase.keeps}, which it does not give")
        for path in named:
            if not self.domains(path):
                known = self.rule.inputs.fields if isinstance(self.rule, Rule) else self.nouns.inputs
                name = ".".join(path if path != ANSWER else (str(self.rule), *self.part))
                raise Mistake(f"there is no {name} for it to use", suggestion(name, known))

    def domains(self, path: Path) -> list[Domain]:
        if isinstance(self.rule, str):
            return self.nouns.domains((*self.rule.split("."), *self.part)) if path == ANSWER else []
        if self.rule is None:
            return self.nouns.domains(path)
        if self.move and path[0] in self.move[1].lists:
            return [Numbers(1)]
        if self.move and path[0] not in self.rule.inputs.fields:
            return self.nouns.domains(path)
        whole = self.rule.result if path == ANSWER else self.rule.inputs.fields.get(path[0])
        found = whole and part_of(whole, self.part if path == ANSWER else path[1:])
        return [found] if found else []

    def _compile(self) -> re.Pattern[str]:
        registry = ParameterTypeRegistry()
        for index, path in enumerate(self.paths):
            registry.define_parameter_type(
                ParameterType(f"p{index}", self._value_pattern(path), str, str, False, False)
            )
        indexes = iter(range(len(self.paths)))
        expression = CucumberExpression(_BRACES.sub(lambda _: f"{{p{next(indexes)}}}", self.phrase.pattern), registry)
        return re.compile(expression.regexp.replace("’", "'"), re.IGNORECASE)

    def _value_pattern(self, path: Path) -> str:
        """The regular expression for one value. It is narrow, so that similar phrases do not match the same step."""
        domains = self.domains(path)
        if all(isinstance(domain, Numbers) for domain in domains):
            if path == ANSWER and self.phrase.pattern.endswith(" is {answer}"):
                return f"(?:{_COMPARED}|{_VERDICT})"
            return _COMPARED if path == ANSWER else _NUMBER
        if all(isinstance(domain, Choice) for domain in domains) and path != ANSWER:
            names = {name for domain in domains if isinstance(domain, Choice) for name in domain.names}
            spellings = ("[ _-]?".join(map(re.escape, re.split("[ _]", name))) for name in sorted(names, key=len)[::-1])
            return f"(?:{'|'.join(spellings)})"
        return ".+?"

    def bind(self, match: re.Match[str]) -> actions.Action:
        inputs: dict[Path, object] = {**self.fixed, **dict(zip(self.paths, match.groups(), strict=True))}
        expected = inputs.pop(ANSWER, None)
        if self.rule is None:
            return actions.Give(self.nouns.checked(inputs))
        if isinstance(self.rule, str):
            return self.nouns.expect_played((*self.rule.split("."), *self.part), expected)
        if self.move:
            return PlayMove.checked(self.nouns, self.rule.name, None, inputs)
        if self.phrase.keyword == "when":
            return actions.Move(self.rule, self.phrase.part, self.nouns.checked(inputs), self.phrase.keeps)
        subject = self.nouns.subject(self.rule, self.part)
        assert subject
        return subject.to_be(expected, self.nouns.checked(inputs))

    def bind_chance(self, match: re.Match[str], within: str | None, chance: str) -> actions.Action | None:
        """The phrase as the event in `the chance that … is …`."""
        event = self.bind(match)
        assert isinstance(event, Expect)
        return ExpectChance(event.looking, event.expecting, expect_chance(chance), int(within) if within else None)


def _surest_word(pattern: str) -> str:
    """The longest run of letters that every step matching the pattern has, so none in {values}, (options) or a/b."""
    always = [] if "\\" in pattern else [word for word in _BRACKETED.sub("*", pattern).split() if "/" not in word]
    return max(re.findall("[a-z]+", " ".join(always).lower()), key=len, default="")


def _flattened(values: Mapping[str, object], above: Path = ()) -> dict[Path, object]:
    """Turn nested values into paths: `{"van": {"speed": 3}}` becomes `{("van", "speed"): 3}`."""
    flat: dict[Path, object] = {}
    for name, value in values.items():
        flat |= _flattened(value, (*above, name)) if isinstance(value, Mapping) else {(*above, name): value}
    return flat
