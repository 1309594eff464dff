"""The book's words: for its values and units, and for the people and things that a scenario speaks of."""

from aswritten_etherole.system import etherole

etherole.unit("die/dice", "dice")
etherole.unit("opposing die/opposing dice", "opposing_dice")
etherole.unit("hit", "hits")
etherole.unit("net hit", "net_hits")
etherole.unit("damage/damage", "damage")
etherole.unit("health/health", "health")
etherole.unit("Energy/Energy", "energy", "tank")
etherole.unit("day", "days")
etherole.unit("minute", "minutes")
etherole.unit("simple action", "simple_actions")
etherole.unit("passenger", "passengers")
etherole.unit("ton", "most_cargo")
etherole.unit("class/classes", "extra_room")
etherole.unit("asset point", "asset_points")
etherole.unit("point", "gm_price", "cost")
etherole.unit("foot/feet", "altitude")
etherole.unit("earlier purchase", "earlier_purchases")
etherole.unit("exotic environment", "exotic_environments")

_YES_AND_NO = {
    "aboard": ("aboard", "on foot"),
    "anti_air_power": ("an anti-air power", "no anti-air power"),
    "at_a_station": ("at a station", "no station"),
    "attacker_aboard": ("attacked from inside", "attacked from outside"),
    "common_space_travel": ("space travel common", "space travel rare"),
    "detected": ("noticed", "unnoticed"),
    "efficient": ("Efficient", "not Efficient"),
    "ejection_system": ("an ejection system", "no ejection system"),
    "hurt": ("hurt", "unhurt"),
    "moving": ("moving", "parked"),
    "own_energy": ("paid by the pilot", "paid by the vehicle"),
    "own_turn": ("on their own turn", "out of turn"),
    "parries": ("a Parry", "no Parry"),
    "piloted": ("piloted", "no pilot"),
    "gunner_left": ("the gunner gone", "the gunner aboard"),
    "parked": ("parked", "not parked"),
    "same_space": ("in the same space", "in another space"),
    "stopped": ("stopped", "moving"),
    "supplies": ("parts to hand", "no parts"),
    "technopath": ("a Technopath", "no Technopath"),
    "usual_hazard": ("a usual hazard", "an unusual hazard"),
    "wrecked": ("wrecked", "in working order"),
    "boarding_roll": ("they get in", "they are kept out"),
    "boarding_success": ("they get in", "they are kept out"),
    "flawless_soak": ("flawless", "not flawless"),
    "need_for_a_bail_roll": ("a roll", "no roll"),
}
for _name, (_yes, _no) in _YES_AND_NO.items():
    etherole.words(_name, {True: _yes, False: _no})

_ABOARD = "is in", "is aboard", "is riding in", "rides in"
etherole.thing(
    "vehicle",
    called=[
        *("car", "truck", "van", "tank", "bike", "motorcycle", "craft", "transport", "ship", "barge", "skiff"),
        *("boat", "submarine", "aircraft", "plane", "jet", "helicopter", "airship", "jeep"),
        *("enemy ship", "enemy vehicle"),
    ],
    kinds={"biological": ["animal", "mount", "horse", "beast", "creature"]},
    has={
        "design.vehicle_class": ["class"],
        "design.terrains": ["terrain", "mod"],
        "design.mods": ["mod"],
        "vehicle.max_health": ["maximum health"],
        "vehicle.damage": ["damage", "lethal damage", "damage left"],
        "vehicle.non_lethal": ["non-lethal damage"],
        "vehicle.wound_penalty": [],
        "vehicle.kind": [],
        "reserves.vehicle": ["Energy", "Energy left"],
        "max_energy": ["maximum Energy"],
        "armor": [],
        "maneuverability": [],
        "size": [],
        "vehicle_speed": ["Speed"],
        "passengers": [],
        "efficient": [],
        "ejection_system": [],
        "ride.parked": ["parked", "stationary"],
        "stat_block.speed": ["Speed"],
        "stat_block.size": [],
        "stat_block.maneuverability": [],
        "stat_block.passengers": ["passengers", "seats"],
        "stat_block.health": ["listed health"],
        "cargo_tons": ["cargo", "tons of cargo", "tons of cargo space"],
        "price": ["price", "cost"],
        "is_a_wreck": ["destroyed", "wrecked"],
        "defence_dice": ["defence pool"],
        "soak_pool": [],
        "dodge_pool": [],
        "parry_pool": [],
    },
)
etherole.thing(
    "character",
    person=True,
    called=["player", "rider", "jumper", "someone", "crew", "operator", "gunner", "owner"],
    kinds={"pilot": ["pilot", "driver", "is piloting", "is driving", "drives"], "passenger": ["passenger"]},
    has={
        **{name: [] for name in ("role", "physical", "mental", "social", "technopath")},
        **{name: [] for name in ("pilot", "mobility", "leadership", "close_combat")},
        **{name: [] for name in ("soak_pool", "dodge_pool", "parry_pool", "piloting_pool")},
        "defence_dice": ["defence pool"],
        "character_speed": ["Speed"],
        "supplies": ["parts", "parts and tools"],
        "asset_points": ["points"],
        "reserves.character": ["Energy", "Energy left"],
    },
    uses={"vehicle": ["is piloting", "pilots", "is driving", "drives", "owns", "has", "buys", "is buying", *_ABOARD]},
)
etherole.thing(
    "intruder", person=True, called=["boarder", "saboteur", "pirate", "raider"], uses={"vehicle": ["boards"]}
)
etherole.synonyms(
    {
        "carries": ["can carry"],
        "besides the pilot": ["plus the pilot"],
        "seat": ["passenger place", "passenger slot", "passenger seat"],
        "parts and tools": ["parts, tools and labor", "parts, tools and labour"],
        "gets in": ["gets on board"],
        "console": ["subsystem"],
        "adds": ["buys", "installs", "fits"],
        "air": ["flying"],
        "water": ["aquatic"],
        "point": ["asset point"],
        "maximum": ["max"],
        "armor": ["armour"],
        "bails out": ["jumps out", "leaps out"],
        "steps out": ["gets out", "exits"],
        "takes": ["suffers"],
        "has": ["has taken", "has suffered"],
        "no damage": ["undamaged"],
        "defence": ["defense"],
        "pool": ["dicepool", "dice pool"],
        "ejection system": ["Escape/Ejection System", "escape system"],
        **{f"chooses to {each}": [f"tries to {each}", f"{each} an attack"] for each in ("soak", "dodge", "parry")},
        "has room for": ["can carry", "can haul"],
        "passengers": ["passenger seats", "passenger places"],
        **{f"{each} with": [f"can {each} with"] for each in ("soak", "dodge", "parry")},
        "Maneuverability": ["Maneuverability Mod"],
        "the table plays with": ["we are playing with", "we play with", "we are using"],
    }
)
