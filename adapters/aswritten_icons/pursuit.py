"""The crunchy chase in play. Stories, the odds of a whole chase and best play all make these moves."""

from dataclasses import dataclass
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Origin, Scene, odds, we_read
from aswritten_icons.building import new_vehicle
from aswritten_icons.chases import (
    CRUNCHY,
    Action,
    BusyRound,
    Distance,
    Ending,
    Side,
    attack_penalty,
    distance_after_attack,
    distance_after_get_away,
    distance_after_trick,
    ending_by_distance,
    ending_without,
    get_away_test,
    right_to_act,
    trick_bonus,
    trick_test,
    uncontested_chase,
)
from aswritten_icons.outcomes import Degree, degree_of_success, outcome_of_test, rolled_effort
from aswritten_icons.scores import HIGHEST, Level, Margin
from aswritten_icons.sides import STAND_IN, Racer, after_hit, aim_of, coordination_of, driver_of, is_out, stand_in
from aswritten_icons.system import icons

Gap = Annotated[int, Interval(ge=1, le=10), AlsoTakes(ge=-8 * HIGHEST, le=8 * HIGHEST)]
# Where the distance moves once a round: the zones that an attack by the Chaser would add to the Escapee's action.
Reply = Annotated[int, Interval(ge=2, le=2), AlsoTakes(ge=-8 * HIGHEST, le=8 * HIGHEST)] | None
Hits = Annotated[int, Interval(ge=1, le=2), AlsoTakes(le=HIGHEST)]
AddedDifficulty = Annotated[int, Interval(ge=0, le=4), AlsoTakes(le=10)]

crunchy_chase = Scene(
    icons,
    "crunchy_chase",
    "A chase between two vehicles. Each round the Escapee acts, and then the Chaser attacks or only follows.",
    turns=[Side.ESCAPEE, Side.CHASER],
    wants={Side.ESCAPEE: Ending.ESCAPED, Side.CHASER: Ending.CAUGHT},
    cites=CRUNCHY,
    stalemate=GmDecides("play can come to a stalemate, and the book does not say how that ends"),
)


@dataclass(frozen=True)
class Leg:
    distance: int
    reply: int | None = None


@dataclass(frozen=True)
class Shot:
    distance: int
    reply: int | None
    escapee: Racer
    chaser: Racer


def _allowed(side: Side, action: Action) -> None:
    if not right_to_act(side, action):
        raise Illegal(f"the {side.value.title()} may not choose {action.value}")


def _reply(before: int, after: int, escapee_speed: int, chaser_speed: int) -> int | None:
    if we_read(BusyRound.A_MOVE_EACH):
        return None
    return distance_after_attack(before, escapee_speed, chaser_speed, Side.CHASER) - after


@crunchy_chase.move(
    by=Side.ESCAPEE, rolls={"margin": get_away_test}, described_by=["margin", "action"], sets=("distance", "reply")
)
def get_away(
    distance: Gap, escapee_speed: Level, chaser_speed: Level, margin: Margin, chaser_may_attack: bool = True
) -> Leg:
    """The Escapee tries to Get Away."""
    after = distance_after_get_away(distance, escapee_speed, chaser_speed, margin)
    return Leg(after, _reply(distance, after, escapee_speed + margin, chaser_speed) if chaser_may_attack else None)


@crunchy_chase.move(
    by=Side.ESCAPEE, rolls={"margin": trick_test}, described_by=["margin", "action"], sets=("distance", "reply")
)
def trick(
    distance: Gap,
    escapee_speed: Level,
    chaser_speed: Level,
    power_level: Level,
    margin: Margin,
    chaser_may_attack: bool = True,
) -> Leg:
    """The Escapee tries a Trick."""
    after = distance_after_trick(distance, escapee_speed, chaser_speed, power_level, margin)
    if not chaser_may_attack:
        return Leg(after)
    return Leg(after, _reply(distance, after, escapee_speed + trick_bonus(power_level, margin), chaser_speed))


@crunchy_chase.move(by=Side.CHASER)
def follow(distance: Gap, reply: Reply = None) -> None:
    """The Chaser takes no action of their own."""
    if reply is not None and ending_by_distance(distance):
        raise Illegal("the distance will settle the chase, so the Chaser must attack or hold fire")


@crunchy_chase.move(by=Side.CHASER, sets="reply")
def hold_fire(distance: Gap, reply: Reply = None) -> int | None:
    """Where the distance moves once a round, the Chaser passes up a last attack and lets it settle the chase."""
    if reply is None or not ending_by_distance(distance):
        raise Illegal("there is no last attack to pass up")
    return None


@icons.rule(
    cites=CRUNCHY,
    origin=Origin("this book's example of a maneuver; the core book's rule for attacks was not seen", "inferred"),
)
def attack_hits(aim: Level, target_coordination: Level, attack_difficulty: AddedDifficulty = 0) -> bool:
    """Whether an attack in a chase hits: a test against the target's Coordination, plus what the GM adds."""
    outcome = outcome_of_test(rolled_effort(aim), target_coordination + attack_difficulty)
    return degree_of_success(outcome) > Degree.FAILURE


