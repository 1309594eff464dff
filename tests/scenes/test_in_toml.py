"""Scenes in TOML: their odds, their stories and their faults."""

import re

import pytest

from fights import KNIGHT, barrow_at, game_at, odds_of, told

PIGLET = """
[input]
goal = "1..5"
ours = { values = "0..9", default = 0 }
theirs = { values = "0..9", default = 0 }
at_risk = { values = "0..9", default = 0 }
[[scene]]
name = "piglet"
turns = ["first", "second"]
ends = { first = "ours >= goal", second = "theirs >= goal" }
wants = { first = "first", second = "second" }
[[move]]
name = "flip"
by = ["first", "second"]
let = { heads = 'roll("d2") == 2' }
when = "at_risk >= goal"
illegal = "that is enough to win"
set = { at_risk = "at_risk + 1 if heads else 0" }
keeps_turn = "heads"
[[move]]
name = "hold"
by = ["first", "second"]
when = "at_risk == 0"
illegal = "there is nothing to bank"
set.ours = "ours + at_risk if mover == first else ours"
set.theirs = "theirs + at_risk if mover == second else theirs"
set.at_risk = "0"
"""


def counter(scene='ends = { done = "n == 3" }', move='set = { n = "n + 1" }'):
    return f'[input]\nn = "0..3"\n[[scene]]\nname = "count_up"\n{scene}\n[[move]]\nname = "step"\n{move}\n'


def test_piglet_to_2_is_4_in_7(tmp_path):
    assert odds_of(game_at(tmp_path, PIGLET), "g", "piglet", "goal=2") == {"first": "4/7", "second": "3/7"}


def test_moves_that_keep_the_turn_are_one_round(tmp_path):
    table = game_at(tmp_path, PIGLET)
    # To 1, a head wins. So a round ends play 3 times in 4, and there are 4/3 rounds on average.
    assert odds_of(table, "g", "piglet", "goal=1", "--within", "1") == {
        "first": "1/2",
        "second": "1/4",
        "unfinished": "1/4",
    }
    assert told(table, "Given the goal is 1\nThen the piglet lasts 4/3 rounds on average") == ""


def test_a_question_starts_from_the_storys_turn(tmp_path):
    steps = (
        "Given the goal is 1\nAnd the dice show 1\nWhen we play flip\nThen the chance that the piglet is first is 1/3"
    )
    assert told(game_at(tmp_path, PIGLET), steps) == ""


def test_the_moves_offered_instead_are_those_that_the_fixed_dice_allow(tmp_path):
    game = """
    [input]
    ready = { values = [false, true], default = false }
    n = { values = "0..1", default = 0 }
    [[scene]]
    name = "duel"
    each_round = { ready = 'roll("d6") >= 4' }
    ends = { done = "n == 1" }
    [[move]]
    name = "lunge"
    when = "not ready"
    illegal = "too slow"
    set = { n = "1" }
    [[move]]
    name = "duck"
    set = { n = "1" }
    """
    said = told(game_at(tmp_path, game), "Given the dice show 2\nWhen we play lunge\nThen the n is 1")
    assert "too slow). Legal here: we play duck" in said


def test_one_blow_against_one(fight):
    # The d4 drops 2 hp on 3 faces. Else the d6 drops 1 hp for sure.
    question = ["hero=hp 1, weapon d4", "foes=(hp 2, weapon d6)"]
    assert odds_of(fight, "barrow", "fight", *question) == {"won": "3/4", "lost": "1/4"}


@pytest.mark.parametrize(("tactic", "lost"), [("strike", "0"), ("strike(target=2)", "5/6")])
def test_a_tactic_takes_the_first_legal_pick_unless_it_names_one(fight, tactic, lost):
    # Only the first foe can hurt the hero, on 5 faces of 6.
    question = ["hero=hp 1, armor 1, weapon 9", "foes=(hp 1, weapon d6), (hp 1, weapon 0)", "--within", "1"]
    found = odds_of(fight, "barrow", "fight", *question, "--tactic", f"player={tactic}")
    assert found.get("lost", "0") == lost


def test_a_tactic_that_comes_to_an_illegal_move_is_not_passed_over(fight):
    outcome = fight.run("ask", "barrow", "fight", "hero=knight", "foes=goblin", "--tactic", "player=drink")
    assert "the tactic of the player is to drink, but there is no potion left" in outcome.out


