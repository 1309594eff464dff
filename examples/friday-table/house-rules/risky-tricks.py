from aswritten import replaces
from aswritten_icons.chases import trick_bonus


@replaces(trick_bonus)
def lose_the_margin(power_level: int, margin: int) -> int:
    """A lost Trick takes its margin off the Escapee's Speed, as a lost Get Away does."""
    return margin if margin < 0 else trick_bonus.as_written(power_level, margin)
