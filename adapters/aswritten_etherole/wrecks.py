"""A destroyed vehicle does nothing more. Every rule for operating one says so in the same words."""

from aswritten import Illegal


def refuse_a_wreck(wrecked: bool) -> None:
    if wrecked:
        raise Illegal("the vehicle is a wreck, and has ceased all operations")
