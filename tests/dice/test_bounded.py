"""Bounded odds against exact ones, on seeded random processes. The exact solver shares no arithmetic with them."""

import random
from fractions import Fraction

import pytest

from aswritten import Finished, choose, draw, play_out, roll
from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBig
from aswritten.dice.odds import replay
from aswritten.dice.rolling import on_terms
from aswritten.values.intervals import chance_within, mean_within, rounds_within
from aswritten.values.verdicts import NEVER_ENDS, UNFINISHED


def weighted(ways):
    """One of these, each with so many ways."""
    return draw(ways, 1)[0]


def random_process(seed, sides):
    """Up to 30 states. Some options stall, and in some processes an ending is as rare as 1 in 10**40."""
    rng = random.Random(seed)
    count, rare = rng.randint(3, 30), rng.choice([1, 1, 6, 12, 40])

    def option(state):
        if rng.random() < 0.2:
            return {rng.choice([state, rng.randrange(count)]): 1}
        ways = {rng.randrange(count): rng.randint(1, 6) for _ in range(rng.randint(1, 3))}
        return ways | ({rng.choice([-1, -2]): rng.randint(1, 3)} if rng.random() < 0.4 else {})

    options = [[option(state) for _ in range(rng.randint(1, 3) if sides else 1)] for state in range(count)]
    movers = [rng.choice(sides or [None]) for _ in range(count)]

    def one_round(state):
        ways = options[state][choose(movers[state], range(len(options[state])), wants=movers[state])]
        endings = {to: n for to, n in ways.items() if to < 0}
        onward = {to: n for to, n in ways.items() if to >= 0}
        if endings and roll(f"{rare}d10>=10") == rare:
            return Finished("red" if weighted(endings) == -1 else "blue")
        return weighted(onward)

    return lambda: play_out(one_round, 0)


def outcome_of(function, **terms):
    try:
        with on_terms(**terms):
            return replay(function, ())
    except Mistake as mistake:
        return mistake


@pytest.fixture
def bounded(monkeypatch):
    """Asks with no room for exact odds."""

    def ask(function, **terms):
        with monkeypatch.context() as patch:
            patch.setattr(limits, "PROCESS_STATES", 0)
            return outcome_of(function, roughest="estimated", **terms)

    return ask


@pytest.mark.parametrize("sides", [[], ["red"], ["red", "blue"]], ids=["chance", "one side", "two sides"])
def test_a_bounded_answer_contains_the_exact_one(bounded, sides):
    compared = 0
    for seed in range(60):
        process = random_process(seed, sides)
        exact, found = outcome_of(process), bounded(process)
        assert isinstance(found, Mistake) == isinstance(exact, Mistake), seed
        if isinstance(exact, Mistake):
            continue
        assert found.rough.method == "bounded" and found.rough.error <= Fraction(1, 10**6), seed
        # Under best play, only the ending that is played for has one true chance.
        for ending in ["red"] if sides else ["red", "blue", NEVER_ENDS]:
            _, low, high = chance_within(found, lambda each, ending=ending: each == ending)
            assert low <= exact.chances.get(ending, 0) <= high, seed
        if not sides:
            assert found.chances.keys() == exact.chances.keys(), seed
            assert exact.rounds is None or rounds_within(found).low <= exact.rounds <= rounds_within(found).high, seed
        compared += 1
    assert compared >= 25


def walk(length, start, up):
    """A walk between two ends, which goes up on so many faces of a d3 or, with 0, on a coin."""

    def one_round(place):
        place += 1 if (roll("d3") <= up(place) if up(place) else roll("d2") == 1) else -1
        return Finished(place == length) if place in (0, length) else place

    return lambda: play_out(one_round, start)


def test_a_fair_walk_of_8000_states_is_won_in_proportion_to_its_start():
    found = outcome_of(walk(8000, 2000, lambda place: 0), roughest="bounded")
    assert chance_within(found, bool).low <= Fraction(1, 4) <= chance_within(found, bool).high
    assert rounds_within(found).low <= 2000 * 6000 <= rounds_within(found).high


def test_a_walk_that_is_pulled_to_its_middle_for_longer_than_a_float_can_count():
    # From the middle, the ends are 3,000 and 3,001 steps away against odds of 2 to 1, so the nearer is twice as likely.
    found = outcome_of(
        walk(6001, 3000, lambda place: 2 if place < 3000 else 1 if place > 3000 else 0), roughest="bounded"
    )
    assert abs(found.chances[True] - Fraction(1, 3)) <= found.rough.error <= Fraction(1, 10**6)
    assert found.rounds > 10**900


