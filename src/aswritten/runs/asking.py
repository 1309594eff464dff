"""`ask`: one question, or a sweep of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from aswritten.analysis.sweeps import Sweep, read_axis, sweep
from aswritten.core.answers import answer
from aswritten.core.mistakes import Mistake
from aswritten.core.names import listed, pick, slug, spoken
from aswritten.core.parsing import Layer, assemble
from aswritten.core.rules import AnyRule, whole
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, Trace, Tree, tracing, under
from aswritten.core.settings import read_settings
from aswritten.core.system import System
from aswritten.house.reading import read_house
from aswritten.house.stacking import stacked
from aswritten.project.project import Project
from aswritten.report.model import Answer
from aswritten.scenarios.running import examples_in
from aswritten.sources.verifying import check_quote
from aswritten.studies.citations import quotes_by_rule


def ruleset_for(
    project: Project, system: System, rulings: Sequence[str], values: Sequence[str], *, as_written: bool
) -> Ruleset:
    ruleset = AS_WRITTEN if as_written else stacked(read_house(project).sound().rules)
    for name, _ in _pairs(rulings):
        pick(name, system.rulings, f"{system.name} has no ruling", f"`aswritten rulings {system.name}` shows them all.")
    for name, raw in _pairs([*rulings, *values]):
        for setting in read_settings(system, name.split("."), raw):
            ruleset = setting.applied_to(ruleset, "this question")
    return ruleset


def ask(project: Project, system: System, rule: AnyRule, words: Sequence[str], ruleset: Ruleset) -> Answer:
    inputs = _inputs(rule, words)
    with under(ruleset), tracing(tree := Tree()):
        verdict = answer(rule, tuple(inputs.values()))
    used = {whole(touched) for touched in tree.touched}
    cited = quotes_by_rule(examples_in(project.features([system])))
    shelf = project.shelf()
    quoted = [each for each in system.rules.values() if each in used and each in cited]
    quotes = {each: [check_quote(shelf, quote) for quote in cited[each]] for each in quoted}
    return Answer(system, rule, inputs, verdict, next(iter(tree.root.children.values())), quotes, ruleset.authors)


def ask_over(rule: AnyRule, words: Sequence[str], over: Sequence[str], ruleset: Ruleset) -> Sweep:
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
    return {
        name: assemble(domain, layers[name], name) if name in layers else defaults[name]
        for name, domain in fields.items()
    }