@icons.rule(cites=CRUNCHY)
def damaging_hit(
    attacker: Side, escapee: Racer = STAND_IN, chaser: Racer = STAND_IN, attack_difficulty: AddedDifficulty = 0
) -> bool:
    """Whether one side lands a hit on the other. An attack that has no damage to do is not rolled."""
    own, target = (escapee, chaser) if attacker is Side.ESCAPEE else (chaser, escapee)
    if not target.damage_per_hit:
        return False
    return attack_hits(aim_of(own) or driver_of(own), coordination_of(target), attack_difficulty)


@crunchy_chase.move(
    by=[Side.ESCAPEE, Side.CHASER],
    mover="attacker",
    rolls={"hit": damaging_hit},
    described_by=["action", "attacker", "aim", "stamina", "target_drops_out"],
    sets=("distance", "reply", "escapee", "chaser"),
)
def attack(
    distance: Gap,
    escapee_speed: Level,
    chaser_speed: Level,
    attacker: Side,
    hit: bool,
    escapee: Racer = STAND_IN,
    chaser: Racer = STAND_IN,
    reply: Reply = None,
    chaser_may_attack: bool = True,
) -> Shot:
    """One side attacks. The distance moves only if the target is still in the chase."""
    _allowed(attacker, Action.ATTACK)
    if attacker is Side.CHASER and not chaser_may_attack:
        raise Illegal("the Chaser has nothing to attack with")
    if hit:
        escapee, chaser = (escapee, after_hit(chaser)) if attacker is Side.ESCAPEE else (after_hit(escapee), chaser)
    if is_out(escapee) or is_out(chaser):
        return Shot(distance, None, escapee, chaser)
    if attacker is Side.CHASER and reply is not None:
        return Shot(distance + reply, None, escapee, chaser)
    after = distance_after_attack(distance, escapee_speed, chaser_speed, attacker)
    if attacker is Side.CHASER or not chaser_may_attack:
        return Shot(after, None, escapee, chaser)
    return Shot(after, _reply(distance, after, escapee_speed - attack_penalty(), chaser_speed), escapee, chaser)


@crunchy_chase.move(by=Side.ESCAPEE)
def hold_back(escapee_may_hold_back: bool = False) -> None:
    """The Escapee takes no action. The book gives no turn order, so the GM may allow this."""
    if not escapee_may_hold_back:
        raise Illegal("the Escapee acts first in each round, unless the GM lets them hold back")


@crunchy_chase.each_round()
def chase_under_way(under_way: bool = False) -> bool:
    """A chase is on from its first round, even in a story that only gave its distance."""
    return True


@crunchy_chase.bar(only=["get_away"])
def right_to_get_away() -> None:
    """A Get Away must be open to the Escapee."""
    _allowed(Side.ESCAPEE, Action.GET_AWAY)


@crunchy_chase.bar(only=["trick"])
def right_to_trick() -> None:
    """A Trick must be open to the Escapee."""
    _allowed(Side.ESCAPEE, Action.TRICK)


@crunchy_chase.bar(but=["follow", "hold_fire"])
def contest_to_play(chaser_can_take_part: bool = True, escapee_can_take_part: bool = True) -> None:
    """A chase is played only if both sides can take part."""
    if uncontested_chase(chaser_can_take_part, escapee_can_take_part):
        raise Illegal("one side has no way to take part, so the chase is settled without a roll")


@crunchy_chase.bar(but=["follow", "hold_fire"])
def both_in_the_chase(escapee: Racer = STAND_IN, chaser: Racer = STAND_IN) -> None:
    """A house rule may disable a vehicle as a round starts. Nobody then acts, and the chase comes to its end."""
    if is_out(escapee) or is_out(chaser):
        raise Illegal("a vehicle is disabled, so the chase is over")


@crunchy_chase.ends()
def ending_so_far(
    distance: Gap, escapee: Racer = STAND_IN, chaser: Racer = STAND_IN, reply: Reply = None
) -> Ending | None:
    """How a chase in progress has ended, if it has. A side that is put out has lost at any distance."""
    if is_out(escapee):
        if is_out(chaser):
            raise GmDecides("the book does not say how a chase ends when both vehicles are disabled")
        return ending_without(Side.ESCAPEE)
    if is_out(chaser):
        return ending_without(Side.CHASER)
    return ending_by_distance(distance) if reply is None else None


@icons.rule(cites=CRUNCHY)
def chase(
    distance: Distance,
    escapee_speed: Level,
    chaser_speed: Level,
    escapee_coordination: Level,
    chaser_coordination: Level,
) -> Ending:
    """How a whole chase ends if the Escapee tries to Get Away every round and nobody attacks."""
    ending: Ending = crunchy_chase.play(
        {Side.ESCAPEE: get_away, Side.CHASER: follow},
        distance=distance,
        escapee_speed=escapee_speed,
        chaser_speed=chaser_speed,
        escapee_coordination=escapee_coordination,
        chaser_coordination=chaser_coordination,
        chaser_may_attack=False,
        under_way=True,
    )
    return ending


