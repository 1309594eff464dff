"""Claims about every case of a rule, or about every sequence of play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from aswritten.basics.errors import Location
from aswritten.core.rules import AnyRule
from aswritten.values.annotations import Signature
from aswritten.values.verdicts import Illegal


@dataclass(frozen=True, eq=False)
class Claim:
    """A named predicate, `holds`, of some inputs.

    With a `scene`, the claim is about every state that play can reach from `start`. With `moves`, it is about
    sequences of those rules, and `holds` takes the states before and after each move.
    """

    sentence: str
    holds: Callable[..., bool]
    signature: Signature
    location: Location
    start: Callable[..., object] | None = None
    moves: tuple[AnyRule, ...] = ()
    scene: Any = None


def suppose(premise: bool) -> None:
    """In a claim, set aside the cases that it is not about. They are not counted as checked."""
    if not premise:
        raise Illegal("the claim is not about this case")
