"""Which trait a test uses: the vehicle's or the character's."""

from enum import Enum

from aswritten import Origin, we_read
from aswritten_icons.building import Vehicle
from aswritten_icons.chases import CRUNCHY
from aswritten_icons.scores import Level, RaisedLevel, Small, VehicleLevel
from aswritten_icons.system import icons
from aswritten_icons.wrecks import ABILITIES, working


class Task(Enum):
    KEEPING_PACE = "keeping pace in a chase"
    TOWING = "towing"
    LIFTING = "lifting"
    DRIVING = "driving or piloting"
    MOUNTED_WEAPON = "attacking with a mounted weapon"
    CARRIED_WEAPON = "attacking with a weapon that is not mounted"
    RAMMING = "ramming"


class Trait(Enum):
    VEHICLE_SPEED = "the vehicle's Speed"
    VEHICLE_STRENGTH = "the vehicle's Strength"
    VEHICLE_PROWESS = "the vehicle's Prowess"
    VEHICLE_COORDINATION = "the vehicle's Coordination"
    CHARACTER_COORDINATION = "the character's Coordination"


class Specialty(Enum):
    UNTRAINED = "no fitting specialty"
    SPECIALIST = "Specialist"
    EXPERT = "Expert"
    MASTER = "Master"


@icons.ruling(
    why="The general rule is stated outright, and the passages that name people can be read as naming their vehicles."
)
class OpposedDriver(Enum):
    """Whose Coordination counts in a chase test or against a maneuver: the vehicle's or the driver's?"""

    THE_VEHICLE = "Chase tests and maneuvers use the vehicle's Coordination, as all driving does."
    THE_CHARACTER = "Chase tests and maneuvers use the driver's own Coordination."


@icons.ruling(why="The Vehicle power is named first, and the alternative is there for those without a vehicle.")
class TrickPower(Enum):
    """Which power does a vehicle use for a Trick?"""

    THE_VEHICLE_POWER = "A vehicle's Trick uses the level of the Vehicle power."
    THE_TRAVEL_POWER = "A vehicle's Trick uses its travel power, with any levels bought for it."


usual_traits = icons.table(
    "usual_traits",
    {
        Task.KEEPING_PACE: Trait.VEHICLE_SPEED,
        Task.TOWING: Trait.VEHICLE_STRENGTH,
        Task.LIFTING: Trait.VEHICLE_STRENGTH,
        Task.DRIVING: Trait.VEHICLE_COORDINATION,
        Task.MOUNTED_WEAPON: Trait.VEHICLE_COORDINATION,
        Task.CARRIED_WEAPON: Trait.CHARACTER_COORDINATION,
        Task.RAMMING: Trait.VEHICLE_PROWESS,
    },
    "The trait for each task, unless the GM says otherwise.",
    keys=Task,
    values=Trait,
    more_rows=True,
)
specialty_bonuses = icons.table(
    "specialty_bonuses",
    {Specialty.SPECIALIST: 1, Specialty.EXPERT: 2, Specialty.MASTER: 3},
    "What a fitting specialty adds to a test.",
    keys=Specialty,
    values=Small,
    more_rows=True,
    origin=Origin("a players' forum thread on specialties", "one source; this book's example confirms Expert"),
)


@icons.rule(cites=ABILITIES)
def trait_used(task: Task, gm_prefers_the_gunner: bool = False) -> Trait:
    """The trait that a task is tested on. The GM may give a mounted weapon to the character's own Coordination."""
    if task is Task.MOUNTED_WEAPON and gm_prefers_the_gunner:
        return Trait.CHARACTER_COORDINATION
    return usual_traits[task]


@icons.rule(cites=ABILITIES)
def trait_level(
    vehicle: Vehicle, character_coordination: Level, task: Task, gm_prefers_the_gunner: bool = False
) -> int:
    """The number that a character in a vehicle brings to a task, before any specialty."""
    trait = trait_used(task, gm_prefers_the_gunner)
    # A weapon in the hand is all that still works in a wreck.
    if task is not Task.CARRIED_WEAPON:
        working(vehicle)
    if trait in (Trait.VEHICLE_SPEED, Trait.VEHICLE_COORDINATION):
        return speed_in_play(vehicle) if trait is Trait.VEHICLE_SPEED else coordination_in_play(vehicle)
    return {
        Trait.VEHICLE_STRENGTH: vehicle.strength,
        Trait.VEHICLE_PROWESS: vehicle.prowess,
        Trait.CHARACTER_COORDINATION: character_coordination,
    }[trait]


@icons.rule(cites=ABILITIES)
def specialty_bonus(specialty: Specialty) -> int:
    """What a specialty such as Drive or Pilot adds, where the GM agrees that it fits."""
    return 0 if specialty is Specialty.UNTRAINED else specialty_bonuses[specialty]


@icons.rule(cites=ABILITIES)
def handling(
    vehicle_coordination: RaisedLevel, character_coordination: Level, specialty: Specialty = Specialty.UNTRAINED
) -> int:
    """What a character drives or pilots with: the vehicle's Coordination in place of their own, and a specialty."""
    own = trait_used(Task.DRIVING) is Trait.CHARACTER_COORDINATION
    return (character_coordination if own else vehicle_coordination) + specialty_bonus(specialty)


@icons.rule(cites=(ABILITIES, "Maneuvers in Vehicle Combat", CRUNCHY))
def opposed_handling(
    vehicle_coordination: RaisedLevel, character_coordination: Level, specialty: Specialty = Specialty.UNTRAINED
) -> int:
    """What a driver brings to a chase test, and the difficulty of a maneuver against them."""
    if we_read(OpposedDriver.THE_CHARACTER):
        return character_coordination + specialty_bonus(specialty)
    return handling(vehicle_coordination, character_coordination, specialty)


@icons.rule(cites=CRUNCHY)
def trick_level(power_level: VehicleLevel, travel_level: RaisedLevel) -> int:
    """The level that a vehicle tests for a Trick, and adds to its Speed if it wins."""
    return travel_level if we_read(TrickPower.THE_TRAVEL_POWER) else power_level


@icons.rule(cites=ABILITIES)
def speed_in_play(vehicle: Vehicle) -> int:
    """The Speed of a vehicle that can still be driven."""
    return working(vehicle).speed


@icons.rule(cites=ABILITIES, works_out="vehicle_coordination")
def coordination_in_play(vehicle: Vehicle) -> int:
    """The Coordination of a vehicle that can still be driven."""
    return working(vehicle).coordination


@icons.rule(cites="Vehicle", works_out="travel_level")
def travel_level_in_play(vehicle: Vehicle) -> int:
    """The level of the travel power of a vehicle that can still travel."""
    return working(vehicle).travel_level


@icons.claim("a nimbler driver handles a vehicle better")
def _nimbler_is_better(vehicle_coordination: RaisedLevel, character_coordination: Level) -> bool:
    return handling(vehicle_coordination, character_coordination + 1) > handling(
        vehicle_coordination, character_coordination
    )


icons.given("a driver of Coordination {character_coordination} in a vehicle of Coordination {vehicle_coordination}")
icons.given("the GM lets gunners use their own Coordination", gm_prefers_the_gunner=True)
icons.then("they drive at {answer}", handling)
icons.then("they bring {answer} to a contest of driving", opposed_handling)
icons.then("(a ){task} is tested at {answer}", trait_level)
