"""A car's life, as one player plays it: got, customised, chased, dented and repaired."""

from dataclasses import dataclass, replace
from typing import Annotated

from aswritten import AlsoTakes, Illegal, Interval, Scene, Unspecified
from aswritten_fate.customising import customise, removal_roll, stripped_vehicle
from aswritten_fate.damage import cheapest_rescue, damaged_vehicle, rescued_roll
from aswritten_fate.group import Role
from aswritten_fate.incidental import drive_shifts, need_for_a_vehicle
from aswritten_fate.mismatches import Invocations, aspect_to_invoke, invocation_bonus, renewed_invocations
from aswritten_fate.overcome import Outcome, Rating, job_done, name_outcomes, outcome_of_shifts
from aswritten_fate.repair import repair_compel, vehicle_next_session
from aswritten_fate.stealing import car_driven_away, purchase, theft
from aswritten_fate.system import fate
from aswritten_fate.vehicles import Severity, Vehicle, counted_aspects, most_aspects, need_for_repair, new_vehicle

# Proofs run from a miss that no consequence makes up to a success with style.
Shifts = Annotated[int, Interval(ge=-7, le=3), AlsoTakes(ge=-500, le=500)]


@dataclass(frozen=True)
class Chase:
    """`invocations` are the free ones that are left, of the `speed_invocations` that it began with."""

    under_way: bool = False
    at_the_wheel: bool = True
    speed_invocations: Invocations = 0
    invocations: Invocations = 0


@dataclass(frozen=True)
class LastRoll:
    """This scene's latest Drive roll. `shifts` counts its invocations, but not the `consequence` taken for it."""

    made: bool = False
    shifts: Shifts = 0
    consequence: Severity | None = None


@dataclass(frozen=True)
class Session:
    """Whether the player has brought up the repairs in this session, and what that has earned.

    `starting_points` are the fate points that the player began it with, if a story says.
    """

    repairs_brought_up: bool = False
    fate_points: Annotated[int, Interval(ge=0, le=1), AlsoTakes(ge=-99, le=99)] = 0
    starting_points: Annotated[int, Interval(ge=3, le=3), AlsoTakes(ge=0, le=99)] | None = None


NO_CHASE, NO_ROLL, NEW_SESSION = Chase(), LastRoll(), Session()


@dataclass(frozen=True)
class ChaseAndRoll:
    chase: Chase
    last_roll: LastRoll


@dataclass(frozen=True)
class VehicleAndRoll:
    vehicle: Vehicle
    last_roll: LastRoll


@dataclass(frozen=True)
class VehicleAndSession:
    vehicle: Vehicle
    session: Session


life = Scene(fate, "life", "One car, from scene to scene and from session to session.")

life.move(sets="outcome", picks=["difficulty"])(theft)
life.move(sets="outcome", picks=["difficulty"])(purchase)
life.move(sets="vehicle")(car_driven_away)


@life.move(rolls={"crafts_outcome": customise}, picks=["shop", "tools", "tough_aspect"], cites="Custom Cars")
def add_aspect(vehicle: Vehicle, crafts_outcome: Outcome, tough_aspect: bool = False) -> Vehicle:
    """Try to add an aspect. The GM says whether it is one as tough as Rugged."""
    if not job_done(crafts_outcome):
        return vehicle
    return replace(vehicle, aspects=vehicle.aspects + 1, rugged=vehicle.rugged or tough_aspect)


@life.move(
    rolls={"crafts_outcome": removal_roll}, picks=["shop", "tools", "feasible", "tough_aspect"], cites="Custom Cars"
)
def remove_aspect(vehicle: Vehicle, crafts_outcome: Outcome, tough_aspect: bool = False) -> Vehicle:
    """Try to remove an aspect: the tough one, or another."""
    return stripped_vehicle(vehicle, tough_aspect) if job_done(crafts_outcome) else vehicle


@life.move(sets=["chase", "last_roll"], picks=["speed_invocations", "at_the_wheel"], cites="Vehicle Mismatches")
def begin_chase(
    speed_invocations: Invocations, at_the_wheel: bool = True, chase: Chase = NO_CHASE, last_roll: LastRoll = NO_ROLL
) -> ChaseAndRoll:
    """Begin a chase, with the free invocations that the gap in speed gives. It lasts until the scene ends."""
    if chase.under_way:
        raise Illegal("a chase is already under way")
    chase = replace(
        chase,
        under_way=True,
        at_the_wheel=at_the_wheel,
        speed_invocations=speed_invocations,
        invocations=speed_invocations,
    )
    return ChaseAndRoll(chase, _put_away(last_roll))


