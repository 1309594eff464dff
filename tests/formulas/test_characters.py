"""Records, lists, named rolls and spreadsheets, as a designer uses them. Values are worked out by hand."""

import pytest

from table import Table

BARROW = """
name = "barrow"

[record.fighter]
hp = "0..18"
armor = { values = "0..3", default = 0 }
weapon = "dice"

[table.bestiary]
record = "fighter"
file = "monsters.csv"

[input]
hero = "fighter"
foes = { list = "fighter", at_most = 8 }

[[rule]]
name = "struck"
takes = { victim = "fighter", attacker = "fighter" }
let = { damage = "max(0, roll(attacker.weapon) - victim.armor)" }
is = "victim(hp=max(0, victim.hp - damage))"

[[rule]]
name = "fells"
is = "any(struck(victim=foe, attacker=hero).hp == 0 for foe in foes)"

[[rule]]
name = "band_hp"
is = "sum(foe.hp for foe in foes)"
"""
MONSTERS = "name,hp,armor,weapon\nGoblin,4,,d6\nCave Troll,14,1,d10\nKnight,6,2,d8\n"
JOLT = '[[rule]]\nname = "jolt"\nis = \'roll("d6")\'\n'


@pytest.fixture
def barrow(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["barrow"]\nadapters = ["barrow.toml"]')
    table.write("barrow.toml", BARROW)
    table.write("monsters.csv", MONSTERS)
    story = "Given the foes are 2 goblins and cave troll\nThen the band hp is 22\n"
    story += "Given the hero is Cave Troll\nAnd the hero's weapon is 4\nThen the fells is true"
    table.write("features/barrow/band.feature", f"Feature: F\nScenario: S\n{story}")
    return table


def add(table, text):
    table.write("barrow.toml", f"{table.read('barrow.toml')}\n{text}")


def odds(table, *question):
    return table.json("ask", "barrow", *question)["odds"]


def test_a_rows_name_stands_for_its_record(barrow):
    # A d8 fells a goblin on 4 or more, so it misses both of two with chance 9/64.
    assert odds(barrow, "fells", "hero=knight", "foes=2 goblin")["true"] == "55/64"
    assert odds(barrow, "fells", "hero=hp 1, weapon d4", "foes=Goblin")["true"] == "1/4"
    assert "with foes (Goblin, Cave Troll): 18" in barrow.run("ask", "barrow", "band_hp", "foes=goblin, cave troll").out
    assert "Did you mean goblin?" in barrow.run("ask", "barrow", "band_hp", "foes=gobbin").err
    assert barrow.run("ask", "barrow", "band_hp", "foes=9 goblin").status == 2


@pytest.mark.parametrize(
    "saved",
    [
        MONSTERS.replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        MONSTERS.replace(",", "\t").encode("utf-16"),
        ("Bête noire,,,\n,,,\n" + MONSTERS.upper().replace("\nK", "\n\nK")).encode("cp1252"),
        b"weapon|hp|name\nd6|4|goblin\nd10|14|cave troll",
        b',Name,Notes,Weapon,HP\n,Goblin,"small, mean",d6,4.0\n,Cave Troll,,D10, 14\n',
    ],
)
def test_a_sheet_as_spreadsheets_save_it(barrow, saved):
    barrow.write("monsters.csv", saved)
    assert barrow.run("check").status == 0


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("14,1", "fourteen,1", 3, "row 3, column B (hp)"),
        ("14,1", "19,1", 3, "from 0 to 18"),
        ("d8", "", 4, "row 4, column D (weapon): this cell is blank"),
        ("d8", "sword", 4, "cannot be read as dice"),
        ("Knight", "goblin", 4, "also names row 2"),
        ("armor", "armour", 1, 'Is it "armour"?'),
        ("name,hp", "hp,monster", 1, "the first column names the rows"),
        ("d6", "d6,7", 2, "more cells than the header"),
    ],
)
def test_a_bad_cell_is_shown_by_file_row_and_column(barrow, old, new, line, said):
    barrow.edit("monsters.csv", old, new)
    problem = barrow.json("check")["problems"][0]
    assert (problem["file"], problem["line"], said in problem["message"]) == ("monsters.csv", line, True), problem


@pytest.mark.parametrize("name", ["../secret.csv", "aswritten.toml"])
def test_a_game_can_read_only_the_projects_own_sheets(barrow, name):
    barrow.edit("barrow.toml", "monsters.csv", name)
    assert "is no .csv or .tsv file in this project" in barrow.run("check").text


@pytest.mark.slow
def test_an_edit_to_the_sheet_reaches_the_cache_and_the_gate(barrow):
    barrow.write("house-rules/a.toml", 'system = "barrow"\n[set]\nbestiary.knight.hp = 9')
    assert (barrow.run("accept").status, barrow.run("check").status) == (0, 0)
    assert barrow.json("ask", "barrow", "band_hp", "foes=knight")["value"] == 9
    barrow.edit("monsters.csv", "Knight,6", "Knight,7")
    assert "accepted as 6 → 9, and now 7 → 9" in barrow.run("check").out
    barrow.edit("monsters.csv", "Goblin,4", "Goblin,5")
    assert barrow.json("check")["scenarios"][0]["status"] == "failed"


