"""The changes that people most often make to a rule, each in words and as a formula."""

import re
from typing import NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import spoken
from aswritten.core.ruleset import Ruleset, may_use
from aswritten.core.settings import field_of
from aswritten.core.system import System
from aswritten.inspection.mentions import DICE
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Numbers, Record


class CommonChange(NamedTuple):
    """`key` is the key of the [[change]], and `formula` what goes there, with {} for what the reader types."""

    words: str
    formula: str
    key: str = "to"


COMMON_CHANGES = {
    "at most": CommonChange("At most a number", "min(as_written, {})"),
    "at least": CommonChange("At least a number", "max(as_written, {})"),
    "add": CommonChange("Add a number", "as_written + {}"),
    "take away": CommonChange("Take away a number, down to 0", "max(as_written - {}, 0)"),
    "reroll": CommonChange("Roll twice, and keep the higher", "max(as_written, again)"),
    "reroll lower": CommonChange("Roll twice, and keep the lower", "min(as_written, again)"),
    "reroll a failure": CommonChange("Roll a yes or no again if it fails", "as_written or again"),
    "forbid": CommonChange("Forbid it", "{}", "illegal"),
}


def spelt_out(system: System, ruleset: Ruleset, dotted: str, how: str, amount: str) -> tuple[str, str]:
    """A common change as the key and text of a [[change]]. Errors avoid the word "formula": the reader typed none."""
    change, (name, *path) = COMMON_CHANGES[how], dotted.split(".")
    if change.key != "to":
        return change.key, amount or "a house rule forbids it"
    rule, subject = system.askable(name).stands_for, spoken(dotted.replace(".", ": "))
    result = field_of(rule.result, path, name)
    if isinstance(result, Record):
        raise Mistake(f"{subject} gives several things, and not one number", "Pick one of those, or another rule.")
    if (result == BOOLEANS) != (how == "reroll a failure"):
        raise Mistake(f"{subject} gives {result}, so that change does not fit it", "Pick another change.")
    if "again" in change.formula and not may_use(DICE, rule, ruleset):
        raise Mistake(f"{subject} rolls no dice", "Pick the rule that makes the roll.")
    amount = str(system.lexicon.plainly(dotted.rpartition(".")[2], amount))
    if "{}" not in change.formula and amount:
        raise Mistake("this change takes no number", "Clear it.")
    if "{}" in change.formula and not re.fullmatch(r"-?\d+" if isinstance(result, Numbers) else r"-?[\w./ ]+", amount):
        raise Mistake("this change needs a number", "Type it in digits.")
    return change.key, change.formula.format(amount.replace(" ", "_"))
