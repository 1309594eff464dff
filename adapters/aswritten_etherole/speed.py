"""Speed, and how far it takes you."""

from typing import Annotated

from aswritten import Interval, Len
from aswritten_etherole.system import etherole

FASTEST = 10

Speed = Annotated[int, Interval(ge=1, le=FASTEST)]
Speeds = Annotated[tuple[Speed, ...], Len(1, 20)]
Actions = Annotated[int, Interval(ge=0, le=4)]

foot_speed = etherole.parameter("foot_speed", 1, "The Speed of someone on foot.", domain=Speed)
shared_speed = etherole.parameter(
    "shared_speed", 1, "The Speed that everyone uses in a fight where nobody is faster.", domain=Speed
)


@etherole.rule(cites="Speed", unit="space")
def spaces_moved(speed: Speed, simple_actions: Actions) -> int:
    """How far a vehicle or a character moves."""
    return speed * simple_actions


@etherole.rule(cites="Speed", unit="space")
def spaces_walked(simple_actions: Actions) -> int:
    """How far someone on foot moves."""
    return spaces_moved(foot_speed(), simple_actions)


@etherole.rule(cites="Speed")
def speeds_in_play(speeds: Speeds) -> tuple[int, ...]:
    """The Speeds to move by, given those of everyone in the fight."""
    return speeds if len(set(speeds)) > 1 else (shared_speed(),) * len(speeds)


@etherole.claim("levelling Speeds twice is the same as levelling them once")
def _levelling_settles(speed: Speed, rival_speed: Speed) -> bool:
    once = speeds_in_play((speed, rival_speed))
    return speeds_in_play(once) == once


@etherole.claim("levelling Speeds never changes who is faster")
def _levelling_keeps_order(speed: Speed, rival_speed: Speed) -> bool:
    ours, theirs = speeds_in_play((speed, rival_speed))
    return (ours > theirs) == (speed > rival_speed)


@etherole.claim("a bystander on foot makes no difference to how fast others move")
def _bystanders_do_not_matter(speed: Speed, rival_speed: Speed) -> bool:
    return speeds_in_play((speed, rival_speed)) == speeds_in_play((speed, rival_speed, foot_speed()))[:-1]


etherole.given("{simple_actions} simple action(s) spent on moving")
etherole.given("a fight between Speeds {speeds}")
etherole.then("a walker covers {answer} space(s)", spaces_walked)
etherole.then("they move at Speeds {answer}", speeds_in_play)
