"""House rules in formulas, on the ferry. 2d6 reach 9 in 10 ways of 36."""

import pytest

LUCKY = '[input]\nlucky = [false, true]\n[[change]]\nrule = "landing"\nwhen = "lucky"\nto = "as_written or again"'
CAP = '[[change]]\nrule = "fare"\nto = "min(as_written, 10)"'
TOW = '[input]\nboats = "1..3"\n[[rule]]\nname = "tow"\nis = "fare * boats"'
CANOE = "[add]\nberths.canoe = 1"
SCRAPE = """[input]
total = "2..12"
[[rule]]
name = "scraped"
is = "boat(holes=boat.holes + (total < 4), hull=raft if total < 4 else boat.hull)"
[[change]]
rule = "strike_rock"
to = 'scraped(total=roll("2d6"))'
"""
LEAKS = """[input]
leaks = "0..5"
[works_out]
leaks = "holes_in_it"
[[rule]]
name = "holes_in_it"
is = "boat.holes"
[[change]]
rule = "fare"
to = "as_written - leaks"
"""
DOCKS = """
class Craft(Enum):
    SKIFF = 1
    PUNT = 2


berths = ferry.table("berths", {Craft.SKIFF: 2, Craft.PUNT: 3}, "", keys=Craft, values=Small, more_rows=True)


@ferry.rule
def tip(skill: Skill | None = None) -> int:
    return skill or 0


@ferry.rule
def mooring(crafts: frozenset[Craft]) -> int:
    return sum(berths[craft] for craft in crafts)
"""


@pytest.fixture
def ferry(bare):
    bare.write("ferry.py", bare.read("ferry.py") + DOCKS)
    return bare


def house(table, text, name="ours"):
    table.write(f"house-rules/{name}.toml", f'system = "ferry"\n{text}')


def change(rule, **keys):
    return f'[[change]]\nrule = "{rule}"\n' + "".join(f"{key} = '{text}'\n" for key, text in keys.items())


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        (CAP, "guild_share riders=6", 5),
        ('[input]\ntide = { values = "0..9", default = 4 }\n' + change("fare", to="tide"), "fare riders=1", 4),
        (
            '[input]\nsea = ["flat", "wild"]\n[[rule]]\nname = "swell"\nis = "wild if riders > 2 else flat"\n'
            + change("fare", when="sea == swell", to="1"),
            "fare riders=3 sea=wild",
            1,
        ),
        (LUCKY, "landing skill=0", {"false": "13/18", "true": "5/18"}),
        (LUCKY, "landing skill=0 lucky=true", {"false": "169/324", "true": "155/324"}),
        (change("landing", to="as_written and not as_written"), "landing skill=0", {"false": "1/1"}),
        (
            change("landing", when="not as_written", to="again"),
            "landing skill=0",
            {"false": "169/324", "true": "155/324"},
        ),
        (change("landing", dice="d12"), "landing skill=0", {"false": "2/3", "true": "1/3"}),
        (change("landing", dice="{skill}d4"), "landing skill=1", {"false": "1/1"}),
        # With a coin of 4 or 5, the lead of 1 is a fair walk between 0 and 3.
        (change("race", dice="d2+3"), "race lead=1", {"won": "1/3", "lost": "2/3"}),
        (change("fare", when="riders > 4", to="1") + change("fare", when="riders > 2", to="2"), "fare riders=5", 1),
        (change("fare", when="riders > 4", to="1") + change("fare", when="riders > 2", to="2"), "fare riders=2", 6),
        (change("fare", to="as_written(riders=min(riders, 2))"), "fare riders=9", 6),
        (change("night_fare", to="2 * fare"), "night_fare riders=1", 6),
        (change("fare", when="returning", illegal="one way only"), "fare riders=1 returning=yes", "one way only"),
        (change("landing", gm="ask"), "landing skill=1", "ask"),
        (
            change("strike_rock.holes", when="boat.hull == raft", to="as_written + 1"),
            "strike_rock boat.hull=raft",
            {"hull": "raft", "holes": 2},
        ),
        (
            '[input]\ntide = ["low", "high"]\n' + change("seats", when="tide == high", to="2"),
            "fare riders=3 tide=high",
            "there are not enough seats",
        ),
        (TOW, "tow riders=2 boats=3", 18),
        (TOW + "\n" + change("night_fare", to="tow(boats=2)"), "night_fare riders=1", 6),
        ('[[rule]]\nname = "wage"\nis = "tip if landing else 0"', "wage skill=5", {"0": "1/12", "5": "11/12"}),
        (CANOE, "mooring crafts=canoe,punt", 4),
        (SCRAPE, "scraped boat.hull=barge total=3", {"hull": "raft", "holes": 1}),
        ('[input]\nescort = "hull"\n' + change("fare", to="planks[escort + 1]"), "fare riders=1", 5),
        ('[input]\nescort = ["barge", "raft"]\n' + change("fare", to="planks[escort]"), "fare riders=1", 5),
        *(
            (
                '[input]\ncursed = ["nothing", "raft"]\n' + change("is_sunk", to=to),
                f"is_sunk boat.hull=raft cursed={cursed}",
                cursed == "raft",
            )
            for to in ("cursed == boat.hull", "boat.hull == cursed", "boat.hull in [cursed, galley]")
            for cursed in ("nothing", "raft")
        ),
        ("[add]\nplanks.galley = 9", "planks row=galley", 9),
    ],
)
def test_the_effect(ferry, text, question, expected):
    house(ferry, text)
    found = ferry.json("ask", "ferry", *question.split())
    assert found.get("value", found.get("odds", found.get("reason", found))) == expected


