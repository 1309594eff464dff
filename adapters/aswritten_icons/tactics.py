"""A whole crunchy chase in which both sides choose among all their actions."""

from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Annotated

from annotated_types import Interval

from aswritten import AlsoTakes, Finished, GmDecides, Origin, choose, play_out
from aswritten_icons.chases import (
    CRUNCHY,
    Action,
    BusyRound,
    Distance,
    Ending,
    Side,
    attack_penalty,
    busy_round,
    chase_to_play,
    distance_after_attack,
    distance_after_get_away,
    distance_after_trick,
    ending_by_distance,
    ending_without,
    get_away_test,
    goal,
    right_to_act,
    trick_bonus,
    trick_test,
)
from aswritten_icons.outcomes import Degree, degree_of_success, outcome_of_test, rolled_effort
from aswritten_icons.scores import HIGHEST, Level
from aswritten_icons.system import icons

Hits = Annotated[int, Interval(ge=1, le=2), AlsoTakes(le=HIGHEST)]
AddedDifficulty = Annotated[int, Interval(ge=0, le=4), AlsoTakes(le=10)]


class NoAction(Enum):
    FOLLOW = "follow"


@dataclass(frozen=True)
class Move:
    """The new distance, and the Escapee's Speed for the round."""

    distance: int
    speed: int


@dataclass(frozen=True)
class Standing:
    """How things stand as a round begins. Hits of None mean that no attack can stop that side."""

    distance: int
    hits_to_stop_escapee: int | None
    hits_to_stop_chaser: int | None


@icons.rule(
    cites=CRUNCHY,
    origin=Origin("this book's example of a maneuver; the core book's rule for attacks was not seen", "inferred"),
)
def attack_hits(aim: Level, target_coordination: Level, attack_difficulty: AddedDifficulty = 0) -> bool:
    """Whether an attack in a chase hits: a test against the target's Coordination, plus what the GM adds."""
    outcome = outcome_of_test(rolled_effort(aim), target_coordination + attack_difficulty)
    return degree_of_success(outcome) > Degree.FAILURE


@icons.rule(cites=CRUNCHY)
def escapees_move(
    action: Action,
    distance: Distance,
    escapee_speed: Level,
    chaser_speed: Level,
    escapee_coordination: Level,
    chaser_coordination: Level,
    power_level: Level,
) -> Move:
    """Where the Escapee's action leaves the chase, once any test for it is rolled."""
    before = distance, escapee_speed, chaser_speed
    if action is Action.GET_AWAY:
        margin = get_away_test(escapee_coordination, chaser_coordination)
        return Move(distance_after_get_away(*before, margin), escapee_speed + margin)
    if action is Action.TRICK:
        margin = trick_test(power_level, chaser_coordination)
        return Move(
            distance_after_trick(*before, power_level, margin), escapee_speed + trick_bonus(power_level, margin)
        )
    return Move(distance_after_attack(*before, Side.ESCAPEE), escapee_speed - attack_penalty())


def _settled(distance: int, to_stop_escapee: int | None, to_stop_chaser: int | None) -> Standing | Finished[Ending]:
    """An attack is settled before the distance moves, so a side that is stopped has lost at any distance."""
    if to_stop_escapee == 0 or to_stop_chaser == 0:
        return Finished(ending_without(Side.ESCAPEE if to_stop_escapee == 0 else Side.CHASER))
    ending = ending_by_distance(distance)
    return Finished(ending) if ending else Standing(distance, to_stop_escapee, to_stop_chaser)


@icons.rule(cites=CRUNCHY)
def full_chase(
    distance: Distance,
    escapee_speed: Level,
    chaser_speed: Level,
    escapee_coordination: Level,
    chaser_coordination: Level,
    power_level: Level,
    hits_to_stop_escapee: Hits | None,
    hits_to_stop_chaser: Hits | None,
    attack_difficulty: AddedDifficulty = 0,
    escapee_aim: Level | None = None,
    chaser_aim: Level | None = None,
) -> Ending:
    """How a whole chase ends if both sides play their best, with every action open to them.

    Each round the Escapee tries to Get Away, tries a Trick or attacks, and then the Chaser attacks or only follows.
    The power level is that of the Escapee's Tricks. A side attacks with its Coordination, unless its aim is given.
    Hits of none mean that no attack can stop that side.
    """
    escapee_actions = tuple(action for action in Action if right_to_act(Side.ESCAPEE, action))
    chaser_actions = (
        (NoAction.FOLLOW, Action.ATTACK) if right_to_act(Side.CHASER, Action.ATTACK) else (NoAction.FOLLOW,)
    )
    escapee_wants, chaser_wants = goal(Side.ESCAPEE), goal(Side.CHASER)
    one_move = busy_round() is BusyRound.ONE_MOVE
    scores = escapee_speed, chaser_speed, escapee_coordination, chaser_coordination, power_level
    # Many rolls come to the same standing. The cache lives for one answer, so it never meets a second ruleset.
    settled = cache(_settled)

    def one_round(start: Standing) -> Standing | Finished[Ending]:
        distance, to_stop_escapee, to_stop_chaser = (
            start.distance,
            start.hits_to_stop_escapee,
            start.hits_to_stop_chaser,
        )
        action = choose(Side.ESCAPEE, escapee_actions, wants=escapee_wants)
        if action is Action.ATTACK and to_stop_chaser:
            to_stop_chaser -= attack_hits(escapee_aim or escapee_coordination, chaser_coordination, attack_difficulty)
        move = escapees_move(action, distance, *scores)
        so_far = settled(move.distance, to_stop_escapee, to_stop_chaser)
        if to_stop_chaser == 0 or (isinstance(so_far, Finished) and not one_move):
            return so_far
        if choose(Side.CHASER, chaser_actions, wants=chaser_wants) is NoAction.FOLLOW:
            return so_far
        if to_stop_escapee:
            to_stop_escapee -= attack_hits(chaser_aim or chaser_coordination, escapee_coordination, attack_difficulty)
        before = (distance, move.speed) if one_move else (move.distance, escapee_speed)
        return settled(distance_after_attack(*before, chaser_speed, Side.CHASER), to_stop_escapee, to_stop_chaser)

    start = settled(distance, hits_to_stop_escapee, hits_to_stop_chaser)
    if isinstance(start, Finished):
        return start.outcome
    stalemate = GmDecides("play can come to a stalemate, and the book does not say how that ends")
    return play_out(one_round, start, stalemate=stalemate)


icons.requires(chase_to_play, of=[full_chase])

icons.given("the Escapee's Tricks are level {power_level}")
icons.given("it takes {hits_to_stop_escapee} hit(s) to stop the Escapee and {hits_to_stop_chaser} to stop the Chaser")
icons.given("no attack can stop either side", hits_to_stop_escapee="none", hits_to_stop_chaser="none")
icons.given("the GM adds {attack_difficulty} to the difficulty of attacks")
icons.given("an attacker of Coordination {aim} fires at a target of Coordination {target_coordination}")
icons.then("the attack lands", attack_hits, answer=True)
icons.then("the attack misses", attack_hits, answer=False)
icons.then("the Escapee gets away under best play", full_chase, answer=Ending.ESCAPED)
