"""The one pytest-bdd step definition, which hands each step to the same Run that `aswritten check` uses."""

from collections.abc import Callable, Sequence

import pytest
from pytest_bdd import parsers, step
from pytest_bdd.reporting import scenario_reports_registry

from aswritten.basics.errors import Problem
from aswritten.house_rules.files import HouseRuleFolder
from aswritten.house_rules.wrong_folder import crediting_house_rules, meant_for_a_house_rule
from aswritten.report.console import as_plain_text, problem_lines
from aswritten.report.failure_text import failure_lines
from aswritten.scenarios.runner import Run

START = pytest.StashKey[Callable[[], Run]]()
HOUSE = pytest.StashKey[Callable[[], HouseRuleFolder]]()


@pytest.fixture
def aswritten_run(request: pytest.FixtureRequest) -> Run:
    run: Run = request.node.stash[START]()
    return run


@step(parsers.re("(?s).*"))
def any_step(aswritten_run: Run, request: pytest.FixtureRequest) -> None:
    """Run the next step. Fail or skip inside the step, since pytest-bdd reports any step that returns as passed."""
    if aswritten_run.skipped and not aswritten_run.problems:
        # pytest-bdd's Cucumber JSON shows a step as skipped only if the step is marked as failed and the test as
        # skipped.
        scenario_reports_registry[request.node].fail()
    if aswritten_run.going:
        aswritten_run.advance()
    if not aswritten_run.going:
        conclude(aswritten_run, request)


def conclude(aswritten_run: Run, request: pytest.FixtureRequest) -> None:
    result = aswritten_run.finish()
    if result.status == "failed":
        house = request.node.stash[HOUSE]()
        problems = [*result.problems, *meant_for_a_house_rule([result], house.rules)]
        lines = [*failure_lines(crediting_house_rules(result, house.rules))]
        lines += (text for problem in problems for text in problem_lines(problem))
        pytest.fail(as_plain_text(lines), pytrace=False)
    if result.status == "skipped":
        pytest.skip("tagged @skip")


def fail_on(problems: Sequence[Problem]) -> None:
    if problems:
        pytest.fail(as_plain_text(text for problem in problems for text in problem_lines(problem)), pytrace=False)