def test_diff_ranges_over_what_is_new_and_the_gate_holds_it(ferry):
    house(
        ferry,
        f'text = "The lucky roll twice."\n{LUCKY}\n[[watch]]\nrule = "landing"\ngiven = {{ skill = 0, lucky = true }}',
        "a",
    )
    house(ferry, TOW, "b")
    house(ferry, CANOE, "c")
    ferry.write(
        "house-rules/a.feature",
        "Feature: F\nScenario: S\nGiven the lucky is true\nAnd the skill is 0\n"
        "And the dice show 2, 9\nThen the landing is true",
    )
    changes = {c["rule"]: (c["differing"], c["cases"]) for c in ferry.json("diff")["changes"]}
    assert changes == {"landing": (6, 12), "tow": (60, 60), "mooring": (4, 8)}
    shown = ferry.run("diff", "a").out
    assert "The lucky roll twice.\nLanding is the usual answer, rolled again if it fails, when lucky." in shown
    assert "Landing with skill 0, lucky: yes 27.8% → 47.8%" in shown
    assert (ferry.run("accept").status, ferry.run("check").status) == (0, 0)
    assert ferry.spawn("-p", "no:cacheprovider", "house-rules", module="pytest").status == 0
    assert "lucky" in ferry.run("list").out
    ferry.edit("house-rules/a.toml", "as_written or again", "again or as_written  or false")
    ferry.edit("house-rules/b.toml", "fare * boats", "boats * fare")
    assert "b changes" not in ferry.run("check").out
    for name, old, new in (
        ("b", "boats * fare", "boats * fare + (riders == 6)"),
        ("b", "1..3", "1..4"),
        ("c", "= 1", "= 2"),
    ):
        ferry.edit(f"house-rules/{name}.toml", old, new)
        assert f"what {name} changes is no longer what was accepted" in ferry.run("check").out
        ferry.edit(f"house-rules/{name}.toml", new, old)


@pytest.mark.parametrize(
    ("to", "shown"), [("as_written + tide", "tide 1: 6 → 7"), ("as_written + (tide > 5)", "tide 9: 6 → 7")]
)
def test_a_new_input_is_shown_at_its_first_step_if_that_makes_a_difference(ferry, to, shown):
    ferry.write("ferry.py", ferry.read("ferry.py") + 'ferry.usual("A couple", fare, given={"riders": 2})')
    house(ferry, '[input]\ntide = "0..9"\n' + change("fare", to=to))
    assert [text for text in ferry.run("diff").out.splitlines() if "A couple" in text] == [f"A couple, with {shown}"]


def test_what_changes_in_the_book_is_shown_before_a_new_rule(ferry):
    house(ferry, '[[rule]]\nname = "a_crowd"\nis = "riders > 4"\n' + change("fare", when="a_crowd", to="1"))
    assert ferry.run("diff").out.split("\n\n")[1].startswith("Fare with riders 5")


def test_rounds_that_pass_on_a_count_are_merged(ferry):
    text = '[input]\nscore = "0..99"\n[[rule]]\nname = "after_0"\nis = "score"\n'
    for n in range(12):
        text += f"[[rule]]\nname = 'after_{n + 1}'\nis = 'after_{n}(score=score + roll(\"d6\"))'\n"
    house(ferry, text + change("night_fare", to="after_12(score=0)"))
    # Under typeguard this is forty times slower.
    odds = ferry.spawn("ask", "ferry", "night_fare", "riders=1", "--format", "json").json["odds"]
    assert (len(odds), odds["12"], odds["13"]) == (61, f"1/{6**12}", f"1/{6**12 // 12}")


