import pytest

from fights import KNIGHT, barrow_at, game_at, told
from game_stories import failure_of, result_of
from table import Table

RALLY = """
[record.vehicle]
speed = "0..9"
health = { values = "0..20", default = 10 }
armored = { values = [false, true], default = false }

[input]
vehicle = "vehicle"
skill = { values = "0..5", default = 0 }
seat = { values = ["driver", "passenger"], default = "driver" }

[[rule]]
name = "pace"
is = "vehicle.speed + (skill if seat == 'driver' else 0)"

[[rule]]
name = "wrecked"
is = "vehicle.health == 0"

[[scene]]
name = "stage"

[[move]]
name = "crash"
scene = "stage"
picks = { damage = "0..20" }
set = { vehicle.health = "max(0, vehicle.health - (0 if vehicle.armored else damage))" }
"""
WORDS = """
[thing.vehicle]
called = ["van", "truck"]
kinds = { armored = ["tank"] }
has = { wrecked = ["wrecked"], pace = [] }

[thing.character]
person = true
kinds = { passenger = ["passenger"], driver = ["driver"] }
has = { skill = ["Driving"], seat = [] }
uses = { vehicle = ["drives"] }

[synonyms]
health = ["hit points"]
"""


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return game_at(tmp_path_factory.mktemp("plain"), RALLY)


@pytest.fixture(scope="module")
def worded(tmp_path_factory):
    return game_at(tmp_path_factory.mktemp("worded"), RALLY + WORDS)


@pytest.mark.parametrize(
    "steps",
    [
        "Given the van has Speed 3 and 12 health\nWhen the van crashes for 5\nThen it has {7} health",
        "Given a vehicle with 12 health and a Speed of 3\nWhen it crashes with damage 5\nThen its health should be {7}",
        "Given Bessie has speed three\nAnd she is not armored\nWhen Bessie crashes for 3\nThen Bessie's health is {7}",
        "Given an armored vehicle with Speed 1\nWhen it crashes for 3\nThen the vehicle still has {10} health",
        "Given THE  VAN has speed 3.\nWhen the van crashes for 4\nThen it has Speed 3 and at least {6} health",
    ],
)
def test_a_game_with_no_words_of_its_own_reads_sentences_and_checks_their_values(plain, steps):
    right = int(steps.partition("{")[2].partition("}")[0])
    assert told(plain, steps.replace(f"{{{right}}}", str(right))) == ""
    assert "expected" in told(plain, steps.replace(f"{{{right}}}", str(right + 1)))


@pytest.mark.parametrize(
    ("steps", "right", "wrong"),
    [
        ("Given Kim has Driving 2\nAnd she drives a van with Speed 3\nThen its pace is {}", 5, 3),
        (
            "Given a van with Speed 3\nAnd a character with Driving 2\nAnd they are a passenger\nThen its pace is {}",
            3,
            5,
        ),
        ("Given a tank with Speed 3\nWhen it crashes for 4\nThen it has {} hit points", 10, 6),
        ("Given the Comet is a truck with Speed 3\nWhen the Comet crashes for 9\nThen it is {} wrecked", "not", "now"),
        ("Given a van with Speed 3 and 4 health\nWhen it crashes for 9\nThen the van {} wrecked", "is", "isn't"),
    ],
)
def test_a_game_gives_its_things_the_books_words(worded, steps, right, wrong):
    assert told(worded, steps.format(right)) == ""
    assert "expected" in told(worded, steps.format(wrong))


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("Given a van with Speed 3\nAnd a truck with Speed 4", 'a story has one vehicle, which here is "van"'),
        ("Given a van with Speed 3\nAnd the truck has 4 health", '"truck" would be another'),
        ("Given a van with Speed 3\nAnd Kim has Driving 1\nAnd Lee is a passenger", '"Lee" would be another'),
        ("Given a wounded van with Speed 3", "has no step"),
        ("Given a van with Speed 3 or 4", "has no step"),
        ("Given a van with Speed <3", "has no step"),
        ("Given Kim has Speed 3", "has no step"),
        ("Given the villain has Speed 3", "has no step"),
        ("Given a van with Speed 3\nThen Lee's pace is 3", "has no step"),
        ("Given a van with Speed 30", "cannot be"),
        ("Given a van with Speed 2 and Speed 3", "No Then after it uses the speed"),
        ("Given a van with " + "Speed 3 and " * 30 + "no health", "has no step"),
    ],
)
def test_no_word_is_dropped_and_nobody_is_taken_for_another(worded, steps, message):
    assert message in told(worded, f"{steps}\nThen the pace is 3")


