"""`list`: a game's rules, parameters, rulings and steps."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from aswritten.commands.options import Format, OneSystem, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, give_up, reporting_errors, say, say_json
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table
from aswritten.core.system import System
from aswritten.core.wording import outcome_key, show
from aswritten.report import as_json
from aswritten.report.as_json import Json
from aswritten.report.console import line, origin_note
from aswritten.scenarios.vocabulary import vocabulary


def command(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """List the rules with their inputs, and the parameters, rulings and steps."""
    with reporting_errors(form):
        project = current_project(sources)
        systems = project.chosen(system)
    problems = [] if system else project.problems
    say_json(_json(systems) | {"problems": as_json.problems(problems)}) if form == "json" else say(_lines(systems))
    if problems:
        give_up(problems, "text", FAILED)


def _lines(systems: Iterable[System]) -> Iterator[Text]:
    for system in systems:
        yield line((f"{system.title} ({system.name})", "bold underline"))
        for kind in ("rule", "parameter", "table", "ruling"):
            rules = [rule for rule in system.rules.values() if rule.kind == kind]
            if rules:
                yield from _heading(f"{kind.title()}s")
            for rule in rules:
                yield line("  ", (rule.name, "cyan"), "  ", rule.about.doc.partition("\n\n")[0].replace("\n", " "))
                yield from (line(("      " + text, "dim")) for text in _details(rule) if text)
        if system.claims:
            yield from _heading("Claims")
        yield from (line(f"  {claim.sentence}") for claim in system.claims.values())
        yield from _heading("Steps")
        yield from (line(f"  {keyword.title()} {form}") for keyword, form in vocabulary(system).forms())
        yield line()


def _heading(title: str) -> list[Text]:
    return [line(), line((title, "bold"))]


def _details(rule: AnyRule) -> list[str]:
    if isinstance(rule, Ruling):
        return [f"{outcome_key(r)}{' (default)' if r is rule.default else ''}: {r.value}" for r in rule.readings]
    if isinstance(rule, Table):
        rows = [f"{rule.name}.{outcome_key(key)} = {show(row)}" for key, row in rule.rows.items()]
        return [*rows, f"A row is named by {rule.keys}, and holds {rule.domain}", origin_note(rule.about.origin)]
    if isinstance(rule, Parameter):
        value = "unspecified" if rule.value is None else show(rule.value)
        return [f"{value}; it can be {rule.domain}", origin_note(rule.about.origin)]
    defaults = {name: f" (unless given, {show(value)})" for name, value in rule.signature.defaults.items()}
    inputs = [f"{name}: {domain}{defaults.get(name, '')}" for name, domain in rule.inputs.fields.items()]
    return [*inputs, f"gives {rule.result}", origin_note(rule.about.origin)]


def _json(systems: Iterable[System]) -> Json:
    def described(system: System) -> Json:
        return {
            "name": system.name,
            "title": system.title,
            "rules": [as_json.rule(rule) for rule in system.rules.values() if rule.kind == "rule"],
            "parameters": [as_json.rule(rule) for rule in system.parameters.values() if rule.kind != "ruling"],
            "rulings": [*map(as_json.rule, system.rulings.values())],
            "claims": [claim.sentence for claim in system.claims.values()],
            "steps": [f"{keyword.title()} {form}" for keyword, form in vocabulary(system).forms()],
        }

    return {"systems": [*map(described, systems)]}
