"""The moves on offer, and the steps that make one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from typing import Any

from aswritten.basics.errors import Mistake, NotGiven, TooBigToSolve
from aswritten.dice.plays import ways_to
from aswritten.dice.rolling import FixedDice
from aswritten.scenarios.own_inputs import OwnInputs
from aswritten.scenarios.playing import PlayMove, standing_in
from aswritten.scenarios.sentences.wordings import Wording, subject_for
from aswritten.scenarios.story_walk import StoryWalk
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.scenes.exploring import dice_steps
from aswritten.scenes.plans import Move, Option
from aswritten.scenes.walking import is_illegal, leaves, one_fall
from aswritten.site.live.fields import values_in
from aswritten.site.live.in_browser.play.dice import TableDice
from aswritten.site.live.in_browser.play.playthrough import Playthrough
from aswritten.values.domains import Domain
from aswritten.values.parsing import spelt
from aswritten.values.plain_data import RuleRef, fields_of
from aswritten.values.verdicts import NoAnswer
from aswritten.values.wording import show

_PICKS_TRIED = 24


@dataclass
class Offer:
    """A move that a side might make. `option` has picks with which it is legal, if any were found.

    `why_not` says why it is not. `needs` are inputs that the story must give first, by their dotted names.
    `outcomes` has the chance of each verdict, or of each Standing with what has changed.
    """

    option: Option
    why_not: str = ""
    needs: Mapping[str, Domain] = field(default_factory=dict)
    outcomes: Sequence[tuple[Any, Fraction]] = ()
    used: Sequence[RuleRef] = ()


def offers(game: Playthrough) -> list[Offer]:
    order = game.sides_in_turn()
    return [offer_of(game, *each) for each in sorted(game.walk.moves_by_side(), key=lambda each: order.index(each[0]))]


def offer_of(game: Playthrough, side: object, move: Move) -> Offer:
    offer = Offer(option := Option(move, side))
    with game.looking() as tree:
        try:
            for option in _some_options(game, side, move):
                if not is_illegal(plays := game.walk.tell(option, standing_in(game.state, game.scene))):
                    ways = ways_to(plays)[0]
                    outcomes = [(each, Fraction(count, sum(ways.values()))) for each, count in ways.items()]
                    return Offer(option, outcomes=outcomes, used=game.consulted(tree, move))
                offer = offer if offer.why_not else Offer(option, leaves(plays)[0].reason)
            offer.why_not = offer.why_not or "there is nothing to pick"
        except NotGiven as lack:
            offer.needs = {".".join(path): domain for path, domain in lack.needs.items()}
        except TooBigToSolve:
            # The move has too many outcomes to list, but it can still be played.
            offer = Offer(option)
        except Mistake as mistake:
            offer.why_not = mistake.problem.message
        except NoAnswer as no_answer:
            offer.why_not = no_answer.verdict.reason
    offer.used = game.consulted(tree, None)
    return offer


def _some_options(game: Playthrough, side: object, move: Move) -> Iterator[Option]:
    """Ways to make a move, to find a legal one: first with default or middling picks, then a spread of the rest."""
    picks = game.walk.picks(move, {})
    defaults = {
        name: each for rule in (*move.rolls.values(), move.rule) for name, each in rule.signature.defaults.items()
    }
    if picks.size:
        usual = {name: defaults.get(name, of.nth(min(of.size // 2, 3))) for name, of in picks.fields.items()}
        yield Option(move, side, (*(usual | dict.fromkeys(move.lists.keys() & usual.keys(), 1)).items(),))
    for place in range(0, picks.size, -(-picks.size // _PICKS_TRIED) or 1) if move.picks else ():
        yield Option(move, side, (*picks.named(picks.nth(place)).items(),))


def _wordings(game: Playthrough, move: Move) -> Iterator[Wording]:
    known = vocabulary(game.system)
    own = (each for each in known.phrases if each.move and each.move[1].name == move.name)
    found = (wording for each in own for wording in islice(known.grammar.made.of_phrase(each), 1))
    # Prefer a wording with "it": "it swerves" suits any vehicle, and "the plane swerves" may not.
    return iter(sorted(found, key=lambda each: not each.filled({}).startswith("it ")))


def _phrase_for(game: Playthrough, option: Option) -> tuple[Wording, str] | None:
    """The game's own phrase that says exactly this move, if there is one, and the phrase with its values in."""
    move, values = option.move, {option.move.mover: show(option.side)}
    for name, value in option.picked:
        parts = fields_of(value) or {}
        values |= {name: spelt(game.walk.picks(move, {}).fields[name], value), **{n: show(v) for n, v in parts.items()}}
    for wording in _wordings(game, move):
        text = wording.filled({blank: values[blank.name] for blank in wording.blanks if blank.name in values})
        action = vocabulary(game.system).bind("when", text)
        if isinstance(action, PlayMove) and all(path[0] in (*move.picks, move.mover) for path in action.inputs):
            with suppress(Mistake, NoAnswer), game.looking():
                meant = OwnInputs(game.state, game.walk, move, action.inputs).option(action.side)
                if meant.picked == option.picked and (meant.side == option.side or not game.walk.plan.sides[1:]):
                    return wording, text
    return None


def step_for(game: Playthrough, option: Option) -> str:
    return found[1] if (found := _phrase_for(game, option)) else option.step


def title_of(game: Playthrough, option: Option) -> str:
    """A move in words, with a gap for any pick."""
    move, found = option.move, _phrase_for(game, option)
    if not move.picks:
        return found[1] if found else option.step
    fitting = (each for each in _wordings(game, move) if {blank.name for blank in each.blanks} <= {*move.picks})
    wording = found[0] if found else next(fitting, None)
    return wording.filled(dict.fromkeys(wording.blanks, "…")) if wording else option._replace(picked=()).step


def givens_in(typed: Mapping[str, str], offer: Offer, game: Playthrough) -> list[str]:
    """The steps that give what a move needs."""
    values = values_in(typed, offer.needs, game.system.lexicon)
    return [f"Given {subject_for((*n.split('.'),))} {spelt(offer.needs[n], value)}" for n, value in values.items()]


def steps_of_move(game: Playthrough, side: object, move: Move, typed: Mapping[str, str], dice: TableDice) -> list[str]:
    """The move with the picks that were typed, after the Givens that fix the dice which it rolls."""
    with game.looking():
        picks = game.walk.picks(move, {}).fields
        picked = values_in(typed, picks, game.system.lexicon)
        option = Option(move, side, tuple((name, picked[name]) for name in picks))
        walk = StoryWalk(game.state, game.scene, game.walk.plan, one_fall, game.walk)
        FixedDice(dice.roll, game.state.fixed.refuse_to_choose).verdict(
            walk.tell, (option, standing_in(game.state, game.scene))
        )
    return [*dice_steps(dice.rolled), f"When {step_for(game, option)}"]
