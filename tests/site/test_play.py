"""Playing a scene on a live site. The engine is asked as a page asks it, from the files that were packed."""

import json
import sys
import zipfile
from urllib.parse import parse_qs

import pytest

from aswritten.site.live import runtime
from aswritten.site.live.in_browser.requests import Engine
from duel import write_duel

LAST_BLOW = "Given the ogre is 1\nGiven the hero is 1"


@pytest.fixture(scope="module")
def site(site_of, tmp_path_factory):
    stand_in = tmp_path_factory.mktemp("runtime")
    for name in runtime.DIGESTS:
        (stand_in / name).write_text(name)
    site = site_of(write_duel, "--runtime", stand_in)
    with zipfile.ZipFile(site.root / "live/table.zip") as archive:
        archive.extractall(site.root.parent / "unpacked")
    return site


def parts(node):
    return [] if isinstance(node, str) else [node, *(part for child in node[2:] for part in parts(child))]


def words(node):
    return node if isinstance(node, str) else " ".join(" ".join(map(words, node[2:])).split())


class Reader:
    """Presses the buttons of one panel."""

    def __init__(self, site, scene, **typed):
        self.fixed, self.typed = {"job": "play", "game": "duel", "scene": scene}, {"the story": "", **typed}
        self._engine = Engine(str(site.root.parent / "unpacked"), self._hear)

    def _hear(self, sent):
        message = json.loads(sent)
        self.view = ["div", {"class": ""}, *message["view"]] if "view" in message else self.view
        self.typed |= message.get("fill") or {}

    def ask(self, asks, **more):
        self._engine.handle(json.dumps({"fixed": asks | self.fixed, "typed": more | self.typed}))
        return words(self.view)

    def press(self, label, within="", **more):
        """Any hidden fields beside the button go with it."""
        holders = [
            each for each in parts(self.view) if each[1]["class"] == "aw-move" and words(each).startswith(within)
        ]
        pool = parts(holders[0]) if within else parts(self.view)
        button = next(each for each in pool if each[0] == "button" and words(each) == label)
        hidden = {each[1]["name"]: each[1]["value"] for each in pool if each[1].get("type") == "hidden"}
        return self.ask(json.loads(button[1]["data-asks"]), **(hidden | more))

    def roll(self, number, each="", total=""):
        return self.press("Go on", **{f"each die {number}": each, f"total {number}": total})

    @property
    def story(self):
        return self.typed["the story"].splitlines()


@pytest.fixture
def play(site, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])

    def start(givens, scene="fight", *, by="the book", own_dice=True):
        reader = Reader(site, scene, **{"the start": givens, "played by": by, "own dice": "yes" * own_dice})
        reader.ask({})
        return reader

    return start


def test_each_scene_has_a_panel_with_its_usual_starts(site):
    assert (site.outcome.status, site.broken_links()) == (0, [])
    fight, _, tavern = site.pages["games/duel/play.html"].select("form.aw-play")
    assert {*fight.select("select")[0].option["value"].splitlines()} == {*LAST_BLOW.splitlines()}
    assert tavern.option.text == "Two coins"
    assert site.pages["games/duel/rules/fighting.html"].select("a[href='../play.html#fight']")


@pytest.mark.parametrize(("by", "chance"), [("the book", "66.7%"), ("this table", "80%")])
def test_the_chances_from_here(play, by, chance):
    # With a hit in h, the hero wins p = h + (1 - h) p / 2: 2/3 on a 4, and 4/5 on a 3.
    assert f"won {chance}" in words(play(f"{LAST_BLOW}\nGiven the potions are 0", by=by).view)


def test_a_fault_that_stops_the_chances_leaves_the_game_in_view(play):
    shown = words(play("Given the ogre is 0\nGiven the hero is 0").view)
    assert "ends in two ways at once" in shown.partition("The chances from here")[2]
    assert "Start from this" in shown


def test_the_best_move_comes_only_on_request(play):
    reader = play(LAST_BLOW)
    assert "Best:" not in words(reader.view)
    # With no potion, 2 and 3 hearts win 8/9 and 26/27, so a drink wins 25/27, and a strike 1/2 + 25/108.
    shown = reader.press("Show the best move")
    assert "Best: the player plays drink." in shown
    assert "drink: 92.6% for “won” the hero strikes: 73.1% for “won”" in shown


def test_a_move_takes_the_dice_that_fell_and_shows_the_books_words_and_the_house_rule(play):
    reader = play(LAST_BLOW, by="this table")
    assert "Roll d6." in reader.press("The hero strikes")
    assert 'no die of d6 shows "7"' in reader.roll(1, "7")
    shown = reader.roll(1, "3")
    assert shown.startswith("the hero strikes. Rolled d6: 3. ogre 1 → 0. Keen blades Hit on: 3, instead of 4.")
    assert "“lands on a roll of 4 or more”" in shown
    assert "It is over: won." in shown
    assert "The chances" not in shown


def test_a_house_rule_is_not_shown_beside_a_move_that_it_does_not_change(play):
    assert "Keen blades" not in play(LAST_BLOW, by="this table").press("The player plays drink").split("How things")[0]


def test_dice_that_are_rolled_for_the_reader_are_kept_in_the_story(play):
    seen = set()
    for _ in range(60):
        (reader := play("Given the ogre is 3\nGiven the hero is 3", own_dice=False)).press("The hero strikes")
        shown = int(reader.story[2].removeprefix("Given the dice show "))
        assert f"Ogre {2 if shown >= 4 else 3}" in words(reader.view)
        seen.add(shown >= 4)
        if len(seen) == 2:
            return
    pytest.fail("sixty rolls of a die all went one way")


