"""The errors of `check` in one feature, as it is typed."""

from collections.abc import Iterator, Sequence
from functools import partial

from aswritten.basics.errors import Problem
from aswritten.books.quote_checks import check_quotes
from aswritten.house_rules.wrong_folder import crediting_house_rules, meant_for_a_house_rule
from aswritten.lsp.messages import Cursor, Findings
from aswritten.lsp.workspace import Rules, Workspace, as_typed, is_in
from aswritten.project.cache import users_cache
from aswritten.project.unread_files import unread_files
from aswritten.scenarios.cached_runs import cached_run
from aswritten.scenarios.citations import judge_quotes
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example, Feature, examples_in
from aswritten.scenarios.recognition import game_of
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run


def lint(workspace: Workspace, cursor: Cursor) -> Findings:
    """All that can be found without running a scenario."""
    if (rules := workspace.rules_for(cursor.path)) is None:
        return never_read(workspace, cursor)
    with as_typed(cursor):
        feature = read_feature(cursor.path, rules.system, rules.house_rule)
    problems = [*rules.faults, *feature.problems]
    for example in examples_in(feature):
        problems += Run(example, rules.system, rules.ruleset).problems if rules.can_run else example.scenario.problems
    quotes = check_quotes(workspace.shelf(cursor.path), feature.all_quotes())
    problems += [result.problem for result in quotes.values() if result.problem]
    return Findings(workspace.shown_in(cursor.path, problems))


def check(workspace: Workspace, cursor: Cursor) -> Findings:
    path, rules = cursor.path, workspace.rules_for(cursor.path)
    if rules is None or not rules.can_run:
        return lint(workspace, cursor)
    feature, results = _run(workspace, cursor, rules)
    house = workspace.house()[1].rules if any(result.status == "failed" for result in results) else []
    errors = workspace.shown_in(path, feature.problems)
    for result in results:
        own = [*_failure(crediting_house_rules(result, house)), *result.problems]
        errors += workspace.shown_in(path, own, result.example.scenario.line)
    quotes, _ = judge_quotes({rules.system.name: rules.system}, [feature], results, workspace.shelf(path))
    for quote, result_of_quote in quotes.items():
        errors += workspace.shown_in(path, filter(None, [result_of_quote.problem]), quote.line)
    return Findings([*dict.fromkeys(errors)], [*dict.fromkeys(meant_for_a_house_rule(results, house))])


def _run(workspace: Workspace, cursor: Cursor, rules: Rules) -> tuple[Feature, Sequence[Result]]:
    """Run a feature. The first run uses `check`'s cache, and later ones skip unedited scenarios that passed."""
    path, passed = cursor.path, workspace.passed.get(cursor.path)
    if passed is None:
        project = workspace.house()[0] if rules.house_rule else workspace.project()
        table = workspace.house()[1].rules if rules.house_rule else ()
        with as_typed(cursor):
            cache = users_cache(project.loaded)
            feature, run = cached_run(cache, path, rules.system, rules.ruleset, rules.house_rule, table)
        results = run()
    else:
        with as_typed(cursor):
            feature = read_feature(path, rules.system, rules.house_rule)
        results = [
            kept.of(example)
            if (kept := passed.get(_key(example)))
            else Run(example, rules.system, rules.ruleset).finish()
            for example in examples_in(feature)
        ]
    # Keep the old results while the file does not parse, since the next keystroke may bring its scenarios back.
    if results:
        workspace.passed[path] = {_key(result.example): result for result in results if result.status == "passed"}
    return feature, results


def _key(example: Example) -> object:
    """All that an example's result depends on, which does not include its lines."""
    steps = tuple((step.keyword, step.kind, step.text, step.table, step.in_background) for step in example.steps)
    return steps, example.tags, example.feature.language, bool(example.scenario.problems)


def _failure(result: Result) -> Iterator[Problem]:
    if failure := result.failure:
        row = f"with {', '.join(result.example.row.values())}: " if result.example.row else ""
        message = f"{row}expected {failure.expected}, but got {failure.actual}"
        yield Problem(result.example.feature.path, failure.step.line, message)


def never_read(workspace: Workspace, cursor: Cursor) -> Findings:
    """For a file that the project does not read: an error if it looks like ours, and otherwise nothing."""
    project = workspace.project()
    with as_typed(cursor):
        found = unread_files(project, partial(game_of, project.systems), [cursor.path])
        return Findings([problem for problem in found if is_in(cursor.path, problem)])
