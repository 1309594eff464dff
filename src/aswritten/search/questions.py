"""A question as it is typed: `name=value` for each input, and `name=1..10` for what is swept."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, pick, slug, spoken
from aswritten.core.following import asked_from
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, Trace, tracing, under
from aswritten.core.settings import Setting, field_of, find_cell
from aswritten.core.system import System
from aswritten.search.answers import answer
from aswritten.search.dependencies import reach
from aswritten.search.sweeps import Sweep, read_axis, sweep
from aswritten.values.parsing import Layer, assemble
from aswritten.values.plain_data import fields_of


def pairs_in(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise Mistake(f'"{word}" has no value', "Write name=value, with no spaces around the sign.")
        yield name, value


def asked_with(system: System, rule: AnyRule, words: Iterable[str]) -> AnyRule:
    """The rule wrapped to take the inputs in these `name=value` words, and to work out those that follow from them."""
    return asked_from(system.worked_out, rule, {slug(re.split("[.=]", word)[0]) for word in words})


def read_inputs(
    system: System, rule: AnyRule, words: Sequence[str], swept: Mapping[str, object] | None = None
) -> dict[str, object]:
    layers: dict[str, list[Layer]] = {}
    given = [
        *((name, system.lexicon.plainly(slug(name).rpartition(".")[2], raw), False) for name, raw in pairs_in(words)),
        *((n, v, True) for n, v in (swept or {}).items()),
    ]
    for dotted, raw, is_parsed in given:
        pick(dotted.split(".")[0], rule.inputs.fields, f"{rule.name} has no input")
        name, *path = map(slug, dotted.split("."))
        if any(layer[0][: len(path)] == tuple(path) for layer in layers.get(name, ())):
            raise Mistake(f"the {spoken(dotted)} is given twice", "Keep one.")
        layers.setdefault(name, []).append((tuple(path), raw, is_parsed))
    fields, defaults = rule.inputs.fields, rule.signature.defaults
    if missing := [name for name in fields if name not in layers and name not in defaults]:
        raise Mistake(f"{rule.name} needs {listed(missing)}", "\n".join(f"{name}= {fields[name]}" for name in missing))
    return {n: assemble(domain, layers[n], n) if n in layers else defaults[n] for n, domain in fields.items()}


def sweep_over(system: System, rule: AnyRule, words: Sequence[str], over: Sequence[str], ruleset: Ruleset) -> Sweep:
    axes, cells = {}, {}
    for word in over:
        typed, _, values = word.partition("=")
        first, *fields = map(slug, typed.split("."))
        pick(first, {**system.parameters, **rule.inputs.fields}, f"{rule.name} has no input or parameter")
        if first in rule.inputs.fields:
            name, domain = ".".join([first, *fields]), field_of(rule.inputs.fields[first], fields, first)
        else:
            cell, domain = find_cell(system, typed.split("."))
            cells[name := cell.name] = cell
            if cell.parameter not in reach(system, [rule], ruleset):
                raise Mistake(f"{rule.name} does not use {cell.parameter.name}, so every answer would be the same")
        axes[name] = read_axis(domain, values, name)
    if len(axes) != len(over) or len(axes) > 2:
        raise Mistake("--over takes one input, or two different ones")

    def inputs_at(point: Mapping[str, object]) -> dict[str, object]:
        return read_inputs(system, rule, words, {name: point[name] for name in point if name not in cells})

    def ask(point: Mapping[str, object]) -> object:
        in_force = ruleset
        for name, cell in cells.items():
            in_force = Setting(cell, point[name]).applied_to(in_force)
        with under(in_force):
            return answer(rule, tuple(inputs_at(point).values()))

    with under(ruleset):
        held = _without(inputs_at({name: axis[0] for name, axis in axes.items()}), axes)
    with tracing(trace := Trace()):
        swept = sweep(rule, held, axes, ask)
    return replace(swept, changed_by=ruleset.authors_of([trace]), lexicon=system.lexicon)


def _without(inputs: Mapping[str, object], swept: Iterable[str]) -> dict[str, object]:
    """The inputs that a sweep holds still. For a record with one field swept, those are its other fields."""
    held = {}
    for name, value in inputs.items():
        inside = [each.removeprefix(f"{name}.") for each in swept if each.startswith(f"{name}.")]
        if name not in swept:
            held[name] = _without(fields_of(value) or {}, inside) if inside else value
    return held
