from aswritten import replaces
from aswritten_icons.chases import trick_bonus


@replaces(trick_bonus)
def stake_the_level(power_level: int, margin: int) -> int:
    """A lost Trick costs as much Speed as a won one would have added."""
    return -power_level if margin < 0 else trick_bonus.as_written(power_level, margin)
