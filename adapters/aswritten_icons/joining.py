"""Before a chase: a hero with no vehicle takes a side."""

from dataclasses import replace

from aswritten import Illegal, Scene
from aswritten_icons.chases import Side
from aswritten_icons.lining_up import time_to_prepare
from aswritten_icons.movement import ON_FOOT, RELATIVE, Turn, speed_without_vehicle, turn_with_bonus
from aswritten_icons.scores import Level
from aswritten_icons.sides import Runner
from aswritten_icons.system import icons

joining = Scene(icons, "joining", "A hero with no vehicle takes a side, before a chase begins.", cites=ON_FOOT)

joining.move(picks=["boosted"])(turn_with_bonus)
joining.bar()(time_to_prepare)


@joining.move(sets="runner", picks=["side", "power_level"])
def join_by_power(side: Side, power_level: Level, gm_admits_them: bool | None = None) -> Runner:
    """A hero takes one side of the chase, by a movement power."""
    return Runner(side, speed_without_vehicle(power_level, gm_admits_them))


@joining.move(sets="edged", picks=["side"], cites=RELATIVE)
def join_with_edge(side: Side, turn: Turn) -> Runner:
    """A hero takes one side of the chase, and uses their edge in every round as they have in this turn."""
    return Runner(side, turn.speed, turn.coordination)


@joining.move(picks=["speed", "coordination"], cites=RELATIVE)
def next_turn(turn: Turn, speed: Level, coordination: Level) -> Turn:
    """A turn that starts with these scores, and with the edge not yet used."""
    return replace(turn, speed=speed, coordination=coordination, bonuses_used=0)


@joining.bar()
def side_to_take(runner: Runner | None = None, edged: Runner | None = None) -> None:
    """A hero joins a chase once, on one side."""
    if runner or edged:
        raise Illegal("they have already taken a side")


icons.when("they put the bonus on {boosted}", turn_with_bonus)
icons.when("they flee by that power", join_by_power, side=Side.ESCAPEE)
icons.when("they give chase by that power", join_by_power, side=Side.CHASER)
icons.when("they flee at/with this turn's Speed/Coordination", join_with_edge, side=Side.ESCAPEE)
icons.when("they give chase at/with this turn's Speed/Coordination", join_with_edge, side=Side.CHASER)
icons.when("they start the next turn with Speed {speed} and Coordination {coordination}", next_turn)
