"""Nudging each value of the book, to see whether any scenario notices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from aswritten.analysis.progress import tracked
from aswritten.core.domains import Choice, Collection, Domain, Either, Numbers, Record
from aswritten.core.rules import AnyRule, Ruling, Table, whole
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.settings import Cell, Setting
from aswritten.core.system import System
from aswritten.scenarios.running import Result, Run

_MEMBERS_TOGGLED = 50


@dataclass(frozen=True)
class Mutation:
    system: System
    mutants: int
    survivors: Sequence[Setting]
    unexercised: Sequence[AnyRule]

    @property
    def ok(self) -> bool:
        return not (self.survivors or self.unexercised)


def mutate(system: System, results: Sequence[Result]) -> Mutation:
    """`results` are the system's scenarios as written. Each mutant reruns those that touched it, cheapest first."""
    witnesses = defaultdict(list)
    for result in sorted(results, key=lambda result: result.work):
        for touched in result.touched if result.status == "passed" else ():
            witnesses[touched].append(result.placed)

    def survives(mutant: Setting) -> bool:
        ruleset = mutant.applied_to(AS_WRITTEN)
        suspects = dict.fromkeys(witnesses[mutant.cell.traced_as] + witnesses[mutant.cell.parameter])
        return all(Run(placed, ruleset, rerun=True).finish().status == "passed" for placed in suspects)

    mutants = [*mutants_of(system)]
    survivors = [*filter(survives, tracked(mutants, f"Mutating {system.title}"))]
    exercised = {whole(touched) for result in results for touched in result.touched}
    return Mutation(system, len(mutants), survivors, [rule for rule in system.rules.values() if rule not in exercised])


def mutants_of(system: System) -> Iterator[Setting]:
    for parameter in system.parameters.values():
        if isinstance(parameter, Table):
            for key, row in parameter.rows.items():
                yield from _in_cells(Cell(parameter, (key,)), parameter.domain, row)
        elif isinstance(parameter, Ruling):
            others = (reading for reading in parameter.readings if reading is not parameter.default)
            yield from (Setting(Cell(parameter), reading) for reading in others)
        elif parameter.value is not None:
            yield from _in_cells(Cell(parameter), parameter.domain, parameter.value)


def _in_cells(cell: Cell, domain: Domain, value: object) -> Iterator[Setting]:
    if isinstance(domain, Record):
        for name, field in domain.parts.fields.items():
            yield from _in_cells(Cell(cell.parameter, (*cell.path, name)), field, getattr(value, name))
    else:
        for other in dict.fromkeys(_nudges(domain, value)):
            if other != value and domain.holds(other):
                yield Setting(cell, other)


def _nudges(domain: Domain, value: Any) -> Iterator[object]:
    match domain:
        case Numbers():
            yield from (value - 1, value + 1)
        case Choice():
            place = domain.options.index(value)
            yield from domain.options[max(0, place - 1) : place + 2]
        case Collection() if isinstance(value, frozenset):
            yield from (value ^ {domain.item.nth(place)} for place in range(min(domain.item.size, _MEMBERS_TOGGLED)))
        case Collection():
            for place, item in enumerate(value):
                for others in ((), *((other,) for other in _nudges(domain.item, item))):
                    yield value[:place] + others + value[place + 1 :]
        case Record():
            parts = [getattr(value, name) for name in domain.parts.fields]
            for place, field in enumerate(domain.parts.fields.values()):
                for other in _nudges(field, parts[place]):
                    yield domain.build((*parts[:place], other, *parts[place + 1 :]))
        case Either():
            for member in domain.members:
                yield from _nudges(member, value) if member.holds(value) else [member.nth(0)]
        case _:
            yield f"{value}?"
