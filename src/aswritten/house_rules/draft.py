"""A house rule while it is being built."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from aswritten.basics.errors import Problem
from aswritten.basics.names import slug, spoken
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.additions import Additions, Wider
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule, NewInput, constant
from aswritten.core.ruleset import AnyFunction
from aswritten.core.settings import Setting
from aswritten.core.system import Phrase
from aswritten.formulas.games import collecting
from aswritten.formulas.new_rules import Compiled, Entry, rule_of
from aswritten.formulas.scenes import Place
from aswritten.scenes.plans import Plan
from aswritten.scenes.scene import Playable
from aswritten.values.domains import Choice
from aswritten.values.verdicts import Unspecified


@dataclass(eq=False)
class Draft:
    """One house rule's TOML, whose shape has been checked, and what its .py file holds. The rest is filled in here."""

    data: Entry
    file: TomlFile
    code: str = ""
    replacements: list[Replacement] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    inputs: list[NewInput[Any]] = field(default_factory=list)
    names: list[tuple[Choice, object]] = field(default_factory=list)
    rules: list[AnyRule] = field(default_factory=list)
    compiled: list[Compiled] = field(default_factory=list)
    settings: dict[Setting, int] = field(default_factory=dict)
    worked_out: dict[str, AnyRule] = field(default_factory=dict)
    after: list[tuple[str, NewInput[Any], AnyRule]] = field(default_factory=list)
    wider: list[Wider] = field(default_factory=list)
    scenes: list[Playable] = field(default_factory=list)
    added_to_scenes: dict[Playable, Plan] = field(default_factory=dict)
    seen: list[NewInput[Any]] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)

    @property
    def extensions(self) -> tuple[Replacement, ...]:
        overriding = bool(self.data.get("overrides"))
        return tuple(
            Replacement(scene, constant(more), over=partial(_extended, more, overriding))
            for scene, more in self.added_to_scenes.items()
        )

    def additions(self) -> Additions:
        return Additions(
            tuple(self.inputs),
            tuple(self.names),
            tuple(self.rules),
            tuple(self.replacements),
            tuple(self.worked_out.items()),
            tuple(self.after),
            tuple(self.wider),
            tuple(self.scenes),
            self.extensions,
            tuple(self.seen),
            tuple(self.phrases),
        )

    def entries(self, section: str) -> Iterator[tuple[Any, Any]]:
        found = self.data.get(section) or []
        return iter(found.items()) if isinstance(found, Mapping) else enumerate(found)

    def reading(self, *keys: object) -> Any:
        return collecting(self.problems, self.file, *keys)

    def place(self, *keys: object) -> Place:
        return Place(self.file, keys, self.keep)

    def names_under(self, key: str) -> dict[str, int]:
        """The house rules that `overrides` or `stacks_on` names, with the line."""
        names = [self.data[key]] if isinstance(self.data.get(key), str) else self.data.get(key, [])
        return {slug(name.removesuffix(".toml")): self.file.line_of(key) for name in names}

    def keep(self, compiled: Compiled) -> AnyRule:
        """Register a new rule, as a placeholder that is unspecified and a replacement of that placeholder.

        The table can then be compared with and without it, as for any other change.
        """
        rule = compiled.rule
        # Build the reason here, so that `lacking` does not close over `rule`. If it did, `mentions` would report that
        # `lacking` calls the rule.
        reason = f"the book has no rule for the {spoken(rule.name)}"

        def lacking(*case: object) -> object:
            raise Unspecified(reason)

        self.rules.append(stand_in := rule_of(rule.about, lacking, rule.inputs, rule.signature.defaults, rule.result))
        self.compiled.append(
            compiled._replace(rule=stand_in, probes=tuple(p for p in compiled.probes if p.is_a_condition))
        )
        return stand_in


def _extended(more: Plan, overriding: bool, before: AnyFunction) -> AnyFunction:
    return constant(before().extended(more, overriding=overriding))