@pytest.mark.parametrize(
    "steps",
    [
        "And the dice show 3\nWhen the player plays strike with target 2\nThen foe 2's hp is 1\nAnd the hero's hp is 6",
        "When we play strike with target 1\nThen the chance that the hp of foe 1 is 0 is 5/8",
        "And the potions are 1\nWhen we play drink\nThen the hero's hp is 10\nAnd the potions are 0",
        "When we play drink\nThen that is illegal because there is no potion left",
        "When the monsters play strike with target 1\nThen that is illegal because not a move of the monsters",
        "When we play strike with target 3\nThen that is illegal because there is no target 3",
        "And the potions are 1\nThen the hero's hp is never more than 10 during the fight",
        "And the potions are 1\nThen it is not always true that the hero's hp is at most 9 during the fight",
        "And the player's tactic is strike\nThen the chance that the fight is won within 1 round is 0",
        "Then the best choice in the fight is strike",
        "And foe 2's hp is 3\nAnd the dice show 1\nWhen we play strike with target 2\nThen foe 2's hp is 2",
        "And foe 2's hp is 3\nAnd the dice show 1\nWhen we play strike with target 2\nThen foe 1's hp is 4",
    ],
)
def test_a_story_that_holds(fight, steps):
    assert told(fight, KNIGHT + steps) == ""


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (
            "When we play claw\nThen the hero's hp is 6",
            "it is the turn of the player). Legal here: the player plays strike",
        ),
        ("And foe 3's hp is 1\nWhen we play drink\nThen the potions are 0", "there is no number 3 among the foes"),
        ("When we play drink\nThen the potions are 0", "there is no potion left"),
        ("When we play strike\nThen the hero's hp is 6", "does not say which target"),
        ("When we play smite\nThen the hero's hp is 6", 'has no move "smite"'),
        ("And the dice show 9\nWhen we play strike with target 1\nThen foe 1's hp is 0", "cannot show 9"),
        (
            "When we play strike with target 1\nGiven the hero's hp is 9\nThen the hero's hp is 9",
            "only a move can change it",
        ),
        ("When we play strike with target 1\nAnd the hero becomes the strike\nThen the hero's hp is 6", "is a move"),
        (
            "And the dice show 3\nThen the fight ends lost is no\nWhen we play strike with target 1",
            "nothing checks this",
        ),
        ("Then the hero's hp is never 1 during the fight", "When the monsters play claw"),
    ],
)
def test_a_story_that_does_not(fight, steps, words):
    assert words in told(fight, KNIGHT + steps)


def test_the_counterexample_is_a_story_to_paste(fight):
    said = told(fight, KNIGHT + "Then the hero's hp is never 1 during the fight")
    steps = re.findall(r"Given the dice show [\d, ]+|When the \w+ plays? \w+(?: with target \d)?", said)
    assert told(fight, KNIGHT + "\n".join([*steps, "Then the hero's hp is 1"])) == ""


@pytest.mark.parametrize(
    ("text", "words", "steps"),
    [
        (counter('ends = { done = "n == 9" }'), "the n comes to 4, but can only be", 3),
        (counter('ends = { odd = "n == 3", big = "n > 2" }'), "ends in two ways at once: odd and big", 2),
        (counter(move='set = { n = "n + 1" }\nwhen = "n == 2"\nillegal = "tired"'), "nobody can move", 1),
    ],
)
def test_a_fault_is_shown_with_its_shortest_story(tmp_path, text, words, steps):
    outcome = game_at(tmp_path, text).run("ask", "g", "count_up", "n=1")
    assert (outcome.status > 0, words in outcome.text, outcome.text.count("When we play step")) == (True, True, steps)


def test_a_bar_stops_all_but_some_moves(tmp_path):
    scene = '[[scene.bar]]\nwhen = "n == 3"\nillegal = "it is full"\nbut = ["rest"]'
    table = game_at(tmp_path, counter(scene) + '[[move]]\nname = "rest"\nset = { n = "0" }')
    steps = (
        "Given the n is 3\nWhen we play step\nThen that is illegal because it is full\n"
        "When we play rest\nAnd we play step"
    )
    assert told(table, steps + "\nThen the n is 1") == ""
    assert "has no ending to ask about" in table.run("ask", "g", "count_up").text


def test_a_side_that_may_do_nothing_is_skipped(tmp_path):
    text = counter('turns = ["us", "them"]', 'by = "us"\nset = { n = "n + 1" }')
    text += '[[move]]\nname = "trip"\nby = "them"\nset = { n = "0" }\n'
    steps = "Given the n is 0\nWhen we play step\nAnd we play step\nThen the n is 2"
    assert "it is the turn of the them" in told(game_at(tmp_path, text), steps)
    assert told(game_at(tmp_path, text + '[[move]]\nname = "watch"\nby = "them"'), steps) == ""


