"""`list`: a game's rules, parameters, rulings and steps."""

from collections.abc import Iterable, Iterator, Mapping

from rich.text import Text

from aswritten.commands.options import Format, OneSystem, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, give_up, reporting_errors, say, say_json
from aswritten.core.rules import AnyRule, Parameter, Ruling, Table
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.core.wording import outcome_key, show
from aswritten.house_rules.files import read_house_rules
from aswritten.report import as_json
from aswritten.report.as_json import Json
from aswritten.report.console import line, origin_note
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.dice_rolled import dice_rolled


def command(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """List the rules with their inputs, and the parameters, rulings and steps."""
    with reporting_errors(form):
        project = current_project(sources)
        # This is where someone looks while a house rule is faulty, so that does not stop it.
        house = read_house_rules(project)
        systems = [house.at_table(each) for each in project.chosen(system)]
        added = {
            rule: each.function
            for r in house.rules
            for each in r.replacements
            if (rule := each.rule) in r.additions.rules
        }
        dice = {
            rule: dice_rolled(rule, Ruleset(added))
            for each in systems
            for rule in each.rules.values()
            if rule.kind == "rule"
        }
    problems = [] if system else project.problems
    say_json(_json(systems, dice) | {"problems": as_json.problems(problems)}) if form == "json" else say(
        _lines(systems, dice)
    )
    if problems:
        give_up(problems, "text", FAILED)


def _lines(systems: Iterable[System], dice: Mapping[AnyRule, str]) -> Iterator[Text]:
    for system in systems:
        yield line((f"{system.title} ({system.name})", "bold underline"))
        for kind in ("rule", "parameter", "table", "ruling"):
            rules = [rule for rule in system.rules.values() if rule.kind == kind]
            if rules:
                yield from _heading(f"{kind.title()}s")
            for rule in rules:
                yield line("  ", (rule.name, "cyan"), "  ", rule.about.doc.partition("\n\n")[0].replace("\n", " "))
                yield from (
                    line(("      " + text, "dim")) for text in _details(system, rule, dice.get(rule, "")) if text
                )
        if system.claims:
            yield from _heading("Claims")
        yield from (line(f"  {claim.sentence}") for claim in system.claims.values())
        yield from _heading("Steps")
        yield from (line(f"  {keyword.title()} {form}") for keyword, form in vocabulary(system).forms())
        yield line()


def _heading(title: str) -> list[Text]:
    return [line(), line((title, "bold"))]


def _details(system: System, rule: AnyRule, dice: str) -> list[str]:
    if isinstance(rule, Ruling):
        return [f"{outcome_key(r)}{' (default)' if r is rule.default else ''}: {r.value}" for r in rule.readings]
    if isinstance(rule, Table):
        rows = [f"{rule.name}.{outcome_key(key)} = {show(row)}" for key, row in rule.rows.items()]
        more = "; [add] can give it more rows" if rule.more_rows else ""
        return [
            *rows,
            f"A row is named by {system.widen(rule.keys)}, and holds {rule.domain}{more}",
            origin_note(rule.about.origin),
        ]
    if isinstance(rule, Parameter):
        value = "unspecified" if rule.value is None else show(rule.value)
        return [f"{value}; it can be {rule.domain}", origin_note(rule.about.origin)]
    rule = system.to_ask(rule)
    defaults = {name: f" (unless given, {show(value)})" for name, value in rule.signature.defaults.items()}
    inputs = [f"{name}: {domain}{defaults.get(name, '')}" for name, domain in rule.inputs.fields.items()]
    return [*inputs, dice and f"rolls {dice}", f"gives {rule.result}", origin_note(rule.about.origin)]


def _json(systems: Iterable[System], dice: Mapping[AnyRule, str]) -> Json:
    def described(system: System) -> Json:
        return {
            "name": system.name,
            "title": system.title,
            "rules": [
                as_json.rule(system.to_ask(r)) | {"dice": dice[r] or None} for r in system.rules.values() if r in dice
            ],
            "parameters": [as_json.rule(rule) for rule in system.parameters.values() if rule.kind != "ruling"],
            "rulings": [*map(as_json.rule, system.rulings.values())],
            "claims": [claim.sentence for claim in system.claims.values()],
            "steps": [f"{keyword.title()} {form}" for keyword, form in vocabulary(system).forms()],
        }

    return {"systems": [*map(described, systems)]}
