"""The movement table: from a rank to areas a round, and back."""

from enum import Enum
from typing import Annotated

from aswritten import Illegal, Interval, Unspecified, suppose, we_read
from aswritten_faserip import origins
from aswritten_faserip.ranks import Rank
from aswritten_faserip.system import faserip

Areas = Annotated[int, Interval(ge=0, le=200)]
TableAreas = Annotated[int, Interval(ge=0, le=1000)]


class VehicleType(Enum):
    ROAD = "Road"
    OFF_ROAD = "Off-Road"
    RAILED = "Railed"
    GEV = "GEV"
    AIR = "Air"
    SPACE = "Space"
    WATER = "Water"
    SUB = "Sub"


class Column(Enum):
    LAND = WATER = LAND_WATER = "Land/Water"
    AIR = "Air"


@faserip.ruling(why="In plain speech, the next highest is the next one up.")
class NextHighest(Enum):
    """What is the rank of a speed that falls between two rows?"""

    THE_RANK_ABOVE = "A speed between two rows has the faster rank."
    THE_RANK_BELOW = "A speed between two rows has the highest rank that it has reached."


land_column = faserip.table(
    "land_column",
    {
        Rank.SHIFT_0: 0,
        Rank.FEEBLE: 1,
        Rank.POOR: 2,
        Rank.TYPICAL: 3,
        Rank.GOOD: 4,
        Rank.EXCELLENT: 5,
        Rank.REMARKABLE: 6,
        Rank.INCREDIBLE: 7,
        Rank.AMAZING: 8,
        Rank.MONSTROUS: 9,
        Rank.UNEARTHLY: 10,
        Rank.SHIFT_X: 12,
        Rank.SHIFT_Y: 14,
        Rank.SHIFT_Z: 16,
        Rank.CLASS_1000: 32,
        Rank.CLASS_3000: 50,
        Rank.CLASS_5000: 100,
    },
    "Areas a round for each rank, on land or water.",
    keys=Rank,
    values=TableAreas,
    origin=origins.LAND_COLUMN,
    unit="area",
)
air_column = faserip.table(
    "air_column",
    {
        Rank.SHIFT_0: 0,
        Rank.FEEBLE: 2,
        Rank.POOR: 4,
        Rank.TYPICAL: 6,
        Rank.GOOD: 8,
        Rank.EXCELLENT: 10,
        Rank.REMARKABLE: 15,
        Rank.INCREDIBLE: 20,
        Rank.AMAZING: 25,
        Rank.MONSTROUS: 30,
        Rank.UNEARTHLY: 40,
        Rank.SHIFT_X: 50,
        Rank.SHIFT_Y: 100,
        Rank.SHIFT_Z: 200,
    },
    "Areas a round for each rank, in the air. The Class ranks are not measured in areas.",
    keys=Rank,
    values=TableAreas,
    origin=origins.AIR_COLUMN,
    unit="area",
)
air_column_types = faserip.parameter(
    "air_column_types",
    frozenset({VehicleType.GEV, VehicleType.SPACE, VehicleType.AIR}),
    "The types of vehicle that move by the Air column.",
    domain=frozenset[VehicleType],
)


@faserip.rule(cites="Speed")
def movement_column(vehicle_type: VehicleType) -> Column:
    """The column of the movement table that a type of vehicle uses."""
    return Column.AIR if vehicle_type in air_column_types() else Column.LAND


@faserip.rule(cites="Speed", unit="area")
def areas_per_round(rank: Rank, column: Column) -> int:
    """How far a rank of speed carries a vehicle in one round."""
    return air_column[rank] if column is Column.AIR else land_column[rank]


@faserip.rule(cites="Speed", works_out="current_rank")
def speed_rank(areas: Areas, column: Column) -> Rank:
    """The rank at which a vehicle is moving when it covers this many areas a round."""
    for rank in Rank:
        listed = areas_per_round(rank, column)
        if listed == areas:
            return rank
        if listed > areas:
            return rank if we_read(NextHighest.THE_RANK_ABOVE) else rank.shifted(-1)
    raise Illegal("no rank is that fast")


@faserip.rule(cites="Speed", unit="area", works_out="areas")
def pace_at_a_rank(current_rank: Rank, column: Column) -> int:
    """The areas a round of a vehicle that is moving at some rank, unless several paces count as that rank."""
    areas = areas_per_round(current_rank, column)
    if any(speed_rank(near, column) is current_rank for near in (areas - 1, areas + 1) if near >= 0):
        raise Unspecified("several paces count as that rank, so the story must give the areas a round")
    return areas


@faserip.rule(cites="Speed", works_out="speed")
def listed_speed(safe_areas: Areas, column: Column) -> Rank:
    """The Speed of a vehicle whose safe pace is a row of the movement table."""
    rank = speed_rank(safe_areas, column)
    if areas_per_round(rank, column) != safe_areas:
        raise Illegal("a listed Speed is a rank, and no rank has that many areas")
    return rank


@faserip.claim("a higher rank covers more areas")
def _columns_rise(rank: Rank, column: Column) -> bool:
    suppose(rank < Rank.BEYOND)
    return areas_per_round(rank.shifted(1), column) > areas_per_round(rank, column)


@faserip.claim("a rank's own areas lead back to that rank")
def _round_trip(rank: Rank, column: Column) -> bool:
    return speed_rank(areas_per_round(rank, column), column) is rank


@faserip.claim("the current rank allows at least the areas moved")
def _rank_covers_areas(areas: Areas, column: Column) -> bool:
    return areas_per_round(speed_rank(areas, column), column) >= areas


faserip.given("a(n) {vehicle_type} vehicle")
faserip.given("its listed Speed is {speed}")
faserip.given("it travels by land", column=Column.LAND)
faserip.given("a ground vehicle", column=Column.LAND)
faserip.given("it travels by air", column=Column.AIR)
faserip.given("it stands still", areas=0)
faserip.given("it is at rest", areas=0)
faserip.given("it is doing {areas} area(s) a round")
faserip.given("it is moving at {current_rank}( speed)")
faserip.given("it is moving at {current_rank} speed of {areas} area(s) a round")
faserip.then("it uses the {answer} column", movement_column)
faserip.then("{rank} is worth {answer} area(s) on land", areas_per_round, column=Column.LAND)
faserip.then("{rank} is worth {answer} area(s) in the air", areas_per_round, column=Column.AIR)
faserip.then("it counts as moving at {answer}", speed_rank)
faserip.then("it moves {answer} area(s)( that round)", "areas")