@icons.rule(cites=CRUNCHY)
def chase_of_tricks(
    distance: Distance, escapee_speed: Level, chaser_speed: Level, power_level: Level, chaser_coordination: Level
) -> Ending:
    """How a whole chase ends if the Escapee tries a Trick every round and nobody attacks."""
    ending: Ending = crunchy_chase.play(
        {Side.ESCAPEE: trick, Side.CHASER: follow},
        distance=distance,
        escapee_speed=escapee_speed,
        chaser_speed=chaser_speed,
        power_level=power_level,
        chaser_coordination=chaser_coordination,
        chaser_may_attack=False,
        under_way=True,
    )
    return ending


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
    ending: Ending = crunchy_chase.play(
        distance=distance,
        escapee_speed=escapee_speed,
        chaser_speed=chaser_speed,
        escapee_coordination=escapee_coordination,
        chaser_coordination=chaser_coordination,
        power_level=power_level,
        escapee=stand_in(hits_to_stop_escapee, escapee_coordination, escapee_aim),
        chaser=stand_in(hits_to_stop_chaser, chaser_coordination, chaser_aim),
        attack_difficulty=attack_difficulty,
        under_way=True,
    )
    return ending


@icons.claim("a chase of Tricks comes to an end")
def _tricks_end(
    distance: Distance, escapee_speed: Level, chaser_speed: Level, power_level: Level, chaser_coordination: Level
) -> bool:
    chances = odds(chase_of_tricks, distance, escapee_speed, chaser_speed, power_level, chaser_coordination)
    return sum(chances.get(ending, 0) for ending in Ending) == 1


def _two_armed_cars(level: Annotated[int, Interval(ge=3, le=4)]) -> dict[str, object]:
    escapee, chaser = (Racer(new_vehicle(each), damage_per_hit=level - 1) for each in (level, level + 1))
    return {"distance": level, "escapee": escapee, "chaser": chaser}


@crunchy_chase.claim("a chase keeps the Speeds that it began with, and stops once it is over", start=_two_armed_cars)
def _speeds_return(
    distance_before: Gap,
    escapee_before: Racer,
    chaser_before: Racer,
    reply_before: Reply,
    escapee: Racer,
    chaser: Racer,
) -> bool:
    pairs = (escapee_before, escapee), (chaser_before, chaser)
    same_speeds = all(before.vehicle.speed == after.vehicle.speed for before, after in pairs)
    return same_speeds and ending_so_far(distance_before, escapee_before, chaser_before, reply_before) is None


icons.given(
    "an Escapee of/with Speed {escapee_speed} is {distance} zone(s) ahead of a Chaser of/with Speed {chaser_speed}"
)
icons.given("the GM lets the Escapee hold back", escapee_may_hold_back=True)
icons.given("the Escapee's Tricks are level {power_level}")
icons.given("it takes {hits_to_stop_escapee} hit(s) to stop the Escapee and {hits_to_stop_chaser} to stop the Chaser")
icons.given("no attack can stop either side", hits_to_stop_escapee="none", hits_to_stop_chaser="none")
icons.given("the GM adds {attack_difficulty} to the difficulty of attacks")
icons.given("an attacker of Coordination {aim} fires at a target of Coordination {target_coordination}")
icons.when("the Escapee tries to get away", get_away)
icons.when("the Escapee tries to get away, with a margin of {margin}", get_away)
icons.when("the Escapee tries to get away and wins (the Coordination test )by {margin}", get_away)
icons.when("the Escapee tries a Trick", trick)
icons.when("the Escapee tries a Trick and wins (the test )by {margin}", trick)
icons.when("the Escapee tries a level {power_level} Trick, with a margin of {margin}", trick)
icons.when("the {attacker} attacks", attack)
icons.when("the {attacker} attacks and hits", attack, hit=True)
icons.when("the {attacker} attacks and misses", attack, hit=False)
icons.then("the gap is {answer} zone(s)", "distance")
icons.then("they are {answer} zone(s) apart", "distance")
icons.then("the Escapee is {answer} zone(s) ahead", "distance")
icons.then("the Escapee is away", ending_so_far, answer=Ending.ESCAPED)
icons.then("the Escapee is caught", ending_so_far, answer=Ending.CAUGHT)
icons.then("the chase goes on", ending_so_far, answer="none")
icons.then("the attack lands", attack_hits, answer=True)
icons.then("the attack misses", attack_hits, answer=False)
icons.then("the Escapee gets away in the end", chase, answer=Ending.ESCAPED)
icons.then("the Escapee is caught in the end", chase, answer=Ending.CAUGHT)
icons.then("Tricks alone get the Escapee away", chase_of_tricks, answer=Ending.ESCAPED)
icons.then("the Escapee gets away under best play", full_chase, answer=Ending.ESCAPED)
