"""The rule: a pure, typed function that resolves through the ruleset in force.

Parameters, tables and rulings are rules without inputs.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, ParamSpec, TypeVar, cast

from aswritten.basics.errors import Defect, Location, Mistake, note_crash
from aswritten.basics.names import spoken
from aswritten.core.ruleset import ruleset_in_force, trace_in_force
from aswritten.core.uncalled import MustBeCalled
from aswritten.inspection.objects import CACHED_FUNCTION
from aswritten.values.annotations import Signature, domain_of, loose_record_in
from aswritten.values.domains import Domain, Product, from_data
from aswritten.values.plain_data import RuleRef
from aswritten.values.verdicts import NoAnswer, Unspecified
from aswritten.values.wording import outcome_key, show

P = ParamSpec("P")
R = TypeVar("R")
K = TypeVar("K")
E = TypeVar("E", bound=Enum)


def defined_at(function: Callable[..., object]) -> Location:
    return Path(function.__code__.co_filename), function.__code__.co_firstlineno


@dataclass(frozen=True)
class Origin:
    """Where a value that the text lacks came from, and how far to trust it."""

    source: str
    confidence: str


@dataclass(frozen=True)
class About:
    """What a rule is called and where it comes from. `cites` holds headings of the book.

    `unit` is the unit of its numbers, such as "zone", or "die/dice" for an irregular plural.
    """

    system: str
    name: str
    doc: str
    location: Location
    cites: tuple[str, ...] = ()
    origin: Origin | None = None
    unit: str = ""


class Rule(MustBeCalled, Generic[P, R]):
    kind = "rule"
    # The rules that take or return a record whose `==` may ignore a field, each with that record's class. Searches
    # refuse them, since two different records could be counted as one. Nearly always empty.
    with_loose_records: ClassVar[dict[Any, type]] = {}

    def __init__(self, about: About, function: Callable[P, R], signature: Signature) -> None:
        if "return" not in signature.hints:
            raise Mistake(f"{about.name} needs a return annotation")
        self.about = about
        self.name = about.name
        self.ref = RuleRef(about.system, about.name, self.kind)
        self.signature = signature
        self.inputs = signature.inputs
        self.result = domain_of(signature.hints["return"], ranges=False)
        self.as_written = function
        # Usually itself. A wrapper that asks a rule with other inputs (see `Asking`) points to that rule.
        self.stands_for: AnyRule = self
        if loose := loose_record_in(self.inputs) or loose_record_in(self.result):
            Rule.with_loose_records[self] = loose
        # For a rule written as a formula: the dice-rolling rules that it names without brackets (`attack`, not
        # `attack()`), directly or through other formulas. Reaching one of them twice in a single run is refused.
        self.rolls_named: frozenset[AnyRule] = frozenset()
        self._well_typed: set[tuple[type, object]] = set()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        function = ruleset_in_force.get().functions[self]
        trace = trace_in_force.get()
        try:
            # `type: ignore` is used in place of `cast`, which would add a function call to the line that runs most.
            return function(*args, **kwargs) if trace is None else trace.call(self, self.ref, function, args, kwargs)  # type: ignore[no-any-return]
        except NoAnswer:
            raise
        except Exception as error:
            # A memoised function raises TypeError for an input that has no hash,
            # such as a list. It is then called uncached, below.
            if not (isinstance(error, TypeError) and isinstance(function, CACHED_FUNCTION)):
                note_crash(error, self.name)
                raise
        return cast(R, function.__wrapped__(*args, **kwargs))

    def __repr__(self) -> str:
        return f"<{self.kind} {self.about.system}.{self.name}>"

    def bound(self, args: tuple[object, ...], kwargs: Mapping[str, object]) -> dict[str, object]:
        given = {**self.signature.defaults, **dict(zip(self.inputs.fields, args, strict=False)), **kwargs}
        return {name: given[name] for name in self.inputs.fields if name in given}

    def case_of(self, data: Iterable[object]) -> tuple[Any, ...]:
        """Turn inputs that were stored as plain data back into the game's own values."""
        return tuple(from_data(self.inputs, tuple(data)))

    def check_result(self, value: object, location: Location | None = None) -> None:
        """Refuse a result of the wrong type. Each distinct result is checked once, since typeguard is slow."""
        try:
            if (type(value), value) in self._well_typed:
                return
        except TypeError:
            pass
        # typeguard is slow to import, and pytest loads this module even in projects that are not ours.
        from aswritten.values.type_checks import has_type

        if not has_type(value, self.signature.hints["return"]):
            file, line = location or self.about.location
            raise Defect(f"{self.name} gave {value!r}", f"It must give {self.result}.", file=file, line=line)
        self._well_typed.add((type(value), value))


AnyRule = Rule[..., Any]


def constant(value: R) -> Callable[[], R]:
    return lambda: value


CAN_BE_SET = "; a house rule can set "


def _lacking(what: str, setting: str) -> Unspecified:
    return Unspecified(f"the book does not give {what}{CAN_BE_SET}{setting}")


