"""Who may attack what."""

from enum import Enum, auto
from typing import Annotated

from annotated_types import Interval

from aswritten import GmDecides, Illegal, Unspecified
from aswritten_etherole.characters import Plugin, Role
from aswritten_etherole.system import etherole

CREW, CONSOLES = "Plugin: Useful Passengers/Crew", "Sub-Plugin: Exploding Consoles"


class WeaponKind(Enum):
    RANGED = auto()
    MELEE = auto()


Mounted = frozenset[WeaponKind]
Altitude = Annotated[int, Interval(ge=0, le=60_000)]

# A question that names no weapons is about who may use them, and so takes it that the vehicle has them.
FULLY_ARMED = frozenset(WeaponKind)


class Bearing(Enum):
    AHEAD = auto()
    ALONGSIDE = auto()
    BEHIND = auto()
    INSIDE = auto()


class Target(Enum):
    VEHICLE = auto()
    OCCUPANT = auto()
    PLAYER_STATION = auto()
    OTHER_STATION = auto()


class PassengerGunnery(Enum):
    ALWAYS = "A passenger may always use the mounted weapons."
    WITH_THE_PLUGIN = "A passenger may use them only under the Useful Crew plugin."


class Shelter(Enum):
    FROM_OUTSIDE = "A vehicle shelters its occupants only from attackers who are outside it."
    FROM_EVERYONE = "A vehicle shelters its occupants from every attacker, even a boarder."


class ConsoleTargets(Enum):
    STATIONS = "Exploding Consoles exposes only the stations of player characters."
    OCCUPANTS_TOO = "Exploding Consoles also lets an attacker pick out anyone aboard."


jet_altitude = etherole.parameter(
    "jet_altitude",
    30_000,
    "The height at which a jet is certainly beyond a rifle on the ground.",
    domain=Altitude,
    unit="foot/feet",
)
passenger_gunnery = etherole.ruling(
    "passenger_gunnery",
    PassengerGunnery.ALWAYS,
    "Does a passenger need the Useful Crew plugin to use a mounted weapon?",
    why="The Armed mod allows it without conditions, and the plugin still adds the gunner's powers.",
)
shelter = etherole.ruling(
    "shelter",
    Shelter.FROM_OUTSIDE,
    "Occupants cannot be targeted, so can a boarder attack them?",
    why="The book expects fights inside a vehicle, and there could be none otherwise.",
)
console_targets = etherole.ruling(
    "console_targets",
    ConsoleTargets.STATIONS,
    "With Exploding Consoles, can the people aboard be targeted directly?",
    why="The rule on defences hints that they can, but the plugin itself speaks only of stations.",
)


@etherole.rule(cites=("Vehicles In Combat", "Internal Vehicle Combat", "Armed", CREW))
def right_to_fire(
    role: Role,
    bearing: Bearing = Bearing.AHEAD,
    plugin: Plugin = Plugin.NONE,
    mounted_weapons: Mounted = FULLY_ARMED,
    wrecked: bool = False,
    gunner_left: bool = False,
    passengers_left: bool = False,
) -> bool:
    """Whether someone aboard may turn a mounted weapon on a target. Any direction will do but inwards."""
    if gunner_left or (passengers_left and role is Role.PASSENGER):
        raise Illegal(f"the {role.name.lower()} has left the vehicle")
    if wrecked or not mounted_weapons or bearing is Bearing.INSIDE:
        return False
    return role is Role.PILOT or passenger_gunnery() is PassengerGunnery.ALWAYS or plugin >= Plugin.USEFUL_CREW


@etherole.rule(cites=("Vehicle Defenses", "Boarding Actions", "Internal Vehicle Combat", CONSOLES))
def right_to_target(target: Target, attacker_aboard: bool = False, plugin: Plugin = Plugin.NONE) -> bool:
    """Whether an enemy may aim an attack at a vehicle, or at someone or something in it."""
    consoles = plugin is Plugin.EXPLODING_CONSOLES
    if target is Target.OCCUPANT:
        face_to_face = attacker_aboard and shelter() is Shelter.FROM_OUTSIDE
        return face_to_face or (consoles and console_targets() is ConsoleTargets.OCCUPANTS_TOO)
    return target is Target.VEHICLE or (target is Target.PLAYER_STATION and consoles)


@etherole.rule(cites="When Combat Is Not Possible")
def ability_to_engage(altitude: Altitude, anti_air_power: bool = False) -> bool:
    """Whether someone on the ground with a rifle can fight a jet."""
    if anti_air_power:
        raise Unspecified("anti-air powers are described elsewhere in the game")
    if altitude < jet_altitude():
        raise GmDecides("the GM says whether a lower jet is too far or too fast")
    return False


etherole.given("the enemy has come aboard", attacker_aboard=True)
etherole.given("it is unarmed", mounted_weapons=frozenset())
etherole.given("a jet at {altitude} feet")
etherole.given("the shooter has an anti-air power", anti_air_power=True)
etherole.then("a rifle on the ground cannot engage it", ability_to_engage, answer=False)
etherole.then("the/a {role} may fire on a target {bearing}", right_to_fire, answer=True)
etherole.then("the/a {role} may not fire on a target {bearing}", right_to_fire, answer=False)
etherole.then("the/a {role} may use a weapon on a target {bearing}", right_to_fire, answer=True)
etherole.then("the/a {role} may not use a weapon on a target {bearing}", right_to_fire, answer=False)
etherole.then("the enemy may target the/a/an {target}", right_to_target, answer=True)
etherole.then("the enemy may not target the/a/an {target}", right_to_target, answer=False)
etherole.then(
    "the enemy may not target anyone else's station", right_to_target, target=Target.OTHER_STATION, answer=False
)