@pytest.mark.parametrize(
    ("to", "is_taken"),
    [("tow(boats=2)", False), ("tow(boats=2) + tow", True), ("tow(boats=boats)", True), ("tow(riders=1)", True)],
)
def test_an_input_that_a_formula_always_gives_is_not_asked_of_the_player(ferry, to, is_taken):
    house(ferry, TOW + "\n" + change("night_fare", to=to))
    assert ferry.run("ask", "ferry", "night_fare", "riders=1", "boats=3").status == (0 if is_taken else 2)


def test_one_roll_can_change_two_fields(ferry):
    house(ferry, SCRAPE)
    odds = ferry.json("ask", "ferry", "strike_rock", "boat.hull=barge")["odds"]
    assert sorted(odds.values()) == ["1/12", "11/12"]


@pytest.mark.parametrize(
    ("keys", "is_said"),
    [
        ({"to": "as_written and race(lead=1) == won"}, True),
        ({"when": "race(lead=1) == won", "to": "true"}, True),
        ({"when": "head_start()", "to": "true"}, True),
        ({"to": "race(lead=1) == won"}, False),
        ({"to": "as_written or again"}, False),
    ],
)
def test_a_second_roll_beside_the_rules_own_is_pointed_out(ferry, keys, is_said):
    house(ferry, '[[rule]]\nname = "head_start"\nis = "race(lead=1) == won"\n' + change("landing", **keys))
    assert ("not the roll that landing makes itself" in " ".join(ferry.run("diff").out.split())) == is_said


@pytest.mark.parametrize(
    ("steps", "status"),
    [
        ("Given a sound barge\nWhen it strikes a rock\nAnd it strikes a rock\nThen they pay 4 pennies", 0),
        ("Given a sound barge\nWhen it strikes a rock\nThen they pay 6 pennies", 1),
        ("Given a sound barge\nAnd the leaks are 2\nThen they pay 4 pennies", 1),
        ("Given the leaks are 2\nThen they pay 4 pennies", 0),
        ("Then they pay 6 pennies", 0),
    ],
)
def test_a_new_input_follows_from_the_story(ferry, steps, status):
    house(ferry, LEAKS)
    assert ferry.run("accept").status == 0
    ferry.write("house-rules/ours.feature", f"Feature: F\nScenario: S\nGiven 2 riders come aboard\n{steps}")
    assert ferry.run("check").status == status


def test_a_story_is_run_again_when_an_input_no_longer_follows(ferry):
    house(ferry, LEAKS)
    steps = "Given 2 riders come aboard\nAnd a sound barge\nWhen it strikes a rock\nThen they pay 5 pennies"
    ferry.write("house-rules/ours.feature", f"Feature: F\nScenario: S\n{steps}")
    assert (ferry.run("accept").status, ferry.run("check").status) == (0, 0)
    ferry.edit("house-rules/ours.toml", 'leaks = "holes_in_it"', "")
    assert ferry.run("check").status == 1


def test_two_house_rules_cannot_work_out_one_input_differently(ferry):
    house(ferry, LEAKS, "a")
    house(ferry, '[input]\nleaks = "0..5"\n[works_out]\nleaks = "guild_share"', "b")
    assert "leaks must be worked out by a rule that takes other inputs" in ferry.run("check").out
    ferry.edit("house-rules/b.toml", "guild_share", "mooring")
    assert "another house rule works out leaks by holes_in_it" in ferry.run("check").out


def test_the_book_is_untouched(ferry):
    house(ferry, f"{CANOE}\n{LUCKY}")
    for question in ("mooring crafts=canoe", "landing skill=0 lucky=true"):
        assert ferry.run("ask", "ferry", *question.split()).status == 0
        assert ferry.run("ask", "ferry", *question.split(), "--as-written").status == 2


def test_against_a_git_ref(ferry):
    house(ferry, f"{TOW}\n{change('landing', when='boats == 3', to='false')}")
    for command in ("init -q", "add .", "commit -qm start"):
        ferry.git(*command.split())
    ferry.edit("house-rules/ours.toml", "fare * boats", "fare * min(boats, 2)")
    changes = ferry.json("diff", "--base", "HEAD")["changes"]
    # Three boats, with 1 to 6 riders on either ticket, or with none on a return.
    assert [(c["rule"], c["differing"]) for c in changes] == [("tow", 13)]


def test_changes_clash_and_override_as_settings_do(ferry):
    house(ferry, CAP, "a")
    house(ferry, change("fare", to="1"), "b")
    assert "a and b both change fare" in ferry.run("check").out
    house(ferry, 'overrides = "a"\n' + change("fare", to="1"), "b")
    assert ferry.json("ask", "ferry", "fare", "riders=6")["value"] == 1


