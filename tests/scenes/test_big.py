"""Scenes that are too big for exact odds, as people ask about them."""

import os
import pty
import resource
import select
import shutil
import signal
import subprocess
import sys
from fractions import Fraction
from functools import partial

import pytest

from aswritten.basics import limits
from fights import game_at, told
from scenes.test_against_an_oracle import in_toml, random_moves, worth
from table import REPOSITORY, Table

BIG = REPOSITORY / "benchmarks/big"
# Each throw of a d2 moves a marker one step, so from a quarter of the way it ends at the top one time in four.
WALK = """
[input]
place = "0..40"
[parameter]
top = { value = 40, values = "1..40" }
[[scene]]
name = "walk"
ends = { up = "place >= top", down = "place == 0" }
[[move]]
name = "step"
set = { place = 'place + 2 * roll("d2") - 3' }
[[usual]]
title = "From a quarter"
rule = "walk"
given = { place = 10 }
outcome = "up"
"""
TANGLED = """
[record.pack]
gear = { list = "0..3", at_most = 3 }
[input]
pack = "pack"
heat = { values = "0..6", default = 0 }
loot = { values = "0..30", default = 0 }
[[scene]]
name = "raid"
turns = ["thief", "guard"]
ends = { rich = "loot >= 6", caught = "heat >= 5 and loot < 6" }
each_round = { heat = 'max(0, heat - (roll("d3") == 1))' }
wants = { thief = "rich" }
tactics = { guard = 'search if roll("d2") == 1 and loot > 0 else doze' }
[[scene.bar]]
when = "heat == 4"
only = ["grab"]
illegal = "too hot"
[[move]]
name = "grab"
by = "thief"
picks = { tool = "pack.gear", greed = "1..2" }
when = "tool == 0"
illegal = "it is worn out"
let = { shown = 'roll("d4")' }
set = { tool = "tool - 1", loot = "loot + greed * (shown > greed)" }
keeps_turn = "shown == 4"
[[move]]
name = "pocket"
by = "thief"
when = "heat == 3"
illegal = "they are watching"
set = { loot = "loot + 1", heat = "heat + 1" }
[[move]]
name = "search"
by = "guard"
each = { tool = "pack.gear" }
when = "tool == 1"
illegal = "nothing to find"
set = { heat = 'min(6, heat + (roll("d3") <= tool + 1))' }
[[move]]
name = "doze"
by = "guard"
[after]
grab.heat = "min(6, heat + greed - 1)"
"""


@pytest.fixture
def no_exact_odds(monkeypatch):
    monkeypatch.setattr(limits, "PROCESS_STATES", 0)


@pytest.fixture
def only_estimates(no_exact_odds, monkeypatch):
    monkeypatch.setattr(limits, "BOUNDED_STATES", 0)
    monkeypatch.setattr(limits, "USUAL_PLAYS", 400)
    monkeypatch.setattr(limits, "BIG_CASE_PLAYS", 100)
    monkeypatch.setattr(limits, "BIG_CASES", 1)


def is_within(found, outcome, truth):
    return abs(Fraction(found["odds"].get(outcome, 0)) - Fraction(truth)) <= Fraction(found["error"])


@pytest.mark.parametrize("seed", range(12))
def test_a_compiled_scene_finds_the_best_of_every_strategy(tmp_path, seed, no_exact_odds):
    moves = random_moves(seed)
    found = game_at(tmp_path, in_toml(moves)).json("ask", "g", "race", "lead=0")
    assert found["method"] == "bounded" and is_within(found, "red wins", worth(moves))


def questions(tmp_path, fight):
    tangled, bundled = game_at(tmp_path / "g", TANGLED), Table(REPOSITORY / "examples/scenes")
    chase = "distance=2 escapee_speed=4 chaser_speed=4 escapee_coordination=4 chaser_coordination=4"
    armed = "power_level=4 hits_to_stop_escapee=2 hits_to_stop_chaser=1"
    yield tangled, ["g", "raid", "pack.gear=2,1"], "rich"
    yield (
        tangled,
        ["g", "raid", "pack.gear=3", "--tactic", "thief=grab(greed=2) if heat < 4 and sum(pack.gear) > 0 else pocket"],
        "rich",
    )
    yield fight, ["barrow", "fight", "hero=knight", "foes=2 goblins", "potions=1"], "won"
    yield (
        fight,
        [
            "barrow",
            "fight",
            "hero=knight",
            "foes=2 goblins",
            "--tactic",
            "player=strike(target=2) if foes[2].hp > 0 else strike",
        ],
        "won",
    )
    yield bundled, ["icons", "chase", *chase.split()], "escaped"
    yield bundled, ["icons", "full_chase", *chase.split(), *armed.split()], "escaped"


