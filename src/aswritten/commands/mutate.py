"""`mutate`: the numbers and rules that no scenario pins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import typer
from rich.text import Text

from aswritten.basics.errors import FaultyFile, Problem
from aswritten.basics.names import counted
from aswritten.basics.progress import with_progress
from aswritten.commands.options import Format, OneSystem, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, reporting_errors, say, say_json
from aswritten.core.rules import AnyRule, Ruling, Table
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.settings import Cell, Setting
from aswritten.core.system import System
from aswritten.project.project import Project
from aswritten.report.as_json import Json
from aswritten.report.console import file_and_line, line
from aswritten.report.report import Report
from aswritten.scenarios.citations import rules_used
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run, run_features
from aswritten.values.domains import Choice, Collection, Domain, Either, Fractions, Notation, Numbers, Record
from aswritten.values.plain_data import grouped
from aswritten.values.wording import plain, show

_MEMBERS_TOGGLED = 50


class Mutant(NamedTuple):
    """One changed value. A row that is a range has a setting for each of its numbers."""

    name: str
    settings: Sequence[Setting]

    @property
    def cell(self) -> Cell:
        return self.settings[0].cell

    @property
    def value(self) -> object:
        return self.settings[0].value


@dataclass(frozen=True)
class Mutation:
    system: System
    mutants: int
    survivors: Sequence[Mutant]
    unexercised: Sequence[AnyRule]

    @property
    def ok(self) -> bool:
        return not (self.survivors or self.unexercised)


def command(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Nudge every number and switch every ruling, and report those that no scenario notices."""
    with reporting_errors(form):
        project = current_project(sources, every_adapter=system is None)
        games = project.chosen(system)
        results = _passing_results(project, games)
        mutations = [_mutate(game, [r for r in results if r.example.feature.system == game.ref]) for game in games]
    say_json(_json(mutations)) if form == "json" else say(_lines(mutations))
    raise typer.Exit(0 if all(mutation.ok for mutation in mutations) else FAILED)


def _passing_results(project: Project, systems: Sequence[System]) -> list[Result]:
    """Run the scenarios, and raise unless all pass: one that already fails would seem to notice every mutant."""
    features = read_features(project.feature_files(systems))
    results = run_features(features, project.systems)
    problems = [problem for feature in features for problem in feature.problems]
    problems += [problem for result in results for problem in result.problems]
    if faults := Report(results=results, problems=problems).faults():
        refusal = Problem(None, 1, "mutation needs passing scenarios", "Mend these first.")
        raise FaultyFile([*dict.fromkeys(faults), refusal])
    return results


def _mutate(system: System, results: Sequence[Result]) -> Mutation:
    """`results` are the system's scenarios as written. Each mutant reruns those that touched it, cheapest first."""
    passed = sorted((result for result in results if result.status == "passed"), key=lambda result: result.work)
    users = grouped((ref, result.example) for result in passed for ref in result.touched)

    def survives(mutant: Mutant) -> bool:
        refs = [*(each.cell.ref for each in mutant.settings), mutant.cell.parameter.ref]
        if not (examples := dict.fromkeys(example for ref in refs for example in users[ref])):
            return True
        ruleset = reduce(lambda so_far, each: each.applied_to(so_far), mutant.settings, AS_WRITTEN)
        return all(Run(each, system, ruleset, under_other_rules=True).finish().status == "passed" for each in examples)

    mutants = [*_mutants_of(system)]
    survivors = [*filter(survives, with_progress(mutants, f"Mutating {system.title}"))]
    exercised = rules_used(system, results)
    return Mutation(system, len(mutants), survivors, [rule for rule in system.rules.values() if rule not in exercised])


def _mutants_of(system: System) -> Iterator[Mutant]:
    for parameter in system.parameters.values():
        if isinstance(parameter, Table):
            yield from _in_rows(parameter)
        elif parameter.value is not None:
            settings = _in_cells(Cell(parameter), parameter.domain, parameter.value)
            if isinstance(parameter, Ruling):
                settings = (Setting(Cell(parameter), each) for each in parameter.readings if each != parameter.default)
            yield from (Mutant(each.cell.name, [each]) for each in settings)


def _in_rows(table: Table[Any, Any]) -> Iterator[Mutant]:
    spans = {key: span for span in table.ranges for key in span}
    for key, row in table.rows.items():
        if key != (keys := spans.get(key, [key]))[0]:
            continue
        for setting in _in_cells(Cell(table, (key,)), table.domain, row):
            fields = setting.cell.path[1:]
            name = Cell(table, (f"{key}..{keys[-1]}" if key in spans else key, *fields)).name
            yield Mutant(name, [Setting(Cell(table, (each, *fields)), setting.value) for each in keys])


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
        case Numbers() | Fractions():
            yield from (value - 1, value + 1)
        case Choice():
            index = domain.options.index(value)
            yield from domain.options[max(0, index - 1) : index + 2]
        case Collection() if isinstance(value, frozenset):
            yield from (value ^ {domain.item.nth(index)} for index in range(min(domain.item.size, _MEMBERS_TOGGLED)))
        case Collection():
            for index, item in enumerate(value):
                for others in ((), *((other,) for other in _nudges(domain.item, item))):
                    yield value[:index] + others + value[index + 1 :]
        case Record():
            parts = [getattr(value, name) for name in domain.parts.fields]
            for index, field in enumerate(domain.parts.fields.values()):
                for other in _nudges(field, parts[index]):
                    yield domain.build((*parts[:index], other, *parts[index + 1 :]))
        case Either():
            for member in domain.members:
                yield from _nudges(member, value) if member.holds(value) else [member.nth(0)]
        case Notation():
            yield from (f"{value}+1", f"{value}-1") if not value.isdigit() else map(str, (int(value) + 1,))
        case _:
            yield f"{value}?"


def _lines(mutations: Sequence[Mutation]) -> Iterator[Text]:
    for mutation in mutations:
        for survivor in mutation.survivors:
            cell = survivor.cell
            change = f"{survivor.name} going from {show(cell.value_in(AS_WRITTEN))} to {show(survivor.value)}"
            yield line(
                (file_and_line(*cell.parameter.about.location), "bold"), (f"  no scenario notices {change}", "red")
            )
        for rule in mutation.unexercised:
            yield line((file_and_line(*rule.about.location), "bold"), (f"  no scenario exercises {rule.name}", "red"))
    for mutation in mutations:
        idle = f", {counted(len(mutation.unexercised), 'rule')} never exercised" if mutation.unexercised else ""
        counts = f"  {counted(mutation.mutants, 'mutant')}, {len(mutation.survivors):,} survived{idle}"
        yield line((mutation.system.title, "bold"), counts)
    if not all(mutation.ok for mutation in mutations):
        yield line("Add a scenario whose answer turns on each of these.")


def _json(mutations: Sequence[Mutation]) -> Json:
    def described(system: System, mutant: Mutant) -> Json:
        values = {"before": plain(mutant.cell.value_in(AS_WRITTEN)), "after": plain(mutant.value)}
        return {"system": system.name, "name": mutant.name} | values

    survivors = [described(m.system, mutant) for m in mutations for mutant in m.survivors]
    unexercised = [{"system": m.system.name, "rule": rule.name} for m in mutations for rule in m.unexercised]
    totals = {"ok": all(m.ok for m in mutations), "mutants": sum(m.mutants for m in mutations)}
    return totals | {"survivors": survivors, "unexercised": unexercised}
