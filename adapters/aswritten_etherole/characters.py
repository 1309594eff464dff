"""The little that the vehicle rules need to know about the people in them."""

from enum import Enum, auto
from typing import Annotated

from annotated_types import Interval

from aswritten_etherole.system import etherole

Rating = Annotated[int, Interval(ge=0, le=12)]


class Role(Enum):
    PASSENGER = auto()
    PILOT = auto()


class Action(Enum):
    INTERRUPT = auto()
    SIMPLE = auto()
    COMPLEX = auto()


etherole.given("the character is a/the {role}")
etherole.given("Physical {physical} and Mobility {mobility}")