def test_prose_is_not_checked_and_a_ruling_can_be_pinned(ferry):
    house(ferry, 'text = "No singing aboard."', "prose")
    house(ferry, '[set]\nodd_penny = "down"', "pin")
    assert ferry.json("accept")["written"] == ["house-rules/pin.impact.md"]
    outcome = ferry.run("check")
    assert (outcome.status, "1 of 1 as accepted; 1 in prose, not checked" in outcome.out) == (0, True)
    assert 'pinned to the reading "down"' in ferry.run("diff").out
    house(ferry, 'text = "It is pinned."', "pin")
    assert "no longer what was accepted" in ferry.run("check").out


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("[set]\nfare = 3", 3, '[[change]]\nrule = "fare"\nto = "3"'),
        ("[set]\nberths.canoe = 1", 3, "goes under [add]"),
        ("[add]\nberths.punt = 1", 3, "already has that row"),
        ("[add]\nplanks.canoe = 1", 3, "raft, barge or galley"),
        (change("fair", to="1"), 3, "Did you mean fare?"),
        (change("fare"), 2, "does not say what to do"),
        (change("fare", to="1", gm="x"), 2, "has both to and gm"),
        (change("fare", to="as_written / 2"), 4, "floor(as_written / 2)"),
        (change("fare", to="riders > 2"), 4, "is yes or no, but fare needs a whole number"),
        (change("fare", to="fare + 1"), 4, "Write as_written"),
        (change("fare", to="skill"), 4, "is not an input of fare"),
        (change("fare", to="1 if landing else 2"), 4, "landing(skill=…)"),
        (change("fare", to="guild_share"), 4, "fare and guild_share need each other"),
        (change("fare", to="floor(6 / riders)"), 4, "(given riders 0, returning false) failed"),
        (change("fare", when="riders > 90", to="1"), 4, "never holds"),
        (change("fare", when="riders > 2", to="1") + change("fare", when="riders > 4", to="2"), 8, "never holds"),
        (change("fare", to="1") + change("fare", when="riders > 4", to="2"), 5, "never used"),
        pytest.param(change("fare", when="returning", to="1") * 41, 162, "limit of 40 changes", id="many"),
        (change("fare", dice="2d6"), 4, "rolls no dice itself"),
        (change("guild_share", dice="2d6"), 4, "Change the dice of landing or race"),
        (change("landing", dice="2d6r1"), 4, "ro1"),
        (f"[input]\nlucky = [false, true]\n{CAP}", 3, "no formula uses"),
        ("[input]\nriders = [false, true]", 3, "already has"),
        ("[input]\nriders = [false, true]", 3, "choose a new name"),
        (change("fare", to="skill"), 4, "[works_out]"),
        ('[input]\nescort = "hul"', 3, "Did you mean hull?"),
        ("[table.tides]\nlow = 1", 2, "write a [[rule]]"),
        (change("fare", to="boat.holes"), 4, "is not an input of fare"),
        (change("strike_rock", to="boat(hole=1)"), 4, "Did you mean holes?"),
        (change("strike_rock", to="boat(1)"), 4, "boat(hull=…)"),
        (change("strike_rock", to="boat(holes=raft)"), 4, "holes needs a whole number"),
        (LEAKS.replace('leaks = "holes', 'riders = "holes'), 5, '[input] has no "riders"'),
        (LEAKS.replace('leaks = "holes_in_it', 'leaks = "boat.holes'), 5, "write a [[rule]] and name it here"),
        (LEAKS.replace('leaks = "holes_in_it', 'leaks = "is_sunk'), 5, "is yes or no, but leaks is a whole number"),
        (LEAKS.replace('leaks = "holes_in_it', 'leaks = "seats'), 5, "a rule that takes other inputs"),
        ('[[rule]]\nname = "tow"\nis = "fare"\n' + change("fare", to="tow"), 4, "tow and fare need each other"),
        ('[[change]]\nrule = "fare"\nto = min(as_written, 10)', 4, "to = 'min(as_written, 10)'"),
    ],
)
def test_a_fault_is_told_at_its_line(ferry, text, line, said):
    house(ferry, text)
    (problem,) = ferry.json("check")["problems"]
    assert (problem["file"], problem["line"], said in problem["message"]) == ("house-rules/ours.toml", line, True), (
        problem
    )


def test_the_mark_is_under_the_word(ferry):
    house(ferry, change("fare", to="max(riders x 2, 1)"))
    assert "4 | to = 'max(riders x 2, 1)'\n      |                  ^\n" in ferry.run("check").out


