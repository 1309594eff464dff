"""Each rule's home: the feature of the book that does most to check it."""

from collections import Counter
from collections.abc import Iterable

from aswritten.scenarios.features import Feature
from aswritten.scenarios.results import Result
from aswritten.values.plain_data import RuleRef, grouped


def homes(results: Iterable[Result]) -> dict[RuleRef, Feature]:
    """The feature on whose page each rule is shown. One that no step asks by name goes where it is used most."""
    of_the_book = [result for result in results if not result.example.feature.house_rule]
    used = _most_often((ref.without_row, result) for result in of_the_book for ref in result.touched)
    return used | _most_often((asked.rule, result) for result in of_the_book for asked in result.asked)


def _most_often(uses: Iterable[tuple[RuleRef, Result]]) -> dict[RuleRef, Feature]:
    return {rule: busiest_feature(results) for rule, results in grouped(uses).items()}


def busiest_feature(results: Iterable[Result]) -> Feature:
    return Counter(result.example.feature for result in results).most_common(1)[0][0]
