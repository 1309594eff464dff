"""What the reader asks of a game in play: to start it, move, undo, see its chances or keep it."""

from collections.abc import Mapping

from aswritten.basics.errors import Mistake
from aswritten.core.ruleset import AS_WRITTEN, under
from aswritten.scenes.scene import opening_of
from aswritten.scenes.starts import givens_for
from aswritten.site.elements import Element, Show, small_print
from aswritten.site.live.fields import values_in
from aswritten.site.live.in_browser.play.chances import best_move, chances
from aswritten.site.live.in_browser.play.dice import AskForDice, TableDice
from aswritten.site.live.in_browser.play.keeping import as_a_scenario
from aswritten.site.live.in_browser.play.moves import givens_in, offer_of, steps_of_move
from aswritten.site.live.in_browser.play.playthrough import Playthrough
from aswritten.site.live.in_browser.play.view import PlayView
from aswritten.site.live.in_browser.table import PackedProject


def play(table: PackedProject, fixed: Mapping[str, str], typed: Mapping[str, str], show: Show) -> None:
    """`do` says which button was pressed. The page keeps the game in its field "the story", and we keep nothing."""
    loaded, wanted = table.game(fixed["game"]), fixed.get("do", "start")
    by_the_book = typed.get("played by") == "the book"
    system, ruleset = (loaded.book, AS_WRITTEN) if by_the_book else (loaded.at_table, loaded.ruleset)
    if fixed["scene"] not in system.scenes:
        raise Mistake("the book has no such scene", "Play it at this table.")
    steps = [line for line in typed["the start" if wanted == "start" else "the story"].splitlines() if line.strip()]
    game = Playthrough(system, ruleset, system.scenes[fixed["scene"]], steps)
    asking: list[Element] = []
    try:
        if wanted == "undo":
            game = game.up_to(game.turns[-1].first if game.turns else None)
        elif wanted == "set":
            game = _with_start(game, typed)
        elif wanted == "move":
            game = game.going_on()
            game, asking = _after_move(table, game, fixed, typed)
    except Mistake as mistake:
        game.fault = mistake
    # When only redrawing the game ("show"), keep all its steps, even those after a move that is refused by the book's
    # rules. The reader may switch to the house rules, which may allow that move.
    view, story = PlayView(table, game), {"the story": "\n".join(steps if wanted == "show" else game.steps)}
    asking = as_a_scenario(loaded, game) if wanted == "keep" else asking
    if view.is_open_ended and not asking:
        if wanted not in ("chances", "best"):
            # Show the moves at once, since even the quick chances take a moment to work out.
            show(view.drawn(), story)
        try:
            view.best = best_move(view.going) if wanted == "best" else []
            view.chances = chances(view.going, only_if_quick=wanted not in ("chances", "best"))
        except Mistake as mistake:
            # Play can go on without the chances.
            view.chances = [
                small_print(f"They cannot be worked out: {mistake.problem.message.rpartition(' failed: ')[2]}.")
            ]
    show(view.drawn(asking), story)


def _with_start(game: Playthrough, typed: Mapping[str, str]) -> Playthrough:
    values = values_in(typed, opening_of(game.system, game.scene).inputs.fields, game.system.lexicon)
    with under(game.ruleset):
        return game.up_to(0, *givens_for(game.system, game.scene, values))


def _after_move(
    table: PackedProject, game: Playthrough, fixed: Mapping[str, str], typed: Mapping[str, str]
) -> tuple[Playthrough, list[Element]]:
    """The game after a move or, if the reader must first say what the dice show, that question."""
    side, move = game.walk.plan.sides[int(fixed["side"])], game.walk.plan.named[fixed["move"]]
    if (offer := offer_of(game, side, move)).needs:
        return game.up_to(None, *givens_in(typed, offer, game)), []
    dice = TableDice(typed, asks=bool(typed.get("own dice")))
    try:
        return game.up_to(None, *steps_of_move(game, side, move, typed, dice)), []
    except AskForDice as asked:
        picks = {name: text for name, text in typed.items() if name.partition(".")[0] in move.picks}
        return game, PlayView(table, game).question_on_dice(offer, asked, dice, picks)
