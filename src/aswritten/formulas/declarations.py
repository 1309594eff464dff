"""Inputs, parameters and tables as TOML gives them, with the annotation that each would have in Python."""

import dataclasses
import keyword
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from annotated_types import Len

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, nearest, slug, spoken, suggestion
from aswritten.formulas.declared_types import Types
from aswritten.formulas.kinds import DICE_AS_VALUE, declared, named_in
from aswritten.formulas.naming import OWN_WORDS
from aswritten.values.annotations import domain_of, range_annotation
from aswritten.values.domains import Domain, Numbers, taking_names
from aswritten.values.parsing import parse, read_fraction, read_range

_VALUES = (
    'Write a range such as "0..3", a list of names such as ["calm", "gusty"], [false, true], "dice", "text", '
    'a record\'s name, or { list = "…", at_most = 8 }.'
)
_BUILT_IN = {"dice": declared(DICE_AS_VALUE), "text": str}
# What a declaration may have beside its `values`, if it is a list.
LIST_KEYS = "list", "at_least", "at_most"


def checked_name(typed: str, *taken: Container[str]) -> str:
    name = slug(typed)
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,59}", name) or re.match(r"d(\d|f$)", name):
        advice = "Start with a letter, use a to z, digits and _, and do not make it look like dice."
        raise Mistake(f'"{typed}" cannot be a name in a formula', advice)
    if keyword.iskeyword(name) or name in OWN_WORDS:
        raise Mistake(f'"{typed}" is a word that formulas keep for themselves', f"Call it something like our_{name}.")
    if any(name in names for names in taken):
        raise Mistake(f'the name "{typed}" is taken', "Each input, parameter, table, ruling and rule needs its own.")
    return name


def long_form(raw: object, main: str, others: Sequence[str]) -> dict[str, Any]:
    """`speed = 3` is short for `speed = { value = 3 }`."""
    if not isinstance(raw, Mapping):
        return {main: raw}
    for key, value in raw.items():
        if slug(key) not in (main, *others):
            raise Mistake(f'"{key}" means nothing here', suggestion(key, [main, *others]))
        if slug(key) in ("text", "unit", "cites") and not isinstance(value, str):
            raise Mistake(f'"{key}" must be text in quotes')
    return {slug(key): value for key, value in raw.items()}


class Variable(NamedTuple):
    """An input or a record's field. `default` holds its default, if it has one."""

    annotation: Any
    default: tuple[object, ...]
    unit: str

    @property
    def domain(self) -> Domain:
        return domain_of(self.annotation)


def read_variable(raw: object, name: str, types: Types, *, is_an_input: bool = True) -> Variable:
    """Read an input or a record's field. `types` has the annotation of each ladder, record and table, by name."""
    given = long_form(raw, "values", ["default", "unit", *LIST_KEYS])
    annotation = values_in(given, types)
    if is_an_input and (named := taking_names(domain_of(annotation))).has_rows:
        annotation = declared(named)
    default = (parse(domain_of(annotation), given["default"], name),) if "default" in given else ()
    return Variable(annotation, default, given.get("unit", ""))


def values_in(given: Mapping[str, Any], types: Types) -> Any:
    """The annotation for a declaration's `values`, or for its `list`."""
    if not given.keys() & {*LIST_KEYS}:
        return read_values(given.get("values"), types)
    fewest, most = given.get("at_least", 0), given.get("at_most")
    is_bounded = type(fewest) is type(most) is int and 0 <= fewest <= most <= limits.LIST_ITEMS and most > 0
    if "list" not in given or "values" in given or not is_bounded:
        advice = f'Write it like {{ list = "0..6", at_most = 8 }}. The limit is {limits.LIST_ITEMS}.'
        raise Mistake("a list says what is in it, and how many it can have at most", advice)
    item = read_values(given["list"], types)
    return Annotated[tuple[item, ...], Len(fewest, most)]  # type: ignore[valid-type]


