"""`schema`: a JSON Schema for house rules or games, so that an editor can complete names and flag ranges."""

import json
from typing import Annotated

import typer

from aswritten.commands.options import current_project
from aswritten.commands.output import reporting_errors
from aswritten.house_rules.files import read_house_rules
from aswritten.report.schemas import game_schema, house_schema


def command(
    games: Annotated[bool, typer.Option("--games", help="Describe games in TOML, and not house rules.")] = False,
) -> None:
    """Print a JSON Schema of house-rule files, or of games, for your editor."""
    with reporting_errors():
        if games:
            schema = game_schema()
        else:
            project = current_project(every_adapter=True)
            schema = house_schema(map(read_house_rules(project).at_table, project.systems.values()))
    print(json.dumps(schema, indent=1))
