"""Values and verdicts in words, and as JSON."""

import hashlib
import json
import math
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Any

from aswritten.basics.names import spoken
from aswritten.values.intervals import Interval
from aswritten.values.plain_data import ALREADY_PLAIN, Member, as_data, fields_of
from aswritten.values.verdicts import Bound, NoValue, Odds, Rough

VERDICT_WORDS = {"illegal": "illegal", "gm": "up to the GM", "unspecified": "unspecified", "never_ends": "never ends"}
VERDICT_WORDS |= {"defect": "a crash", "unfinished": "unfinished"}


def in_order(values: Iterable[object]) -> list[object]:
    """Numbers by size, enums as declared, verdicts last: the same order on every run."""

    def position(value: object) -> tuple[int, int | Fraction, str]:
        if isinstance(value, Enum | Member):
            return 0, as_data(value).rank, ""
        if isinstance(value, int | Fraction):
            return 0, value, ""
        return 2 if isinstance(value, NoValue) else 1, 0, show(value)

    return sorted(values, key=position)


def percent(chance: Fraction) -> str:
    """Rounded to a tenth, but never so as to make the possible look impossible or certain."""
    if 0 < chance < Fraction(1, 2000):
        return "under 0.1%"
    if 1 > chance >= Fraction(1999, 2000):
        return "over 99.9%"
    return f"{int(chance * 1000 + Fraction(1, 2)) / 10:g}%"


def fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def decimal(figure: Fraction, places: int, *, up: bool = False) -> str:
    """Rounded to `places` decimals, in whole-number arithmetic so that every machine prints the same."""
    scaled = math.ceil(figure * 10**places) if up else math.floor(abs(figure) * 10**places + Fraction(1, 2))
    return f"{'-' * (figure < 0 < scaled)}{scaled // 10**places}.{scaled % 10**places:0{places}}"


def places_for(rough: Rough) -> int:
    """How many decimal places of a chance are worth giving."""
    return next((n for n in (9, 8, 7) if rough.method == "bounded" and 2 * rough.error * 10**n <= 1), 6)


def printed_error(rough: Rough) -> str:
    """The error of a chance as it is printed, which allows for the rounding too."""
    places = places_for(rough)
    return decimal(rough.error + Fraction(1, 2 * 10**places), places, up=True)


def figure_in(verdict: object, figure: Fraction) -> str:
    """A chance or an average of this verdict: a fraction if it is exact, and else a decimal."""
    return (
        decimal(figure, places_for(verdict.rough)) if isinstance(verdict, Odds) and verdict.rough else fraction(figure)
    )


def percent_in(verdict: object, chance: Fraction) -> str:
    """As `percent`, but an estimate is marked as one, and no outcome is called certain that is not known to be."""
    if not (rough := verdict.rough if isinstance(verdict, Odds) else None) or rough.has_every_outcome:
        return percent(chance)
    if rough.method == "bounded":
        return percent(min(max(chance, rough.error), 1 - rough.error))
    return f"about {decimal(100 * chance, 1).removesuffix('.0')}%"


def in_doubt(interval: Interval, rough: Rough, *, of_a_chance: bool = True) -> str:
    """Such as "about 80.2% (estimated: from 79.3% to 81.1%)"."""
    places, scale = (1 if rough.method == "estimated" else 7) + 2 * (not of_a_chance), 100 if of_a_chance else 1
    found, low, high = (decimal(scale * each, places) + "%" * of_a_chance for each in interval)
    return f"about {found} ({rough.method}: anywhere from {low} to {high})"


def how_reached(rough: Rough) -> str:
    if rough.method == "bounded":
        within = f"{10 ** (2 - places_for(rough)):.7f}".rstrip("0")
        return f"Bounded: worked out in decimals over {rough.size:,} states, and sure to be within {within} points."
    off = f"Each chance may be off by {decimal(100 * rough.error, 1, up=True)} points (by more, 1 time in 100)"
    return f"This is an estimate from {rough.size:,} plays. {off}, and a rare outcome may be missing."


def average(rounds: Fraction) -> str:
    return f"{float(rounds):.2f}".removesuffix(".00")


def show(value: object, *, nested: bool = False) -> str:
    """A value as a scenario would type it."""
    match value:
        case Enum() | Member():
            return spoken(value.name.lower())
        case bool():
            return "true" if value else "false"
        case None:
            return "none"
        case NoValue():
            return VERDICT_WORDS[value.kind]
        case Bound():
            return f"{value.relation} {show(value.limit)}"
        case Odds():
            return odds_in_words(value, lambda outcome: show(outcome, nested=True))
        case tuple() | list() | frozenset():
            items = in_order(value) if isinstance(value, frozenset) else value
            text = ", ".join(show(item, nested=True) for item in items)
        case Mapping():
            text = ", ".join(f"{spoken(show(key))} {show(item, nested=True)}" for key, item in value.items())
        case _ if (fields := fields_of(value)) is not None:
            return show(fields, nested=nested)
        case _:
            return str(value)
    if not text:
        return "none"
    return f"({text})" if nested else text


def odds_in_words(odds: Odds, word: Callable[[object], str]) -> str:
    """Such as "won 40%, lost 60%". If the outcomes are true and false, only the chance of true is given."""
    outcomes = [True] if all(type(each) is bool for each in odds.chances) else in_order(odds.chances)
    return ", ".join(f"{word(each)} {percent_in(odds, odds.chances.get(each, Fraction(0)))}" for each in outcomes)


def explain(verdict: object) -> str:
    return f"{show(verdict)} ({verdict.reason})" if isinstance(verdict, NoValue) else show(verdict)


def outcome_key(outcome: object) -> str:
    if isinstance(outcome, NoValue):
        return outcome.kind
    return outcome.name.lower() if isinstance(outcome, Enum | Member) else show(outcome)


def exact(value: object) -> str:
    """A value spelt out in full, for digests. Accepted impacts rest on this spelling, so it must not change."""
    return json.dumps(value.kind if isinstance(value, NoValue) else plain(value), sort_keys=True)


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def plain(value: object) -> Any:
    """A value as JSON holds it."""
    if type(value) in ALREADY_PLAIN:
        return value
    match value:
        case Enum() | Member():
            return value.name.lower()
        case Fraction():
            return fraction(value)
        case NoValue():
            return {"kind": value.kind, "reason": value.reason}
        case Odds():
            return {outcome_key(each): figure_in(value, value.chances[each]) for each in in_order(value.chances)}
        case tuple() | list():
            return [plain(item) for item in value]
        case frozenset():
            return [plain(item) for item in in_order(value)]
        case Mapping():
            return {outcome_key(key): plain(item) for key, item in value.items()}
    fields = fields_of(value)
    return value if fields is None else {_field_key(name): plain(item) for name, item in fields.items()}


_field_key = cache(outcome_key)