class Parameter(Rule[[], R]):
    """A value from the book. `value` is None where the book has lost it."""

    kind = "parameter"

    def __init__(self, about: About, value: R | None, annotation: object) -> None:
        def lost() -> R:
            raise _lacking(f"the {spoken(about.name)}", about.name)

        function = lost if value is None else constant(value)
        super().__init__(about, function, Signature(Product({}), {}, {"return": annotation}))
        self.domain = domain_of(annotation)
        # A scene's input may have a default outside the range that a search tries.
        if value is not None and not isinstance(self, SceneInput):
            _must_hold(self.domain, value, about.name)

    @property
    def value(self) -> R | None:
        """The value under the house rules in force, or None if it is unspecified."""
        try:
            return self()
        except Unspecified:
            return None


class NewInput(Parameter[R]):
    """An input that a house rule adds, such as the weather. It has its default unless a question gives it a value."""

    kind = "input"

    def held(self, value: R) -> R:
        """Refuse a value that play gives this input if it is out of range, since comparisons cover only the range."""
        if not self.domain.holds(value):
            advice = "Stop it at the end with min(…) or max(…), or give it more values under [input]."
            raise Mistake(f"{self.name} comes to {show(value)}, but can only be {self.domain}", advice)
        return value


class SceneInput(NewInput[R]):
    """A scene's input, made readable to a house rule that changes a move which does not take it. The scene sets it."""


class Ruling(Parameter[E]):
    """A choice among the readings of an unclear passage. Each member's value says what it means."""

    kind = "ruling"

    def __init__(self, about: About, default: E, why: str) -> None:
        super().__init__(about, default, type(default))
        self.default = default
        self.readings = tuple(type(default))
        self.why = why
        if len(self.readings) < 2:
            raise Mistake(f"the ruling {about.name} needs two readings or more")


def we_read(reading: Enum) -> bool:
    """Whether this is the reading in force, of an enum that has `@game.ruling` above it."""
    if (ruling := getattr(type(reading), "as_ruling", None)) is None:
        raise Mistake(f"{reading} is not the reading of a ruling", "Put @game.ruling(why=…) above its enum.")
    return ruling() is reading


class Table(Rule[[], Mapping[K, R]]):
    """A table from the book, read a row at a time as `table[key]`. A row that it lacks is unspecified."""

    kind = "table"

    def __init__(
        self, about: About, rows: Mapping[K, R], keys: object, values: object, *, more_rows: bool = False
    ) -> None:
        if not isinstance(rows, Mapping):
            raise Mistake(f"the rows of {about.name} must be a dict", "Write them as {key: value, ...}.")
        self.source, self.more_rows = rows, more_rows
        # For a table in TOML: the rows whose key is a range, such as 1..3, and any reason why rows cannot be set.
        self.ranges: list[range] = []
        self.fixed_because = ""
        super().__init__(about, constant(MappingProxyType(dict(rows))), Signature(Product({}), {}, {"return": values}))
        self.keys, self.domain = domain_of(keys), domain_of(values)
        for key, value in rows.items():
            _must_hold(self.keys, key, f"a key of {about.name}")
            _must_hold(self.domain, value, f"{about.name}.{outcome_key(key)}")

    @property
    def rows(self) -> Mapping[K, R]:
        """All the rows, under the house rules in force."""
        return self()

    def __getitem__(self, key: K) -> R:
        trace = trace_in_force.get()
        return self._row(key) if trace is None else cast(R, trace.call(self, self.row_ref(key), self._row, (key,), {}))

    def row_ref(self, key: K) -> RuleRef:
        return RuleRef(self.ref.system, self.name, self.kind, outcome_key(key))

    # Without this, Python would iterate by asking for rows 0, 1, 2…
    __iter__ = None

    def _row(self, key: K) -> R:
        rows = ruleset_in_force.get().function_for(self)()
        if key not in rows:
            raise _lacking(f"the {spoken(self.name)} for {show(key)}", self.row_ref(key).dotted)
        return rows[key]  # type: ignore[no-any-return]

    @cached_property
    def lookup(self) -> AnyRule:
        """The table as a rule of one input, `row`, for scenarios and `ask`."""
        signature = Signature(Product({"row": self.keys}), {}, self.signature.hints)
        return Asking(self, self.__getitem__, signature)


class Asking(Rule[..., Any]):
    """A way to ask a rule with other inputs than its own. `new_inputs` are those that house rules have brought."""

    def __init__(
        self, rule: AnyRule, function: Callable[..., Any], signature: Signature, new_inputs: Sequence[AnyRule] = ()
    ) -> None:
        self.kind = rule.kind
        super().__init__(rule.about, function, signature)
        self.stands_for, self.result, self.new_inputs = rule.stands_for, rule.result, new_inputs

    def case_of(self, data: Iterable[object]) -> tuple[Any, ...]:
        case = super().case_of(data)
        return (*case, *(self.signature.defaults[name] for name in [*self.inputs.fields][len(case) :]))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.as_written(*args, *kwargs.values())


def _must_hold(domain: Domain, value: object, name: str) -> None:
    if not domain.holds(value):
        raise Mistake(f"{name} is {value!r}", f"It must be {domain}.")
