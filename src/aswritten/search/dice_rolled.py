"""Which dice a rule itself rolls, seen by playing it in a few situations."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aswritten.core.names import listed
from aswritten.core.reading_code import DICE, may_use, mentions
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import AnyFunction, Ruleset, under
from aswritten.core.verdicts import Unspecified
from aswritten.dice.plays import roll_of
from aswritten.dice.pools import Chance
from aswritten.dice.rolling import FixedDice
from aswritten.search.cases import even_sample

_CASES_TRIED, _POOLS_SHOWN = 12, 2


class _Listening(FixedDice):
    def __init__(self) -> None:
        super().__init__(self._hear, lambda who, options: options[0])
        self.pools: dict[str, None] = {}
        self._depth = 0

    def _hear(self, chance: Chance) -> object:
        self.pools |= {} if self._depth else {str(chance): None}
        return roll_of(chance).outcomes[0]

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        self._depth += 1
        try:
            return function(*args, **kwargs)
        finally:
            self._depth -= 1

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        one_round(start)
        raise Unspecified("one round is enough to hear its dice")


def dice_rolled(rule: AnyRule, ruleset: Ruleset) -> str:
    """Such as "2d6" or "through get_away_test", or "" if it rolls nothing."""
    if not may_use(DICE, rule, ruleset):
        return ""
    function, dice = ruleset.function_for(rule), _Listening()
    with under(ruleset):
        for case in even_sample(rule.inputs, _CASES_TRIED):
            # A faulty rule is for `check` to report.
            with suppress(Exception):
                dice.verdict(function, case)
    pools = [*dice.pools]
    own = f"dice that vary, such as {pools[0]}" if pools[_POOLS_SHOWN:] else listed(pools, "or")
    called = sorted(each.name for each in mentions(function) if isinstance(each, Rule) and may_use(DICE, each, ruleset))
    return listed(filter(None, [own, f"through {listed(called)}" if called else ""])) or "dice"
