"""A situation that people care about: a house rule's `[[watch]]`, or one of a game's usual situations."""

from collections.abc import Mapping
from dataclasses import dataclass

from aswritten.basics.names import slug
from aswritten.core.following import WorkedOut, asked_from
from aswritten.core.rules import AnyRule, Table
from aswritten.values.outcomes import read_outcome
from aswritten.values.parsing import parse_fields


@dataclass(frozen=True)
class Watch:
    """A rule with values for its inputs. `outcome` has the outcome whose chance is shown, if one was named."""

    rule: AnyRule
    inputs: Mapping[str, object]
    title: str = ""
    outcome: tuple[object] | tuple[()] = ()

    def asked_as(self, rule: AnyRule) -> "Watch":
        """The same situation for a wrapper of its rule, with any extra inputs at their defaults.

        A watch is left as it is if its inputs do not fit, as when it gives those from which the rule's are worked out.
        """
        given = {**rule.signature.defaults, **self.inputs}
        new = {each.name for each in getattr(self.rule, "new_inputs", ())}
        if (
            rule is self.rule
            or self.inputs.keys() - new - rule.inputs.fields.keys()
            or rule.inputs.fields.keys() - given.keys()
        ):
            return self
        return Watch(rule, {name: given[name] for name in rule.inputs.fields}, self.title, self.outcome)

    @property
    def case(self) -> tuple[object, ...]:
        return tuple(self.inputs.values())


def read_watch(
    worked_out: WorkedOut, rule: AnyRule, given: Mapping[str, object], title: str = "", outcome: object = None
) -> Watch:
    rule = asked_from(worked_out, rule.lookup if isinstance(rule, Table) else rule, [*map(slug, given)])
    inputs = parse_fields(rule.inputs, given, rule.name, rule.signature.defaults)
    return Watch(rule, inputs, title.strip(), () if outcome is None else (read_outcome(rule.result, outcome),))
