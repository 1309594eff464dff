"""Fate as a whole: every order of what can befall a car, and stories that must not pass."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from aswritten_fate import chase, customising, damage, repair, stealing
from aswritten_fate.group import Role
from aswritten_fate.overcome import Outcome
from aswritten_fate.vehicles import Severity, Vehicle
from game_stories import failure_of, ways_to_go

PICKS = st.integers(0, 8)
WORTH = {Severity.MILD: 2, Severity.MODERATE: 4, Severity.SEVERE: 6}


def one_of(pick, move, *inputs, **named):
    """One of the ways that a move can go, or None if it is refused."""
    outcomes = ways_to_go(move, *inputs, **named)
    return outcomes[pick % len(outcomes)] if outcomes else None


class Car(RuleBasedStateMachine):
    @initialize(aspects=st.integers(0, 5))
    def start(self, aspects):
        self.car, self.chase = Vehicle(aspects), chase.new_chase(2)

    @rule(pick=PICKS, bought=st.booleans(), aspects=st.integers(0, 6), rugged=st.booleans())
    def get_another(self, pick, bought, aspects, rugged):
        outcome = one_of(pick, stealing.purchase if bought else stealing.theft, 2, 2)
        car = one_of(0, stealing.car_driven_away, outcome, aspects, rugged)
        allowed = outcome is not Outcome.FAIL and rugged <= aspects <= 5
        assert car == (Vehicle(aspects, rugged) if allowed else None)
        self.car = car or self.car

    @rule(pick=PICKS, shop=st.booleans(), tough=st.booleans())
    def add_an_aspect(self, pick, shop, tough):
        before = self.car
        car = one_of(pick, customising.vehicle_after_adding, before, 6, shop=shop, tough_aspect=tough)
        assert (car is not None) == (shop and before.aspects < 5)
        assert car in (None, before, Vehicle(before.aspects + 1, before.rugged or tough, before.consequences))
        self.car = car or before

    @rule(pick=PICKS, shop=st.booleans(), tough=st.booleans())
    def remove_an_aspect(self, pick, shop, tough):
        before = self.car
        car = one_of(pick, customising.vehicle_after_removing, before, 6, shop=shop, tough_aspect=tough)
        assert (car is not None) == (shop and before.aspects > 0 and tough <= before.rugged)
        still_rugged = before.rugged and not tough and before.aspects > 1
        assert car in (None, before, Vehicle(before.aspects - 1, still_rugged, before.consequences))
        self.car = car or before

    @rule(invocations=st.integers(0, 4))
    def begin_a_chase(self, invocations):
        self.chase = chase.new_chase(invocations)

    @rule(pick=PICKS)
    def roll_drive(self, pick):
        before, self.chase = self.chase, one_of(pick, chase.chase_after_driving, self.chase, self.car, 2, 4)
        assert self.chase.invocations == before.invocations
        assert (chase.chase_roll(self.chase, self.car) is Outcome.FAIL) == (self.chase.shifts < 0)

    @precondition(lambda self: self.chase.shifts is not None)
    @rule()
    def invoke(self):
        before, after = self.chase, one_of(0, chase.chase_after_invoking, self.chase, self.car)
        assert (after is not None) == (before.invocations > 0 and self.car.aspects > 0)
        if after:
            assert (after.invocations, after.shifts) == (before.invocations - 1, before.shifts + 2)
            self.chase = after

    @rule(severity=st.sampled_from(Severity))
    def take_a_consequence(self, severity):
        before, car = self.car, one_of(0, damage.damaged_vehicle, self.car, severity)
        has_slot = {Severity.MILD: True, Severity.MODERATE: before.aspects >= 4, Severity.SEVERE: before.rugged}
        assert (car is not None) == (has_slot[severity] and severity not in before.consequences)
        self.car = car or before
        if car and self.chase.shifts is not None and not (before.consequences or self.chase.earlier_damage):
            saved = self.chase.shifts + WORTH[severity] >= 0
            assert (chase.chase_roll(self.chase, car) is not Outcome.FAIL) == saved

    @rule(role=st.sampled_from([Role.PERSONAL, Role.GROUP]), keeps_damage=st.booleans())
    def end_the_session(self, role, keeps_damage):
        before, self.car = self.car, repair.vehicle_next_session(self.car, role, keeps_damage)
        assert self.car == (before if keeps_damage else Vehicle(before.aspects, before.rugged))

    @invariant()
    def is_a_possible_car(self):
        assert self.car.rugged <= self.car.aspects <= 5
        assert self.chase.invocations >= 0


TestCar = Car.TestCase
TestCar.settings = settings(max_examples=30, stateful_step_count=25, derandomize=True, deadline=None)

UNTRUE = {
    "Given a Rugged vehicle with 0 aspects; Then it has slots for mild and severe": "Rugged is an aspect",
    "Given the right tools but no shop; And a mechanic with Crafts 4; And a vehicle with 1 aspect; "
    "And the dice show 0; Then the Crafts roll succeeds": "needs a shop",
    "Given our car has 2 aspects; And an ordinary vehicle with 4 aspects; Then it has slots for mild and moderate": (
        "contradicts itself"
    ),
    "Given the players hold 0 and 0 aspects about the vehicle; And it is a personal vehicle; "
    "Then it is safe from destruction": "contradicts itself",
    "Given we travel by car and they travel on foot; And circumstances hamper the faster side; "
    "And our car has 1 aspect; Then we can spend 2 of them": "up to the GM",
}


@pytest.mark.parametrize(("steps", "reason"), UNTRUE.items())
def test_an_untrue_story_fails(steps, reason):
    assert reason in failure_of("fate", steps)
