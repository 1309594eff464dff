"""Which dice a rule itself rolls, seen by playing it in a few situations."""

from contextlib import suppress

from aswritten.basics.names import listed
from aswritten.core.rules import AnyRule, Rule
from aswritten.core.ruleset import Ruleset, may_use, under
from aswritten.dice.plays import roll_of
from aswritten.dice.rolling import FixedDice, as_chance, swapping_dice
from aswritten.inspection.mentions import DICE, mentions
from aswritten.search.cases import even_sample

_CASES_TRIED, _POOLS_SHOWN = 12, 2


def dice_rolled(rule: AnyRule, ruleset: Ruleset) -> str:
    """Such as "2d6" or "through get_away_test", or "" if it rolls nothing."""
    if not may_use(DICE, rule, ruleset):
        return ""
    function, heard = ruleset.function_for(rule), list[str]()

    def hear(chance: object) -> object:
        heard.append(str(as_chance(chance)))
        return chance

    dice = FixedDice(lambda chance: roll_of(chance).outcomes[0], lambda who, options: options[0], most_rounds=1)
    with under(ruleset):
        for case in even_sample(rule.inputs, _CASES_TRIED):
            # Ignore a crash in the rule, since `check` reports those.
            with suppress(Exception):
                dice.verdict(swapping_dice, (hear, function, *case))
    pools = [*dict.fromkeys(heard)]
    own = f"dice that vary, such as {pools[0]}" if pools[_POOLS_SHOWN:] else listed(pools, "or")
    used = [each for each in mentions(function) if isinstance(each, Rule) and may_use(DICE, each, ruleset)]
    called = sorted(f"the moves of {each.name}" if each.kind == "scene" else each.name for each in used)
    return listed(filter(None, [own, f"through {listed(called)}" if called else ""])) or "dice"
