"""`docs`: the check, and whatever else the site needs worked out, so that no page has to run a rule."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import dedent

from aswritten.analysis.comparing import Comparison
from aswritten.analysis.progress import tracked
from aswritten.analysis.sweeps import Sweep, sweep
from aswritten.core.answers import answer_under
from aswritten.core.domains import Choice, Domain, Numbers
from aswritten.core.mistakes import Defect, Mistake
from aswritten.core.rules import AnyRule, Place
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, Ruleset, under
from aswritten.core.verdicts import Odds
from aswritten.core.wording import in_order, show
from aswritten.house.history import git
from aswritten.house.impact import Impact
from aswritten.house.rule import IMPACT_SUFFIX, HouseRule
from aswritten.house.stacking import stacked
from aswritten.project.layout import FEATURES, SOURCES
from aswritten.project.project import Project
from aswritten.report.model import Report
from aswritten.report.publication import Commit, Contrast, Publication
from aswritten.runs.checking import check
from aswritten.scenarios.running import examples_in
from aswritten.scenarios.scene import Asked
from aswritten.studies.rulings import RulingStudy, study

# As many as fit across a page.
_NUMBERS_ON_AN_AXIS, _NAMES_ON_AN_AXIS = 10, 7
_CONTRASTS_OF_A_KIND = 2
_CHECKED_FILES = ("*.feature", "*.toml", "*.py", "*.lock", f"*{IMPACT_SUFFIX}")


def publish(project: Project) -> Publication:
    report = check(project)
    shelf, at_this_table = project.shelf(), stacked(report.house_rules)
    sources = sorted({*shelf.declarations, *(quote.source for quote in report.quotes)})
    cells = [setting.cell for house_rule in report.house_rules for setting in house_rule.settings]
    return Publication(
        report=report,
        title=project.title or "Rules as written",
        commit=_commit(project.root),
        books={source: shelf.declaration(source) for source in sources},
        studies=_studies(report),
        odds=_odds(report),
        contrasts=_contrasts(report),
        in_force={cell: cell.value_in(at_this_table) for cell in cells},
        code=_code(report),
        folders=_folders(project),
    )


@contextmanager
def _reporting(report: Report, place: Place) -> Iterator[None]:
    """These figures try cases that no scenario did. A defect met there fails the run; too much work is only a note."""
    try:
        yield
    except Mistake as mistake:
        found = report.problems if isinstance(mistake, Defect) else report.notes
        if mistake.at(*place) not in found:
            found.append(mistake.at(*place))


def _studies(report: Report) -> dict[AnyRule, RulingStudy]:
    studies: dict[AnyRule, RulingStudy] = {}
    for system in report.systems:
        examples = examples_in(f for f in report.features if f.system is system and not f.house_rule)
        for ruling in tracked([*system.rulings.values()], "Comparing readings"):
            with _reporting(report, ruling.about.place):
                studies[ruling] = study(system, ruling, examples)
    return studies


def _questions(report: Report) -> list[Asked]:
    """What the book's scenarios asked. People chose those situations, so they make the best pictures."""
    of_the_book = (result for result in report.results if not result.placed.feature.house_rule)
    return [asked for result in of_the_book for asked in result.asked]


def _odds(report: Report) -> dict[AnyRule, Sweep]:
    """Each rule whose odds a scenario asks, swept around the first such question."""
    first = {asked.rule: asked.case for asked in reversed(_questions(report)) if isinstance(asked.verdict, Odds)}
    sweeps = {}
    for rule, case in tracked([*first.items()], "Mapping the odds"):
        with _reporting(report, rule.about.place):
            (sweeps[rule],) = _swept_around(rule, rule.inputs.named(case), [AS_WRITTEN])
    return sweeps


def _contrasts(report: Report) -> dict[HouseRule, list[Contrast]]:
    contrasts: dict[HouseRule, list[Contrast]] = {}
    together = stacked(report.house_rules)
    for impact in tracked(report.impacts, "Picturing house rules"):
        house_rule = impact.house_rules[0]
        alone = stacked([house_rule], report.house_rules)
        for change in _worth_a_picture(impact):
            rule = change.rule
            example = impact.examples.get(rule) or change.smallest
            assert example
            with _reporting(report, (house_rule.path, 1)):
                sweeps = _swept_around(rule, example.inputs, [AS_WRITTEN, alone, together])
                contrasts.setdefault(house_rule, []).append(Contrast(change, example, *sweeps))
    return contrasts


def _worth_a_picture(impact: Impact) -> list[Comparison]:
    """The rules that it replaces, then the nearest odds and the nearest other answers that it moves."""
    replaced = [change for change in impact.changes if change.rule in impact.replaced]
    rest = [change for change in impact.changes if change not in replaced]
    odds, others = [change for change in rest if change.swing], [change for change in rest if not change.swing]
    return replaced + odds[:_CONTRASTS_OF_A_KIND] + others[:_CONTRASTS_OF_A_KIND]


def _swept_around(rule: AnyRule, inputs: Mapping[str, object], rulesets: Sequence[Ruleset]) -> list[Sweep]:
    """A sweep under each ruleset, across the two inputs that move the answer most."""
    axes = {name: _nearby(domain, inputs[name]) for name, domain in rule.inputs.fields.items()}

    def variety(name: str) -> int:
        situations = ({**inputs, name: value} for value in axes[name])
        return len({tuple(show(answer_under(ruleset, rule, case)) for ruleset in rulesets) for case in situations})

    varieties = {name: variety(name) for name in axes}
    telling = sorted((name for name in axes if varieties[name] > 1), key=lambda name: -varieties[name])[:2]
    held = {name: value for name, value in inputs.items() if name not in telling}
    sweeps = []
    for ruleset in rulesets:
        with under(ruleset):
            sweeps.append(sweep(rule, held, {name: axes[name] for name in telling}))
    return sweeps


def _nearby(domain: Domain, value: object) -> Sequence[object]:
    """The values around one, for an input whose values stand in a row."""
    if not isinstance(domain, Numbers | Choice):
        return ()
    values: Sequence[object] = domain.span if isinstance(domain, Numbers) else in_order(domain.values())
    if value not in values:
        return ()
    length = _NUMBERS_ON_AN_AXIS if isinstance(domain, Numbers) else _NAMES_ON_AN_AXIS
    start = max(0, min(values.index(value) - length // 2, domain.size - length))
    return values[start : start + length]


def _code(report: Report) -> dict[AnyFunction, str]:
    functions = [rule.as_written for system in report.systems for rule in system.rules.values() if rule.kind == "rule"]
    functions += [replacement.function for house_rule in report.house_rules for replacement in house_rule.replacements]
    code = {}
    for function in functions:
        # An adapter may be installed without its source.
        with suppress(OSError, TypeError):
            code[function] = dedent(inspect.getsource(function))
    return code


def _commit(root: Path) -> Commit | None:
    name = git(root, "rev-parse", "--verify", "--quiet", "--short=10", "HEAD")
    edits = git(root, "--no-optional-locks", "status", "--porcelain", "--untracked-files=all", "--", *_CHECKED_FILES)
    return Commit(name.decode().strip(), edits != b"") if name else None


def _folders(project: Project) -> dict[Path, str]:
    packages = {system.place[0].parent: system.place[0].parent.name for system in project.systems.values()}
    installed = {folder: name for folder, name in packages.items() if not folder.is_relative_to(project.root)}
    features = {folder: f"{FEATURES}/{name}" for folder, name in project.folders().items()}
    return installed | features | {project.sources: SOURCES, project.root: ""}