def test_a_unit_alone_does_not_say_what_is_meant(tmp_path):
    game = RALLY.replace('speed = "0..9"', 'speed = { values = "0..9", unit = "zone" }') + WORDS
    table = game_at(tmp_path, game)
    assert told(table, "Given a van with Speed 3 zones\nThen the pace is 3") == ""
    assert "has no step" in told(table, "Given a van with 3 zones\nThen the pace is 3")


@pytest.mark.parametrize(("verb", "ing"), [("stands", "standing"), ("brakes", "braking"), ("stops", "stopping")])
def test_a_phrase_serves_for_its_verb_in_ing(tmp_path, verb, ing):
    phrase = f'[[phrase]]\ngiven = "it {verb} there"\nwith = {{ skill = 2 }}\n'
    story = f"Given a van with Speed 3\nAnd it is {ing} there\nThen the pace is 5"
    assert told(game_at(tmp_path, RALLY + phrase + WORDS), story) == ""


def test_a_name_that_could_be_either_of_two_things_is_refused(tmp_path):
    table = game_at(tmp_path, RALLY.replace('vehicle = "vehicle"', 'vehicle = "vehicle"\nrival = "vehicle"'))
    table.write("g.toml", table.read("g.toml") + '[[rule]]\nname = "lead"\nis = "vehicle.speed - rival.speed"\n')
    meanings = 'could mean "the vehicle\'s speed is 3" or "the rival\'s speed is 3"'
    assert meanings in told(table, "Given the van has Speed 3\nThen the pace is 3")
    story = (
        "Given the van is a vehicle with Speed 5\nAnd the rival has 4 health\nAnd it has Speed 3\nThen the lead is 2"
    )
    assert told(table, story) == ""


def test_a_side_makes_its_move_in_the_active_voice_and_keeps_to_its_turn(tmp_path):
    table = barrow_at(tmp_path)
    round_ = (
        "And the dice show 3, 5, 4\nWhen the player strikes target 2\nAnd the monsters claw\nThen the hero has 1 hp"
    )
    assert told(table, KNIGHT + round_) == ""
    assert told(table, KNIGHT + "When the monsters claw\nThen it is not allowed") == ""


def test_a_move_can_be_repeated_and_stops_at_the_first_refusal(worded, tmp_path):
    assert told(worded, "Given a van with Speed 3\nWhen it crashes for 3 twice\nThen it has 4 health") == ""
    story = KNIGHT + "And the dice show 3\nWhen the player strikes target 2 three times\nThen foe 2's hp is 1"
    assert "it is the turn of the monsters" in told(barrow_at(tmp_path), story)


@pytest.mark.parametrize(
    ("steps", "right", "wrong"),
    [
        ("When it crashes for 3 and crashes for only 2\nThen its health is at {}", 5, 7),
        ("When it crashes for 2 for 2 more rounds\nThen it is at {} health", 6, 8),
        ("When it crashes for 10\nThen it is wrecked with {} health", 0, 10),
    ],
)
def test_moves_can_be_joined_and_a_value_said_in_several_ways(worded, steps, right, wrong):
    assert told(worded, "Given a van with Speed 3\n" + steps.format(right)) == ""
    assert "expected" in told(worded, "Given a van with Speed 3\n" + steps.format(wrong))


@pytest.mark.parametrize(
    ("test", "gap"),
    [
        ("wins the test 9 to 7", 7),
        ("loses the test 7 to 9", 3),
        ("loses 9 to 7", 3),
        ("loses by 2", 3),
        ("rolls a total of 7 against the Chaser's 8", 4),
    ],
)
def test_two_totals_give_a_margin(test, gap):
    start = "Given an Escapee of Speed 4 is 5 zones ahead of a Chaser of Speed 4; When the Escapee tries to get away"
    assert result_of("icons", f"{start} and {test}; Then the gap is {gap} zones").status == "passed"


def test_a_figure_in_a_given_is_checked_and_is_no_then():
    story = "Given a class 4 vehicle with room for {} passengers"
    assert result_of("etherole", story.format(50) + "; Then its Size is 4").status == "passed"
    assert "expected 51" in failure_of("etherole", story.format(51) + "; Then its Size is 4")
    assert "asserts nothing" in failure_of("etherole", story.format(50))


