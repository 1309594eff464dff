"""The book's words: for its values and units, and for the people and things that a scenario speaks of."""

from aswritten_icons.system import icons

icons.unit("zone", "distance")
icons.unit("passenger", "passengers")
icons.unit("form", "forms")
icons.unit("point", "defence", "rival_defence")
icons.unit("failure", "failure_limit")
icons.unit("free tag", "free_tags")
icons.unit("Speed/Speed", "trick_bonus", "speed_gain", "attack_penalty")


def _yes_and_no(name: str, yes: str, no: str, unsaid: str = "") -> None:
    icons.words(name, {True: yes, False: no} | ({None: unsaid} if unsaid else {}))


_yes_and_no("chaser_hindered", "the Chaser hindered", "the Chaser ready")
_yes_and_no("escapee_hindered", "the Escapee hindered", "the Escapee ready")
_yes_and_no("chaser_can_take_part", "a Chaser who can take part", "a Chaser who cannot take part")
_yes_and_no("escapee_can_take_part", "an Escapee who can take part", "an Escapee who cannot take part")
_yes_and_no("target_drops_out", "the target put out", "the target still in")
_yes_and_no("shield_waived", "the shield waived", "the shield standing")
_yes_and_no("shot_hits", "a called shot that hits", "a called shot that misses")
_yes_and_no("gm_prefers_the_gunner", "gunners on their own Coordination", "guns on the vehicle's Coordination")
_yes_and_no("rolled_at_random", "a rolled power", "a picked power")
_yes_and_no("is_movement_power", "a movement power", "not a movement power")
_yes_and_no("gm_admits_them", "the GM's leave", "the GM's refusal", "not asked yet")
_yes_and_no("gm_allows_moving", "the GM's leave", "the GM's refusal", "not asked yet")
_yes_and_no("breakdown", "disabled", "still running")
_yes_and_no("called_shot", "a hit", "a miss")
_yes_and_no("attack_hits", "a hit", "a miss")
_yes_and_no("pyramid_completion", "complete", "not complete")
_yes_and_no("right_to_act", "allowed", "not allowed")
_yes_and_no("right_to_swap", "allowed", "not allowed")

for _ending in ("ending_by_distance", "ending_so_far", "ending_after_attack"):
    icons.words(_ending, {None: "the chase goes on"})
icons.words("uncontested_chase", {None: "played out"})
icons.words("aspect_placed", {None: "no aspect"})
icons.words("failure_limit", {None: "no limit"})
icons.words("escapee_aim", {None: "as Coordination"})
icons.words("chaser_aim", {None: "as Coordination"})

icons.thing(
    "vehicle",
    called=[
        *("car", "sports car", "van", "truck", "tank", "motorcycle", "bike", "cruiser"),
        *("jet", "plane", "helicopter", "boat"),
    ],
    has={
        "vehicle.power_level": ["level", "power level"],
        **{f"vehicle.{name}": [] for name in ("speed", "coordination", "strength", "prowess", "passengers", "forms")},
        "vehicle.stamina": ["Stamina", "Stamina left"],
        "defence": ["defensive powers", "armor", "armour"],
        "breakdown": ["disabled"],
        "feature_budget": ["features to spend", "features to choose"],
        "features_left": [],
    },
)
icons.thing(
    "hero",
    person=True,
    called=["driver", "pilot", "character", "player", "owner"],
    has={
        "character_coordination": ["Coordination"],
        "driver.stamina": ["Stamina"],
        "drivers_stamina": ["Stamina", "Stamina left"],
        "specialty": [],
        "feature_budget": ["features to spend", "features to choose"],
        "features_left": [],
        "power_level": ["Vehicle", "Vehicle power", "Vehicle power at level", "Vehicle at level"],
    },
    uses={"vehicle": ["is driving", "drives", "owns", "has", "is piloting", "pilots", "is in"]},
)
icons.thing(
    "escapee",
    person=True,
    called=["fugitive", "quarry"],
    has={
        "escapee_speed": ["Speed"],
        "escapee_coordination": ["Coordination"],
        "escapee_hindered": ["hindered", "at a disadvantage", "at any disadvantage"],
        "power_level": ["Vehicle power", "Vehicle power level", "Vehicle power at level"],
    },
    uses={"chaser": ["is being chased by", "is chased by", "is fleeing from", "is fleeing", "flees from"]},
)
icons.thing(
    "chaser",
    person=True,
    called=["pursuer"],
    has={"chaser_speed": ["Speed"], "chaser_coordination": ["Coordination"], "chaser_hindered": ["hindered"]},
    uses={"escapee": ["is chasing", "chases", "is pursuing", "pursues"]},
)
icons.synonyms(
    {
        "feature": ["extra feature", "extra"],
        "passengers": ["extra passengers", "more passengers", "passenger room", "extra seats"],
        "power level": ["Vehicle power level"],
        "total": ["Coordination total"],
        "basic": ["base"],
        "test": ["Coordination test"],
        "carries": ["can carry", "has room for"],
        "is hit": ["gets hit", "takes a hit"],
        "begins": ["starts"],
        "goes on": ["continues", "is on"],
        "is away": ["escapes", "gets away", "has escaped", "has got away"],
        "is not away": ["has not escaped", "has not got away", "has not gotten away"],
        "tries": ["attempts", "pulls"],
    }
)
