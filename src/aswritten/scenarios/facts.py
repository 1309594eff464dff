"""A fact is a value that a scenario has given, or that a When has produced. Some later step must use each one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from aswritten.core.rules import AnyRule
from aswritten.scenarios.features import Step

# What a step says of some inputs. Each key is an input's name, and then any fields inside it.
Inputs = Mapping[tuple[str, ...], object]


@dataclass(slots=True, eq=False)
class Fact:
    """`raw` is what was typed or, with `played`, what a rule gave. `path` is the field it sets, if not the whole.

    `gives` is the input's name and then that path. A roll `is_spent` once a move has used it.
    """

    step: Step
    raw: Any
    path: tuple[str, ...] = ()
    played: AnyRule | None = None
    gives: tuple[str, ...] = ()
    used: bool = False
    is_spent: bool = False
