"""The situations that players ask about, most important first. Rolls are unspecified until the table picks a die."""

from aswritten_etherole.bailing_out import Landing, bail_action, bail_opposition, bail_roll
from aswritten_etherole.boarding import boarding_roll
from aswritten_etherole.buying import Design, price
from aswritten_etherole.characters import Plugin, Role
from aswritten_etherole.classes import cargo_tons, piloting_pool
from aswritten_etherole.consoles import damage_to_operator
from aswritten_etherole.damage import Kind, Vehicle, fatal_hit
from aswritten_etherole.defences import dodge_pool, soak_pool
from aswritten_etherole.energy import Reserves, max_energy
from aswritten_etherole.mods import Mod, stat_block
from aswritten_etherole.passengers import Ride
from aswritten_etherole.raid import Enemy, raid
from aswritten_etherole.repairs import vehicle_after_repairs, vehicle_after_rest
from aswritten_etherole.sabotage import Whereabouts, guarding_pool
from aswritten_etherole.speed import spaces_moved, speeds_in_play
from aswritten_etherole.system import etherole, life
from aswritten_etherole.terrain import Terrain, terrain_cost
from aswritten_etherole.weapons import Target, right_to_target

answer = etherole.usual
_MOTORCYCLE, _CAR, _VAN, _BUS = 1, 2, 3, 4
_GROUND = frozenset({Terrain.GROUND})
_FROM_A_VAN = {"vehicle_speed": 3, "character_speed": 1}
_FROM_A_CAR = {"vehicle_speed": 2, "character_speed": 1}
_JUMPER = {"physical": 3, "mobility": 3}
_PILOT = {"mental": 3, "pilot": 3, "armor": 0}
_HURT_HORSE = Vehicle(max_health=7, kind=Kind.BIOLOGICAL, damage=3, non_lethal=4)

answer("A jump from a van with 6 dice", bail_roll, given=_JUMPER | _FROM_A_VAN, outcome=Landing.SAFE)
answer("A jump from a car with 6 dice", bail_roll, given=_JUMPER | _FROM_A_CAR, outcome=Landing.HURT)
answer("A jump from a van at full speed", bail_opposition, given=_FROM_A_VAN)
answer("A jump from a car at full speed", bail_opposition, given=_FROM_A_CAR)

answer("A motorcycle's Soak, with Mental + Pilot of 6", soak_pool, given=_PILOT, maneuverability=6)
answer("A bus's Soak, with Mental + Pilot of 6", soak_pool, given=_PILOT, maneuverability=-2)
answer("A car's Dodge, with Mental + Pilot of 6", dodge_pool, given=_PILOT, maneuverability=3)
answer("A cruiser's Dodge, with Mental + Pilot of 6", dodge_pool, given=_PILOT, maneuverability=-6)
answer("A hit for 10 wrecks a van with 10 health", fatal_hit, max_health=10, earlier_damage=0, hit=10)
answer("A second hit for 6 wrecks a van with 10 health", fatal_hit, max_health=10, earlier_damage=6, hit=6)
answer("Boarding with 6 dice against 6", boarding_roll, dice=6, opposing_dice=6, outcome=True)

answer(
    "A van with Extra Fuel and Maneuverability Mod 1",
    price,
    design=Design(_VAN, _GROUND, mods=(Mod.EXTRA_FUEL, Mod.MANEUVERABILITY_1)),
)
answer(
    "A flying car with an ejection system",
    price,
    design=Design(_CAR, _GROUND | {Terrain.AIR}, mods=(Mod.EJECTION_SYSTEM,)),
)
answer("An Efficient amphibious van", price, design=Design(_VAN, _GROUND | {Terrain.WATER}, mods=(Mod.EFFICIENT,)))
answer(
    "A car with Extra Passengers 1 and 2 Extra Fuel",
    price,
    design=Design(_CAR, _GROUND, mods=(Mod.EXTRA_PASSENGERS_1, Mod.EXTRA_FUEL, Mod.EXTRA_FUEL)),
)
answer("A full tank with Extra Fuel bought once", max_energy, extra_fuel=1)
answer("A full tank with no Extra Fuel", max_energy, extra_fuel=0)
answer("Cargo in a van with 5 passengers", cargo_tons, vehicle_class=_VAN, passengers=5)
answer("Cargo in a bus with 30 passengers", cargo_tons, vehicle_class=_BUS, passengers=30)
answer("A motorcycle with no optional mods", stat_block, vehicle_class=_MOTORCYCLE)
answer("A car with Extra Passengers 1", stat_block, vehicle_class=_CAR, mods=(Mod.EXTRA_PASSENGERS_1,))
answer("A van with Maneuverability Mod 1", stat_block, vehicle_class=_VAN, mods=(Mod.MANEUVERABILITY_1,))
answer("A bus with Maneuverability Mod 2", stat_block, vehicle_class=_BUS, mods=(Mod.MANEUVERABILITY_2,))

answer("The action for a passenger to bail out", bail_action, role=Role.PASSENGER)
answer("The action for the pilot to eject", bail_action, role=Role.PILOT, ejection_system=True)
answer(
    "A van with 6 damage after 2 days of repairs",
    vehicle_after_repairs,
    vehicle=Vehicle(max_health=10, damage=6, wound_penalty=3),
    days=2,
)
answer("A hurt horse after a week's rest", vehicle_after_rest, vehicle=_HURT_HORSE, days=7)
answer("A hurt horse after 20 minutes' rest", vehicle_after_rest, vehicle=_HURT_HORSE, minutes=20)

answer("A boarder may attack those aboard", right_to_target, target=Target.OCCUPANT, attacker_aboard=True)
answer(
    "Exploding Consoles lets a gunner pick a passenger",
    right_to_target,
    target=Target.OCCUPANT,
    plugin=Plugin.EXPLODING_CONSOLES,
)
answer(
    "A bus pilot with 6 dice resists sabotage",
    guarding_pool,
    defender_mental=3,
    defender_pilot=3,
    defender_role=Role.PILOT,
    maneuverability=-2,
)
answer("The operator of a 10-health console hit for 5", damage_to_operator, console_health=10, hit=5)
answer("The operator of a 10-health console hit for 14", damage_to_operator, console_health=10, hit=14)

answer("The cost of going by ground and water", terrain_cost, terrains=_GROUND | {Terrain.WATER})

answer("A van's move in two simple actions", spaces_moved, speed=3, simple_actions=2)
answer("The Speeds to move by, when two cars have Speed 2", speeds_in_play, speeds=(2, 2))
answer("Steering a bus with Mental + Pilot of 6", piloting_pool, mental=3, pilot=3, maneuverability=-2)

_NEW_VAN = {"design": Design(_VAN, _GROUND), "reserves": Reserves(vehicle=5, character=3), "ride": Ride()}
life.usual("A van, fuelled, with a pilot and a passenger", given=_NEW_VAN)
raid.usual("Boarders alongside a van", maneuverability=0)
raid.usual("An enemy inside a van", maneuverability=0, enemy=Enemy(Whereabouts.INSIDE))
