"""A scenario that failed, as `check`, pytest and the site's editor all tell it."""

from collections.abc import Iterator

from rich.text import Text

from aswritten.report.console import excerpt, file_and_line, line, quote_line, tree_lines
from aswritten.scenarios.pinning import pinned_scenario
from aswritten.scenarios.results import Result


def failure_lines(result: Result) -> Iterator[Text]:
    example, failure = result.example, result.failure
    if failure is None:
        return
    where = file_and_line(example.feature.path, example.line)
    yield line((where + "  ", "bold"), (f"{example.title} failed", "bold red"))
    yield from excerpt(example.feature.path, failure.step.line)
    yield line("  expected: ", (failure.expected, "green"))
    yield line("    actual: ", (failure.actual, "red"))
    for quote in example.quotes:
        yield quote_line("     quote: ", quote)
    if failure.trace:
        yield line("     trace:")
        yield from tree_lines(failure.trace, "       ", failure.lexicon)
    for words in pinned_scenario(result):
        text = line("  " if words else "", words)
        # Indented lines are a scenario to paste, and wrapping would break its steps.
        text.no_wrap = words.startswith(" ")
        yield text
    yield line()
