"""The little that the vehicle rules need to know about the people in them."""

from enum import Enum
from typing import Annotated

from aswritten import Interval, Ladder, Unspecified
from aswritten_etherole.system import etherole, life

Rating = Annotated[int, Interval(ge=0, le=12)]
Role = Enum("Role", "PASSENGER PILOT")
Action = Enum("Action", "INTERRUPT SIMPLE COMPLEX")


class Plugin(Ladder):
    """The optional rules for crews. Exploding Consoles is a sub-plugin, so it brings Useful Crew with it."""

    NONE = 0
    USEFUL_CREW = 1
    EXPLODING_CONSOLES = 2


@life.bar(only=["ride_after_moving"], cites="Passengers")
def pilot_at_the_controls(piloted: bool = True) -> None:
    """A vehicle needs its pilot to move or defend itself."""
    if not piloted:
        raise Unspecified("the book does not say what a vehicle does once its pilot has left")


etherole.given("the character is a/the {role}")
etherole.given("Mental {mental} and Pilot {pilot}")
etherole.given("the table plays with {plugin}")
etherole.given("the {plugin} plugin is in use/play")
