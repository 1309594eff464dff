"""How a game may end from where it stands, and the best move."""

from collections.abc import Iterator

from aswritten.basics import limits
from aswritten.basics.names import listed
from aswritten.core.rules import constant
from aswritten.core.ruleset import Trace
from aswritten.dice.methods import unless_too_big
from aswritten.dice.rolling import on_terms, verdict_of
from aswritten.report.answer_view import AnswerView
from aswritten.scenes.plans import Plan
from aswritten.site.answer_elements import answer_elements
from aswritten.site.elements import Element, bullets, paragraph, small_print
from aswritten.site.live.in_browser.play.moves import step_for
from aswritten.site.live.in_browser.play.playthrough import Playthrough
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import Odds
from aswritten.values.wording import average, percent, show


def chances(game: Playthrough, *, only_if_quick: bool) -> list[Element] | None:
    """The chance of each ending from here. With `only_if_quick`, None if the scene is too big to solve at once."""
    plan, found = game.walk.plan, list[object]()
    with unless_too_big():
        found.append(
            _endings(game, most_states=limits.SAMPLED_SCENE_STATES if only_if_quick else limits.PROCESS_STATES)
        )
    if not found and only_if_quick:
        return None
    # If solving was too big, ask for an estimate from random plays: it takes seconds in a browser, where bounding the
    # odds can take minutes. But not if a side has a goal and no set tactic, since its best moves must be solved for.
    plays = None if plan.wants.keys() - plan.tactics.keys() else limits.USUAL_PLAYS
    verdict = found[0] if found else _endings(game, roughest="estimated", plays=plays)
    view = AnswerView(as_data(verdict), game.system.lexicon, game.scene.name)
    return [*answer_elements(view, exact=False, with_choices=False), *_how_it_goes_on(plan)]


def _endings(game: Playthrough, **terms: object) -> object:
    state, rule = game.state, game.system.askable(game.scene.name)
    state.trace = Trace()
    with state.terms_for(rule, {}), on_terms(**terms):
        return verdict_of(lambda: state.answer(rule, state.inputs({}).case(rule)), ())


def _how_it_goes_on(plan: Plan) -> Iterator[Element]:
    best = [f"the {show(side)}" for side in plan.wants if side not in plan.tactics]
    fixed = [f"the {show(side)}" for side in plan.tactics]
    ways = [f"best play by {listed(best)}"] * bool(best) + [f"the game’s own tactic for {listed(fixed)}"] * bool(fixed)
    yield from [small_print(f"That is with {listed(ways)}.")] if ways else []


def best_move(game: Playthrough) -> list[Element]:
    """The moves ranked by best play. A side's fixed tactic is ignored here if the scene also says what it wants."""
    game, plan = game.up_to(None), game.walk.plan
    game.state.ruleset = game.state.ruleset.replacing(game.scene, constant(plan.extended(Plan(wants=plan.wants))))
    verdict = _endings(game, roughest="estimated")
    decisions = verdict.decisions if isinstance(verdict, Odds) else ()
    if not (now := next((each for each in decisions if each.in_first_round and not each.after), None)):
        return [paragraph("There is nothing to choose before the next roll or forced move.")]
    with game.looking():
        options = {each.words: each for each in game.walk.every_option({}) if show(each.side) == now.who}
    word, aim = (average, "on average") if now.for_an_average else (percent, f"for “{show(now.wants)}”")
    ranked = sorted(now.worth, key=lambda each: (each[0] not in now.best, -each[1]))
    steps = {option: step_for(game, options[show(option)]) for option, _ in ranked}
    is_open = len(now.best) == len(ranked)
    best = "Any move is as good" if is_open else f"Best: {listed((steps[each] for each in now.best), 'or')}"
    return [
        paragraph(f"{best}.", "aw-answer"),
        bullets(paragraph(f"{steps[option]}: {word(worth)} {aim}", "aw-sentence") for option, worth in ranked),
    ]
