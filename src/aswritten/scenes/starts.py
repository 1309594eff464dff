"""Where play of a scene usually starts, and the Givens that set up a start."""

from collections.abc import Mapping, Sequence

from aswritten.basics.names import spoken, subject_of_step
from aswritten.core.system import System
from aswritten.core.watches import Watch
from aswritten.scenes.scene import Playable, opening_of
from aswritten.values.added_fields import field_in
from aswritten.values.domains import Domain, Record
from aswritten.values.parsing import means_only, spelt, spelt_inside


def usual_starts(system: System, scene: Playable, watches: Sequence[Watch] = ()) -> list[Watch]:
    """The usual situations and watches for this scene. If there are none, its defaults, if every input has one."""
    opening = opening_of(system, scene)
    every = (*system.usual_situations, *system.usual_openings, *watches)
    found = {tuple(each.inputs.items()): each for each in every if each.rule.name == scene.name}
    has_defaults = not scene.as_written().signature.inputs.fields.keys() - scene.as_written().signature.defaults.keys()
    return [*found.values()] or [Watch(opening, {})] * has_defaults


def givens_for(system: System, scene: Playable, inputs: Mapping[str, object]) -> list[str]:
    """A step for each input that is given, and is not at its default under the ruleset in force."""
    plan, opening = scene.plan(), opening_of(system, scene)
    new_inputs = *getattr(opening, "new_inputs", ()), *plan.new_inputs
    usual = {**plan.signature.defaults, **{new.name: new.as_written() for new in new_inputs}}
    return [
        f"Given {subject_of_step(name)} {_briefly(opening.inputs.fields[name], value)}"
        for name, value in inputs.items()
        if value is not ... and value != usual.get(name, ...)
    ]


def _briefly(domain: Domain, value: object) -> str:
    """A way to type a value, without those fields of a record that are at their defaults."""
    if isinstance(domain, Record) and not isinstance(value, str):
        fields = {
            key: of for key, of in domain.parts.fields.items() if field_in(value, key) != domain.defaults.get(key, ...)
        }
        text = ", ".join(f"{spoken(key)} {spelt_inside(of, field_in(value, key))}" for key, of in fields.items())
        if text and means_only(domain, text, value):
            return text
    return spelt(domain, value)
