from fractions import Fraction
from types import SimpleNamespace

from aswritten.core.verdicts import NoValue, Odds
from aswritten.search.sweeps import Sweep
from aswritten.site.pictures import bars, heat_maps


def swept(*verdicts):
    points = {(level,): verdict for level, verdict in enumerate(verdicts)}
    return Sweep(SimpleNamespace(name="damage"), {}, {"level": range(len(verdicts))}, points)


def evenly(*outcomes):
    return Odds(dict.fromkeys(outcomes, Fraction(1, len(outcomes))))


def texts(grid):
    return [square.text for _, squares in grid.rows for square in squares]


def test_a_long_tail_shares_one_bar_and_the_chances_still_add_up():
    drawn = bars(evenly(*range(100)))
    assert (len(drawn), drawn[-1].outcome) == (21, "80 others")
    assert sum(bar.chances[0] for bar in drawn) == 1


def test_many_numbers_are_mapped_as_their_average():
    (grid,) = heat_maps(swept(evenly(1, 2, 3, 4, 5, 6), 7, NoValue("illegal", "too high")))
    assert (grid.title, texts(grid)) == ("Damage, on average", ["3.5", "7.0", "illegal"])


def test_a_chance_is_only_a_floor_where_the_book_leaves_some_rolls_open():
    grid = heat_maps(swept(evenly(True, NoValue("gm", "the GM says"))))[0]
    assert texts(grid) == ["50% or more"]
