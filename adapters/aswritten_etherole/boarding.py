"""Getting aboard an enemy's vehicle."""

from aswritten import GmDecides, Illegal
from aswritten_etherole.characters import Rating
from aswritten_etherole.dice import Dice, NetHits, contest
from aswritten_etherole.system import etherole

hits_to_board = etherole.parameter(
    "hits_to_board", 1, "The net hits that get a boarding party aboard.", domain="0..10", unit="net hit"
)


@etherole.rule(cites="Boarding Actions", unit="die/dice")
def boarder_pool(physical: Rating, mobility: Rating) -> int:
    """The dice of a character who tries to board."""
    return physical + mobility


@etherole.rule(cites="Boarding Actions", unit="die/dice")
def troops_pool(social: Rating, leadership: Rating) -> int:
    """The dice of a character who leads troops aboard."""
    return social + leadership


@etherole.rule(cites="Boarding Actions", unit="die/dice")
def repelling_pool(defender_physical: Rating, defender_pilot: Rating, detected: bool = True) -> int:
    """The dice of the pilot or crew member who resists. Nobody resists a boarder whom they have not noticed."""
    return defender_physical + defender_pilot if detected else 0


@etherole.rule(cites="Boarding Actions")
def within_reach(same_space: bool = True) -> None:
    """Boarders have to share a space with the vehicle to try."""
    if not same_space:
        raise Illegal("boarders have to be in a space that the vehicle occupies")


@etherole.rule(cites="Boarding Actions")
def boarding_success(net_hits: NetHits, same_space: bool = True) -> bool:
    """Whether a roll gets the boarders in."""
    within_reach(same_space)
    return net_hits >= hits_to_board()


@etherole.rule(cites="Boarding Actions", unit="net hit", works_out="net_hits")
def boarders_lead(boarders_hits: Dice, defenders_hits: Dice) -> int:
    """The net hits of an attempt whose dice were rolled at the table."""
    return boarders_hits - defenders_hits


@etherole.rule(cites="Boarding Actions")
def boarding_roll(dice: Dice, opposing_dice: Dice) -> bool:
    """Whether boarders who have reached the vehicle get in."""
    return boarding_success(contest(dice, opposing_dice))


@etherole.rule(cites="Boarding Actions")
def takeover(net_hits: NetHits) -> bool:
    """Whether boarders hold the vehicle. No roll to board settles that in their favour."""
    if boarding_success(net_hits):
        raise GmDecides("the boarders may still have to fight whoever is inside")
    return False


etherole.given("the boarder rolls {boarders_hits} hit(s) and the pilot/defender rolls {defenders_hits}( hits)")
etherole.given("the boarder rolls {boarders_hits} hit(s) (to board )against the pilot's {defenders_hits}( hits)")
etherole.given("the boarder is in the same space as the vehicle", same_space=True)
etherole.given("the boarders are in another space", same_space=False)
etherole.given("the boarders have not been noticed", detected=False)
