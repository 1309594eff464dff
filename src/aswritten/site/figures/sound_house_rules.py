"""Setting faulty house rules aside, so that the rest keep their pages."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from aswritten.basics.errors import Defect, Mistake, Problem
from aswritten.basics.names import slug
from aswritten.books.quote_checks import check_quotes
from aswritten.books.shelf import Shelf
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.house_rules.assessing import at_the_table
from aswritten.house_rules.balance import LimitResult, check_limits
from aswritten.house_rules.comparing import Comparer, InForce, Request
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.stacking import stacked
from aswritten.project.cache import Cache
from aswritten.project.project import Project, files_in
from aswritten.report.report import Report
from aswritten.scenarios.features import Example, examples_in
from aswritten.scenarios.runner import run_features
from aswritten.search.comparison import affordable


def _name_of(path: Path) -> str:
    """The house rule that a file in their folder belongs to."""
    return slug(Path(path.name.lower().replace(IMPACT_SUFFIX, ".toml")).stem)


def sound_house_rules(
    project: Project, shelf: Shelf, report: Report, cache: Cache
) -> tuple[Report, list[HouseRule], dict[Path, list[Problem]]]:
    """Three things: the Report for the site, the house rules without faults, and each faulty one's problems by file.

    Impacts are worked out again without the faulty house rules, but only to be shown: the check still fails.
    """
    house = read_house_rules(project)
    weighed = {ref.name for impact in report.gate.impacts for ref in impact.house_rules}
    files = [
        p for p in files_in(project.house_folder) if p.parent == project.house_folder and p.suffix.lower() == ".toml"
    ]
    faulty = {path: [p for p in house.problems if p.file and _name_of(p.file) == _name_of(path)] for path in files}
    examples = examples_in(*(feature for feature in report.features if not feature.house_rule))
    unweighed = [rule for rule in house.rules if not (rule.is_prose or rule.name in weighed or faulty[rule.path])]
    for rule in unweighed:
        alone = Comparer(project.systems, [rule], cache)
        if isinstance(found := _impact(alone, rule, examples), Problem) and not _fault_of_the_game(alone, rule):
            faulty[rule.path] = [found]
    sound = [rule for rule in house.rules if not faulty[rule.path]]
    set_aside = {path: problems for path, problems in faulty.items() if all(rule.path != path for rule in sound)}
    if set_aside or unweighed or house.problems:
        own_files = {path: rule for path, rule in house.feature_paths.items() if rule in sound}
        again = _with_only(HouseRuleFolder(sound, own_files), project, shelf, report, cache)
        problems = [*house.problems, *(problem for each in set_aside.values() for problem in each), *again.problems]
        # If setting the faulty house rules aside leaves no problem, keep the original ones, so the check fails.
        report = replace(again, problems=[*dict.fromkeys(problems)] or report.problems)
    return report, sound, set_aside


def _impact(comparer: Comparer, rule: HouseRule, examples: Sequence[Example]) -> Impact | Problem:
    try:
        return at_the_table(comparer, [rule], comparer.house_rules, examples).impact
    except Mistake as mistake:
        return _fault_of_the_game(comparer, rule) or mistake.at(rule.path)


def _fault_of_the_game(comparer: Comparer, house_rule: HouseRule) -> Problem | None:
    """A crash in the rules that a house rule affects which happens without it too, and so is the game's fault."""
    for rule in comparer.affected(comparer.systems[house_rule.system.name], [house_rule]):
        try:
            comparer.answers(Request(rule, InForce(), InForce(), affordable(rule, [AS_WRITTEN])))
        except Defect as defect:
            return defect.at(*rule.about.location)
    return None


def _with_only(house: HouseRuleFolder, project: Project, shelf: Shelf, report: Report, cache: Cache) -> Report:
    """The Report with the scenarios, limits and impacts worked out again for only the house rules in `house`."""
    book, own = [feature for feature in report.features if not feature.house_rule], house.features()
    added_to = {name: house.at_table(system) for name, system in project.systems.items()}
    results = run_features(own, project.systems, stacked(house.rules), added_to)
    quotes = check_quotes(shelf, (quote for feature in own for quote in feature.all_quotes()))
    comparer = Comparer(project.systems, house.rules, cache)
    impacts = [_impact(comparer, rule, examples_in(*book, *own)) for rule in house.rules if not rule.is_prose]
    limits = [*check_limits(house.rules)]
    weighed = {path for each in report.gate.impacts for ref in each.house_rules for path in (ref.path, ref.impact_path)}
    spoiled = {problem for problem in report.gate.problems if problem.file not in weighed}
    spoiled |= {
        problem for result in report.results if result.example.feature.house_rule for problem in result.problems
    }
    problems = [problem for problem in report.problems if problem not in spoiled]
    problems += [problem for feature in own for problem in feature.problems]
    problems += [problem for result in results for problem in result.problems]
    problems += [each for each in (*impacts, *limits) if isinstance(each, Problem)]
    gate = replace(
        report.gate,
        impacts=[each for each in impacts if isinstance(each, Impact)],
        limits=[each for each in limits if isinstance(each, LimitResult)],
    )
    results = [*(result for result in report.results if not result.example.feature.house_rule), *results]
    return replace(
        report, features=book + own, results=results, quotes={**report.quotes, **quotes}, gate=gate, problems=problems
    )
