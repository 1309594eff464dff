"""The dice of one move: those that fell on the reader's table, or else random ones."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed
from aswritten.dice.distributions import distribution
from aswritten.dice.pools import Chance, Dice, Faces, Hand, Pool
from aswritten.dice.real_dice import landed
from aswritten.scenarios.fixed import named_among
from aswritten.values.wording import show

EACH, TOTAL = "each die", "total"
_FATE_FACES = {"+": "1", "-": "-1"}


class AskForDice(BaseException):
    """The move makes a roll that the reader has yet to give. No rule may catch this."""

    def __init__(self, chance: Chance, complaint: Mistake | None = None) -> None:
        self.chance, self.complaint = chance, complaint


class TableDice:
    """`typed` has the fields of each roll so far. Blank rolls are random, as all are unless `asks`.

    `settled` has those fields with the blanks filled in, so that asking for a later roll does not roll them again.
    `rolled` has each roll with what a Given would say of it.
    """

    def __init__(self, typed: Mapping[str, str], *, asks: bool) -> None:
        self._typed, self._asks = typed, asks
        self.settled: dict[str, str] = {}
        self.rolled: list[tuple[Chance, object]] = []

    def field(self, kind: str) -> str:
        """A field name for the next roll, such as "total 2". The space keeps it from clashing with an input's name."""
        return f"{kind} {len(self.rolled) + 1}"

    def roll(self, chance: Chance) -> object:
        if self._asks and self.field(EACH) not in self._typed:
            raise AskForDice(chance)
        each, total = (self._typed.get(self.field(kind), "").replace("−", "-").strip() for kind in (EACH, TOTAL))
        latest = Mistake.latest
        try:
            shown, seen = _drawn(chance, each) if isinstance(chance, Hand) else _fallen(chance, each, total)
        except Mistake as mistake:
            # The reader mistyped the dice and is asked again. Restore `Mistake.latest`, or the rule that is rolling
            # would be reported for catching and hiding an error.
            Mistake.latest = latest
            raise AskForDice(chance, mistake) from None
        self.settled |= {self.field(EACH): ", ".join(map(show, seen)), self.field(TOTAL): total}
        self.rolled.append((chance, shown if isinstance(chance, Pool) else tuple(seen)))
        return shown


def _fallen(chance: Pool | Faces, each: str, total: str) -> tuple[object, Sequence[object]]:
    """The result, and the faces that gave it."""
    if total and not each:
        totals = [outcome for outcome, _ in distribution(chance)]
        if (number := _number(total)) not in totals:
            raise Mistake(f'{chance} cannot come to "{total}"', f"It comes to {totals[0]} to {totals[-1]}.")
        return number, []
    typed, faces = (
        iter(re.findall(r"[^\s,;]+", re.sub(r"(?<=\d) *\+ *(?=\d)", " ", each) if _is_all_numbers(chance) else each)),
        list[int](),
    )

    def next_face(dice: Dice) -> int:
        faces.append(_typed_face(chance, dice, typed) if each else random.choice(dice.faces))
        return faces[-1]

    shown = landed(chance, next_face)
    if next(typed, None):
        raise Mistake(f"that is too many dice for {chance}", f"It rolled {len(faces)}.")
    if total and _number(total) != shown:
        raise Mistake(f"those dice come to {show(shown)}, not {total}", "Fill in only one of the two.")
    return shown, faces


def _is_all_numbers(chance: Pool | Faces) -> bool:
    """Whether every die is numbered from 1. If so, the + in "3 + 4" is a separator, and not a Fate die's face."""
    return all(dice.lowest == 1 for dice in (chance.pool if isinstance(chance, Faces) else chance).every_die)


def _typed_face(chance: Chance, dice: Dice, typed: Iterator[str]) -> int:
    if (word := next(typed, None)) is None:
        raise Mistake(f"that is too few dice for {chance}", "Give each die, and then each that was rolled again.")
    # A d10 shows 0 for 10, and percentile dice 00 for 100.
    is_the_top = dice.lowest == 1 and f"1{word}" == str(dice.sides) and not word.strip("0")
    if (face := dice.sides if is_the_top else _number(_FATE_FACES.get(word, word))) is None or face not in dice.faces:
        raise Mistake(f'no die of {chance} shows "{word}"', f"Each shows {dice.faces[0]} to {dice.faces[-1]}.")
    return face


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[-+]?[0-9]{1,9}", text) else None


def _drawn(hand: Hand, typed: str) -> tuple[object, Sequence[object]]:
    deck = [card for card, count in hand.deck for _ in range(count)]
    names = [name.strip() for name in typed.split("," if "," in typed or hand.size == 1 else None) if name.strip()]
    if names and len(names) != hand.size:
        raise Mistake(f"this draws {hand}", "Name each one, with commas between.")
    left, drawn = [*deck], [] if names else random.sample(deck, hand.size)
    for name in names:
        if not (cards := named_among(name, tuple(dict.fromkeys(left)))):
            raise Mistake(f'there is no "{name}" left to draw', f"There is {listed(map(show, dict.fromkeys(left)))}.")
        drawn.append(left.pop(left.index(cards[0])))
    return (in_order := tuple(sorted(drawn, key=deck.index))), in_order