def test_the_schema_knows_the_new_keys(ferry):
    import tomllib

    import jsonschema

    schema = ferry.run("schema").json
    jsonschema.validate(tomllib.loads(f'system = "ferry"\ntext = "x"\n{CANOE}\n{TOW}\n{CAP}'), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(tomllib.loads('system = "ferry"\n' + change("fair", to="1")), schema)


@pytest.mark.parametrize("rounding", ["floor", "ceil"])
def test_a_rounded_division_is_held_to_the_limit_for_a_number(ferry, rounding):
    house(ferry, change("fare", to=f"{rounding}((999999999999 + riders) / 1)"))
    assert "past the limit of 1,000,000,000,000" in ferry.run("ask", "ferry", "fare", "riders=2").text


def test_an_edit_that_brings_an_accepted_input_to_another_rule_fails_the_gate(ferry):
    house(ferry, f"{LUCKY}\n{CAP}")
    assert ferry.run("accept").status == 0
    ferry.edit("house-rules/ours.toml", "min(as_written, 10)", "0 if lucky else min(as_written, 10)")
    outcome = ferry.run("check")
    assert (outcome.status, "fare now takes inputs that were not tried" in outcome.out) == (1, True)


def since_a_commit(ferry, text, old, new):
    house(ferry, text)
    ferry.git("init")
    ferry.git("add", ".")
    ferry.git("commit", "-m", "Start")
    ferry.edit("house-rules/ours.toml", old, new)
    return ferry.run("diff", "--base", "HEAD").out


@pytest.mark.parametrize(
    ("text", "old", "new", "said", "not_said"),
    [
        (LUCKY, "[false, true]", "[true, false]", "Lucky is usually true, not false", "No answer changes"),
        (TOW, "1..3", "1..4", "Boats can be", "No answer changes"),
        (TOW, "fare * boats", "fare + boats", "fare plus boats", "Boats can be"),
        (f"{CAP}\n[set]\nseats = 5", "seats = 5", "seats = 4", "Seats is 4, not 5", "at most 10"),
        (f"{LUCKY}\n{CAP}", CAP, "", "Fare is back to the book", "new way"),
        (f"{TOW}\n{CAP}", TOW, "", "Tow is no longer a rule here", "new way"),
    ],
)
def test_a_diff_against_a_ref_says_what_was_edited_and_no_more(ferry, text, old, new, said, not_said):
    shown = since_a_commit(ferry, text, old, new)
    assert (said in shown, not_said in shown) == (True, False), shown


@pytest.mark.parametrize("to", ["min(as_written, 1,000)", "1,000 + riders", "min(1,500, as_written)", "max(1,050, 2)"])
def test_a_thousands_comma_is_not_read_as_two_numbers(ferry, to):
    house(ferry, change("fare", to=to))
    assert "could be one number or two" in ferry.run("check").out


def test_a_comma_that_min_needs_may_go_without_a_space(ferry):
    house(ferry, change("fare", to="min(as_written * 2,100)"))
    assert ferry.json("ask", "ferry", "fare", "riders=2")["value"] == 12


@pytest.mark.parametrize("dice", ["{riders - 2}d6>=5", "{riders - 2}d6", "d6+{riders - 2}d6", "d6>={riders - 2}"])
def test_a_pool_cannot_go_below_no_dice(ferry, dice):
    house(ferry, change("fare", to=f'roll("{dice}")'))
    assert '"riders - 2" is -1 here, and these dice need 0 or more' in ferry.run("ask", "ferry", "fare", "riders=1").err


@pytest.mark.parametrize(("dice", "totals"), [("d2+{riders - 3}", "-1 0"), ("d2-{riders - 3}", "3 4")])
def test_a_modifier_can(ferry, dice, totals):
    house(ferry, change("fare", to=f'roll("{dice}")'))
    assert ferry.json("ask", "ferry", "fare", "riders=1")["odds"] == dict.fromkeys(totals.split(), "1/2")


@pytest.mark.parametrize(
    ("text", "step"),
    [(TOW, "Then the tow is 3"), (LUCKY, "Given the lucky is true"), (CANOE, "Given the crafts are canoe")],
)
def test_a_scenario_of_the_book_that_names_what_a_house_rule_adds_is_told_where_to_go(ferry, text, step):
    house(ferry, text)
    ferry.write("features/ferry/ours.feature", f"Feature: F\nScenario: S\n{step}\nThen the mooring is 1")
    assert "move the scenario to house-rules/ours.feature" in ferry.run("check", "features").out