@pytest.mark.slow
def test_a_house_rule_adds_a_row_and_a_record_and_names_a_roll(barrow):
    house_rule = """
    system = "barrow"
    [add]
    bestiary.rat = { hp = 1, weapon = "d2" }
    [record.charm]
    power = "0..2"
    [input]
    charms = { list = "charm", at_most = 2 }
    [[change]]
    rule = "band_hp"
    let = { luck = 'roll("d2")' }
    when = "luck == 2"
    to = "as_written + luck * sum(each.power for each in charms)"
    """
    barrow.write("house-rules/a.toml", house_rule)
    assert odds(barrow, "band_hp", "foes=3 rat", "charms=(power 1), (power 2)") == {"3": "1/2", "9": "1/2"}
    assert (barrow.run("accept").status, barrow.run("check").status) == (0, 0)


def test_one_roll_has_a_name_and_a_fresh_one_has_brackets(barrow):
    add(barrow, JOLT + '[[rule]]\nname = "big"\nis = "jolt if jolt > 3 else 0"')
    refusal = barrow.run("ask", "barrow", "big").err
    assert ('let = { rolled = "jolt" }' in refusal, "jolt()" in refusal) == (True, True)
    barrow.edit("barrow.toml", '"jolt if jolt > 3', '"jolt() if jolt() > 3')
    assert odds(barrow, "big")["1"] == "1/12"
    barrow.edit("barrow.toml", 'is = "jolt() if jolt() >', 'let = { one = "jolt" }\nis = "one if one >')
    assert odds(barrow, "big") == {"0": "1/2", "4": "1/6", "5": "1/6", "6": "1/6"}


def test_one_die_against_two(barrow):
    # A d6 beats both of two d10s in (0 + 1 + 4 + 9 + 16 + 25) of 600 ways, and with 1 added in 91.
    rule = """
    [[rule]]
    name = "strong_hit"
    let = { score = 'roll("d6") + 1' }
    is = 'all(score > die for die in faces("2d10"))'
    """
    add(barrow, rule)
    assert odds(barrow, "strong_hit")["true"] == "91/600"


def test_a_named_roll_is_shared_by_every_item_of_a_fold(barrow):
    add(barrow, """[[rule]]\nname = "it"\nlet = { a = 'roll("d2")' }\nis = 'sum(a * roll("d2") for _ in range(3))'""")
    expected = {"3": "1/16", "4": "3/16", "5": "3/16", "6": "1/8", "8": "3/16", "10": "3/16", "12": "1/16"}
    assert odds(barrow, "it") == expected


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ('let = { a = "b", b = "a" }\nis = "a"', "needs itself"),
        ('let = { a = "1" }\nis = "2"', "nothing uses a"),
        ('is = "sum(jolt for _ in range(2))"', "reaches it twice"),
        ('is = "hero.hit_points"', "is not one of its fields"),
        ('is = "fighter(hp=1)"', "lacks weapon"),
        ('is = "sum(foes)"', "sum needs numbers"),
        ('is = "sum(1 for a in range(99) for b in range(99) for c in range(99))"', "past the limit"),
        ('is = "jolt()"\nwhen = \'roll("d6") == 1\'\nillegal = "no"', "this when rolls dice"),
    ],
)
def test_a_faulty_rule_is_refused(barrow, rule, said):
    add(barrow, f'{JOLT}[[rule]]\nname = "it"\n{rule}')
    assert said in barrow.run("check").text


def test_a_change_of_dice_says_which(barrow):
    add(barrow, """[[rule]]\nname = "harm"\nis = 'roll("d4") if roll("d20") > 10 else 0'""")
    barrow.write("house-rules/a.toml", 'system = "barrow"\n[[change]]\nrule = "harm"\ndice = "d2"')
    assert "does not say which to change" in barrow.run("ask", "barrow", "harm").err
    barrow.edit("house-rules/a.toml", '"d2"', '{ d4 = "d2" }')
    assert odds(barrow, "harm") == {"0": "1/2", "1": "1/4", "2": "1/4"}


def test_a_game_in_several_files(barrow):
    barrow.edit("aswritten.toml", '"barrow.toml"', '"more.toml", "barrow.toml"')
    barrow.write("more.toml", 'name = "barrow"\n[[rule]]\nname = "half"\nis = "floor(band_hp / 2)"')
    assert barrow.json("ask", "barrow", "half", "foes=knight")["value"] == 3
    barrow.edit("more.toml", '"half"', '"fells"')
    assert 'the name "fells" is taken' in barrow.run("check").text


def test_python_can_replace_a_rule_that_is_a_formula(barrow):
    code = "from aswritten import replaces\nfrom barrow import band_hp\n@replaces(band_hp)\ndef best(foes):\n"
    barrow.write("house-rules/a.py", code + "    return max((foe.hp for foe in foes), default=0)")
    barrow.write("house-rules/a.toml", 'system = "barrow"')
    assert barrow.json("ask", "barrow", "band_hp", "foes=goblin, knight")["value"] == 6


def test_a_row_that_is_a_range_is_set_and_mutated_whole(barrow):
    add(barrow, '[table.loot]\n"1..4" = 5\n"5..6" = 20')
    names = [each["name"] for each in barrow.json("mutate")["survivors"] if each["name"].startswith("loot")]
    assert names == ["loot.1..4"] * 2 + ["loot.5..6"] * 2
    barrow.write("house-rules/a.toml", 'system = "barrow"\n[set]\nloot."1..4" = 7')
    assert [barrow.json("ask", "barrow", "loot", f"row={n}")["value"] for n in (1, 4, 5)] == [7, 7, 20]
