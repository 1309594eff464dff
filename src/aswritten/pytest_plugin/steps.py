"""The one pytest-bdd step definition, which hands each step to the same Run that `aswritten check` uses."""

from collections.abc import Callable, Sequence

import pytest
from pytest_bdd import parsers, step

from aswritten.core.errors import Problem
from aswritten.report.check_text import failure_lines
from aswritten.report.console import as_plain_text, problem_lines
from aswritten.scenarios.runner import Run

START = pytest.StashKey[Callable[[], Run]]()


@pytest.fixture
def aswritten_run(request: pytest.FixtureRequest) -> Run:
    run: Run = request.node.stash[START]()
    return run


@step(parsers.re("(?s).*"))
def any_step(aswritten_run: Run) -> None:
    if aswritten_run.going:
        aswritten_run.advance()
    if aswritten_run.failure or aswritten_run.problems or aswritten_run.skipped:
        conclude(aswritten_run)


def conclude(aswritten_run: Run) -> None:
    result = aswritten_run.finish()
    if result.failure:
        pytest.fail(as_plain_text(failure_lines(result)), pytrace=False)
    fail_on(result.problems)
    if result.status == "skipped":
        pytest.skip("tagged @skip")


def fail_on(problems: Sequence[Problem]) -> None:
    if problems:
        pytest.fail(as_plain_text(text for problem in problems for text in problem_lines(problem)), pytrace=False)
