"""The errors and verdicts for a side that cannot go on. The walked and compiled forms of a scene share them."""

from collections.abc import Sequence

from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline, listed, spoken
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import tracing
from aswritten.scenes.plans import Option
from aswritten.scenes.walking import SceneFault, Standing, Walk, leaves
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import show

_OPTIONS_SHOWN = 4


class DeadEnd(SceneFault):
    """A round in which nobody can move."""

    kind = "dead_end"


def dead_end(exact: Walk, at: Standing) -> DeadEnd:
    with tracing(None):
        reasons = {each.move: leaves(exact.make(each, at))[0].reason for each in exact.every_option(at.values)}
    advice = "".join(f"{headline(move.name)}: {reason}.\n" for move, reason in [*reasons.items()][:_OPTIONS_SHOWN])
    advice += "Add an ending for this, or a move that is always legal."
    file, line = exact.scene.about.location
    message = f"the {spoken(exact.scene.name)} comes to a round in which nobody can move"
    return DeadEnd(message, advice, file=file, line=line)


def undecided(scene: AnyRule, side: object, offered: Sequence[str], first: Option) -> Mistake:
    who, (file, line) = show(side).replace(" ", "_"), scene.about.location
    choices = listed([*offered[:_OPTIONS_SHOWN], *["more"] * bool(offered[_OPTIONS_SHOWN:])], "or")
    advice = f'Give the scene wants = {{ {who} = "…" }}, with the ending that they play for, '
    advice += f'or tactics = {{ {who} = "{first.move.name}" }}.'
    return Mistake(f"nothing says how the {show(side)} would choose {choices}", advice, file=file, line=line)


def thwarted(side: object, move: str, reason: str) -> NoValue:
    return NoValue("illegal", f"the tactic of the {show(side)} is to {spoken(move)}, but {reason}")


def no_such_move(move: str) -> NoValue:
    return NoValue("unspecified", f"the book has no move to {spoken(move)}")
