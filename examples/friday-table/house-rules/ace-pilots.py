from aswritten import replaces
from aswritten_faserip import Rank
from aswritten_faserip.control import control_rank


@replaces(control_rank)
def the_better_of_the_two(agility: Rank, control: Rank) -> Rank:
    """A Control FEAT is rolled on the better of Agility and Control."""
    return max(agility, control)
