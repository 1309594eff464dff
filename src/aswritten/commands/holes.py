"""`holes`: where play can come to a point that the book, or the scene, does not provide for."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer
from rich.text import Text

from aswritten.basics.errors import Mistake
from aswritten.basics.names import counted, headline, listed, pick
from aswritten.commands.options import Format, PlainFormat, Sources, current_project
from aswritten.commands.output import FAILED, reporting_errors, say, say_json
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.report import as_json
from aswritten.report.console import line
from aswritten.report.paths import shown_path
from aswritten.scenes.scene import Playable, opening_of
from aswritten.scenes.starts import usual_starts
from aswritten.search.holes import HEADINGS, SceneSearch, search_for_holes
from aswritten.search.questions import asked_with, read_inputs
from aswritten.values.plain_data import grouped


def command(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="The game.")],
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SCENE] [NAME=VALUE]", help="One scene, and a start. Without any, the usual ones."),
    ] = None,
    as_written: Annotated[bool, typer.Option("--as-written", help="Leave out the house rules.")] = False,
    form: Format = PlainFormat.text,
    sources: Sources = None,
) -> None:
    """Search a game's scenes for holes, and give the shortest story to each."""
    with reporting_errors(form):
        project = current_project(sources, only=system)
        book, house = project.system(system), HouseRuleFolder() if as_written else read_house_rules(project).checked()
        game, rules = house.at_table(book), [rule for rule in house.rules if rule.system is book]
        scenes, inputs = _chosen(game, words or [])
        watches = [watch for rule in rules for watch in rule.watches]
        starts = {
            scene: [_start(game, scene, inputs)] if inputs else usual_starts(game, scene, watches) for scene in scenes
        }
        if not any(starts.values()):
            needed = " ".join(f"{name}=…" for name in _needed_by(scenes[0]))
            advice = f"Give one, as in `aswritten holes {game.name} {scenes[0].name} {needed}`, or add a [[usual]]."
            raise Mistake(f"{listed(scene.name for scene in scenes)} has no usual situation to start from", advice)
        found = [search_for_holes(game, scene, stacked(rules), starts[scene], at_length=True) for scene in scenes]
    say_json(as_json.holes(game.name, found)) if form == "json" else say(_lines(game, found))
    raise typer.Exit(FAILED if any(hole.is_a_fault for search in found for hole in search.holes) else 0)


def _chosen(game: System, words: Sequence[str]) -> tuple[list[Playable], Sequence[str]]:
    if not game.scenes:
        raise Mistake(
            f"{game.name} has no scene to search", "Holes are found in play. Add a [[scene]], with its moves."
        )
    if words and "=" not in words[0]:
        return [pick(words[0], game.scenes, f"{game.name} has no scene")], words[1:]
    if words and len(game.scenes) > 1:
        raise Mistake("say which scene starts so", f"Put one before the inputs: {listed(game.scenes, 'or')}.")
    return [*game.scenes.values()], words


def _needed_by(scene: Playable) -> list[str]:
    signature = scene.as_written().signature
    return [name for name in signature.inputs.fields if name not in signature.defaults]


def _start(game: System, scene: Playable, words: Sequence[str]) -> Watch:
    """A scene with endings needs all its inputs. One with none may leave out those of some moves."""
    rule = asked_with(game, game.askable(scene.name), words) if scene.name in game.rules else opening_of(game, scene)
    return Watch(rule, read_inputs(game, rule, words))


def _lines(game: System, searches: Sequence[SceneSearch]) -> Iterator[Text]:
    holes = [hole for search in searches for hole in search.holes]
    faults, is_whole = sum(hole.is_a_fault for hole in holes), all(search.is_complete for search in searches)
    found = counted(len(holes), "hole") if holes else "no hole" + " found so far" * (not is_whole)
    of_them = f", of which {faults} {'is a fault' if faults == 1 else 'are faults'}" * bool(faults)
    yield line((f"{game.title}: {found}{of_them}.", "bold red" if faults else "bold"))
    for search in searches:
        yield from (line(), line((headline(search.scene), "bold underline"), (f"  {search.extent}", "dim")))
        yield from (line((f"  Not tried: {words}.", "dim")) for words in search.lacking)
        for kind, alike in grouped((hole.kind, hole) for hole in search.holes).items():
            yield from (line(), line("  ", (HEADINGS[kind], "bold red" if alike[0].is_a_fault else "bold")))
            for hole in alike:
                where = f"  {shown_path(hole.problem.file)}:{hole.problem.line}" * hole.is_a_fault
                yield line("  • ", hole.words, (where, "dim"))
                yield from (line("      ", (step, "cyan")) for step in hole.story)
                yield from (line("    ", words) for words in hole.problem.advice.splitlines())
