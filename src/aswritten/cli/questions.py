"""The commands that answer questions: ask, rulings and list."""

from typing import Annotated

import typer

from aswritten.cli.options import FORMAT, AskFormat, Format, OneSystem, PlainFormat, Sources, here
from aswritten.cli.output import FAILED, give_up, say, say_json, working
from aswritten.core.mistakes import Mistake


def ask(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="The game.")],
    rule: Annotated[str, typer.Argument(metavar="RULE", help="A rule, parameter or table; see `aswritten list`.")],
    inputs: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE", help="The rule's inputs.")] = None,
    over: Annotated[
        list[str] | None, typer.Option(metavar="NAME=1..10", help="Sweep an input. Twice for a grid.")
    ] = None,
    ruling: Annotated[list[str] | None, typer.Option(metavar="NAME=READING", help="Try another reading.")] = None,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Try another value.")] = None,
    as_written: Annotated[bool, typer.Option("--as-written", help="Leave out the house rules.")] = False,
    form: Annotated[AskFormat, FORMAT] = AskFormat.text,
    sources: Sources = None,
) -> None:
    """Answer one question exactly, with the rules and quotes that the answer rests on."""
    from aswritten.report import answers, as_json
    from aswritten.runs import asking

    with working(form):
        project = here(sources)
        game = project.system(system)
        asked = game.askable(rule)
        ruleset = asking.ruleset_for(project, game, ruling or (), values or (), as_written=as_written)
        if over:
            sweep = asking.ask_over(asked, inputs or (), over, ruleset)
        elif form == "csv":
            raise Mistake("CSV is for a sweep", "Add --over name=1..10.")
        else:
            answer = asking.ask(project, game, asked, inputs or (), ruleset)
    if form == "csv":
        print(answers.sweep_csv(sweep), end="")
    elif form == "json":
        say_json(as_json.sweep(sweep) if over else as_json.ask(answer))
    else:
        say(answers.sweep_lines(sweep) if over else answers.answer_lines(answer))


def rulings(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """Show each unclear passage, its readings, and what turns on the choice."""
    from aswritten.report import as_json
    from aswritten.report.rulings import ruling_lines
    from aswritten.runs.studying import study_rulings

    with working(form):
        project = here(sources, every_adapter=system is None)
        studies = study_rulings(project, project.chosen(system))
    if form == "json":
        say_json(as_json.rulings(studies))
    else:
        say(ruling_lines(studies))


def list_(system: OneSystem = None, form: Format = PlainFormat.text, sources: Sources = None) -> None:
    """List the rules with their inputs, and the parameters, rulings and steps."""
    from aswritten.report import as_json
    from aswritten.report.listing import list_lines

    with working(form):
        project = here(sources)
        systems = project.chosen(system)
    problems = [] if system else project.problems
    if form == "json":
        say_json(as_json.listing(systems) | {"problems": as_json.problems(problems)})
    else:
        say(list_lines(systems))
    if problems:
        give_up(problems, "text", FAILED)