def read_values(raw: object, types: Types) -> Any:
    """The annotation for declared values: a range such as "0..3", a list of values, or the name of a type."""
    if numbers := read_range(raw):
        return range_annotation(numbers)
    if isinstance(raw, str) and (known := types.get(slug(raw)) or _BUILT_IN.get(slug(raw))):
        return known
    kinds = {*map(type, raw)} if isinstance(raw, list) else set()
    if not (isinstance(raw, list) and (kinds == {str} or (raw[1:] and kinds in ({bool}, {int})))):
        near = nearest(str(raw), [*types, *_BUILT_IN])
        raise Mistake("this does not say what values it can have", _VALUES + (f" Did you mean {near}?" if near else ""))
    values = [as_name(each) if isinstance(each, str) else each for each in raw]
    if len({*values}) < len(values) or len(values) > limits.FORMULA_ROWS:
        raise Mistake(f"this lists a value twice, or is past the limit of {limits.FORMULA_ROWS:,} values", _VALUES)
    return bool if type(values[0]) is bool else Literal[tuple(values)]


def first_value(raw: object, domain: Domain) -> object:
    """The default of a house rule's input that declares none: the first of its values, as written."""
    values = raw.get("values") if isinstance(raw, Mapping) else raw
    if isinstance(values, list) and type(values[0]) is bool:
        return values[0]
    return domain.span[0] if isinstance(domain, Numbers) else domain.nth(0)


def as_name(text: str) -> str:
    if not text.strip():
        raise Mistake("a name cannot be empty")
    return " ".join(spoken(text).casefold().split())


def annotation_for(raws: Sequence[object], known: Iterable[Any]) -> Any:
    """The annotation that fits all of these values. For names, a `known` annotation that has them all is reused."""
    if all(isinstance(raw, Mapping) and raw for raw in raws):
        rows = [{slug(key): value for key, value in raw.items()} for raw in raws if isinstance(raw, Mapping)]
        keys = dict.fromkeys(checked_name(key) for row in rows for key in row)
        fields = [(key, annotation_for([row[key] for row in rows if key in row], known)) for key in keys]
        return dataclasses.make_dataclass("Row", fields, frozen=True, namespace={"__module__": "formula"})
    if all(isinstance(raw, list) for raw in raws):
        item = annotation_for([item for raw in raws if isinstance(raw, list) for item in raw] or [0], known)
        return tuple[item, ...]  # type: ignore[valid-type]
    if {*map(type, raws)} in ({bool}, {int}):
        return type(raws[0])
    if all(type(raw) is not bool and read_fraction(str(raw)) is not None for raw in raws):
        return Fraction
    if not all(isinstance(raw, str) for raw in raws):
        raise Mistake(f"these are not all of one kind: {listed(map(str, raws[:6]))}", "Use all numbers, or all names.")
    names = [*dict.fromkeys(as_name(str(raw)) for raw in raws)]
    having = (each for each in known if all(named_in(domain_of(each), name) for name in names))
    return next(having, None) or Literal[tuple(names)]


def spellings_in(files: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """Map each name that these files declare with capitals from its lower-case form to its spelling there."""
    found: dict[str, str] = {}

    def note(raw: object) -> None:
        if isinstance(raw, Mapping):
            note([each for key, each in raw.items() if key not in ("text", "unit", "cites", "file", "places")])
        elif isinstance(raw, list):
            for each in raw:
                note(each)
        elif isinstance(raw, str) and raw.strip() and raw != raw.lower():
            found.setdefault(as_name(raw), " ".join(raw.split()))

    for data in files:
        tables = [
            table.get("rows") if isinstance(table.get("rows"), Mapping) else table
            for table in data.get("table", {}).values()
        ]
        note([data.get(section, {}) for section in ("input", "record", "parameter")])
        note([*tables, *([*rows] for rows in tables), *(rule.get("gives") for rule in data.get("rule", ()))])
    return found
