"""The kinds of number that several topics share."""

from typing import Annotated

from annotated_types import Interval

# The usual scale of ICONS: a power's level, a Speed or a Coordination.
Level = Annotated[int, Interval(ge=1, le=10)]
# A level that features may have raised past the usual scale.
RaisedLevel = Annotated[int, Interval(ge=1, le=30)]
# As far as two levels and the dice can put one total from another.
Margin = Annotated[int, Interval(ge=-14, le=14)]
# What a house rule may make of a small number from the book.
Small = Annotated[int, Interval(ge=0, le=10)]
