"""The number of ways to get each total, set of faces or hand of cards.

icepool works these out. It is imported only when needed, and a plain sum of dice needs no more than the running totals
below, which are many times quicker: a comparison may meet thousands of different pools.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBig
from aswritten.dice.pools import Chance, Dice, Faces, Hand, Mixed, Pool

# Each outcome, with the number of ways to get it.
Distribution = Sequence[tuple[Any, int]]
# What some dice show.
Shown = tuple[int, ...]
_STEPS_TO_MERGE = 10


@lru_cache(maxsize=4096)
def distribution(chance: Chance) -> Distribution:
    if isinstance(chance, Hand):
        return _hands(chance)
    pool = chance.pool if isinstance(chance, Faces) else chance
    if any(dice.count < 0 or dice.sides < 1 for dice in pool.every_die):
        advice = "A pool has 0 dice or more, each with a side or more. To stop a formula at 0, put it inside max(…, 0)."
        raise Mistake(f"nobody can roll {pool}", advice)
    if sum(dice.count for dice in pool.every_die) > limits.POOL_DICE:
        raise TooBig(f"{pool} is past the limit of {limits.POOL_DICE} dice in a pool")
    return _faces(pool) if isinstance(chance, Faces) else _totals(pool, _endless_dice(pool))


def is_cut(chance: Chance) -> bool:
    pool = chance.pool if isinstance(chance, Faces) else chance
    return isinstance(pool, Pool) and bool(_endless_dice(pool))


def _endless_dice(pool: Pool) -> int:
    return sum(dice.count for dice in pool.every_die if dice.is_endless)


def _explosions(dice: Dice, endless: int) -> int:
    """How many explosions of one die to follow, so that a longer run on any of `endless` dice is rare enough to ignore.

    That means a chance under 1 in `limits.EXPLOSION_ODDS`.
    """
    if not dice.is_endless:
        return int(bool(dice.explodes))
    enough, sides, again = endless * limits.EXPLOSION_ODDS, dice.sides, len(dice.explodes)
    return next(n for n in itertools.count() if sides ** (n + 1) > enough * again ** (n + 1) or n > limits.POOL_TOTALS)


def _reach(dice: Dice, endless: int) -> int:
    """How many different totals one die can come to."""
    return dice.sides * (1 + _explosions(dice, endless))


def _one_die(dice: Dice, endless: int, reduced: Callable[[Shown], Shown]) -> Counter[Shown]:
    """The ways for one die to end up, with its rerolls or explosions. `reduced` drops the detail that is not needed."""
    faces, most = dice.faces, _explosions(dice, endless)
    if dice.rerolls:
        first, again = (len(faces), len(dice.rerolls)) if dice.once else (1, 0)
        ways = {face: (face not in dice.rerolls) * first + again for face in faces}
        return _gathered((reduced((face,)), count) for face, count in ways.items() if count)
    settled, going_on, exploding = Counter[Shown](), Counter[Shown]([()]), set(dice.explodes)
    for depth in range(most + 1):
        _refuse_past_the_work(dice, len(going_on) * len(faces) * (most + 1))
        before, going_on, weight = going_on, Counter(), len(faces) ** (most - depth)
        for (shown, count), face in itertools.product(before.items(), faces):
            if face in exploding and depth < most:
                going_on[reduced(dice.after(shown, face))] += count
            else:
                settled[reduced(dice.after(shown, face))] += count * weight
    return settled


def _gathered(ways: Iterable[tuple[Any, int]]) -> Counter[Any]:
    found = Counter[Any]()
    for outcome, count in ways:
        found[outcome] += count
    return found


def _refuse_past_the_work(dice: object, steps: int) -> None:
    if steps > limits.KEEP_WORK:
        raise TooBig(f"{dice} is past the limit of {limits.KEEP_WORK:,} steps to sort its dice", "Roll or keep fewer.")


def _totals(pool: Pool, endless: int) -> Distribution:
    spread = 0
    for dice in pool.every_die:
        reach = _reach(dice, endless)
        each = reach - 1 if dice.hit_on is None else reach // dice.sides
        spread += max(abs(dice.keep or dice.count) * each, 0 if dice.is_plain else reach)
    if spread >= limits.POOL_TOTALS:
        raise TooBig(
            f"{pool} is past the limit of {limits.POOL_TOTALS:,} different totals in a pool", "Roll fewer dice."
        )
    parts = [(dice.sign, _plain_sum(dice) if dice.is_plain else _by_icepool(dice, endless)) for dice in pool.dice]
    lowest, ways = pool.bonus, [1]
    for sign, (low, more) in [*parts, *((each.sign, _mixed(each, endless)) for each in pool.mixed)]:
        if sign < 0:
            low, more = -(low + len(more) - 1), more[::-1]
        summed = [0] * (len(ways) + len(more) - 1)
        for i, one in enumerate(ways):
            for j, other in enumerate(more, i) if one else ():
                summed[j] += one * other
        lowest, ways = lowest + low, summed
    return [(total, count) for total, count in enumerate(ways, lowest) if count]


def _plain_sum(dice: Dice) -> tuple[int, list[int]]:
    """The lowest total, and the ways to roll each total from there up."""
    count, sides = dice.count, dice.sides
    if dice.hit_on is not None:
        good = max(0, min(sides, dice.lowest + sides - dice.hit_on))
        return 0, [math.comb(count, k) * good**k * (sides - good) ** (count - k) for k in range(count + 1)]
    ways = [1]
    for _ in range(count):
        running = [0] * sides + [*itertools.accumulate(ways + [0] * (sides - 1))]
        ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return count * dice.lowest, ways


def _by_icepool(dice: Dice, endless: int) -> tuple[int, list[int]]:
    import icepool

    kept = abs(dice.keep or 0)
    if kept and dice.explodes and dice.explosion == "x":
        return _in_a_row(_gathered((sum(faces), ways) for faces, ways in _with_added_dice(dice, endless).items()))
    _refuse_past_the_work(dice, (kept > 1) * dice.count * (kept * _reach(dice, endless)) ** 2)
    if dice.explosion == "x":
        # With "x", each roll after an explosion is a separate die, so each is scored by itself: its face, or its hits.
        # Only the running total of those scores is kept.
        ways = _one_die(dice, endless, lambda shown: (sum(shown[:-1]) + dice.worth(shown[-1]),))
        die = icepool.Die({worth: count for (worth,), count in ways.items()})
    else:
        ways = _one_die(dice, endless, lambda shown: (sum(shown),))
        die = icepool.Die(_gathered((dice.worth(total), count) for (total,), count in ways.items()))
    total = (die.highest if dice.keep > 0 else die.lowest)(dice.count, kept) if dice.keep else dice.count @ die
    return _in_a_row(dict(total.items()))


def _in_a_row(ways: Mapping[int, int]) -> tuple[int, list[int]]:
    return min(ways), [ways.get(each, 0) for each in range(min(ways), max(ways) + 1)]


def _mixed(mixed: Mixed, endless: int) -> tuple[int, list[int]]:
    kept = Counter[Shown]([()])
    for totals in (_totals(part, endless) for part in mixed.parts):
        kept = _together(mixed, kept, {(total,): ways for total, ways in totals}, mixed.keep)
    return _in_a_row(_gathered((sum(totals), ways) for totals, ways in kept.items()))


def _with_added_dice(dice: Dice, endless: int) -> Counter[Shown]:
    """The ways to get each set of kept faces, when an explosion adds a new die. icepool's pools cannot grow."""
    one, kept = _one_die(dice, endless, lambda shown: tuple(dice.kept(shown))), Counter[Shown]([()])
    for _ in range(dice.count):
        kept = _together(dice, kept, one, dice.keep)
    return kept


