"""Who may attack what."""

from enum import Enum, auto

from aswritten_etherole.characters import Plugin, Role
from aswritten_etherole.system import etherole

CREW, CONSOLES = "Plugin: Useful Passengers/Crew", "Sub-Plugin: Exploding Consoles"


class WeaponKind(Enum):
    RANGED = auto()
    MELEE = auto()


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
def right_to_fire(role: Role, bearing: Bearing = Bearing.AHEAD, plugin: Plugin = Plugin.NONE) -> bool:
    """Whether someone aboard may turn a mounted weapon on a target. Any direction will do but inwards."""
    if bearing is Bearing.INSIDE:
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


etherole.given("the enemy has come aboard", attacker_aboard=True)
etherole.then("the/a {role} may fire on a target {bearing}", right_to_fire, answer=True)
etherole.then("the/a {role} may not fire on a target {bearing}", right_to_fire, answer=False)
etherole.then("the enemy may target the/a/an {target}", right_to_target, answer=True)
etherole.then("the enemy may not target the/a/an {target}", right_to_target, answer=False)
etherole.then(
    "the enemy may not target anyone else's station", right_to_target, target=Target.OTHER_STATION, answer=False
)
