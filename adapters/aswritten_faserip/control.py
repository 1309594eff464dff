"""The Control FEAT: whose rank is rolled, and for what colour."""

from aswritten import GmDecides, suppose
from aswritten_faserip.ranks import Colour, Rank, feat
from aswritten_faserip.system import faserip

usual_colour = faserip.parameter("usual_colour", Colour.GREEN, "The colour of a Control FEAT when nothing is amiss.")


@faserip.rule(cites="Control")
def control_rank(agility: Rank, control: Rank) -> Rank:
    """The rank on which a Control FEAT is rolled."""
    return min(agility, control)


@faserip.rule(cites="Control", works_out="colour")
def colour_needed(in_trouble: bool = False) -> Colour:
    """The colour that a Control FEAT calls for. Damage or other trouble leaves it to the GM."""
    if in_trouble:
        raise GmDecides("the GM may ask for yellow or red")
    return usual_colour()


@faserip.rule(cites="Control")
def control_feat(agility: Rank, control: Rank, colour: Colour) -> bool:
    """Whether the operator passes a Control FEAT of this colour."""
    return feat(control_rank(agility, control), colour)


@faserip.claim("swapping Agility and Control changes nothing")
def _symmetric(agility: Rank, control: Rank) -> bool:
    return control_rank(agility, control) == control_rank(agility=control, control=agility)


@faserip.claim("the rank rolled is above neither Agility nor Control")
def _capped(agility: Rank, control: Rank) -> bool:
    rank = control_rank(agility, control)
    return rank <= agility and rank <= control


@faserip.claim("one more rank of Agility raises the rank rolled")
def _agility_helps(agility: Rank, control: Rank) -> bool:
    suppose(agility < Rank.BEYOND)
    return control_rank(agility.shifted(1), control) > control_rank(agility, control)


faserip.given("a pilot/driver with {agility} Agility")
faserip.given("a craft/car with {control} Control")
faserip.given("the GM asks for a {colour} FEAT")
faserip.given("the craft has been damaged", in_trouble=True)
faserip.then("the pilot/driver rolls (the FEAT )at/on (the ){answer}( column)", control_rank)
faserip.then("the FEAT is rolled/made on/at {answer}", control_rank)
faserip.then("the FEAT succeeds", control_feat, answer=True)
faserip.then("the FEAT fails", control_feat, answer=False)