def _together(dice: object, one: Mapping[Shown, int], other: Mapping[Shown, int], keep: int | None) -> Counter[Shown]:
    """Two groups of faces as one, highest first, without those that `keep` drops."""
    _refuse_past_the_work(dice, len(one) * len(other) * _STEPS_TO_MERGE)
    part = slice(keep, None) if keep and keep < 0 else slice(keep)
    pairs = itertools.product(one.items(), other.items())
    return _gathered((tuple(sorted(a + b, reverse=True)[part]), x * y) for (a, x), (b, y) in pairs)


def _faces(pool: Pool) -> Distribution:
    import icepool

    if pool.bonus or pool.mixed or any(dice.sign < 0 or dice.hit_on is not None for dice in pool.dice):
        raise Mistake(f"{pool} has a total, and no faces", "Give faces(…) only dice that are added, or use roll(…).")
    endless = _endless_dice(pool)
    reaches = [_reach(dice, endless) for dice in pool.dice]
    sets = (math.comb(abs(each.keep or each.count) + n - 1, n - 1) for each, n in zip(pool.dice, reaches, strict=True))
    if max(reaches) > limits.POOL_TOTALS or math.prod(sets) > limits.HANDS:
        advice = 'Let roll(…) keep, drop or count them, as in "20d10kh3" or "20d10>=8", or ask for faces("20d10kh3").'
        raise TooBig(f"{pool} is past the limit of {limits.HANDS:,} different sets of faces", advice)
    together = Counter[Shown]([()])
    for dice in pool.dice:
        if dice.explodes and dice.explosion != "!!":
            together = _together(pool, together, _with_added_dice(dice, endless), None)
            continue
        rolled = icepool.Die({face: ways for (face,), ways in _one_die(dice, endless, tuple).items()}).pool(dice.count)
        kept: Any = (rolled.highest if dice.keep > 0 else rolled.lowest)(abs(dice.keep)) if dice.keep else rolled
        together = _together(pool, together, dict(kept.expand().items()), None)
    return sorted(((faces, ways) for faces, ways in together.items() if ways), key=lambda each: each[0][::-1])


def _hands(hand: Hand) -> Distribution:
    import icepool

    counts = [count for _, count in hand.deck]
    if any(type(count) is not int or count < 0 for count in counts):
        raise Mistake("a deck has a whole number of each card", 'Write it like {"joker": 2, "other": 52}.')
    if not 0 <= hand.size <= sum(counts):
        raise Mistake(f"nobody can draw {hand} from a deck of {sum(counts)}", "Draw no more than are left.")
    if hand.size > limits.POOL_DICE or _count_hands(counts, hand.size) > limits.HANDS:
        advice = 'Name only the kinds of card that the rule tells apart, as in {"ace": 4, "other": 48}.'
        raise TooBig(f"{hand} from this deck are past the limit of {limits.HANDS:,} different hands", advice)
    if not hand.size:
        return [((), 1)]
    # Cards need not be sortable, so icepool deals their positions in the deck's list.
    dealt = icepool.Deck({position: count for position, count in enumerate(counts) if count}).deal(hand.size).expand()
    return [(tuple(hand.deck[position][0] for position in cards), ways) for cards, ways in dealt.items() if ways]


def _count_hands(counts: Sequence[int], size: int) -> int:
    hands = [1] + [0] * size
    for count in counts:
        hands = [sum(hands[max(0, total - count) : total + 1]) for total in range(size + 1)]
    return hands[size]
