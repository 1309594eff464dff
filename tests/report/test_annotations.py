from aswritten.basics.errors import Problem
from aswritten.report.for_ci import annotations


def test_the_last_annotation_that_github_shows_says_how_many_more_there_are():
    def lines(count):
        return [*annotations("error", (Problem(None, 1, f"fault {n}") for n in range(count)))]

    assert lines(10) == [f"::error::fault {n}" for n in range(10)]
    assert lines(12)[8:] == [
        "::error::fault 8",
        "::error::GitHub shows only 10 of these. The other 3 are in the log.",
        *(f"::error::fault {n}" for n in (9, 10, 11)),
    ]
