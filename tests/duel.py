"""A small game with a scene, whose odds can be worked out by hand."""

GAME = """
name = "duel"
title = "The Duel"

[input]
hero = "0..3"
ogre = "0..3"
potions = { values = "0..1", default = 1 }
wager = "1..3"
purse = "0..9"
heat = "0..3"

[parameter]
hit_on = 4

[[rule]]
name = "reach"
text = "How far the hero can lunge."
is = "hero + 1"

[[scene]]
name = "fight"
text = "A hero against an ogre."
turns = ["player", "monster"]
ends = { won = "ogre == 0", lost = "hero == 0" }
wants = { player = "won" }

[[move]]
name = "strike"
scene = "fight"
by = "player"
set = { ogre = 'ogre - (roll("d6") >= hit_on)' }

[[move]]
name = "drink"
scene = "fight"
by = "player"
when = "potions == 0"
illegal = "there is no potion left"
set = { potions = "potions - 1", hero = "min(hero + 2, 3)" }

[[move]]
name = "club"
scene = "fight"
by = "monster"
set = { hero = 'hero - (roll("d6") >= 4)' }

[[scene]]
name = "tavern"
text = "Bets over a drink."

[[move]]
name = "bet"
scene = "tavern"
picks = { wager = "wager" }
when = "wager > purse"
illegal = "the purse is too light"
set = { purse = 'min(purse + wager, 9) if roll("2d6") > roll("d12") else purse - wager' }

[[move]]
name = "cheat"
scene = "tavern"
when = "purse < 9"
unspecified = "the book has no rule for cheating"
set = { purse = "purse" }

[[scene]]
name = "forge"
text = "A fire that cools."
turns = ["smith"]
each_round = { heat = "max(0, heat - 1)" }

[[move]]
name = "stoke"
scene = "forge"
by = "smith"
when = "heat >= 2"
illegal = "it is too hot"
set = { heat = 'heat + count(draw({"coal": 2, "ash": 1}, 2), "coal")' }

[[phrase]]
when = "the hero strikes"
rule = "strike"

[[usual]]
title = "The last blow"
rule = "fight"
given = { hero = 1, ogre = 1 }
outcome = "won"

[[usual]]
title = "Two coins"
rule = "tavern"
given = { purse = 2 }
"""
BOOK = "# Fighting\n\nA blow lands on a roll of 4 or more, and then takes one heart.\n"
FEATURE = """
Feature: Fighting
  Rule: A blow lands on four
    > lands on a roll of 4 or more
    > -- duel, Fighting

    Scenario: Three misses
      Given the hero is 1
      And the ogre is 1
      And the dice show 3
      When the hero strikes
      Then the ogre is 1
"""
KEEN_BLADES = 'title = "Keen blades"\nsystem = "duel"\n[set]\nhit_on = 3\n'


def write_duel(table):
    """Turns a copy of the ferry game's project into this one's."""
    table.write("aswritten.toml", 'systems = ["duel"]\nadapters = ["duel.toml"]\nignore = ["features/ferry", "*.py"]')
    table.write("duel.toml", GAME)
    table.write("sources/duel.md", BOOK)
    table.write("features/duel/fighting.feature", FEATURE)
    table.write("house-rules/keen-blades.toml", KEEN_BLADES)
    assert table.run("accept").status == 0
