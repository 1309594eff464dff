"""Where each game's book runs out in play."""

from functools import partial
from typing import NamedTuple

from aswritten.core.system import System
from aswritten.house_rules.comparing import InForce
from aswritten.search.holes import GAPS, Hole
from aswritten.site.figures.calculations import Calculations


class Gap(NamedTuple):
    """A gap in the book's rules. `is_met_here` is False if a search under the house rules did not reach it."""

    hole: Hole
    is_met_here: bool


class Gaps(NamedTuple):
    """The gaps found in one game. There may be more, unless the search `is_complete`."""

    found: list[Gap]
    is_complete: bool


def gaps_in(calculations: Calculations, system: System) -> Gaps:
    found, is_complete = [], True
    for scene in system.as_published.scenes.values():
        book, table = (
            calculations.attempt(
                system,
                ("holes", scene.ref, calculations.comparer.ranked(side)),
                scene.about.location,
                partial(calculations.comparer.holes, system, scene, side, at_length=True),
            )
            for side in (InForce(), calculations.at_this_table(scene))
        )
        here = {hole.key for hole in table.holes} if table else None
        holes = [hole for hole in book.holes if hole.kind in GAPS] if book else []
        found += [Gap(hole, here is None or hole.key in here) for hole in holes]
        is_complete &= bool(book and book.is_complete)
    return Gaps(found, is_complete)