def test_what_follows_from_the_state_follows_it_through_play(tmp_path):
    text = counter(move='set = { n = "min(3, n + stride)" }').replace("[input]", '[input]\nstride = "1..3"')
    table = game_at(tmp_path, text + '[[rule]]\nname = "pace"\nis = "n + 1"\n[works_out]\nstride = "pace"')
    assert told(table, "Given the n is 0\nThen the count up lasts 2 rounds on average") == ""
    assert table.json("ask", "g", "step", "n=0")["value"] == {"n": 1}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('by = "monsters"', 'by = "monster"', "Did you mean monsters?"),
        ('by = "monsters"\n', "", "does not say who makes it"),
        ('player = "won"', 'player = "win"', 'has no ending "win"'),
        ('wants = { player = "won" }', "", "nothing says how the player would choose"),
        ('wants = { player = "won" }', 'tactics = { player = "claw" }', "is not a move of the player"),
        ('potions = "potions - 1"', 'potion = "potions - 1"', "Did you mean potions?"),
        ("hero.hp = ", "hero.hit = ", 'has no field "hit"'),
        ('illegal = "there is no potion left"', "", "a when goes with"),
        ('{ foe = "foes" }', '{ foe = "hero" }', "each item of one list"),
    ],
)
def test_a_slip_is_told_at_its_line(fight, old, new, words):
    fight.edit("barrow.toml", old, new)
    text = fight.run("ask", "barrow", "fight", "hero=knight", "foes=2 goblins").text
    assert (words in text, text.startswith("barrow.toml:")) == (True, True), text


@pytest.mark.slow
def test_another_program_is_offered_the_same_moves(tmp_path):
    table = game_at(tmp_path, PIGLET.replace("1..5", "2..2").replace("0..9", "0..3", 2).replace("0..9", "0..2"))
    outcome = table.run("conform", "g", "piglet", "--export", table.root / "plays.jsonl")
    assert outcome.status == 0, outcome.text
    assert '"flip"' in table.read("plays.jsonl")


PACK = """
[record.item]
charges = "0..2"
[record.walker]
toll = "0..9"
gear = { list = "item", at_most = 2 }
[table.kit]
record = "item"
rows = { wand = { charges = 2 } }
[table.folk]
record = "walker"
rows = { mage = { toll = 0, gear = ["wand", "wand"] } }
[input]
hero = "walker"
[[scene]]
name = "camp"
[[move]]
name = "invoke"
picks = { relic = "hero.gear" }
set.relic.charges = "relic.charges - 1"
set.hero.toll = "hero.toll + 1"
[after]
invoke.hero.gear = "[each for each in hero.gear if each.charges > 0]"
"""


def test_an_item_of_a_characters_own_list_is_picked_and_changed_in_its_place(tmp_path):
    table, once = game_at(tmp_path, PACK), "Given the hero is mage\nWhen we play invoke with relic 2\n"
    assert told(table, once + "Then the hero is toll 1, gear ((charges 2), (charges 1))") == ""
    assert told(table, once + "And we play invoke with relic 2\nThen the hero is toll 2, gear (wand)") == ""


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('set.hero.toll = "hero.toll + 1"', 'set.hero.gear = "[]"', "relic is in hero.gear, which is set too"),
        ('set.hero.toll = "hero.toll + 1"', 'set.hero = "mage"', "relic is in hero.gear, which is set too"),
        ('relic = "hero.gear"', 'relic = "hero.toll"', "hero.toll is not a list"),
        ("invoke.hero.gear", "invok.hero.gear", "Did you mean invoke?"),
    ],
)
def test_a_slip_about_such_a_list_is_named(tmp_path, old, new, said):
    assert said in game_at(tmp_path, PACK.replace(old, new)).run("check").text


def test_a_games_own_file_is_not_taken_for_a_stray_house_rule(tmp_path):
    table = game_at(tmp_path, "[parameter]\nn_most = 3\n" + counter(move='set.n = "min(n + 1, n_most)"'))
    assert "never read" not in table.run("check").text


def test_a_trace_leaves_out_a_long_records_usual_fields(tmp_path):
    fields = "".join(f'f{n} = {{ values = "0..9", default = 0 }}\n' for n in range(9))
    table = game_at(tmp_path, f'[record.r]\n{fields}[input]\nit = "r"\n[[rule]]\nname = "total"\nis = "it.f1 + it.f2"')
    assert "total(it (f2 5)) = 5" in table.run("ask", "g", "total", "it=f2 5").out


def test_an_estimate_is_near_the_odds_and_makes_no_choice_for_anyone(tmp_path):
    table, question = game_at(tmp_path, PIGLET), ["ask", "g", "piglet", "goal=1", "--plays", "1000"]
    # To 1, a head wins, so the first player wins 2 times in 3.
    assert abs(float((found := table.json(*question))["odds"]["first"]) - 2 / 3) < float(found["error"]) < 0.041
    assert "an estimate from 1,000 plays" in table.run(*question).out
    assert "--tactic first=" in table.run("ask", "g", "piglet", "goal=2", "--plays", "100").text


def test_a_scene_whose_whole_odds_are_exact_has_exact_odds_within_some_rounds_too(tmp_path):
    found = barrow_at(tmp_path).json("ask", "barrow", "fight", "hero=knight", "foes=2 goblins", "--within", "2")
    # Each of two strikes must show 4 or more on a d8, and one goblin's claw cannot fell the knight between them.
    assert (found["method"], found["odds"]["won"]) == ("exact", "25/64")
