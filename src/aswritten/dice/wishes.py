"""What the sides of a process want, as one number that one side wants high and the other low."""

from collections.abc import Iterable
from fractions import Fraction

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed
from aswritten.dice.rolling import Finished, Stalemate
from aswritten.values.verdicts import NEVER_ENDS
from aswritten.values.wording import show


class Wishes:
    """Turns what each side wants into one score for each ending. Raises a Mistake if the wishes are not opposed."""

    def __init__(self, choosers: Iterable[tuple[object, object]]) -> None:
        self._wants: dict[object, object] = {}
        for who, wants in choosers:
            if self._wants.setdefault(who, wants) != wants:
                both = f"{_in_words(self._wants[who])} and {_in_words(wants)}"
                raise Mistake(f"the {show(who)} wants both {both}", "Give each side one wish, at every choice.")
        # Those who want the same thing play as one side.
        self._wishes = [*dict.fromkeys(self._wants.values())]
        averages = [wish for wish in self._wishes if wish is max or wish is min]
        self.for_an_average = bool(averages)
        if self._wishes[2:] or 0 < len(averages) < len(self._wishes):
            raise Mistake(*self._not_opposed("these wishes are not opposed"))
        if any(callable(wish) for wish in self._wishes if wish not in averages):
            raise Mistake("wants= cannot be a function", "Give it an outcome of the process, or max or min.")

    def side_of(self, who: object) -> int:
        wish = self._wants[who]
        return 1 if wish is max or (wish is not min and wish == self._wishes[0]) else -1

    def value_of(self, ending: object) -> Fraction:
        outcome = ending.outcome if isinstance(ending, Finished) else ending
        if self.for_an_average:
            if type(outcome) is not int and type(outcome) is not Fraction:
                message = (
                    f"play can come to {show(outcome)}, which is no number, so there is no average to make the most of"
                )
                raise Mistake(message, "End every play with a number, or want one outcome.")
            return Fraction(outcome)
        if self._wishes[1:] and outcome not in self._wishes:
            refusal = Stalemate if ending == NEVER_ENDS else Mistake
            raise refusal(*self._not_opposed(f"play can also come to {show(outcome)}, so the wishes are not opposed"))
        return Fraction(outcome == self._wishes[0])

    def refuse_unless_among(self, endings: Iterable[object]) -> None:
        """Refuse a wish of the wrong type, such as "won" for Ending.WON. No ending would match, so all options tie."""
        kinds = {type(ending.outcome) for ending in endings if isinstance(ending, Finished)} - {type(None)}
        for wish in () if self.for_an_average else self._wishes:
            if kinds and wish is not None and type(wish) not in kinds:
                names = listed(sorted(kind.__name__ for kind in kinds), "or")
                raise Mistake(f"{wish!r} is not the kind of outcome that this process has", f"It ends with a {names}.")

    def worth_to(self, side: int, value: Fraction) -> Fraction:
        return value if self.for_an_average or side > 0 else 1 - value

    def _not_opposed(self, reason: str) -> tuple[str, str]:
        wishes = listed(f"the {show(who)} wants {_in_words(wants)}" for who, wants in self._wants.items())
        advice = "Best play needs one side, or two where what one gains the other loses. "
        advice += "Score each ending, such as 1, 0 and -1, and want max and min."
        return f"{wishes}; {reason}", advice


def _in_words(wants: object) -> str:
    return "the highest average" if wants is max else "the lowest average" if wants is min else show(wants)
