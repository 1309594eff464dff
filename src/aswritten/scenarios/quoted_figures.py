"""Whether the numbers and dice in a quote are those that the rules under it really used."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from fractions import Fraction

from aswritten.basics.figures import in_digits
from aswritten.core.rules import Table
from aswritten.core.system import System
from aswritten.dice.pools import Pool
from aswritten.inspection.mentions import numbers_in
from aswritten.scenarios.results import Result
from aswritten.values.wording import outcome_key, show

_DICE = re.compile(r"(?i)(?<![^\W\d_])(?:(\d{1,4}) ?)?(?<![^\W\d])d(\d{1,4}|%|f)(?![^\W\d]{2}|\d)")
# If a quote has one of these words, its dice may be only part of a pool ("1d6 per level"), so any count matches.
_PART_OF_A_POOL = re.compile(r"(?i)\b(?:per|each|every|extra|additional|another|more|adds?|plus)\b|\+ ?\d*d")
_PAGE = re.compile(r"(?i)\b(?:pp?|pg|pages?|chapter|table)\.? ?\d+(?:[-–]\d+)?")
_SIDES = {"%": 100, "f": 3}


def dice_in(quote: str, results: Sequence[Result]) -> dict[str, bool]:
    """Each roll that the quote names, and whether one of these scenarios made it."""
    rolled = {each for result in results for pool, times in result.rolled for each in _counts(pool, times)}
    found = {}
    for named in _DICE.finditer(quote):
        sides, any_count = _SIDES.get(named[2].lower()) or int(named[2]), not named[1] or _PART_OF_A_POOL.search(quote)
        found[named[0]] = any(of == sides and (any_count or count == int(named[1])) for count, of in rolled)
    return found


def _counts(pool: Pool, times: int) -> Iterator[tuple[int, int]]:
    """The ways to name a pool, as a count and a number of sides. A d6 that is rolled twice, or d6 - d6, is 2d6 too."""
    totals = Counter[int]()
    for dice in pool.every_die:
        totals[dice.sides] += dice.count
        yield dice.count, dice.sides
    yield from ((count * times, sides) for sides, count in totals.items())


def uses_its_numbers(system: System, quote: str, results: Sequence[Result], *, as_an_example: bool) -> bool:
    """Whether each number of the quote is in a rule that ran, or in a parameter or row that it read.

    A scenario's inputs and answers count only in a worked example, or where the quote has several numbers.
    """
    # A 1 often means just "a".
    wanted = in_digits(_PAGE.sub(" ", _DICE.sub(" ", quote))) - {1}
    as_an_example |= len(wanted) > 1
    for result in results:
        if not wanted:
            break
        wanted -= in_digits(show([*_values_used(system, result)]).replace(",", ", "))
        if as_an_example:
            wanted -= in_digits(show([(step.text, step.table) for step in result.example.steps]))
    return not wanted


def _values_used(system: System, result: Result) -> Iterator[object]:
    for pool, _ in result.rolled:
        yield pool.bonus, [astuple(dice) for dice in pool.every_die], [each.keep for each in pool.mixed]
    for ref in result.touched:
        source = system.parameters.get(ref.name)
        if isinstance(source, Table):
            yield [row for row in source.rows.items() if ref.row in (None, outcome_key(row[0]))]
        elif source:
            yield source.value
        elif ref.name in system.rules:
            numbers = numbers_in(system.rules[ref.name].as_written)
            yield [(each, f"{float(each):g} {each * 100}") if type(each) is Fraction else each for each in numbers]
