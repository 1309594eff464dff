"""The figures behind grids. Templates draw them in plain HTML."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from aswritten.basics.names import listed, spoken
from aswritten.report.answer_view import only_differences
from aswritten.search.answers import Case
from aswritten.search.sweeps import Sweep
from aswritten.site.escaping import as_title
from aswritten.site.figures.calculations import Neighbourhood
from aswritten.site.tables import longest_word
from aswritten.site.wording import with_unit, without_unit
from aswritten.values.outcomes import chance_of
from aswritten.values.verdicts import CUT, NoValue, Odds, mean_of
from aswritten.values.wording import VERDICT_WORDS, percent

_MOST_GRIDS = 4
# How many columns of a grid, and how many letters, fit across a phone.
_MOST_COLUMNS, _LETTERS_ACROSS_A_PHONE = 7, 49
_LONGEST_SQUARE = 24
_SIGNS = {"illegal": "✗", "gm": "GM", "unspecified": "?", "never_ends": "∞"}


@dataclass(frozen=True)
class Square:
    """`heat` runs from 0 to 1. `was` is the answer before, where that differs."""

    text: str
    heat: float = 0
    was: str = ""


@dataclass(frozen=True)
class Grid:
    """The input `across` heads the columns. With an input `down` as well, each row has a label."""

    title: str
    held: str
    across: str
    columns: Sequence[str]
    down: str
    rows: Sequence[tuple[str, Sequence[Square]]]
    remarks: Sequence[str]

    @property
    def has_changes(self) -> bool:
        return any(square.was for _, squares in self.rows for square in squares)

    @property
    def texts(self) -> list[str]:
        return [text for _, squares in self.rows for square in squares for text in (square.text, square.was)]

    @property
    def is_wide(self) -> bool:
        """Whether it is too wide for a phone. The columns' headings do not count, since they can be turned sideways."""
        label, square = (max(map(longest_word, texts)) for texts in ([label for label, _ in self.rows], self.texts))
        return label + square * len(self.columns) > _LETTERS_ACROSS_A_PHONE


def grids(nearby: Neighbourhood | None) -> list[Grid]:
    """Grids for the outcome that was asked about. With none, for each outcome, the average, or the plain answers."""
    if nearby is None or not nearby.after.axes:
        return []
    sweep = nearby.after
    name, outcomes = sweep.rule.name, sweep.outcomes or nearby.before.outcomes
    title = with_unit(sweep.lexicon, name, as_title(name))
    if not outcomes:
        answers = _grid(title, nearby, lambda verdict: Square(without_unit(sweep.lexicon, name, verdict)))
        return [answers] if all(len(text) <= _LONGEST_SQUARE for text in answers.texts) else []
    if len(outcomes) > _MOST_GRIDS and all(type(each) in (int, Fraction, NoValue) for each in outcomes):
        return [_grid(f"{title}, on average", nearby, _average_among(sweep))]
    brief = only_differences({outcome: outcome for outcome in outcomes})
    if len(outcomes) == 2:
        # With two outcomes, one chance implies the other, so draw just one. Success is the one that people ask about.
        outcomes = [max(outcomes, key=lambda outcome: outcome is True)]
    partial = [f"It has {len(outcomes)} outcomes, and only {_MOST_GRIDS} are drawn."] if outcomes[_MOST_GRIDS:] else []

    def of_chances(outcome: object) -> Grid:
        heading = f"{as_title(name)}: the chance of “{sweep.lexicon.value(name, brief[outcome])}”"
        return _grid(heading, nearby, lambda verdict: _chance(verdict, outcome), partial)

    return [*map(of_chances, outcomes[:_MOST_GRIDS])]


def _chance(verdict: object, outcome: object) -> Square:
    """A square with an outcome's chance. It says "or more" if the book leaves some rolls without an answer."""
    chance = chance_of(verdict, outcome)
    unsettled = isinstance(verdict, Odds) and verdict.unknown and not isinstance(outcome, NoValue)
    figure = percent(chance).replace("under ", "<").replace("over ", ">")
    return Square(f"{figure} or more" if unsettled else figure, float(chance))


def _average_among(sweep: Sweep) -> Callable[[object], Square]:
    means = [mean for mean in map(mean_of, sweep.verdicts.values()) if mean is not None]
    low, high = min(means, default=0), max(means, default=0)

    def square(verdict: object) -> Square:
        mean = mean_of(verdict)
        return (
            Square("varies") if mean is None else Square(f"{float(mean):.1f}", float((mean - low) / (high - low or 1)))
        )

    return square


def _grid(title: str, nearby: Neighbourhood, draw: Callable[[object], Square], remarks: Sequence[str] = ()) -> Grid:
    sweep, axes = nearby.after, dict(nearby.after.axes)
    # Put numbers across the top and names down the side where possible, since names are long.
    across = min(
        reversed(axes), key=lambda name: max(len(without_unit(sweep.lexicon, name, value)) for value in axes[name])
    )
    down = next((name for name in axes if name != across), "")
    start = axes[across].index(nearby.around[across]) - _MOST_COLUMNS // 2
    axes[across] = axes[across][max(0, min(start, len(axes[across]) - _MOST_COLUMNS)) :][:_MOST_COLUMNS]
    verdicts: list[object] = []

    def square(point: Case) -> Square:
        verdicts.extend(pair := (nearby.before.verdicts[point], sweep.verdicts[point]))
        was, now = (Square(_SIGNS[each.kind]) if isinstance(each, NoValue) else draw(each) for each in pair)
        return Square(now.text, now.heat, "" if was.text == now.text else was.text)

    def row(label: object) -> tuple[str, list[Square]]:
        points = (tuple({down: label, across: column}[name] for name in axes) for column in axes[across])
        return without_unit(sweep.lexicon, down, label) if down else "", [*map(square, points)]

    rows = [*map(row, axes.get(down, [None]))]
    if cut := [name for name in axes if len(axes[name]) < nearby.sizes[name]]:
        spans = (f"{len(axes[name])} of the {nearby.sizes[name]:,} values of {spoken(name)}" for name in cut)
        remarks = [*remarks, f"This is only part of the table: {listed(spans)}."]
    kinds = {verdict.kind for verdict in verdicts if isinstance(verdict, NoValue)}
    remarks = [*remarks, *(f"{sign} means {VERDICT_WORDS[kind]}." for kind, sign in _SIGNS.items() if kind in kinds)]
    remarks += [CUT] if any(isinstance(verdict, Odds) and verdict.cut for verdict in verdicts) else []
    columns = [without_unit(sweep.lexicon, across, value) for value in axes[across]]
    held = sweep.lexicon.inputs(sweep.held)
    return Grid(title, held, with_unit(sweep.lexicon, across), columns, with_unit(sweep.lexicon, down), rows, remarks)
