"""House rules reach all of a scene, and mean the same in stories, odds, best play, limits and impacts."""

import pytest

from fights import KNIGHT, game_at, odds_of, told

RACE = """
[record.car]
gap = "0..9"
[input]
us = "car"
them = "car"
fuel = { values = "0..3", default = 3 }
[[scene]]
name = "race"
turns = ["driver"]
ends = { won = "us.gap >= 4", lost = "fuel == 0 and us.gap < 4" }
wants = { driver = "won" }
[[rule]]
name = "stride"
is = 'roll("d2")'
[[move]]
name = "drive"
set = { us.gap = "min(9, us.gap + stride)", fuel = "fuel - 1" }
[[usual]]
title = "From the line"
rule = "race"
given = { us = "gap 0" }
outcome = "won"
"""
START = ["g", "race", "us=gap 0"]
# Three d2 make 4 or more unless all show 1.
BY_THE_BOOK = {"won": "7/8", "lost": "1/8"}


@pytest.fixture
def race(tmp_path):
    table = game_at(tmp_path, RACE)
    table.write("features/g/a.feature", "Feature: F\nScenario: S\nThen the chance that the stride is 1 is 1/2")
    return table


@pytest.fixture
def fight(fight):
    """With smaller bands, an impact is quick to work out."""
    fight.edit("barrow.toml", "at_most = 8", "at_most = 2")
    return fight


def house(table, text, name="ours"):
    table.write(
        f"house-rules/{name}.toml", f'system = "{"g" if (table.root / "g.toml").exists() else "barrow"}"\n{text}'
    )


def story(table, steps):
    return told(table, steps, "house-rules/ours.feature")


def test_a_charge_is_spent_once_in_odds_stories_and_limits(race):
    text = '[input]\ncharges = "0..1"\n[[change]]\nrule = "stride"\nwhen = "charges > 0"\nto = "0"\n'
    text += '[after]\ndrive.charges = "0"\n'
    house(
        race,
        text + '[[limit]]\nrule = "race"\ngiven = { us = "gap 0", charges = 1 }\noutcome = "won"\nat_least = "25%"',
    )
    # The first stride is lost, so the other two must both be 2.
    assert odds_of(race, *START, "charges=1") == {"won": "1/4", "lost": "3/4"}
    steps = "Given the us is gap 0\nAnd the charges are 1\nWhen we play drive\nThen the charges are 0\n"
    assert story(race, steps + "And the chance that the race is won is 1/4") == ""
    assert (race.run("accept").status, race.run("check").status) == (0, 0)


@pytest.mark.parametrize("where", ['[[change]]\nrule = "race"', '[[scene]]\nname = "race"'])
def test_each_round_is_one_clock(race, where):
    house(race, f'{where}\neach_round = {{ us.gap = "max(0, us.gap - 1)" }}')
    # The second and third rounds each cost 1, so all three strides must be 2.
    assert odds_of(race, *START)["won"] == "1/8"
    assert (
        story(
            race,
            (
                "Given the us is gap 0\nAnd the dice show 2, 2\nWhen we play drive\nAnd we play drive\n"
                "Then the us's gap is 3"
            ),
        )
        == ""
    )


def test_best_play_weighs_a_new_move_with_a_new_field(race):
    text = '[record.car]\nnitro = "0..1"\n[[move]]\nname = "burn"\nwhen = "us.nitro == 0"\nillegal = "it is empty"\n'
    text += 'set = { us.gap = "min(9, us.gap + 2)", us.nitro = "0", fuel = "fuel - 1" }\n'
    house(race, text + '[[phrase]]\nwhen = "the nitro is burnt"\nrule = "burn"')
    assert odds_of(race, *START) == BY_THE_BOOK
    assert odds_of(race, "g", "race", "us=gap 0, nitro 1") == {"won": "1/1"}
    steps = "Given the us is gap 0, nitro 1\nWhen the nitro is burnt\nThen the us's nitro is 0\nAnd the us's gap is 2\n"
    assert story(race, steps + "When the nitro is burnt\nThen that is illegal because it is empty") == ""
    assert "burn is now always worth taking for the driver" in race.run("diff").out


@pytest.mark.slow
def test_a_new_field_of_a_row_can_be_set(fight):
    house(
        fight,
        (
            '[record.fighter]\nvenom = "0..2"\n[set]\nbestiary.goblin.venom = 2\n[after]\n'
            'claw.hero.hp = "max(0, hero.hp - foe.venom)"'
        ),
    )
    steps = "And the dice show 1, 1, 1\nWhen we play strike with target 1\nAnd we play claw\nThen the hero's hp is 2"
    assert story(fight, KNIGHT + steps) == ""


@pytest.mark.parametrize(("how", "kind"), [("set", "goblin"), ("add", "imp")])
def test_a_story_changes_one_foe_of_a_band_as_the_table_has_it(tmp_path, how, kind):
    game = """
    record.fighter = { hp = "0..3", armor = "0..1" }
    table.bestiary = { record = "fighter", rows = { goblin = { hp = 1, armor = 0 } } }
    input.foes = { list = "fighter", at_most = 2 }
    rule = [{ name = "toughness", is = "sum(foe.hp + foe.armor for foe in foes)" }]
    """
    table = game_at(tmp_path, game)
    table.write("house-rules/ours.toml", f'system = "g"\n[{how}]\nbestiary.{kind} = {{ hp = 3, armor = 0 }}')
    assert story(table, f"Given the foes are 2 {kind}s\nAnd foe 2's armor is 1\nThen the toughness is 7") == ""


