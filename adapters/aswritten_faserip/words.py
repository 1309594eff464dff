"""What the game calls its values, and what its numbers count."""

from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip

_HOLDING_A_RANK = (
    *("rank", "agility", "control", "endurance", "speed", "current_rank", "approach"),
    *("control_rank", "speed_rank", "slowed_rank", "crash_rank", "speeding_limit", "rank_after_retry"),
    "plane_listed_speed",
)
for _name in _HOLDING_A_RANK:
    faserip.words(_name, {rank: rank.name.replace("_", " ").title() for rank in Rank})

faserip.words("control_feat", {True: "passes", False: "fails"})
faserip.words("keeping_control", {True: "keeps control", False: "loses control"})
faserip.words("feat_passed", {True: "FEAT passed", False: "FEAT failed"})
faserip.words("feat_due", {True: "a FEAT owed", False: "no FEAT owed"})
faserip.words("feat_owed", {True: "a FEAT owed", False: "no FEAT owed"})
faserip.words("stopped_suddenly", {True: "after a Sudden Stop", False: "no Sudden Stop made"})
faserip.words("airborne", {True: "in the air", False: "on the ground"})
faserip.words("out_of_control", {True: "out of control", False: "under control"})
faserip.words("in_trouble", {True: "damaged or in trouble", False: "nothing amiss"})
faserip.words("vertical_lift", {True: "lifts straight up", False: "cannot lift straight up"})
faserip.words("catapult", {True: "with a catapult", False: "no catapult"})
faserip.words("rough", {True: "in rough conditions", False: "in normal conditions"})
faserip.words("round_over", {True: "at the end of the round", False: "during the round"})

faserip.unit("area", "areas", "touchdown", "runway", "length")
faserip.unit("floor", "height", "floors")
faserip.unit("round", "rounds")
faserip.unit("degree", "degrees")
