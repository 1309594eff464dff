"""The people and things of a game, with the words that a scenario may use for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from aswritten.basics.errors import Location


@dataclass(frozen=True, eq=False)
class Thing:
    """A person or object that a story can speak of, such as the driver. `System.thing` explains the fields."""

    name: str
    location: Location
    called: Sequence[str] = ()
    has: Mapping[str, Sequence[str]] = field(default_factory=dict)
    kinds: Mapping[str, Sequence[str]] = field(default_factory=dict)
    uses: Mapping[str, Sequence[str]] = field(default_factory=dict)
    person: bool = False
    acts_for: str = ""
