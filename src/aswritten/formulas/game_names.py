"""The names that a house rule's or a tactic's formula can use, taken from a game that is already loaded."""

import re
import statistics
from dataclasses import replace
from typing import Any

from aswritten.basics.names import slug
from aswritten.core.additions import declared_inputs
from aswritten.core.system import System
from aswritten.formulas.declared_types import Types
from aswritten.formulas.kinds import declared, is_ladder, members, records_in, type_of
from aswritten.formulas.scope import Names
from aswritten.scenes.plans import Plan
from aswritten.values.annotations import domain_of
from aswritten.values.domains import Domain, Record
from aswritten.values.plain_data import grouped


def names_of(system: System) -> Names:
    names = Names(system)
    uses = grouped(field for rule in system.as_published.rules.values() for field in rule.inputs.fields.items())
    # Collect the scenes' inputs too. With `picks = { target = "foes" }`, the move's rule may take only `target`,
    # so the list `foes` can be an input of the scene without being an input of any rule.
    lists = {name: ranges[0] for scene in system.scenes.values() for name, ranges in scene.as_written().ranges.items()}
    names.inputs = lists | {name: statistics.mode(domains) for name, domains in uses.items()}
    names.new_inputs = declared_inputs(system)
    names.types = Types(_types_of(names))
    return names


def in_scene(names: Names, plan: Plan) -> Names:
    """A copy of `names` in which each of the scene's inputs has the scene's own domain and default."""
    own = {name: domain for name, domain in plan.signature.inputs.fields.items() if name not in names.new_inputs}
    return replace(names, inputs=names.inputs | own, defaults=names.defaults | plan.signature.defaults)


def _types_of(names: Names) -> dict[str, Any]:
    """The game's ladders and records, by their own names and by those of the inputs that hold one."""
    if names.system.types:
        own = {name: declared(names.system.widen(domain_of(each))) for name, each in names.system.types.items()}
    else:
        kinds = [*members(names.every_named_value()), *(r for each in names.inputs.values() for r in records_in(each))]
        own = {_type_name(kind): declared(kind) for kind in kinds if is_ladder(kind) or isinstance(kind, Record)}
    ladders = {slug(type_of(k).__name__): k for k in members(names.every_named_value()) if is_ladder(k)} | names.inputs
    return own | {name: type_of(kind) for name, kind in ladders.items() if is_ladder(kind)}


def _type_name(kind: Domain) -> str:
    return slug(re.sub(r"(?<=[a-z])(?=[A-Z])", "_", type_of(kind).__name__))
