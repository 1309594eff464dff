"""Who may attack what."""

from enum import Enum
from typing import Annotated

from aswritten import GmDecides, Illegal, Interval, Unspecified, we_read
from aswritten_etherole.characters import Plugin, Role
from aswritten_etherole.system import etherole

CREW, CONSOLES = "Plugin: Useful Passengers/Crew", "Sub-Plugin: Exploding Consoles"


WeaponKind = Enum("WeaponKind", "RANGED MELEE")
Mounted = frozenset[WeaponKind]
Altitude = Annotated[int, Interval(ge=0, le=60_000)]

# A question that names no weapons is about who may use them, and so takes it that the vehicle has them.
FULLY_ARMED = frozenset(WeaponKind)
Bearing = Enum("Bearing", "AHEAD ALONGSIDE BEHIND INSIDE")
Target = Enum("Target", "VEHICLE OCCUPANT PLAYER_STATION OTHER_STATION")


@etherole.ruling(why="The Armed mod allows it without conditions, and the plugin still adds the gunner's powers.")
class PassengerGunnery(Enum):
    """Does a passenger need the Useful Crew plugin to use a mounted weapon?"""

    ALWAYS = "A passenger may always use the mounted weapons."
    WITH_THE_PLUGIN = "A passenger may use them only under the Useful Crew plugin."


@etherole.ruling(why="The book expects fights inside a vehicle, and there could be none otherwise.")
class Shelter(Enum):
    """Occupants cannot be targeted, so can a boarder attack them?"""

    FROM_OUTSIDE = "A vehicle shelters its occupants only from attackers who are outside it."
    FROM_EVERYONE = "A vehicle shelters its occupants from every attacker, even a boarder."


@etherole.ruling(why="The rule on defences hints that they can, but the plugin itself speaks only of stations.")
class ConsoleTargets(Enum):
    """With Exploding Consoles, can the people aboard be targeted directly?"""

    STATIONS = "Exploding Consoles exposes only the stations of player characters."
    OCCUPANTS_TOO = "Exploding Consoles also lets an attacker pick out anyone aboard."


jet_altitude = etherole.parameter(
    "jet_altitude",
    30_000,
    "The height at which a jet is certainly beyond a rifle on the ground.",
    domain=Altitude,
    unit="foot/feet",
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
    return role is Role.PILOT or we_read(PassengerGunnery.ALWAYS) or plugin >= Plugin.USEFUL_CREW


@etherole.rule(cites=("Vehicle Defenses", "Boarding Actions", "Internal Vehicle Combat", CONSOLES))
def right_to_target(target: Target, attacker_aboard: bool = False, plugin: Plugin = Plugin.NONE) -> bool:
    """Whether an enemy may aim an attack at a vehicle, or at someone or something in it."""
    consoles = plugin is Plugin.EXPLODING_CONSOLES
    if target is Target.OCCUPANT:
        face_to_face = attacker_aboard and we_read(Shelter.FROM_OUTSIDE)
        return face_to_face or (consoles and we_read(ConsoleTargets.OCCUPANTS_TOO))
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