def test_two_rolls_are_asked_for_in_turn_and_the_first_is_not_rolled_again(play):
    reader = play("Given the purse is 2", "tavern")
    assert "Roll 2d6." in reader.press("Play it", "We play bet", wager="2")
    assert "too few dice" in reader.roll(1, "6")
    assert "those dice come to 11, not 4" in reader.roll(1, "6+5", "4")
    assert "Roll d12 next." in reader.roll(1)
    first = next(each[1]["value"] for each in parts(reader.view) if each[1].get("name") == "each die 1")
    assert "purse 2 → 4" in reader.roll(2, total="1")
    assert reader.story[1:] == [
        f"Given the dice show {sum(map(int, first.split(',')))}, 1",
        "When we play bet with wager 2",
    ]


def test_what_a_new_round_does_is_shown_before_its_first_move_and_is_no_part_of_that(play):
    reader = play("Given the heat is 2", "forge")
    assert "A new round begins: heat 2 → 1. How things stand Heat 1" in words(reader.view)
    assert "The deck has ash and coal." in reader.press("The smith plays stoke")
    assert 'there is no "ash" left' in reader.roll(1, "ash ash")
    assert "Drew 2 cards: coal, coal. heat 1 → 3. A new round begins: heat 3 → 2." in reader.roll(1, "Coal coal")
    assert "Not legal now (1)" in words(reader.view)


def test_an_illegal_move_says_why_and_the_next_takes_its_place(play):
    reader = play(f"{LAST_BLOW}\nGiven the potions are 0")
    barred = words(reader.view).partition("Not legal now (2)")[2]
    assert "there is no potion left" in barred and "it is the turn of the player" in barred
    assert "That is illegal: there is no potion left." in reader.press("The player plays drink")
    reader.press("The hero strikes")
    reader.roll(1, "1")
    assert reader.story[3:] == ["Given the dice show 1", "When the hero strikes"]


def test_undo_takes_back_a_move_with_its_dice(play):
    reader = play(LAST_BLOW)
    reader.press("The player plays drink")
    reader.press("The monster plays club")
    assert "Hero 2" in reader.roll(1, "6")
    assert "Hero 3" in reader.press("Undo")
    assert "Hero 1" in reader.press("Undo")
    assert reader.story == LAST_BLOW.splitlines()


def test_the_start_can_be_changed_and_what_it_lacks_is_asked_for(play):
    reader = play(LAST_BLOW)
    assert "cannot be" in reader.press("Start from this", hero="9", ogre="1", potions="1")
    reader.press("Start from this", hero="3", ogre="2", potions="1")
    assert sorted(reader.story) == ["Given the hero is 3", "Given the ogre is 2"]
    reader = play("", "tavern")
    reader.press("Give these", "We play bet", purse="5")
    assert reader.story == ["Given the purse is 5"]


def test_a_kept_scenario_has_no_answer_and_passes_once_the_reader_gives_one(site, play):
    reader = play(LAST_BLOW)
    reader.press("The hero strikes")
    reader.roll(1, "3")
    assert "By the book, what should follow?" in reader.press("Keep as a scenario")
    text = next(each[2] for each in parts(reader.view) if each[0] == "pre")
    assert text.endswith("  And the dice show 3\n  When the hero strikes\n  Then …\n")
    for then, status in (("…", 1), ("the ogre is 1", 0), ("the ogre is 0", 1)):
        site.table.write("features/duel/kept.feature", f"Feature: Kept\n{text.replace('…', then)}".encode())
        assert site.table.run("check", "features/duel/kept.feature").status == status


def test_a_hole_opens_as_a_story(site, play):
    link = site.pages["games/duel/index.html"].find("a", string="Play it up to here")["href"]
    fields = {name.removeprefix("."): value for name, (value,) in parse_qs(link.partition("#")[2]).items()}
    assert fields.pop("live") == "play-tavern"
    shown = Reader(site, "tavern", **fields).ask({"do": "show"})
    assert "The book gives no answer: the book has no rule for cheating. Play stops here." in shown
    assert "We play bet" not in shown


@pytest.mark.parametrize(
    ("rule", "how", "amount", "said"),
    [
        ("drink.hero", "at most", "2", "Hero of the drink is the usual answer, but at most 2."),
        ("drink", "at most", "2", "drink gives several things, and not one number"),
        ("reach", "at most", "two", "this change needs a number"),
        ("reach", "reroll", "", "reach rolls no dice"),
        ("reach", "reroll a failure", "", "so that change does not fit it"),
        ("drink", "forbid", "we are sober", "Drink is illegal (we are sober)."),
    ],
)
def test_a_common_change_is_made_or_refused_in_the_readers_words(site, play, rule, how, amount, said):
    assert site.pages["games/duel/try.html"].select(f"form[data-name=change] option[value='{rule}']")
    reader = play("")
    reader.fixed = {"job": "change", "game": "duel"}
    assert said in reader.ask({}, rule=rule, how=how, amount=amount, when="", title="")


@pytest.mark.parametrize(
    ("last", "complaint"),
    [
        ("Then the ogre is 1", "is neither a Given nor a move of the fight"),
        ("When we play cheat", "is neither a Given nor a move of the fight"),
        ("When the hero strikes", "the dice that are given are not those"),
        ("Given the dice show 3, 3\nWhen the hero strikes", "the dice that are given are not those"),
        ("When the hero dances", "has no step"),
    ],
)
def test_a_link_with_a_faulty_story_says_so_and_play_goes_on_from_before_it(play, last, complaint):
    reader = play(f"{LAST_BLOW}\n{last}")
    assert complaint in words(reader.view)
    reader.press("The player plays drink")
    assert reader.story == [*LAST_BLOW.splitlines(), "When the player plays drink"]
