"""The book's words: for its values and units, and for the people and things that a scenario speaks of."""

from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip

_HOLDING_A_RANK = (
    *("rank", "agility", "control", "endurance", "speed", "current_rank", "approach"),
    *("control_rank", "speed_rank", "slowed_rank", "crash_rank", "speeding_limit", "rank_after_retry"),
)
for _name in _HOLDING_A_RANK:
    faserip.words(_name, {rank: rank.name.replace("_", " ").title() for rank in Rank})

faserip.words("control_feat", {True: "passes", False: "fails"})
faserip.words("keeping_control", {True: "keeps control", False: "loses control"})
faserip.words("feat_passed", {True: "FEAT passed", False: "FEAT failed"})
faserip.words("feat_due", {True: "a FEAT owed", False: "no FEAT owed"})
faserip.words("feat_owed", {True: "a FEAT owed", False: "no FEAT owed"})
faserip.words("passed", {True: "FEAT passed", False: "FEAT failed"})
faserip.words("control_roll", {True: "passes", False: "fails"})
faserip.words("was_speeding", {True: "a FEAT for speeding", False: "no FEAT for speeding"})
faserip.words("was_sloping", {True: "a FEAT for a slope", False: "no FEAT for a slope"})
faserip.words("pulling_up", {True: "pulling up for good", False: "not pulling up"})
faserip.words("out_of_control", {True: "out of control", False: "under control"})
faserip.words("in_trouble", {True: "damaged or in trouble", False: "nothing amiss"})
faserip.words("vertical_lift", {True: "lifts straight up", False: "cannot lift straight up"})
faserip.words("catapult", {True: "with a catapult", False: "no catapult"})
faserip.words("rough", {True: "in rough conditions", False: "in normal conditions"})
faserip.words("round_over", {True: "at the end of the round", False: "during the round"})

faserip.unit("area", "areas", "safe_areas", "touchdown", "stopping_from", "runway", "length")
faserip.unit("floor", "height", "floors")
faserip.unit("round", "rounds")
faserip.unit("degree", "degrees")

_SAFE_SPEED = "top Speed", "safe Speed", "top safe Speed", "maximum safe Speed"
_INSIDE = "is in", "is at the wheel of"
faserip.thing(
    "vehicle",
    called=["craft"],
    kinds={
        "road": ["car", "sedan", "truck", "van", "bus", "motorcycle"],
        "off road": ["jeep"],
        "railed": ["train"],
        "gev": ["GEV", "hovercraft"],
        "air": ["plane", "aircraft", "airplane", "jet", "fighter jet", "military jet", "commercial jet", "airliner"],
        "space": ["spacecraft", "spaceship"],
        "water": ["boat", "speedboat"],
        "sub": ["submarine"],
    },
    has={
        "vehicle_type": ["type"],
        "speed": ["Speed", "listed Speed", "Speed rank", "air Speed", *_SAFE_SPEED],
        "safe_areas": _SAFE_SPEED,
        "areas": [],
        "control": ["Control", "Control rank"],
        "current_rank": ["current Speed", "current Speed rank"],
        "vehicle.height": ["height", "altitude"],
        "vehicle.out_of_control": [],
        "speeding": [],
        "unsafe_pace": ["speeding"],
        "in_trouble": ["damaged", "in trouble"],
        "landing_speed": ["landing speed", "safe landing speed"],
        "takeoff_speed": ["takeoff speed"],
    },
)
faserip.thing(
    "driver",
    person=True,
    called=["pilot", "hero", "character"],
    has={"agility": [], "endurance": []},
    uses={"vehicle": ["is driving", "drives", "is flying", "flies", "is piloting", "pilots", *_INSIDE]},
    acts_for="vehicle",
)
faserip.synonyms(
    {
        "FEAT": ["Control FEAT", "FEAT roll", "Control FEAT roll", "that roll", "required Control FEAT"],
        "needed": ["required", "called for"],
        "needs": ["requires", "must make", "must roll", "has to make", "has to roll"],
        "moving": [f"{verb}{at}" for verb in ("doing", "moving", "travelling", "traveling") for at in ("", " at")],
        "area": ["areas a round", "areas forward"],
        "not damaged": ["undamaged"],
        "has stopped": ["comes to a stop", "comes to a full stop"],
        "swerves": ["makes a sudden turn"],
        "lands at": ["touches down at"],
        "lift off": ["take off"],
        "over": ["while moving", "while moving forward"],
        "moves": ["travels"],
        "brakes": ["decelerates", "slows down", "brakes normally"],
        "makes a Sudden Stop": ["slams on the brakes", "stops suddenly"],
        "stands still": ["is stationary", "is stopped", "is parked"],
        "at rest": ["at a standstill", "at a standing start"],
    }
)