@life.move(
    sets=["chase", "last_roll"],
    rolls={"shifts": drive_shifts},
    picks=["difficulty"],
    cites=["Incidental Vehicles", "Vehicle Mismatches"],
)
def roll_drive(shifts: Shifts, chase: Chase = NO_CHASE, last_roll: LastRoll = NO_ROLL) -> ChaseAndRoll:
    """Roll Drive, in a chase or out of one. Each roll is an exchange, and the roll before it now stands."""
    invocations = max(chase.invocations, renewed_invocations(chase.speed_invocations))
    return ChaseAndRoll(
        replace(chase, invocations=invocations), replace(last_roll, made=True, shifts=shifts, consequence=None)
    )


@life.move(sets=["chase", "last_roll"], cites="Vehicle Mismatches")
def invoke(vehicle: Vehicle, chase: Chase = NO_CHASE, last_roll: LastRoll = NO_ROLL) -> ChaseAndRoll:
    """Spend a free invocation on a bonus to the last roll. Spending it on a reroll is left out."""
    _refuse_without_a_roll(last_roll)
    if chase.invocations <= 0:
        raise Illegal("no free invocation is left")
    if not aspect_to_invoke(counted_aspects(vehicle)):
        raise Illegal("the vehicle has no aspect to invoke")
    return ChaseAndRoll(
        replace(chase, invocations=chase.invocations - 1),
        replace(last_roll, shifts=last_roll.shifts + invocation_bonus()),
    )


@life.move(
    sets=["vehicle", "last_roll"], picks=["severity"], described_by=["severity"], cites=["Vehicle Damage", "Repair"]
)
def take_consequence(vehicle: Vehicle, severity: Severity, last_roll: LastRoll = NO_ROLL) -> VehicleAndRoll:
    """The car takes a consequence. If the last roll stands as a failure, the consequence goes to rescue it."""
    vehicle = damaged_vehicle(vehicle, severity)
    if last_roll.made and roll_outcome(last_roll) is Outcome.FAIL:
        _refuse_a_second_rescue(last_roll)
        last_roll = replace(last_roll, consequence=severity)
    return VehicleAndRoll(vehicle, last_roll)


@life.move(sets=["vehicle", "last_roll"], picks=["severity"], cites="Vehicle Damage")
def rescue_if_failed(
    vehicle: Vehicle, severity: Severity | None = None, last_roll: LastRoll = NO_ROLL
) -> VehicleAndRoll:
    """Take a consequence only if the last roll failed: the one named, or else the mildest that saves it, if any.

    It is a move of its own, so that an effect after `take_consequence` does not follow a roll that needed none.
    """
    if roll_outcome(last_roll) is Outcome.FAIL and (
        taken := severity or cheapest_rescue(vehicle, roll_shortfall(last_roll))
    ):
        return take_consequence(vehicle, taken, last_roll)
    return VehicleAndRoll(vehicle, last_roll)


@life.move(sets=["chase", "last_roll"], cites=["Vehicle Mismatches", "Vehicle Damage"])
def end_scene(chase: Chase = NO_CHASE, last_roll: LastRoll = NO_ROLL) -> ChaseAndRoll:
    """End the scene. Any chase is over, with its free invocations, and the last roll can no longer be changed."""
    chase = replace(chase, under_way=False, at_the_wheel=True, speed_invocations=0, invocations=0)
    return ChaseAndRoll(chase, _put_away(last_roll))


@life.move(sets="session", picks=["keeps_damage", "another_owner_spoke_first"], cites="Repair")
def bring_up_repairs(
    vehicle: Vehicle,
    role: Role,
    keeps_damage: bool,
    another_owner_spoke_first: bool = False,
    session: Session = NEW_SESSION,
) -> Session:
    """The player touches on the repairs that the car needs."""
    if not need_for_repair(vehicle):
        raise Illegal("the vehicle needs no repairs")
    if role is Role.INCIDENTAL:
        raise Unspecified("the book gives the compel only for a vehicle that is someone's aspect")
    earned = repair_compel(keeps_damage, mentions_so_far(session), another_owner_spoke_first)
    return replace(session, repairs_brought_up=True, fate_points=session.fate_points + earned)


@life.move(sets=["vehicle", "session"], picks=["keeps_damage"], cites="Repair")
def end_session(
    vehicle: Vehicle, role: Role, keeps_damage: bool = False, session: Session = NEW_SESSION
) -> VehicleAndSession:
    """End this game session, and start the next."""
    session = replace(session, repairs_brought_up=False, fate_points=0, starting_points=None)
    return VehicleAndSession(vehicle_next_session(vehicle, role, keeps_damage), session)


@life.bar(cites="Custom Cars")
def impossible_car(vehicle: Vehicle | None = None) -> None:
    """No move is made with a car that could not exist."""
    if vehicle:
        new_vehicle(vehicle.aspects, vehicle.rugged)


@life.bar(only=["theft", "purchase", "car_driven_away"], cites="Stealing a Car")
def second_car(vehicle: Vehicle | None = None) -> None:
    """A car is got once, at the start of its life."""
    if vehicle:
        raise Illegal("we already have our car, and a story follows only one")


