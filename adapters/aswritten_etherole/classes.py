"""The nine classes of vehicle, and the room aboard each."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from aswritten import AlsoTakes, GmDecides, Illegal, Interval, Origin, we_read
from aswritten_etherole.characters import Rating, pilot_at_the_controls
from aswritten_etherole.dice import dice_pool
from aswritten_etherole.energy import Occasion
from aswritten_etherole.speed import Speed
from aswritten_etherole.system import STATS, VehicleClass, etherole

SHIFTING = ("Maneuverability Mod 1", "Maneuverability Mod 2", "Extra Passengers 1", "Extra Passengers 2")

Passengers = Annotated[int, Interval(ge=0, le=4000)]
ExtraRoom = Annotated[int, Interval(ge=0, le=2)]
Size = Annotated[int, Interval(ge=1, le=10)]
Health = Annotated[int, Interval(ge=1, le=100), AlsoTakes(le=1000)]
Maneuverability = Annotated[int, Interval(ge=-15, le=10)]


@dataclass(frozen=True)
class Stats:
    speed: Speed
    passengers: Passengers
    size: Size
    health: Health
    maneuverability: Maneuverability


@etherole.ruling(why="There is no row to read, and the points would be wasted.")
class MissingClass(Enum):
    """What does a mod do when it points past either end of the table of classes?"""

    FORBIDDEN = "A mod cannot be fitted if it points to a class that does not exist."
    NEAREST = "Such a mod can be fitted, and uses the nearest class that does exist."


vehicle_stats = etherole.table(
    "vehicle_stats",
    {
        1: Stats(speed=2, passengers=1, size=1, health=7, maneuverability=6),
        2: Stats(speed=2, passengers=5, size=2, health=9, maneuverability=3),
        3: Stats(speed=3, passengers=15, size=3, health=10, maneuverability=0),
        4: Stats(speed=3, passengers=50, size=4, health=12, maneuverability=-2),
        5: Stats(speed=2, passengers=200, size=4, health=13, maneuverability=-4),
        6: Stats(speed=2, passengers=400, size=5, health=15, maneuverability=-6),
        7: Stats(speed=2, passengers=800, size=5, health=16, maneuverability=-8),
        8: Stats(speed=2, passengers=1600, size=6, health=18, maneuverability=-10),
        9: Stats(speed=1, passengers=3200, size=7, health=20, maneuverability=-12),
    },
    "The base stats of each class of vehicle, from a motorcycle or horse (1) to an aircraft carrier (9).",
    keys=VehicleClass,
    values=Stats,
    origin=Origin(
        "the Vehicle Stats Table on the vehicles page at etherole.com, as collected by a model",
        "one source; two copies of it match, and the text confirms 50 passengers for class 4",
    ),
)
tons_per_seat = etherole.parameter(
    "tons_per_seat", 10, "The tons of cargo that fit in place of one passenger.", domain="0..100", unit="ton"
)


@etherole.rule(cites=SHIFTING)
def shifted_class(vehicle_class: VehicleClass, shift: Annotated[int, Interval(ge=-8, le=8)]) -> int:
    """The class whose row a mod borrows from."""
    wanted, classes = vehicle_class + shift, vehicle_stats()
    if wanted not in classes and we_read(MissingClass.FORBIDDEN):
        raise Illegal(f"there is no class {wanted} to borrow from")
    return max(min(classes), min(wanted, max(classes)))


@etherole.rule(cites="Max Passengers", unit="passenger")
def seats(vehicle_class: VehicleClass, extra_room: ExtraRoom = 0) -> int:
    """How many passengers a vehicle can carry. `extra_room` is the classes that Extra Passengers takes it up."""
    return vehicle_stats[shifted_class(vehicle_class, extra_room) if extra_room else vehicle_class].passengers


@etherole.rule(cites="Max Passengers", unit="person/people")
def most_aboard(vehicle_class: VehicleClass, extra_room: ExtraRoom = 0) -> int:
    """How many people fit: a full load of passengers, and the pilot."""
    return seats(vehicle_class, extra_room) + 1


@etherole.rule(cites="Max Passengers", unit="passenger")
def seats_left(vehicle_class: VehicleClass, seats_given_up: Passengers = 0, extra_room: ExtraRoom = 0) -> int:
    """The seats that are left for passengers, once this many have been given up for cargo."""
    left = seats(vehicle_class, extra_room) - seats_given_up
    if left < 0:
        raise Illegal("the vehicle does not have that many seats")
    return left


@etherole.rule(cites="Max Passengers", unit="passenger", works_out="passengers")
def seats_kept(vehicle_class: VehicleClass, seats_given_up: Passengers, extra_room: ExtraRoom = 0) -> int:
    """The seats that a crew keeps, where a story says how many they give up."""
    return seats_left(vehicle_class, seats_given_up, extra_room)


@etherole.rule(cites=(STATS, "Max Passengers"), unit="ton")
def cargo_tons(vehicle_class: VehicleClass, passengers: Passengers, extra_room: ExtraRoom = 0) -> int:
    """The tons of cargo that fit, once this many seats are kept for passengers."""
    spare_seats = seats(vehicle_class, extra_room) - passengers
    if spare_seats < 0:
        raise Illegal("the vehicle does not have that many seats")
    return spare_seats * tons_per_seat()


@etherole.rule(cites="Max Passengers", unit="day")
def refit_time(scene: Occasion) -> int:
    """The days of work that it takes to trade seats for cargo room, or back again."""
    if scene is not Occasion.JOURNEY:
        raise Illegal("a refit is too much work for the middle of a fight or a chase")
    raise GmDecides("the GM says how long a refit takes")


@etherole.rule(cites=(STATS, "Maneuverability", "Vehicles In Combat"), unit="die/dice")
def piloting_pool(mental: Rating, pilot: Rating, maneuverability: Maneuverability, piloted: bool = True) -> int:
    """The dice for the pilot's Mental + Pilot rolls."""
    pilot_at_the_controls(piloted)
    return dice_pool(mental + pilot + maneuverability)


@etherole.claim("seats kept and seats given to cargo add up to the whole")
def _room_is_conserved(vehicle_class: VehicleClass, passengers: Passengers) -> bool:
    return cargo_tons(vehicle_class, passengers) + passengers * tons_per_seat() == cargo_tons(vehicle_class, 0)


etherole.given("a class {vehicle_class} vehicle")
etherole.given("the crew converts {seats_given_up} (of the )seat(s)/passenger(s) to/into cargo( space)")
etherole.given("the crew gives up {seats_given_up} (of the )seat(s)( for cargo)")
etherole.given("the crew exchanges/trades {seats_given_up} seat(s)/passenger(s) for cargo( room)")
etherole.then("it has room (left )for {answer} passenger(s)( besides the pilot)", seats_left)
etherole.given("{passengers} seat(s) kept for passengers")
etherole.then("it has room for {answer} tons of cargo", cargo_tons)
etherole.then("it holds/carries {answer} tons of cargo", cargo_tons)
etherole.then("it carries {answer} passenger(s)( besides the pilot)", seats_left)
etherole.then("it holds {answer} people, counting the pilot", most_aboard)
etherole.then("the pilot steers with {answer} die/dice", piloting_pool)
etherole.then("the pilot rolls {answer} die/dice to steer/drive/pilot", piloting_pool)
etherole.then("a refit in/on (a ){scene} is {answer}", refit_time)