def test_a_phrase_takes_the_storys_own_noun_and_no_other():
    story = "Given a level 4 van; When an attack hits the {} for 3; Then it has Stamina 1"
    assert result_of("icons", story.format("van")).status == "passed"
    assert "has no step" in failure_of("icons", story.format("truck"))


def test_a_direction_that_nothing_would_check_is_not_read(worded):
    assert "has no step" in told(worded, "Given a van with Speed 3\nWhen it crashes for 3\nThen its health rises to 7")


def test_a_value_of_the_game_is_not_taken_for_a_name():
    assert "has no step" in failure_of("fate", "Given Bo is riding a horse; Then a vehicle has 0 stress boxes")


def test_a_thing_can_be_called_by_the_last_word_of_its_noun():
    story = "Given a sports car with 2 aspects; When the car takes a mild consequence; Then it is damaged"
    assert result_of("fate", story).status == "passed"


def test_verbose_shows_how_each_step_was_read(worded):
    told(worded, "Given a tank with Speed 3\nWhen it crashes for 4\nThen it has 10 hit points")
    shown = [line.strip() for line in worded.run("check", "--verbose").out.split("\n")]
    assert [line.removeprefix("read as: ") for line in shown if line.startswith("read as")] == [
        "the vehicle's armored is yes",
        "the vehicle's speed is 3",
        "we play crash with damage 4",
        "the vehicle's health is 10",
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("[thing.vehicle]\nhas = { paec = [] }", "Did you mean pace?"),
        ('[thing.vehicle]\nkinds = { red = ["engine"] }', '"red" is not a kind of vehicle'),
        ('[thing.hero]\nuses = { car = ["drives"] }', 'there is no thing "car"'),
        ('[thing.vehicle]\ncalled = ["van"]\n[thing.rival]\ncalled = ["vans"]', '"van" is a word for both'),
        ('[synonyms]\nhealth = [" "]', "with none blank"),
    ],
)
def test_faulty_words_are_reported_with_their_line(tmp_path, words, message):
    text = " ".join(game_at(tmp_path, RALLY + words).run("check").text.split())
    assert message in text
    assert "g.toml:" in text


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        (
            "etherole",
            "Given Kira has Mental 4 and Pilot 3\nAnd she drives a van with Armor 2 and Maneuverability 0\n"
            "Then her soak pool is 9",
        ),
        ("etherole", "Given a skiff with 12 health\nWhen it takes 13 damage\nThen the skiff is destroyed"),
        ("etherole", "Given Kira is piloting a van\nThen the movement energy is unspecified"),
        ("faserip", "Given Rita has Good Agility\nAnd she flies a jet with Poor Control\nThen she rolls at Poor rank"),
        (
            "faserip",
            "Given a car with Good Speed\nAnd it is doing 4 areas a round\nWhen it brakes\nThen the car slows to Poor",
        ),
        (
            "faserip",
            "Given its listed Speed is Good\nAnd it is standing still\nThen it cannot lift off",
        ),
        (
            "faserip",
            "Given a car moving at 4 areas a round\nWhen the driver brakes normally for 1 round\n"
            "Then the car slows to Poor speed, moving 2 areas a round",
        ),
        # Drive 4 and a roll of -1 tie with a difficulty of 3.
        (
            "fate",
            "Given a thief with Drive 4, Burglary 1 and the Car Thief stunt\n"
            "When she tries to steal a car against difficulty 3 and the dice come up -1\nThen the outcome is tie",
        ),
        # A level 4 vehicle has 8 features.
        ("icons", "Given Ace owns a level 4 car\nWhen he spends 3 extras on Speed\nThen 5 extras are left in all"),
        ("fate", "Given a mechanic with no shop or tools\nThen the customising skill is illegal"),
        (
            "fate",
            "Given a truck with 4 aspects\nThen it can take a moderate consequence\nBut it cannot take a severe one",
        ),
        ("icons", "Given a van of power level 4\nWhen it takes 3 damage\nThen it has 1 Stamina left"),
        ("fate", "Given a sedan with 2 aspects\nThen it counts as an average vehicle"),
        ("icons", "Given Ace owns a level 4 car\nWhen he spends two features on Speed\nThen the car has Speed 6"),
    ],
)
def test_the_four_games_read_a_players_words(tmp_path, game, steps):
    table = Table(tmp_path)
    table.write("aswritten.toml", f'systems = ["{game}"]')
    assert told(table, steps) == ""
