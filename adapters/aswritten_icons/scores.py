"""The kinds of number that several topics share."""

from typing import Annotated

from aswritten import AlsoTakes, Interval

# The book prints no ceiling. A team can buy level 25, and with every point moved to one score that score nears this.
HIGHEST = 250

# A Speed, a Coordination or the level of a power. The usual scale of ICONS ends at 10.
Level = Annotated[int, Interval(ge=1, le=10), AlsoTakes(le=HIGHEST)]
# The level of the Vehicle power itself, which no feature raises.
VehicleLevel = Annotated[int, Interval(ge=1, le=10), AlsoTakes(le=25)]
# A level that features may have raised past the usual scale.
RaisedLevel = Annotated[int, Interval(ge=1, le=30), AlsoTakes(le=HIGHEST)]
# As far as two levels and the dice can put one total from another.
Margin = Annotated[int, Interval(ge=-14, le=14), AlsoTakes(ge=-HIGHEST, le=HIGHEST)]
# What a house rule may make of a small number from the book.
Small = Annotated[int, Interval(ge=0, le=10)]
