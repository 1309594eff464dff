"""The dice, cards and choices that a scenario has fixed, handed out as a rule asks for them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from aswritten.basics.errors import WrongDice
from aswritten.basics.names import folded, listed
from aswritten.dice.distributions import distribution
from aswritten.dice.odds import replay
from aswritten.dice.pools import Chance, Dice, Faces, Hand, Pool
from aswritten.dice.real_dice import landed
from aswritten.dice.rolling import FixedDice
from aswritten.scenarios.facts import Fact
from aswritten.search.answers import Player
from aswritten.values.verdicts import move_of
from aswritten.values.wording import show


@dataclass(slots=True)
class Fixed:
    """Each list is used up from its front, except that a chooser's last choice is repeated from then on.

    `offered` has the options that each chooser has met, for the message if a step names none of them. `rolled` has each
    roll that has been made with the fixed dice, and what it showed.
    """

    totals: list[Fact] = field(default_factory=list)
    faces: list[Fact] = field(default_factory=list)
    cards: list[Fact] = field(default_factory=list)
    choices: dict[str, list[Fact]] = field(default_factory=dict)
    offered: dict[str, dict[str, None]] = field(default_factory=dict)
    rolled: tuple[tuple[Chance, object], ...] = field(default=(), compare=False)

    def copy(self) -> "Fixed":
        choices = {who: [*facts] for who, facts in self.choices.items()}
        return Fixed([*self.totals], [*self.faces], [*self.cards], choices, self.offered, self.rolled)

    @property
    def has_choices_in_turn(self) -> bool:
        return any(facts[1:] for facts in self.choices.values())

    @property
    def settles_the_play(self) -> bool:
        return bool(self.totals or self.faces or self.cards) or self.has_choices_in_turn

    @property
    def player(self) -> Player:
        """The function that plays a rule: once with the fixed dice or, if none are fixed, for every possible roll."""
        return FixedDice(self.roll, self.refuse_to_choose).verdict if self.settles_the_play else replay

    def roll(self, chance: Chance) -> object:
        self.rolled += ((chance, shown := self._shown(chance)),)
        return shown

    def _shown(self, chance: Chance) -> object:
        if isinstance(chance, Hand):
            return self._hand(chance)
        if isinstance(chance, Pool) and (self.totals or not self.faces):
            return self._total(chance)
        # Dice that are read one by one have no total, so there `the dice show` can only mean their faces.
        return landed(chance, lambda dice: _face(chance, dice, self.faces or self.totals))

    def _total(self, pool: Pool) -> int:
        if not self.totals:
            advice = "Add a total, as in `the dice show 3, 5`, or each die, as in `the faces are 6, 4, 1`."
            raise WrongDice(f"the rule rolls {pool}, but the fixed dice have run out", advice)
        fact = self.totals.pop(0)
        totals = [total for total, _ in distribution(pool)]
        if fact.raw not in totals:
            raise WrongDice(
                f"{pool} cannot show {fact.raw}", f"It shows {totals[0]} to {totals[-1]}.", line=fact.step.line
            )
        fact.used = True
        return int(fact.raw)

    def _hand(self, hand: Hand) -> tuple[object, ...]:
        if len(self.cards) < hand.size:
            advice = "Name each one, as in `the cards drawn are ace, king`."
            raise WrongDice(f"the rule draws {hand}, but the fixed cards have run out", advice)
        deck, drawn = dict(hand.deck), Counter[object]()
        for fact in [self.cards.pop(0) for _ in range(hand.size)]:
            if not (cards := named_among(fact.raw, tuple(deck))) or drawn[cards[0]] == deck[cards[0]]:
                advice = f"The deck has {listed(f'{count} of {show(card)}' for card, count in hand.deck)}."
                raise WrongDice(f'there is no "{fact.raw}" left to draw', advice, line=fact.step.line)
            drawn[cards[0]] += 1
            fact.used = True
        return tuple(card for card in deck for _ in range(drawn[card]))

    def left_open(self, who: object, options: tuple[Any, ...]) -> tuple[Any, ...]:
        """The options that remain once the scenario's fixed choice is applied. If that is not on offer, all remain."""
        self.offered.setdefault(name := person(show(who)), {}).update(dict.fromkeys(map(show, options)))
        facts = self.choices.get(name, [])
        if not (facts and (chosen := named_among(facts[0].raw, options))):
            return options
        (facts.pop(0) if facts[1:] else facts[0]).used = True
        return chosen[:1]

    def refuse_to_choose(self, who: object, options: tuple[Any, ...]) -> Any:
        advice = f"With the dice fixed, fix that too: `Given the {show(who)} chooses {show(options[0])}`."
        raise WrongDice(f"the {show(who)} has to choose {listed(map(show, options), 'or')}", advice)


def _face(chance: Pool | Faces, dice: Dice, faces: list[Fact]) -> int:
    if not faces:
        advice = "Give a face for each die, and then for each that rolls again: `the faces are 6, 4, 1`."
        raise WrongDice(f"the rule rolls {chance}, but the fixed faces have run out", advice)
    if (fact := faces.pop(0)).raw not in dice.faces:
        advice = f"Each die shows {dice.faces[0]} to {dice.faces[-1]}."
        raise WrongDice(f"no die of {chance} has the face {fact.raw}", advice, line=fact.step.line)
    fact.used = True
    return int(fact.raw)


def person(words: str) -> str:
    return folded(words).removeprefix("the ")


def named_among(text: str, options: tuple[Any, ...]) -> tuple[Any, ...]:
    """The option spelt exactly so, or else the only one that differs in letter case and spacing.

    The name of a scene's move stands for the move with any picks.
    """
    text = text.strip('"“”')
    near = tuple(
        option for option in options if folded(show(option)) in (folded(text), folded(text).removeprefix("to "))
    )
    moves = tuple(
        each for each in options if not near and move_of(each) != each and folded(show(move_of(each))) == folded(text)
    )
    return tuple(option for option in near if show(option) == text) or (near if len(near) == 1 else moves)
