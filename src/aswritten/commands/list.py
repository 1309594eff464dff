"""`list`: a game's rules, parameters, rulings and steps."""

from typing import Annotated

import typer

from aswritten.commands.options import Format, OneSystem, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, give_up, reporting_errors, say, say_json
from aswritten.core.ruleset import Ruleset
from aswritten.house_rules.files import read_house_rules
from aswritten.report.console import line
from aswritten.report.listing import is_too_long_to_show, listing, listing_json, listing_lines, overview_lines


def command(
    system: OneSystem = None,
    word: Annotated[
        str, typer.Argument(help="Only what has this in its name or description.", show_default=False)
    ] = "",
    everything: Annotated[bool, typer.Option("--all", help="Every rule, value, ruling and step.")] = False,
    form: Format = PlainFormat.text,
    sources: Sources = None,
) -> None:
    """List a game's scenes, moves and usual questions. A word or --all gives its rules, values and steps."""
    with reporting_errors(form):
        project = current_project(sources, only=system)
        # Carry on even if a house rule is faulty, since people run `list` to find the name that will mend it.
        house = read_house_rules(project)
        systems = [house.at_table(each) for each in project.chosen(system)]
        added = Ruleset(
            {each.rule: each.function for r in house.rules for each in r.replacements if each.rule in r.additions.rules}
        )
        is_brief = not (word or everything or form == "json")
        listings = {
            each: listing(each, added, word) for each in systems if not (is_brief and is_too_long_to_show(each))
        }
    problems = [] if system else project.problems
    if form == "json":
        from aswritten.report import as_json

        say_json({"systems": [*map(listing_json, listings.values())], "problems": as_json.problems(problems)})
    else:
        for each in systems:
            say(listing_lines(listings[each]) if each in listings else overview_lines(each))
        if house.problems:
            say([line("A house rule has a fault, so what it adds may be missing here. `aswritten check` shows it.")])
    if problems:
        give_up(problems, "text", FAILED)