def test_a_side_that_can_wait_in_a_slow_walk_gains_nothing_by_it():
    def one_round(place):
        if choose("walker", ["wait", "step"], wants=True) == "step":
            place += 1 if roll("d2") == 1 else -1
        return Finished(place == 6000) if place in (0, 6000) else place

    found = outcome_of(lambda: play_out(one_round, 1500), roughest="estimated")
    assert abs(found.chances[True] - Fraction(1, 4)) <= found.rough.error <= Fraction(1, 10**6)
    assert NEVER_ENDS not in found.chances


def test_a_tangled_loop_is_solved_by_iteration(bounded):
    def one_round(state):
        shown = roll("d12")
        return Finished(state % 3) if shown == 1 else (state * shown * 7 + shown) % 211

    # 211 states that all lead to one another. The expected figures are summed over 600 rounds, which leaves 1e-22.
    chances, endings = {0: 1.0}, [0.0] * 3
    for _ in range(600):
        chances, before = {}, chances
        for state, chance in before.items():
            endings[state % 3] += chance / 12
            for shown in range(2, 13):
                after = (state * shown * 7 + shown) % 211
                chances[after] = chances.get(after, 0) + chance / 12
    found = bounded(lambda: play_out(one_round, 0))
    assert [float(found.chances[each]) for each in range(3)] == pytest.approx(endings, abs=1e-9)
    assert rounds_within(found).low <= 12 <= rounds_within(found).high


@pytest.mark.parametrize("sides", [[], ["red"]])
def test_so_many_rounds_of_a_big_process(bounded, sides):
    def one_round(total):
        total += roll("d6") + (choose("red", [0, 1], wants="red") if sides else 0)
        return Finished("red") if total >= 12 else total

    exact, found = (
        outcome_of(lambda: play_out(one_round, 0), within=3),
        bounded(lambda: play_out(one_round, 0), within=3),
    )
    assert found.rough.method == "bounded"
    assert all(abs(found.chances[each] - exact.chances[each]) <= found.rough.error for each in ("red", UNFINISHED))


def test_the_errors_of_two_processes_in_a_row_add_up(bounded):
    one = walk(10, 5, lambda place: 0)
    single, double = bounded(one), bounded(lambda: one() + one())
    assert double.rough.error >= 2 * single.rough.error
    assert abs(double.chances[1] - Fraction(1, 2)) <= double.rough.error
    assert mean_within(double).low <= 1 <= mean_within(double).high


def test_about_99_in_100_intervals_of_estimates_contain_the_truth():
    # The dice are seeded, so each estimate throws away a different number of rolls to get a sample of its own.
    def coin(skipped):
        return lambda: [roll("d2") for _ in range(skipped % 20 + 1)][-1] == 1 + skipped // 20 % 2

    trials = [(coin(n), 100 + 7 * n) for n in range(300)]
    intervals = [chance_within(outcome_of(each, roughest="estimated", plays=n), bool) for each, n in trials[:200]]
    missed = sum(not low <= Fraction(1, 2) <= high for _, low, high in intervals)
    narrowed = sum(abs(each.found - Fraction(1, 2)) > each.error / 2 for each in intervals)
    assert missed <= 6 and narrowed >= 20


def test_too_many_rolls_are_estimated_only_for_an_asker_that_allows_it(monkeypatch):
    monkeypatch.setattr(limits, "ROLLS_IN_ALL", 2000)

    def first_of_many():
        return [roll("d4") for _ in range(10)][0]  # noqa: RUF015

    assert isinstance(outcome_of(first_of_many), TooBig)
    assert isinstance(outcome_of(first_of_many, roughest="bounded"), TooBig)
    found = outcome_of(first_of_many, roughest="estimated")
    assert (found.rough.method, found.rough.size) == ("estimated", 20_000)
    assert abs(found.chances[1] - Fraction(1, 4)) <= found.rough.error < Fraction(1, 100)
    assert mean_within(found).low <= Fraction(5, 2) <= mean_within(found).high


def test_best_play_is_never_estimated():
    def one_round(history):
        history += (roll("d20") + choose("thief", [0, 20], wants=True),)
        return Finished(sum(history) % 2 == 0) if len(history) == 12 else history

    refusal = outcome_of(lambda: play_out(one_round, ()), roughest="estimated")
    assert "past the limit" in refusal.problem.message and "--tactic thief=" in refusal.problem.advice


def test_play_that_never_ends_has_no_estimate(monkeypatch):
    monkeypatch.setattr(limits, "BOUNDED_STATES", 6000)
    refusal = outcome_of(lambda: play_out(lambda count: count + roll("d2"), 0), roughest="estimated")
    assert "often goes on past the limit of 50,000 moves" in refusal.problem.message
