"""`ask`: one question, or a sweep of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

import typer

from aswritten.books.quote_checks import check_quote
from aswritten.books.shelf import Shelf
from aswritten.commands.options import FORMAT_OPTION, AskFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.core.errors import Mistake
from aswritten.core.names import listed, pick, slug, spoken
from aswritten.core.parsing import Layer, assemble
from aswritten.core.plain_data import as_data
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, Trace, Tree, tracing, under
from aswritten.core.settings import read_settings
from aswritten.core.system import System
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.project import Project
from aswritten.report import as_json
from aswritten.report.ask_text import answer_lines, sweep_csv, sweep_lines
from aswritten.report.report import Answer
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import examples_in
from aswritten.search.answers import answer
from aswritten.search.sweeps import Sweep, read_axis, sweep


def command(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="The game.")],
    rule: Annotated[str, typer.Argument(metavar="RULE", help="A rule, parameter or table; see `aswritten list`.")],
    inputs: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE", help="The rule's inputs.")] = None,
    over: Annotated[
        list[str] | None, typer.Option(metavar="NAME=1..10", help="Sweep an input. Twice for a grid.")
    ] = None,
    ruling: Annotated[list[str] | None, typer.Option(metavar="NAME=READING", help="Try another reading.")] = None,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Try another value.")] = None,
    as_written: Annotated[bool, typer.Option("--as-written", help="Leave out the house rules.")] = False,
    form: Annotated[AskFormat, FORMAT_OPTION] = AskFormat.text,
    sources: Sources = None,
) -> None:
    """Answer one question exactly, with the rules and quotes that the answer rests on."""
    with reporting_errors(form):
        project = current_project(sources)
        game = project.system(system)
        asked = game.askable(rule)
        ruleset = _ruleset(project, game, ruling or (), values or (), as_written=as_written)
        if form == "csv" and not over:
            raise Mistake("CSV is for a sweep", "Add --over name=1..10.")
        found = (
            _sweep(asked, inputs or (), over, ruleset) if over else _ask(project, game, asked, inputs or (), ruleset)
        )
    if isinstance(found, Answer):
        say_json(as_json.ask(found)) if form == "json" else say(answer_lines(found))
    elif form == "csv":
        print(sweep_csv(found), end="")
    else:
        say_json(as_json.sweep(found)) if form == "json" else say(sweep_lines(found))


def _ruleset(
    project: Project, system: System, rulings: Sequence[str], values: Sequence[str], *, as_written: bool
) -> Ruleset:
    ruleset = AS_WRITTEN if as_written else stacked(read_house_rules(project).checked().rules)
    for name, _ in _pairs(rulings):
        pick(name, system.rulings, f"{system.name} has no ruling", f"`aswritten rulings {system.name}` shows them all.")
    for name, raw in _pairs([*rulings, *values]):
        for setting in read_settings(system, name.split("."), raw):
            ruleset = setting.applied_to(ruleset, "this question")
    return ruleset


def _ask(project: Project, system: System, rule: AnyRule, words: Sequence[str], ruleset: Ruleset) -> Answer:
    inputs = _inputs(rule, words)
    with under(ruleset), tracing(tree := Tree()):
        verdict = answer(rule, tuple(inputs.values()))
    cited = quotes_by_rule(system, examples_in(*read_features(project.feature_files([system]))))
    shelf = Shelf(project)
    quoted = [each for each in system.rules.values() if each.ref in tree.rules and each in cited]
    quotes = {each.ref: [check_quote(shelf, quote) for quote in cited[each]] for each in quoted}
    return Answer(as_data(inputs), as_data(verdict), tree.top, tree.rules, quotes, ruleset.authors)


def _sweep(rule: AnyRule, words: Sequence[str], over: Sequence[str], ruleset: Ruleset) -> Sweep:
    axes = {}
    for word in over:
        name, _, values = word.partition("=")
        domain = pick(name, rule.inputs.fields, f"{rule.name} has no input")
        axes[slug(name)] = read_axis(domain, values, slug(name))
    if len(axes) != len(over) or len(axes) > 2:
        raise Mistake("--over takes one input, or two different ones")
    with under(ruleset), tracing(trace := Trace()):
        swept = sweep(rule, _inputs(rule, words, [*axes]), axes)
    return replace(swept, changed_by=sorted({name for part, name in ruleset.authors.items() if part in trace.touched}))


def _pairs(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        name, equals, value = word.partition("=")
        if not equals:
            raise Mistake(f'"{word}" has no value', "Write name=value, with no spaces around the sign.")
        yield name, value


def _inputs(rule: AnyRule, words: Sequence[str], swept: Sequence[str] = ()) -> dict[str, object]:
    layers: dict[str, list[Layer]] = {}
    for dotted, raw in _pairs(words):
        pick(dotted.split(".")[0], rule.inputs.fields, f"{rule.name} has no input")
        name, *path = map(slug, dotted.split("."))
        if name in swept or any(layer[0][: len(path)] == tuple(path) for layer in layers.get(name, ())):
            raise Mistake(f"the {spoken(dotted)} is given twice", "Keep one.")
        layers.setdefault(name, []).append((tuple(path), raw, False))
    fields, defaults = {n: d for n, d in rule.inputs.fields.items() if n not in swept}, rule.signature.defaults
    if missing := [name for name in fields if name not in layers and name not in defaults]:
        raise Mistake(f"{rule.name} needs {listed(missing)}", "\n".join(f"{name}= {fields[name]}" for name in missing))
    return {n: assemble(domain, layers[n], n) if n in layers else defaults[n] for n, domain in fields.items()}
