"""The inputs of a rule in a story: as given, or as they follow from the state of play."""

from collections.abc import Callable, Mapping, Sequence

from aswritten.basics.errors import Mistake, NotGiven
from aswritten.basics.names import listed, spoken
from aswritten.core.following import WorkedOut, rule_for
from aswritten.core.rules import AnyRule
from aswritten.scenarios.facts import Fact, Inputs
from aswritten.scenarios.features import Step
from aswritten.search.answers import Case
from aswritten.values.domains import Domain, Record
from aswritten.values.parsing import Layer, assemble, means_a_row
from aswritten.values.paths import value_of
from aswritten.values.verdicts import NoAnswer, NoValue, Odds
from aswritten.values.wording import show


class InputsAt:
    """The inputs available at one step. `inline` has those that the step's own words give.

    `answer` is how to ask a rule that works an input out. If that rule has no value, its verdict is raised.
    `on_reading` is told the name of each input whose value is taken. `read_rows` looks up the names of rows.
    """

    __slots__ = ("_answer", "_facts", "_inline", "_on_reading", "_read_rows", "_step", "_under_way", "_worked_out")

    def __init__(
        self,
        step: Step,
        facts: Mapping[str, Sequence[Fact]],
        inline: Inputs,
        worked_out: WorkedOut,
        answer: Callable[[AnyRule, Case], object],
        on_reading: Callable[[str], None],
        read_rows: Callable[[Domain, object], object],
    ) -> None:
        self._step, self._facts, self._inline, self._answer = step, facts, inline, answer
        self._worked_out, self._on_reading, self._read_rows = worked_out, on_reading, read_rows
        self._under_way: tuple[str, ...] = ()

    def has(self, name: str) -> bool:
        return self._is_given(name) or (name in self._worked_out and self.rule_for(name) is not None)

    def _is_given(self, name: str) -> bool:
        return name in self._facts or any(path[0] == name for path in self._inline)

    def case(self, rule: AnyRule, asker: AnyRule | None = None) -> Case:
        """If an input is missing, the message names the `asker`, or else the rule."""
        fields, defaults = rule.inputs.fields, rule.signature.defaults
        if self._facts.keys() >= fields.keys():
            return tuple(map(self.value, fields, fields.values()))
        known = [name for name in fields if self.has(name)]
        if missing := [name for name in fields if name not in known and name not in defaults]:
            who, what = spoken((asker or rule).name), listed(map(spoken, missing))
            message = f"the {who} needs the {what}, which this scenario has not given"
            advice = f"Add `Given the {spoken(missing[0])} is …`, with {fields[missing[0]]}."
            raise NotGiven(message, advice, {(name,): fields[name] for name in missing})
        for name in fields.keys() - known:
            self._on_reading(name)
        return tuple(self.value(name, domain) if name in known else defaults[name] for name, domain in fields.items())

    def rule_for(self, name: str, under_way: tuple[str, ...] = ()) -> AnyRule | None:
        return rule_for(self._worked_out, name, self._is_given, under_way or self._under_way)

    def value(self, name: str, domain: Domain) -> object:
        self._on_reading(name)
        facts = () if (name,) in self._inline else self._facts.get(name, ())
        said: list[Layer] = []
        for path, raw in self._inline.items():
            if path[0] == name:
                said.append((path[1:], raw, False))
        rule = self.rule_for(name) if name in self._worked_out else None
        if rule is None:
            layers = _used(facts) + said
            return assemble(domain, self._with_row(domain, layers, name) if layers[1:] else layers, name)
        source = self._last_fact_behind(name, ())
        # Skip a value that was given before the last move, since the move may have changed it.
        if source.played and facts and facts[-1].step.line < source.step.line and not facts[-1].played:
            facts = facts if self._is_up_to_the_gm(name, rule) else ()
        layers = _used(facts) + said
        is_whole = any(not path for path, _, _ in layers)
        follows = self.follows(name, rule)
        if isinstance(follows, NoValue):
            # A story may supply what the book leaves open, but cannot do what it forbids.
            if is_whole and follows.kind != "illegal":
                return assemble(domain, layers, name)
            raise NoAnswer.of(follows)
        value = assemble(domain, layers if is_whole else [((), follows, True), *layers], name)
        if value != follows and not any(played for _, _, played in layers):
            step = self._step if said else facts[-1].step
            # Of a record, name only the field that was given.
            path = next((path for path, _, _ in layers if value_of(value, path) != value_of(follows, path)), ())
            what, given, it_is = spoken((name, *path)[-1]), show(value_of(value, path)), show(value_of(follows, path))
            why = f'after "{source.step.text}", at line {source.step.line},'
            why = "by the rest of that step" if source.step is step else why
            message = f'this story contradicts itself: "{step.text}" makes the {what} {given}, but {why} it is {it_is}'
            raise Mistake(message, "Leave one of the two out, or make them agree.", line=step.line)
        return value

    def _with_row(self, domain: Domain, layers: list[Layer], name: str) -> list[Layer]:
        """If a story names a row and then changes a field, read the row as this table has it."""
        if not domain.has_rows or layers[0][0]:
            return layers
        whole, *others = layers
        if isinstance(domain, Record) and not (isinstance(whole[1], str) and means_a_row(domain, whole[1])):
            return layers
        return [((), self._read_rows(domain, assemble(domain, [whole], name)), True), *others]

    def _is_up_to_the_gm(self, name: str, rule: AnyRule) -> bool:
        """Whether the rules leave this input to the GM. If so, a value that was given stays through later moves."""
        return self.follows(name, rule) == NoValue("gm", "")

    def follows(self, name: str, rule: AnyRule) -> object:
        """The verdict of the rule that works out an input."""
        before, self._under_way = self._under_way, (*self._under_way, name)
        try:
            verdict = self._answer(rule, self.case(rule))
        except NoAnswer as no_answer:
            return no_answer.verdict
        finally:
            self._under_way = before
        if isinstance(verdict, Odds):
            file, line = rule.about.location
            raise Mistake(
                f"{rule.name} rolls dice, so the {spoken(name)} does not follow from it", file=file, line=line
            )
        return verdict

    def _last_fact_behind(self, name: str, under_way: tuple[str, ...]) -> Fact:
        rule = self.rule_for(name, under_way := (*self._under_way, *under_way))
        assert rule
        found = []
        for source in rule.inputs.fields:
            if any(path[0] == source for path in self._inline):
                found.append(Fact(self._step, None))
            elif source in self._facts:
                found += self._facts[source]
            elif self.rule_for(source, (*under_way, name)):
                found.append(self._last_fact_behind(source, (*under_way, name)))
        return max(found, key=lambda fact: fact.step.line)


def _used(facts: Sequence[Fact]) -> list[Layer]:
    layers: list[Layer] = []
    for fact in facts:
        fact.used = True
        layers.append((fact.path, fact.raw, fact.played is not None))
    return layers
