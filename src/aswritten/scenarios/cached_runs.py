"""Reading and running features, except those whose results the cache has."""

from collections.abc import Callable
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.books.quotes import Quote
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.project.cache import Cache
from aswritten.project.text_files import read_text
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Feature, examples_in
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.values.plain_data import RuleRef

Results = Callable[[], list[Result]]


def cached_run(
    cache: Cache, path: Path, system: System, ruleset: Ruleset, house_rule: str = "", table: object = ()
) -> tuple[Feature, Results]:
    """A feature, and a function that gives its results. `table` has the house rules that make up the ruleset."""
    try:
        text = read_text(path)
    except Mistake as mistake:
        problems = [mistake.at(path)]
        return Feature(path.stem, 1, path=path, system=system.ref, house_rule=house_rule, problems=problems), list
    key = "feature", path, text, system.name, house_rule, table
    if kept := cache.get(key):
        return kept[0], lambda: kept[1]
    feature = read_feature(path, system, house_rule, text=text)

    def run() -> list[Result]:
        results = [Run(example, system, ruleset).finish() for example in examples_in(feature)]
        # Never cache a failure: a time limit may have caused it, and it points to lines that may since have moved.
        if not (feature.problems or any(result.status == "failed" for result in results)):
            cache.put(key, (feature, results))
        return results

    return feature, run


def cached_citations(cache: Cache, path: Path, system: System) -> dict[RuleRef, list[Quote]]:
    """The quotes that a feature gives for each rule. A file that cannot be read is for `check` to report."""
    try:
        text = read_text(path)
    except Mistake:
        return {}

    def read() -> dict[RuleRef, list[Quote]]:
        examples = examples_in(read_feature(path, system, text=text))
        return {rule.ref: quotes for rule, quotes in quotes_by_rule(system, examples).items()}

    return cache.through(("quotes", path, text, system.name), read)