@life.bar(only=["roll_drive"], cites="Incidental Vehicles")
def nothing_to_drive(vehicle: Vehicle | None = None, chase: Chase = NO_CHASE) -> None:
    """Nobody rolls Drive before they have a car, or in a chase on foot."""
    need_for_a_vehicle(vehicle is not None and chase.at_the_wheel)


@life.bar(
    only=["theft", "purchase", "car_driven_away", "add_aspect", "remove_aspect", "end_session"],
    cites=["Stealing a Car", "Custom Cars", "Repair"],
)
def on_the_road(chase: Chase = NO_CHASE, last_roll: LastRoll = NO_ROLL) -> None:
    """A scene with a chase or a Drive roll ends before the car is in a shop, or the session ends."""
    if chase.under_way or last_roll.made:
        raise Illegal("we are still on the road, so the scene must end first")


@fate.rule(cites=["Incidental Vehicles", "Vehicle Damage"])
def roll_outcome(last_roll: LastRoll) -> Outcome:
    """How the last Drive roll stands, with its invocations and any consequence taken for it."""
    _refuse_without_a_roll(last_roll)
    if last_roll.consequence:
        return rescued_roll(-last_roll.shifts, last_roll.consequence)
    return outcome_of_shifts(last_roll.shifts)


@fate.rule(cites="Vehicle Damage", unit="shift", works_out="shortfall")
def roll_shortfall(last_roll: LastRoll) -> int:
    """The gap that a consequence would have to make up. With no roll in play, a story may name one."""
    if not last_roll.made:
        raise Unspecified("nobody has rolled Drive in this scene, so nothing says how far a roll fell short")
    if roll_outcome(last_roll) is not Outcome.FAIL:
        raise Illegal("the Drive roll did not fail")
    _refuse_a_second_rescue(last_roll)
    return -last_roll.shifts


@fate.rule(cites="Repair", unit="mention", works_out="earlier_mentions")
def mentions_so_far(session: Session) -> int:
    """How often the player has brought up the repairs in this session. Only the first time counts."""
    return int(session.repairs_brought_up)


@fate.rule(cites="Repair", unit="fate point")
def fate_points_held(session: Session) -> int:
    """The player's fate points. Their refresh between sessions is not in this book."""
    if session.starting_points is None:
        raise Unspecified("nothing says how many fate points the player began this session with")
    return session.starting_points + session.fate_points


def _put_away(last_roll: LastRoll) -> LastRoll:
    return replace(last_roll, made=False, shifts=0, consequence=None)


def _refuse_without_a_roll(last_roll: LastRoll) -> None:
    if not last_roll.made:
        raise Illegal("nobody has rolled Drive yet")


def _refuse_a_second_rescue(last_roll: LastRoll) -> None:
    if last_roll.consequence:
        raise Unspecified("the book does not say whether two consequences can go to one roll")


def _any_car(vehicle: Vehicle, role: Role, crafts: Rating, drive: Rating) -> dict[str, object]:
    impossible_car(vehicle)
    return {"vehicle": vehicle, "role": role, "crafts": crafts, "drive": drive}


@life.claim("a vehicle's aspects change one at a time and stay within the maximum", start=_any_car)
def _aspects_stay_in_bounds(vehicle_before: Vehicle, vehicle: Vehicle) -> bool:
    return abs(vehicle.aspects - vehicle_before.aspects) <= 1 and 0 <= vehicle.aspects <= most_aspects()


@life.claim("only a consequence that the car carries has rescued a roll", start=_any_car)
def _rescues_are_paid_for(vehicle: Vehicle, last_roll: LastRoll) -> bool:
    return last_roll.consequence in (None, *vehicle.consequences)


fate.when("they try to steal a car", theft)
fate.when("they try to buy a car", purchase)
fate.when("they drive it away", car_driven_away)
fate.when("the mechanic tries to add an aspect", add_aspect)
fate.when("the mechanic tries to make it Rugged", add_aspect, tough_aspect=True)
fate.when("the mechanic tries to remove an aspect", remove_aspect)
fate.when("the mechanic tries to remove Rugged", remove_aspect, tough_aspect=True)
fate.when("an aspect comes off our car", remove_aspect, crafts_outcome=Outcome.SUCCESS)
fate.when("the chase begins", begin_chase)
fate.when("we roll Drive", roll_drive)
fate.when("we spend a free invocation", invoke)
fate.when("our car takes a {severity} consequence", take_consequence)
fate.when("if it fails, our car takes a {severity} consequence", rescue_if_failed)
fate.when("if it fails, our car takes a consequence", rescue_if_failed, severity="none")
fate.when("the scene ends", end_scene)
fate.when("the player brings up the repairs( this session)", bring_up_repairs)
fate.when("the session ends", end_session)
fate.when("the next session starts", end_session)
fate.then("we have {answer} free invocation(s) left", "chase.invocations")
fate.then("the player has earned {answer} fate point(s) this session", "session.fate_points")
name_outcomes("our roll", roll_outcome)
