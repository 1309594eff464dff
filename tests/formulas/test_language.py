"""What formulas mean, what they refuse, and that nothing else can come of one. Values are worked out by hand."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from aswritten.basics.errors import FaultyFile, Mistake
from aswritten.basics.toml_lines import TomlFile
from aswritten.formulas.games import build_game
from aswritten.search.answers import answer
from aswritten.values.wording import show

GAME = """
name = "game"
[ladder]
rank = ["poor", "good", "great"]
[record.fighter]
hp = "0..9"
weapon = { values = "dice", default = "d4" }
[table.bestiary]
record = "fighter"
rows = { orc = { hp = 4 }, troll = { hp = 9, weapon = "2d2" } }
[input]
hero = "fighter"
foes = { list = "fighter", at_most = 3 }
speed = "0..9"
wet = [false, true]
weather = ["calm", "light gusts"]
agility = "rank"
[parameter]
toll = 2
half = "1/2"
kit = ["rope", "rope", "lamp"]
lost = { values = "0..3" }
[table.drift]
calm = 0
light_gusts = 3
[table.van]
calm = { seats = 4, top = 6 }
[table.hits]
"1..3" = "miss"
"4..6" = "graze"
[[rule]]
name = "double"
is = "speed * 2"
[[rule]]
name = "it"
is = """
GIVEN = {"speed": 7, "wet": True, "weather": "light gusts", "hero": "troll", "foes": ("orc", "troll", "orc")}


def compiled(formula, more=""):
    text = GAME + json.dumps(formula, ensure_ascii=False) + "\n" + more
    return build_game((tomllib.loads(text), TomlFile(Path("game.toml"), text))).rules["it"]


def value(formula):
    rule = compiled(formula)
    return answer(rule, tuple(GIVEN.get(name, domain.nth(1)) for name, domain in rule.inputs.fields.items()))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + speed * toll - -3", "18"),
        ("speed / 2", "7/2"),
        ("[round(speed / 2), round(-5 / 2), round(2.4)]", "4, -3, 2"),
        ("sum(foe.hp for foe in foes if foe.hp < hero.hp)", "8"),
        ("[count(foes), count(foe.hp > 4 for foe in foes), count(foe for foe in foes if foe.hp < 5)]", "3, 1, 2"),
        ("all(foe.hp > 3 for foe in foes) and not any(foe.hp > 9 for foe in foes)", "true"),
        ("max(foe.hp for foe in foes) * 10 + min([3, toll])", "92"),
        ("[highest([1, 5, 3], 2), lowest([1, 5, 3], 1)]", "(5, 3), (1)"),
        ("[n * n for n in range(4) if n > 1]", "4, 9"),
        ('hero(hp=1) == fighter(hp=1, weapon="2D2") and orc.hp == bestiary[orc].hp', "true"),
        ("roll(hero.weapon)", "2 25%, 3 50%, 4 25%"),
        ('count(faces("2d2"), 2)', "0 25%, 1 50%, 2 25%"),
        ('"ace" in draw({"ace": 1, "other": 3}, 2)', "true 50%"),
        ('max(roll("4d6dl1") for _ in range(6)) == 18', "true 9.3%"),
        ("kit + [lamp] - [rope, lamp]", "rope, lamp"),
        ("[foe.hp for foe in foes - [orc] + [hero(hp=1)]]", "9, 4, 1"),
        ("[foes[1].hp, foes[count(foes) - 1].hp, [5, 6][toll]]", "4, 9, 6"),
        ("great + 2 - 2", "great"),
        ("floor(-7 / 2) * 1000 + ceil(-7 / 2) * 100 + floor(7 / -2) * 10 + ceil((3 + 4) / 2)", "-4336"),
        ("floor(-speed / 2) + ceil(speed * half) * 10 + abs(0 - 1.0)", "37"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("MIN(Speed, 5, 6) IF Wet ELSE 0", "5"),
        ("speed − 1\n + wet", "7"),
        ("1 <= speed < 7 or not wet", "false"),
        ("drift[weather] + drift[calm]", "3"),
        ("van[calm].seats", "4"),
        ("van[weather].seats", "unspecified"),
        ("lost if speed > 8 else 1", "1"),
        ("lost", "unspecified"),
        ('weather == light_gusts and weather != "calm" and weather in (calm, light_gusts)', "true"),
        ("lamp in kit and speed not in [1, 2] and count(kit) - count(kit, rope) == 1", "true"),
        ("double + double(speed=1) + double(2)", "20"),
        ("agility + 5", "great"),
        ("max(agility - 1, poor)", "poor"),
        ("great - agility", "1"),
        ('"fast" if speed > 5 else "slow"', "fast"),
        ('illegal("too wet") if wet else 1', "illegal"),
        ('gm("ask") if wet else none', "up to the GM"),
        ('hits[roll("d6")]', "graze 50%, miss 50%"),
        ('roll("{speed - 5}d2kh1") == 2', "true 75%"),
    ],
)
def test_values(formula, expected):
    assert show(value(formula)) == expected


def test_a_rules_inputs_are_those_that_it_reaches():
    assert [*compiled("drift[weather] + double").inputs.fields] == ["speed", "weather"]
    assert [*compiled("double(speed=3)").inputs.fields] == []


@pytest.mark.parametrize(
    ("formula", "marked", "said"),
    [
        ("toll + sped", "sped", "Did you mean speed?"),
        ("toll + zzz", "zzz", "can use hero, foes, speed, wet, weather, agility"),
        ("1 if speed = 3 else 0", "=", "Write =="),
        ("double(speed=1) = 2", "=", "Write =="),
        ("speed × 2", "×", "Write *"),
        ("max(speed x 2, 1)", "x", "Write *"),
        ("2x3", "x", "Write *"),
        ("0x10", "0x", "Write *"),
        ("speed => 2", "=>", "Write >="),
        ("roll(“2d6”)", "“", "straight"),
        ("speed + 2d6", "2d6", 'roll("2d6")'),
        ("roll(D20)", "D20", 'roll("D20")'),
        ('roll("2d6r1")', "2d6r1", "ro1"),
        ("if wet then 1 else 0", "if", "answer first"),
        ("1 if wet", "if", "no else"),
        ("light gusts == weather", "light gusts", "light_gusts"),
        ("3 zones", "3 zones", "no unit"),
        ("min(speed, 3", "(", "no partner"),
        ("weather + 1", "weather", "where a number is needed"),
        ("1 if speed else 0", "speed", "as in speed > 3"),
        ("1 if weather else 0", "weather", "as in weather == …"),
        ("weather == 3", "weather == 3", "never equal"),
        ("weather < calm", "weather < calm", "needs numbers"),
        ("agility > 1", "agility > 1", "needs numbers"),
        ("double(speed / 2)", "speed / 2", "floor(speed / 2)"),
        ("drift", "drift", "drift[calm]"),
        ("drfit[calm]", "drfit", "Did you mean drift?"),
        ("foes[0]", "foes[0]", "The first is number 1"),
        ("kit + lamp", "kit + lamp", "in brackets"),
        ("kit - [3]", "kit - [3]", "can hold none"),
        ("van[calm].seat", "van[calm].seat", "Did you mean seats?"),
        ("as_written", "as_written", "outside a [[change]]"),
        ("speed ** 2", "**", "multiply"),
        ("speed # half", "#", "comment"),
        ("speed.__class__", "speed.__class__", "means nothing"),
        ("__import__('os')", "__import__", "not a name"),
        ("{n for n in kit}", "{n for n in kit}", "not something that a formula can do"),
        ("(lambda: 1)()", "(lambda: 1)()", "not something"),
        ("(x := 1)", "x := 1", "not something"),
        ("f'{speed}'", "f'{speed}'", "not something"),
        ("1e999", "1e999", "plain number"),
        ("9" * 13, "9" * 13, "past the limit"),
        ("-" * 900 + "1", "-", "past the limit"),
        ("1+" * 600 + "1", "1", "past the limit"),
    ],
)
def test_a_slip_is_marked_with_what_was_meant(formula, marked, said):
    with pytest.raises(FaultyFile) as faulty:
        compiled(formula)
    (problem,) = faulty.value.problems
    line = (GAME + json.dumps(formula, ensure_ascii=False)).split("\n")[problem.line - 1]
    assert (line[slice(*problem.columns)], said in f"{problem.message} {problem.advice}") == (marked, True), problem


def chain(length, formula):
    return "".join(f'[[rule]]\nname = "r{n}"\nis = "{formula.format(f"r{n + 1}")}"\n' for n in range(length)) + (
        f'[[rule]]\nname = "r{length}"\nis = "speed + 2"'
    )


@pytest.mark.parametrize(
    ("formula", "more", "said"),
    [
        ("it(speed=speed - 1)", "", "it needs itself"),
        ("other", '[[rule]]\nname = "other"\nis = "it + 1"', "it and other need each other"),
        ("r0", chain(30, "{0} + {0}"), "10,000 calls"),
        ("r0", chain(300, "{0}"), "40 rules"),
    ],
    ids=["itself", "each other", "doubling", "long"],
)
def test_no_formula_loops_or_works_without_bound(formula, more, said):
    with pytest.raises(FaultyFile) as faulty:
        compiled(formula, more)
    assert said in faulty.value.problems[0].message


def test_a_fault_in_play_names_the_situation_and_the_line():
    with pytest.raises(Mistake) as fault:
        value("toll / (speed - 7)")
    assert (fault.value.problem.message, fault.value.problem.line) == (
        'it (given speed 7) failed: "speed - 7" is 0 here, and nothing can be divided by 0',
        GAME.count("\n") + 1,
    )
    with pytest.raises(Mistake, match="number 7 in a list of 3"):
        value("foes[speed]")
    with pytest.raises(Mistake, match="past the limit of 100 for a list"):
        value("range(60) + range(41)")
    with pytest.raises(Mistake, match="past the limit of 1,000,000,000,000"):
        answer(compiled("r0", chain(8, "{0} * {0}")), (7,))


@pytest.mark.slow
def test_any_text_is_refused_with_a_place_or_gives_a_value_of_the_game():
    done = subprocess.run([sys.executable, Path(__file__).with_name("fuzzing.py")], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
