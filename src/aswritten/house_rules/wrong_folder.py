"""A note for a scenario that fails because it is among the book's features, where house rules are off."""

from collections.abc import Iterable, Iterator

from aswritten.core.errors import Problem
from aswritten.house_rules.files import HouseRuleFolder
from aswritten.scenarios.results import Result


def meant_for_a_house_rule(results: Iterable[Result], house: HouseRuleFolder) -> Iterator[Problem]:
    """A scenario of the book that fails on something a house rule changes may be in the wrong folder."""
    changed_by = {rule.ref: house_rule.name for house_rule in house.rules for rule in house_rule.changed}
    for result in results:
        if not result.failure or result.example.feature.house_rule:
            continue
        if names := [changed_by[ref.without_row] for ref in result.touched if ref.without_row in changed_by]:
            message = f"this scenario runs against the book, without the house rule {min(names)}"
            advice = f"To check the house rule, move it to house-rules/{min(names)}.feature."
            yield Problem(result.example.feature.path, result.example.scenario.line, message, advice)
