"""The changes that people most often make to a rule, each in words and as a formula."""

from typing import NamedTuple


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