@pytest.mark.slow
def test_a_scene_has_the_same_odds_compiled_as_walked(tmp_path, fight, monkeypatch):
    for table, question, outcome in questions(tmp_path, fight):
        exact = table.json("ask", *question)
        with monkeypatch.context() as patch:
            patch.setattr(limits, "PROCESS_STATES", 0)
            found = table.json("ask", *question)
        assert (exact["method"], found["method"]) == ("exact", "bounded"), question
        assert is_within(found, outcome, exact["odds"][outcome]), question
        assert found["changed_by"] == exact["changed_by"]
        if "choices" in exact:
            assert found["choices"][0]["best"] == exact["choices"][0]["best"]
        else:
            assert abs(Fraction(found["expected_rounds"]) - Fraction(exact["expected_rounds"])) < 1e-6
            assert is_within(table.json("ask", *question, "--plays", "2000"), outcome, exact["odds"][outcome]), question


def test_a_fault_that_only_a_big_search_meets_is_still_told(tmp_path):
    text = (
        WALK.replace('"0..40"', '"0..400"').replace("place >= top", "place > 400").replace('"d2") - 3', '"d2") - 3 + 1')
    )
    assert "the place comes to 402, but can only be" in game_at(tmp_path, text).run("ask", "g", "walk", "place=10").text


@pytest.mark.parametrize(
    ("step", "holds"),
    [
        ("the chance that the walk is up is about 25.0000%", True),
        ("the chance that the walk is up is between 24.999% and 25.001%", True),
        ("the chance that the walk is up is 1/4", False),
        ("the chance that the walk is up is at least 25%", False),
        ("the chance that the walk is up is not 25%", False),
        ("the chance that the walk is illegal is 0", True),
        ("the walk lasts about 300.0 rounds on average", True),
        ("the walk lasts 300 rounds on average", False),
        ("the walk is never illegal", True),
        ("the walk is never up", False),
    ],
)
def test_a_then_holds_of_bounded_odds_only_if_the_whole_interval_does(tmp_path, no_exact_odds, step, holds):
    said = told(game_at(tmp_path, WALK), f"Given the place is 10\nThen {step}")
    assert (said == "") == holds and (holds or "expected" in said), said


@pytest.mark.parametrize(
    ("step", "holds"),
    [
        ("the chance that the walk is up is between 10% and 40%", True),
        ("the chance that the walk is up is about 25%", False),
        ("the chance that the walk is up is between 20% and 30%", False),
        ("the chance that the walk is illegal is 0", False),
        ("the walk is never illegal", False),
    ],
)
@pytest.mark.slow
def test_a_then_holds_of_an_estimate_only_if_the_whole_interval_does(tmp_path, only_estimates, step, holds):
    table = game_at(tmp_path, WALK)
    assert (told(table, f"Given the place is 10\nThen {step}") == "") == holds
    assert ("1 scenario passed on estimated odds" in table.run("check", "--no-cache").text) == holds


@pytest.mark.slow
def test_the_best_choice_in_a_big_scene_is_known_only_for_the_first_round(fight, no_exact_odds):
    start = "Given the hero is knight\nAnd the foes are 2 goblins\n"
    assert told(fight, start + "And the potions are 1\nThen the best choice in the fight is strike") == ""
    assert "too many states" in told(fight, start + "Then the best choice in the fight is always strike")
    assert "too close to tell" in told(
        fight, start + "Then the best choice in the fight is strike with target 1 or strike with target 2"
    )


HOUSE = (
    'system = "g"\n[set]\ntop = {top}\n[[limit]]\nrule = "walk"\ngiven = {{ place = 10 }}\noutcome = "up"\n{limit}\n'
)


@pytest.mark.parametrize(("limit", "holds"), [('at_least = "40%"', True), ('at_least = "47%"', False)])
@pytest.mark.slow
def test_a_limit_holds_of_an_estimate_only_if_the_whole_interval_does(tmp_path, only_estimates, limit, holds):
    table = game_at(tmp_path, WALK)
    table.write("house-rules/h.toml", HOUSE.format(top=20, limit=limit))
    (found,) = table.json("diff")["limits"]
    assert found["holds"] == holds and "estimated: anywhere from" in found["actual"]


@pytest.mark.slow
def test_an_impact_calls_no_noise_a_change_and_no_estimate_a_proof(tmp_path, only_estimates):
    table = game_at(tmp_path, WALK)
    table.write("house-rules/h.toml", 'system = "g"\n[set]\ntop = 39\n[[watch]]\nrule = "walk"\ngiven = { place = 10 }')
    found = table.json("diff")
    (walk,) = (each for each in found["changes"] + found["unchanged"] if each["rule"] == "walk")
    assert walk["method"] == "sampled" and walk["not_exact"] >= 1
    assert not found["situations"][0]["changed"]
    assert "with no change to be seen (estimated, to within" in " ".join(found["summary"])


@pytest.mark.slow
def test_the_gate_holds_an_estimate_to_its_error_and_not_to_its_digits(tmp_path, only_estimates):
    table = game_at(tmp_path, WALK)
    table.write("features/g/a.feature", "Feature: F\nScenario: S\nThen the top is 40")
    table.write("house-rules/h.toml", 'system = "g"\n[set]\ntop = 20')
    assert "From a quarter: up about" in table.run("diff").text
    table.run("accept")
    assert '"rough"' in table.read("house-rules/h.impact.md")
    # The same odds from other dice give other plays.
    game = table.read("g.toml")
    table.write("g.toml", game.replace('2 * roll("d2") - 3', '3 - 2 * roll("d2")'))
    assert "Walk:" not in table.run("check").text
    table.write("g.toml", game.replace('2 * roll("d2") - 3', '2 * (roll("d9") > 4) - 1'))
    assert "Walk:" in table.run("check").text


