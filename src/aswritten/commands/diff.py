"""`diff`: what house rules change."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from aswritten.commands.options import FORMAT_OPTION, DiffFormat, HouseRules, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.core.errors import FaultyFile, Mistake
from aswritten.core.names import slug, suggestion
from aswritten.house_rules.balance import LimitResult, check_limit
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.git import house_rules_at
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Assessor, Impact
from aswritten.house_rules.stacking import stacked
from aswritten.house_rules.summary import outline
from aswritten.project.project import Project
from aswritten.report import as_json, for_ci
from aswritten.report.console import line
from aswritten.report.report import Diff
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import examples_if_faultless


def command(
    names: HouseRules = None,
    base: Annotated[
        str, typer.Option(metavar="REF", help="Compare with the house rules at a git ref, not the book.")
    ] = "",
    form: Annotated[DiffFormat, FORMAT_OPTION] = DiffFormat.text,
    sources: Sources = None,
) -> None:
    """Show exactly what house rules change."""
    with reporting_errors(form):
        found = diff(current_project(sources), names or (), base, together=form == "json")
    match form:
        case "json":
            say_json(as_json.diff(found))
        case "markdown":
            print(for_ci.diff_markdown(found).strip())
        case "github":
            print("\n".join(for_ci.diff_annotations(found)))
        case _:
            say(_lines(found))


def diff(project: Project, names: Sequence[str], base: str = "", *, together: bool = True) -> Diff:
    """Leave out `together` when only each house rule's own impact will be shown."""
    house = read_house_rules(project).checked()
    current = house.rules
    earlier = house_rules_at(project, base, current) if base else []
    known = [*dict.fromkeys(current + earlier)]
    chosen = _chosen(known, names)
    demonstrations = house.features()
    each: list[Impact] = []
    combined: list[Impact] = []
    try:
        for system in (system for system in project.systems.values() if any(r.system is system for r in chosen)):
            assessor = Assessor(
                system, known, examples_if_faultless(read_features(project.feature_files([system])) + demonstrations)
            )
            after = [rule for rule in current if rule.system is system and rule in chosen]
            if base:
                # House rules that were not named are taken as they are now, on both sides.
                rest = [rule for rule in assessor.house_rules if rule in current and rule not in chosen]
                before = [rule for rule in earlier if rule.system is system and rule in chosen]
                if set(before) != set(after):
                    combined.append(assessor.between(rest + before, rest + after))
            else:
                each += map(assessor.of, after)
                if together:
                    combined.append(each[-1] if len(after) == 1 else assessor.between([], after))
        limits = _limits(current, chosen)
    except Mistake as mistake:
        raise FaultyFile([mistake.at(chosen[0].path)]) from None
    return Diff(each, combined, limits, base)


def _chosen(rules: Sequence[HouseRule], names: Sequence[str]) -> list[HouseRule]:
    wanted = {slug(Path(name).name.removesuffix(".toml")): name for name in names}
    known = [rule.name for rule in rules]
    for key, name in wanted.items():
        if key not in map(slug, known):
            advice = suggestion(name, known) or "House rules are the .toml files in house-rules/."
            raise Mistake(f'there is no house rule "{name}"', advice)
    return [rule for rule in rules if not names or slug(rule.name) in wanted]


def _limits(current: Sequence[HouseRule], chosen: Sequence[HouseRule]) -> list[LimitResult]:
    """One house rule can break another's promise, so every limit of the same game is checked."""
    ruleset, systems = stacked(current), {rule.system for rule in chosen}
    return [check_limit(rule, limit, ruleset) for rule in current if rule.system in systems for limit in rule.limits]


def _impact_lines(title: str, impact: Impact) -> Iterator[Text]:
    yield line((title, "bold underline"))
    for depth, text in outline(impact):
        if not depth:
            yield line()
        yield line(("", "  • ", "      ")[depth], (text, "" if depth else "bold"))
    if impact.changes_nothing:
        yield line()
        yield line(("No answer changes.", "yellow"))
    yield line()


def _lines(diff: Diff) -> Iterator[Text]:
    parts = [*diff.parts()]
    for title, impact in parts:
        yield from _impact_lines(title, impact)
    for limit in diff.limits:
        status = ("holds ", "green") if limit.holds else ("BROKEN", "bold red")
        yield line("Limit ", status, f"  {limit.house_rule.name}: {limit.words}")
    if not parts:
        yield line(f"The house rules are as they were at {diff.base}." if diff.base else "There are no house rules.")