@pytest.mark.slow
def test_a_change_bars_a_move_by_any_of_the_state(fight):
    house(fight, '[[change]]\nrule = "strike"\nwhen = "potions == 2"\nillegal = "both hands are full"')
    assert story(fight, KNIGHT + "And the potions are 2\nWhen we play strike with target 1\nThen that is illegal") == ""
    question = ["hero=hp 1, weapon 9", "foes=(hp 1, weapon 9)"]
    assert [odds_of(fight, "barrow", "fight", *question, f"potions={n}") for n in (1, 2)] == [
        {"won": "1/1"},
        {"lost": "1/1"},
    ]


def test_state_may_leave_its_range_only_if_that_is_widened(race):
    text = '[after]\ndrive.fuel = "fuel + 2 if us.gap == 1 else fuel"\n'
    house(race, text)
    assert "the fuel comes to 4" in race.run("ask", *START).text
    house(race, '[input]\nfuel = "0..5"\n' + text)
    assert odds_of(race, *START) == odds_of(race, *START, "fuel=4") == {"won": "1/1"}


def test_a_new_side_and_a_new_ending(race):
    text = (
        '[input]\nbusted = [false, true]\n[[scene]]\nname = "race"\nturns = ["driver", "police"]\n'
        'ends = { caught = "busted" }\n'
    )
    house(race, text + '[[move]]\nname = "pounce"\nby = "police"\nset = { busted = "us.gap == 1" }\n')
    race.edit("g.toml", 'name = "drive"', 'name = "drive"\nby = "driver"')
    assert odds_of(race, *START) == {"won": "1/2", "caught": "1/2"}


def test_a_whole_new_scene(race):
    text = '[input]\nlaps = "0..2"\n[[scene]]\nname = "trial"\nends = { over = "laps == 2" }\n'
    house(race, text + '[[move]]\nname = "lap"\nscene = "trial"\nset = { laps = "laps + stride - 1" }')
    assert (
        story(race, "Then the trial lasts 4 rounds on average\nWhen we play lap\nThen the average of the laps is 1/2")
        == ""
    )
    # From 3 laps it would never end, but no trial can start there.
    assert "past its ranges" not in " ".join(race.run("diff").text.split())
    assert (race.run("accept").status, race.run("check").status) == (0, 0)


def test_two_changes_stack_only_when_one_says_so(race):
    house(race, '[[change]]\nrule = "stride"\nto = "as_written + 1"', "zed")
    house(race, '[[change]]\nrule = "stride"\nto = "as_written * 2"')
    assert 'stacks_on = ["ours"]' in race.run("check").text
    house(race, 'stacks_on = ["zed"]\n[[change]]\nrule = "stride"\nto = "as_written * 2"')
    assert odds_of(race, "g", "stride") == {"4": "1/2", "6": "1/2"}
    assert (race.run("accept").status, race.run("check").status) == (0, 0)


def test_two_effects_on_one_thing_clash_or_stack(race):
    house(race, '[after]\ndrive.us.gap = "min(9, us.gap + 1)"', "zed")
    house(race, '[after]\ndrive.us.gap = "min(9, us.gap * 2)"')
    assert "both set us.gap after drive" in race.run("check").text
    house(race, 'stacks_on = "zed"\n[after]\ndrive.us.gap = "min(9, us.gap * 2)"')
    assert story(race, "Given the us is gap 0\nAnd the dice show 1\nWhen we play drive\nThen the us's gap is 4") == ""


def test_what_a_house_rule_works_out_follows_the_state_everywhere(race):
    text = '[input]\nlow = [false, true]\n[works_out]\nlow = "is_low"\n[[rule]]\nname = "is_low"\nis = "fuel == 1"\n'
    house(race, text + '[[change]]\nrule = "stride"\nwhen = "low"\nto = "0"')
    assert odds_of(race, *START)["won"] == "1/4"
    assert odds_of(race, "g", "drive", "us=gap 1", "fuel=1")["us"] == {"gap": 1}
    assert "the other inputs make it true" in race.run("ask", "g", "drive", "us=gap 1", "fuel=1", "low=no").text
    assert "From the line: won 87.5% → 25%" in race.run("diff").out


def test_a_move_that_needs_what_the_scene_lacks_is_refused(race):
    race.edit("g.toml", "[[move]]", '[[rule]]\nname = "lead"\nis = "us.gap - them.gap"\n[[move]]')
    house(race, '[[move]]\nname = "catch_up"\nset = { us = "them" }')
    assert "this needs the them, which the scene race does not have" in race.run("check").text


def test_an_impact_on_a_move_can_be_read_aloud(tmp_path):
    text = (
        '[input]\ngap = "0..9"\n[[scene]]\nname = "chase"\n[[move]]\nname = "dash"\nby = "runner"\n'
        'picks = { effort = "1..3" }\n'
    )
    table = game_at(tmp_path, text + 'set = { gap = "min(9, gap + effort)" }')
    house(table, '[[change]]\nrule = "dash.gap"\nto = "min(9, as_written + 3)"')
    assert "When the runner plays dash with effort 1, from gap 0: that now leaves gap 4, not 1" in table.run("diff").out
