"""A game in play, drawn: the last move, how things stand, the moves on offer and the chances."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from aswritten.basics.names import headline, listed
from aswritten.dice.pools import Hand, Pool
from aswritten.dice.rolling import Finished
from aswritten.scenes.plans import Move
from aswritten.scenes.scene import opening_of
from aswritten.site.elements import Element, bullets, callout, complaint, element, fold, paragraph, small_print
from aswritten.site.live.fields import choice, fields, text_field
from aswritten.site.live.in_browser.citing import house_rules_in, quotes_of
from aswritten.site.live.in_browser.play.dice import EACH, TOTAL, AskForDice, TableDice
from aswritten.site.live.in_browser.play.moves import Offer, offers, title_of
from aswritten.site.live.in_browser.play.playthrough import Playthrough, Turn
from aswritten.site.live.in_browser.play.standing import changes_in_words, standing
from aswritten.site.live.in_browser.table import PackedProject
from aswritten.site.wording import reason
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import percent, show

_OUTCOMES_SHOWN = 6
_REFUSALS = {"illegal": "That is illegal", "gm": "The book leaves that to the GM"}


class PlayView:
    """`chances` is None while they have not been worked out. `going` is the game from which the next move is made."""

    def __init__(self, table: PackedProject, game: Playthrough) -> None:
        self._table, self._game, self._lexicon = table, game, game.system.lexicon
        self.going = game.going_on()
        self._ending = self.going.ending()
        self._goes_on = not (self._ending or game.has_run_out)
        self._now = self.going.values() | self.going.round_effects()
        self.is_open_ended = self._goes_on and bool(game.walk.plan.ends)
        self.chances: list[Element] | None = None
        self.best: list[Element] = []

    def drawn(self, asking: Sequence[Element] = ()) -> list[Element]:
        """The whole panel. If `asking` has a question for the reader, that is shown in place of the moves."""
        news = element("div", "aw-news", *self._news(), tabindex="-1", **{"data-leads": ""})
        if asking:
            question = element(
                "div", "aw-card aw-chosen aw-question-card", *asking, tabindex="-1", **{"data-leads": ""}
            )
            return [*self._state(), question, element("div", "aw-buttons", _button("Back to the game", do="show"))]
        return [news, *self._state(), *self._moves, self._buttons(), *self._outlook(), *self._earlier()]

    def _news(self) -> Iterator[Element]:
        game = self._game
        if game.turns:
            yield from self._turn(game.turns[-1])
        if game.has_run_out:
            yield small_print("Play stops here. Undo takes the move back.")
        if game.fault:
            yield complaint(game.fault.problem.message, game.fault.problem.advice)
        if isinstance(self._ending, Finished):
            outcome = self._lexicon.value(game.scene.name, as_data(self._ending.outcome))
            yield callout("chosen", paragraph(f"It is over: {outcome}.", "aw-answer"))
        elif self._ending:
            yield _refusal(self._ending)

    def _turn(self, turn: Turn) -> Iterator[Element]:
        yield paragraph(f"{turn.words}.", "aw-answer aw-sentence")
        for chance, shown in turn.rolled:
            yield paragraph(f"{'Drew' if isinstance(chance, Hand) else 'Rolled'} {chance}: {show(shown)}.")
        yield (
            _refusal(turn.refusal)
            if turn.refusal
            else paragraph(f"{changes_in_words(turn.before, turn.after, self._lexicon)}.", "aw-sentence")
        )
        yield from self._sources(turn.move, turn.used)

    def _sources(self, move: Move, used: Sequence[RuleRef]) -> Iterator[Element]:
        game = self._game
        yield from house_rules_in(self._table, game.system.name, game.ruleset, used)
        yield from quotes_of(self._table, game.system.name, [move.name, *(rule.name for rule in used)], in_sight=1)

    def _state(self) -> Iterator[Element]:
        between, turns = self.going.values(), self.going.turns
        if between != self._now:
            yield paragraph(f"A new round begins: {changes_in_words(between, self._now, self._lexicon)}.")
        if self._now:
            yield paragraph("How things stand", "aw-label")
            yield standing(self._now, turns[0].before if turns else {}, self._lexicon)
        if not self.going.turns and (inputs := self.going.inputs()):
            domains = opening_of(self.going.system, self.going.scene).inputs.fields
            boxes = (box for name, value in inputs.items() for box in fields(name, domains[name], value, self._lexicon))
            yield fold("Change the start", _asks(boxes, _button("Start from this", do="set")))

    @cached_property
    def _moves(self) -> list[Element]:
        if not self._goes_on:
            return []
        every, drawn = offers(self.going), list[Element]()
        legal = [each for each in every if not each.why_not]
        for place, side in enumerate(dict.fromkeys(each.option.side for each in legal)):
            whose = f"{'Or, next,' if place else 'To move:'} the {show(side)}"
            drawn.append(paragraph(whose if self.going.walk.plan.turns else "Moves", "aw-label"))
            drawn += (self._offer(each) for each in legal if each.option.side == side)
        if barred := [self._offer(each) for each in every if each.why_not]:
            drawn.append(fold(f"Not legal now ({len(barred)})", *barred))
        return drawn

    def _offer(self, offer: Offer) -> Element:
        option, boxes = offer.option, [*self._picks(offer)]
        title = title_of(self.going, option)
        about = [*self._outcomes(offer), *self._sources(option.move, offer.used)]
        why_not = small_print(f"{reason(offer.why_not)}.") if offer.why_not else None
        doc = small_print(option.move.rule.about.doc.partition("\n\n")[0]) if option.move.rule.about.doc else None
        if boxes:
            go = self._move_button(offer, "Give these" if offer.needs else "Play it")
            head = fold(title[:1].upper() + title[1:], *filter(None, [doc]), _asks(boxes, go), *about)
            return element("div", "aw-move", head, why_not)
        more = fold("About this move", *filter(None, [doc]), *about) if doc or about else None
        return element("div", "aw-move", self._move_button(offer, title[:1].upper() + title[1:]), why_not, more)

    def _move_button(self, offer: Offer, words: str) -> Element:
        side = str(self.going.walk.plan.sides.index(offer.option.side))
        return _button(words, do="move", move=offer.option.move.name, side=side)

    def _picks(self, offer: Offer) -> Iterator[Element]:
        walk, move = self.going.walk, offer.option.move
        if offer.needs:
            yield paragraph("First it needs these, which the start does not give.", "aw-small aw-whole")
            yield from (box for name, of in offer.needs.items() for box in fields(name, of, ..., self._lexicon))
            return
        with self.going.looking():
            for name, value in offer.option.picked:
                if source := move.picks[name]:
                    items = enumerate(as_data(walk.items(source, {})), 1)
                    places = [(str(n), f"{n}: {self._lexicon.value(name, each)}") for n, each in items]
                    yield choice(name, headline(name), places, str(value))
                else:
                    yield from fields(name, walk.picks(move, {}).fields[name], value, self._lexicon)

    def _outcomes(self, offer: Offer) -> Iterator[Element]:
        if offer.option.move.picks or not offer.outcomes:
            return
        chances: dict[str, Fraction] = {}
        side = self.going.walk.plan.sides.index(offer.option.side)
        for each, chance in offer.outcomes:
            if isinstance(each, NoValue):
                words = _in_words(each)
            else:
                words = changes_in_words(self._now, as_data(each.values), self._lexicon)
                words += ", and the same side moves again" * (each.turn == side and bool(offer.option.move.keeps_turn))
            chances[words] = chances.get(words, 0) + chance
        likeliest = sorted(chances.items(), key=lambda each: -each[1])
        said = [f"{percent(n) if n < 1 else 'Always'}: {words}" for words, n in likeliest[:_OUTCOMES_SHOWN]]
        rest = sum(chance for _, chance in likeliest[_OUTCOMES_SHOWN:])
        yield bullets([*said, *([f"{percent(rest)}: something else"] if rest else [])])

    def _outlook(self) -> Iterator[Element]:
        if not self.is_open_ended:
            return
        buttons = [_button("Work out the chances", do="chances")] if self.chances is None else []
        buttons += [_button("Show the best move", do="best")] if self.going.walk.plan.wants and not self.best else []
        parts = [*self.best, *(self.chances or ()), element("div", "aw-buttons", *buttons)]
        heading = paragraph("The chances from here", "aw-label")
        yield element("div", "aw-outlook", heading, *parts, tabindex="-1", **{"data-leads": "chances best"})

    def _buttons(self) -> Element:
        buttons = [_button("Undo", do="undo"), _button("Keep as a scenario", do="keep")] if self._game.turns else []
        return element("div", "aw-buttons", *buttons)

    def _earlier(self) -> Iterator[Element]:
        steps = (
            element("li", "", element("b", "", each.partition(" ")[0]), f" {each.partition(' ')[2]}")
            for each in self._game.steps
        )
        yield fold("The story so far", element("ul", "aw-steps", *steps))

    def question_on_dice(
        self, offer: Offer, asked: AskForDice, dice: TableDice, picks: Mapping[str, str]
    ) -> list[Element]:
        """The form that asks for a roll. Picks and earlier rolls go in hidden fields, as the move is then replayed."""
        chance, wrong = asked.chance, asked.complaint and asked.complaint.problem
        boxes = [element("input", "", type="hidden", name=n, value=v) for n, v in {**picks, **dice.settled}.items()]
        boxes.append(text_field(dice.field(EACH), "Each card" if isinstance(chance, Hand) else "Each die, as it fell"))
        boxes += [text_field(dice.field(TOTAL), "Or what they come to")] if isinstance(chance, Pool) else []
        if isinstance(chance, Hand):
            boxes.append(
                paragraph(f"The deck has {listed(show(card) for card, _ in chance.deck)}.", "aw-small aw-whole")
            )
        verb = "Draw" if isinstance(chance, Hand) else "Roll"
        return [
            small_print(f"{title_of(self.going, offer.option)}."),
            paragraph(f"{verb} {chance}{' next' * bool(dice.rolled)}.", "aw-answer"),
            *([complaint(wrong.message, wrong.advice)] if wrong else []),
            _asks(
                [*boxes, paragraph("Leave it blank to have it done for you.", "aw-small aw-whole")],
                self._move_button(offer, "Go on"),
            ),
        ]


def _in_words(verdict: NoValue) -> str:
    return f"{_REFUSALS.get(verdict.kind, 'The book gives no answer')}: {reason(verdict.reason)}"


def _refusal(verdict: NoValue) -> Element:
    return callout("failed" if verdict.kind == "illegal" else "missing", paragraph(f"{_in_words(verdict)}."))


def _button(words: str, **request: str) -> Element:
    return element("button", "aw-button", words, type="button", **{"data-asks": json.dumps(request)})


def _asks(boxes: Iterable[Element], button: Element) -> Element:
    """Fields, and the button that sends them."""
    return element("div", "aw-asks", element("div", "aw-fields", *boxes), element("div", "aw-buttons", button))
