"""A line chart of one chance against one input, marked where it crosses 50%. A template draws it in SVG."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from aswritten.report.answer_view import crossing_in_words
from aswritten.search.sweeps import Sweep
from aswritten.site.figures.calculations import Neighbourhood
from aswritten.site.wording import with_unit, without_unit
from aswritten.values.outcomes import chance_of
from aswritten.values.verdicts import Odds

# The corners of the plot, within a picture of 320 by 150.
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 308, 10, 114
Point = tuple[float, float]


@dataclass(frozen=True)
class Line:
    """`before` is the line without the house rules, if that differs. `ticks` has each value's place and name."""

    caption: str
    held: str
    across: str
    points: Sequence[Point]
    before: Sequence[Point]
    ticks: Sequence[tuple[float, str]]
    crossing: Point


def line_through(nearby: Neighbourhood | None) -> Line | None:
    """The chart for the first input along which the chance crosses 50%, or None if there is no such input."""
    for name in nearby.after.axes if nearby else ():
        assert nearby
        before, after = (_along(sweep, name, nearby) for sweep in (nearby.before, nearby.after))
        if after.is_a_line and (points := _points(after)) and (found := after.crossing):
            values = [*after.axes[name]]
            (x, y), (next_x, next_y) = points[values.index(found.before)], points[values.index(found.at)]
            middle = (_TOP + _BOTTOM) / 2
            crossing = round(x + (next_x - x) * (middle - y) / (next_y - y or 1), 1), middle
            labels = [without_unit(after.lexicon, name, value) for value in values]
            # Long labels would overlap, so then only the first and last ticks are labelled.
            shown = labels if max(map(len, labels)) < 5 else [labels[0], *[""] * (len(labels) - 2), labels[-1]]
            ticks = [(x, label) for (x, _), label in zip(points, shown, strict=True)]
            earlier = [] if _points(before) == points else _points(before)
            held, across = after.lexicon.inputs(after.held), with_unit(after.lexicon, name)
            return Line(crossing_in_words(after), held, across, points, earlier, ticks, crossing)
    return None


def _along(sweep: Sweep, name: str, nearby: Neighbourhood) -> Sweep:
    """One row or column of a grid, through the situation that it is drawn around."""
    others = {other: nearby.around[other] for other in sweep.axes if other != name}
    verdicts: dict[tuple[object, ...], object] = {
        (value,): sweep.verdicts.get(tuple({**others, name: value}[axis] for axis in sweep.axes))
        for value in sweep.axes[name]
    }
    return replace(sweep, held={**sweep.held, **others}, axes={name: sweep.axes[name]}, verdicts=verdicts)


def _points(sweep: Sweep) -> list[Point]:
    """The line's points in the picture. Empty unless every answer is odds with no outcome that the book leaves open."""
    verdicts = [*sweep.verdicts.values()]
    if not all(isinstance(each, Odds) and not each.unknown for each in verdicts):
        return []
    chances = [float(chance_of(each, sweep.wanted[0])) for each in verdicts]
    step = (_RIGHT - _LEFT) / (len(chances) - 1)
    return [(round(_LEFT + n * step, 1), round(_BOTTOM + (_TOP - _BOTTOM) * c, 1)) for n, c in enumerate(chances)]