def test_one_oversized_case_does_not_stop_a_diff(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ROLLS_IN_ALL", 2000)
    throw = 'roll("1d{sides}") * roll("1d{sides}") * roll("1d{sides}") > target'
    table = game_at(
        tmp_path, f"[input]\nsides = [2, 100]\n[parameter]\ntarget = 3\n[[rule]]\nname = 'wins'\nis = '{throw}'"
    )
    table.write("house-rules/h.toml", 'system = "g"\n[set]\ntarget = 4')
    # Three d2 come to 4 or 8 in 4 ways of 8, and to 8 in one.
    (wins,) = table.json("diff")["changes"]
    assert (wins["differing"], wins["not_exact"], wins["method"]) == (1, 1, "sampled")
    assert (wins["smallest"]["before"]["true"], wins["smallest"]["after"]["true"]) == ("1/2", "1/8")


def test_a_sweep_names_where_it_crosses_a_chance(tmp_path):
    table, sweep = game_at(tmp_path, WALK), ["ask", "g", "walk", "--over", "place=5..25", "--outcome", "up"]
    assert "The chance of up is 50% at place 20." in table.run(*sweep).text
    assert "rises past 31% between place 12 (30%) and place 13 (32.5%)" in table.run(*sweep, "--crosses", "31%").text
    assert "does not cross 90%" in table.run(*sweep, "--crosses", "90%").text
    assert table.json(*sweep, "--crosses", "31%")["crossing"]["at"] == 13
    assert "--crosses is for one chance" in table.run("ask", "g", "walk", "place=3", "--crosses", "31%").text


def test_the_length_of_a_scene_is_drawn(tmp_path):
    table = game_at(tmp_path, WALK)
    # From 1 of 3, each step ends it with a chance of one half.
    question = ["ask", "g", "walk", "place=1", "--set", "top=3"]
    assert table.json(*question)["lengths"][:3] == ["0.500000", "0.250000", "0.125000"]
    rows = [" ".join(row.replace("█", "").split()) for row in table.run(*question).text.splitlines()]
    assert rows[rows.index("How many rounds it lasts") + 1 :][:2] == ["1 50%", "2 25%"]


@pytest.mark.slow
def test_the_site_names_an_estimate_and_draws_a_line(tmp_path, monkeypatch):
    table = game_at(tmp_path, WALK.replace("place = 10", "place = 19"))
    table.write(
        "features/g/a.feature",
        "Feature: F\nScenario: S\nGiven the place is 10\nThen the chance that the walk is up is at most 40%",
    )
    table.run("docs")
    page = table.read("site/games/g/rules/a.html")
    assert "The chance of up is 50% at place 20." in page and "<polyline" in page
    for name, value in {"PROCESS_STATES": 0, "BOUNDED_STATES": 0, "USUAL_PLAYS": 400}.items():
        monkeypatch.setattr(limits, name, value)
    table.run("docs", "--no-cache")
    assert "This is an estimate from 400 plays" in table.read("site/games/g/rules/a.html")


def command(*words):
    return [sys.executable, "-m", "aswritten", *words]


@pytest.mark.slow
def test_risk_700_against_700():
    # The figure is Storm's.
    assert (
        Table(BIG).json("ask", "risk", "battle", "attackers=700", "defenders=700")["odds"]["conquest"][:8] == "0.994760"
    )


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_past_every_limit_comes_a_refusal_within_500_mb(tmp_path):
    folder = shutil.copytree(BIG, tmp_path / "big")
    text = (folder / "skirmish.toml").read_text()
    (folder / "skirmish.toml").write_text(
        text.replace('tactics = { players = "strike", ', 'wants = { players = "won" }\ntactics = { ')
    )
    done = subprocess.run(
        command("ask", "skirmish", "fight", "party=knight,ranger,witch", "band=4 goblins"),
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (500 * 2**20,) * 2),
    )
    assert done.returncode == 2 and "past the limit" in done.stderr and '--tactic players="…"' in done.stderr


@pytest.mark.slow
def test_long_work_shows_progress_and_ctrl_c_stops_it():
    ours, theirs = pty.openpty()
    words, shown = command("ask", "pig", "race", "goal=100"), b""
    # A job that a shell started in the background ignores Ctrl-C, and its children would too.
    heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    terminal = {"stdout": theirs, "stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with subprocess.Popen(words, cwd=BIG, preexec_fn=heeding, **terminal) as running:
        while b"Finding states" not in shown:
            assert select.select([ours], [], [], 120)[0]
            shown += os.read(ours, 4096)
        running.send_signal(signal.SIGINT)
        while running.poll() is None:
            shown += os.read(ours, 4096) if select.select([ours], [], [], 0.1)[0] else b""
    assert running.returncode == 130 and b"Traceback" not in shown
