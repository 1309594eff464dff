"""Maneuvers: a test that places a temporary aspect."""

from dataclasses import dataclass
from enum import Enum

from aswritten import Origin
from aswritten_icons.outcomes import Degree, Effort, degree_of_success, outcome_of_test, rolled_effort, testing
from aswritten_icons.scores import Level, Margin, RaisedLevel, Small
from aswritten_icons.system import icons
from aswritten_icons.traits import Specialty, opposed_handling


class Duration(Enum):
    UNTIL_TAGGED = "until it is tagged"
    THE_CHAPTER = "for the rest of the chapter"


@dataclass(frozen=True)
class Aspect:
    duration: Duration
    free_tags: int


lasting_degree = icons.parameter(
    "lasting_degree",
    Degree.MAJOR,
    "The least success whose aspect lasts the chapter. A lesser success gives an aspect that goes once it is tagged.",
    origin=Origin(
        "the Maneuvers page of the ICONS wiki", "one source for a moderate success; this book's example confirms major"
    ),
)
free_tags = icons.parameter(
    "free_tags", 1, "The free tags that come with a maneuver's aspect.", domain=Small, unit="free tag"
)


@testing.move(sets="outcome", picks=["rating"], rolls={"effort": rolled_effort})
def maneuver(
    effort: Effort,
    vehicle_coordination: RaisedLevel,
    character_coordination: Level,
    specialty: Specialty = Specialty.UNTRAINED,
) -> int:
    """The outcome of a maneuver against a driver."""
    return outcome_of_test(effort, opposed_handling(vehicle_coordination, character_coordination, specialty))


@icons.rule(cites="Maneuvers in Vehicle Combat")
def aspect_placed(outcome: Margin) -> Aspect | None:
    """The aspect that a maneuver places, if it works."""
    degree = degree_of_success(outcome)
    if degree is Degree.FAILURE:
        return None
    return Aspect(Duration.THE_CHAPTER if degree >= lasting_degree() else Duration.UNTIL_TAGGED, free_tags())


icons.when("someone tries a maneuver at {rating} against that driver", maneuver)
icons.then("no aspect is placed", aspect_placed, answer="none")
icons.then("the aspect lasts {answer}", aspect_placed, part="duration")
icons.then("it comes with {answer} free tag(s)", aspect_placed, part="free_tags")
