"""A game in play, as a scenario whose Then is left for the reader."""

from aswritten.basics.names import headline
from aswritten.project.layout import FEATURES, HOUSE_RULES
from aswritten.site.elements import Element, paragraph, small_print, to_copy
from aswritten.site.live.in_browser.citing import names_in
from aswritten.site.live.in_browser.play.playthrough import Playthrough
from aswritten.site.live.in_browser.table import Game

# No game has this step, so the scenario fails until someone has replaced it.
_THEN = "Then …"


def as_a_scenario(loaded: Game, game: Playthrough) -> list[Element]:
    """The game as a scenario to copy. The Then is left blank: ours would only check the rules against themselves."""
    keywords = [step.partition(" ")[0] for step in game.steps]
    steps = [
        f"And{step.removeprefix(keyword)}" if keyword == earlier else step
        for step, keyword, earlier in zip(game.steps, keywords, ["", *keywords], strict=False)
    ]
    text = "\n  ".join([f"Scenario: {headline(game.scene.name)}, as it was played", *steps, _THEN])
    if game.ruleset.authors or game.system is not loaded.book:
        played = {
            name for turn in game.turns for rule in turn.used for name in names_in(game.ruleset.authors.get(rule, ""))
        }
        nearest = max(loaded.house_rules, key=lambda each: each.name in played)
        source, place = (
            "the book and your house rules",
            f"a house rule’s feature, such as {HOUSE_RULES}/{nearest.path.stem}.feature",
        )
    else:
        source, place = "the book", f"a feature in {FEATURES}/{game.system.name}"
    return [
        paragraph(f"By {source}, what should follow?", "aw-answer"),
        small_print(f"Work that out from the text, and write it as the Then. Paste this into {place}."),
        *to_copy(f"{text}\n", "scenario"),
    ]
