"""The names that a formula can use, and the Python function that is being written for it."""

import ast
import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from aswritten.core.replacements import Asked
from aswritten.core.rules import AnyRule, NewInput, Parameter, Table
from aswritten.core.ruleset import AnyFunction, Ruleset, may_use
from aswritten.core.system import System
from aswritten.formulas.declared_types import Types
from aswritten.formulas.kinds import choices_in, fits
from aswritten.formulas.named_rolls import NamedRolls
from aswritten.formulas.syntax import Formula
from aswritten.values.annotations import BOOLEANS, NOTHING
from aswritten.values.domains import Choice, Domain, Either, Record

# Matches a placeholder such as `<_kept3>`, by which generated code reads a value that is worked out once.
_KEPT = re.compile(r"<(_kept\d+)>")


class Typed(NamedTuple):
    code: str
    kind: Domain


@dataclass
class Names:
    """All that one game's formulas can name. A rule in `to_come` is compiled when it is first needed.

    `inputs` and `defaults` are the game's own. A new rule takes each such input that its formula names. `added` has
    each new rule's compiled function, since a house rule's new rule is itself only a placeholder.
    """

    system: System
    inputs: dict[str, Domain] = field(default_factory=dict)
    defaults: dict[str, object] = field(default_factory=dict)
    new_inputs: dict[str, NewInput[Any]] = field(default_factory=dict)
    to_come: dict[str, Callable[[], AnyRule]] = field(default_factory=dict)
    other_kinds: list[Domain] = field(default_factory=list)
    types: Types = field(default_factory=Types)
    added: dict[AnyRule, AnyFunction] = field(default_factory=dict)
    _choices: dict[Choice, None] = field(default_factory=dict)
    _gathered: set[object] = field(default_factory=set)
    _named_values: tuple[int, Domain] = (-1, BOOLEANS)

    def rule(self, name: str) -> AnyRule | None:
        return (
            self.to_come[name]() if name in self.to_come else self.system.rules.get(name) or self.new_inputs.get(name)
        )

    def has_rule(self, name: str) -> bool:
        return name in self.to_come or name in self.system.rules or name in self.new_inputs

    def kind_of(self, rule: AnyRule) -> Domain:
        return self.system.widen(rule.domain if isinstance(rule, Parameter | Table) else rule.result)

    def may_use(self, what: object, rule: AnyRule) -> bool:
        return may_use(what, rule, Ruleset(self.added))

    def every_input(self) -> dict[str, Domain]:
        """The game's inputs, and those that a rule takes as its own."""
        return {name: of for rule in self.added for name, of in rule.inputs.fields.items()} | self.inputs

    def every_named_value(self) -> Domain:
        """A domain of all the named values in the game. Each rule and input is looked through only once."""
        if self._named_values[0] != (count := len(self.system.rules) + len(self.new_inputs) + len(self.other_kinds)):
            known = len(self._choices)
            for sources in (
                self.inputs.values(),
                self.other_kinds,
                self.system.rules.values(),
                self.new_inputs.values(),
            ):
                for source in [each for each in sources if each not in self._gathered]:
                    self._gather(source)
            is_same = known == len(self._choices) and self._named_values[0] >= 0
            self._named_values = (
                count,
                self._named_values[1] if is_same else Either((BOOLEANS, NOTHING, *self._choices)),
            )
        return self._named_values[1]

    def _gather(self, source: Any) -> None:
        self._gathered.add(source)
        domains = [source] if isinstance(source, Domain) else [self.system.to_ask(source).inputs, self.kind_of(source)]
        self._choices |= dict.fromkeys(each for domain in domains for each in choices_in(self.system.widen(domain)))


@dataclass
class Kept:
    """A value that is worked out where it is first needed, and then kept: a `let`, `as_written` or `again`.

    If it `is_enclosed`, it is read inside a loop or another kept value, where Python cannot simply assign to it.
    """

    variable: str
    code: str
    kind: Domain
    line: int
    rolls: bool
    is_enclosed: bool = False


@dataclass
class Scope:
    """What is known while one function is compiled from formulas.

    `changing` is the rule that the function replaces, whose inputs it takes. `before` is the function that `as_written`
    calls, and `result` is the type to give.

    A new rule takes the inputs that it declares (`own`) and those that its formulas use (`reached`). `at_hand` are
    further inputs that it may use, which a move supplies.

    `lets` has the formulas under `let`, and `items` the variables of the loops around the part being translated.
    `times` is how often those loops can run that part, and `steps` adds that up over all loops.
    """

    names: Names
    changing: AnyRule | None = None
    before: AnyFunction | None = None
    result: Domain | None = None
    field_changed: tuple[str, ...] = ()
    own: dict[str, Domain] = field(default_factory=dict)
    at_hand: dict[str, Domain] = field(default_factory=dict)
    reached: dict[str, Domain] = field(default_factory=dict)
    defaults: dict[str, object] = field(default_factory=dict)
    calls: list[Asked] = field(default_factory=list)
    can_fail: bool = False
    lets: Mapping[str, Formula] = field(default_factory=dict)
    kept: dict[object, Kept | None] = field(default_factory=dict)
    items: Mapping[str, Typed] = field(default_factory=dict)
    is_in_a_loop: bool = False
    times: int = 1
    steps: int = 0
    rolls: NamedRolls = field(default_factory=NamedRolls)
    _globals: dict[str, object] = field(default_factory=dict)

    @property
    def inputs(self) -> Mapping[str, Domain]:
        if self.changing is None:
            return ChainMap(self.reached, self.at_hand, self.names.inputs)
        return {name: self.names.system.widen(domain) for name, domain in self.changing.inputs.fields.items()}

    def reach(self, name: str, asked_by: AnyRule | None = None) -> Domain:
        """Note that the function needs this input. It stays optional only if every user of it has the same default."""
        if name in self.own:
            return self.own[name]
        defaults = self.names.defaults | (asked_by.signature.defaults if asked_by else {})
        is_new = name not in self.reached
        self.reached[name] = asked_by.inputs.fields[name] if asked_by and name not in self.inputs else self.inputs[name]
        # Two rules may each have an input of this name, with different types.
        # Use the type of the rule that is being asked.
        if asked_by and not self.changing:
            theirs = asked_by.inputs.fields[name]
            if is_new or (fits(theirs, self.reached[name]) and not fits(self.reached[name], theirs)):
                self.reached[name] = theirs
        if is_new:
            self.defaults |= {name: defaults[name]} if name in defaults else {}
        elif name not in defaults or defaults[name] != self.defaults.get(name):
            self.defaults.pop(name, None)
        return self.reached[name]

    def refer(self, thing: object) -> str:
        """A generated name that stands for an object in the compiled code, so that no typed text is ever run."""
        self._globals[name := f"_{len(self._globals)}"] = thing
        return name

    def keep(self, key: object, code: str, kind: Domain, line: int, *, rolls: bool) -> Kept:
        self.enclose(code)
        kept = self.kept[key] = Kept(f"_kept{self.refer(None)[1:]}", code, kind, line, rolls)
        return kept

    def enclose(self, code: str) -> list[Kept]:
        """Note that this code will be inside a loop or another function. Gives the kept values that it reads."""
        found = [kept for kept in self.kept.values() if kept and f"<{kept.variable}>" in code]
        for kept in found:
            kept.is_enclosed = True
        return found

    def function(self, name: str, inputs: Iterable[str], lines: Sequence[tuple[int, str]], file: Path) -> AnyFunction:
        """Build the function. Each statement gets its line number in the TOML file, so that errors point there."""
        inputs, kept = [*inputs], {each.variable: each for each in self.kept.values() if each}

        def reading(found: re.Match[str]) -> str:
            each = kept[variable := found[1]]
            first = f"_find{variable}()" if each.is_enclosed else f"({variable} := {_KEPT.sub(reading, each.code)})"
            return f"({first} if {variable} is ... else {variable})"

        opening = [(lines[0][0], code) for each in inputs for code in self._looking_up_rows(each)]
        for each in kept.values():
            opening.append((each.line, f"{each.variable} = ..."))
            finder = (
                f"def _find{each.variable}():",
                f" nonlocal {each.variable}",
                f" return ({each.variable} := {each.code})",
            )
            opening += [(each.line, code) for code in finder if each.is_enclosed]
        numbers = [lines[0][0], *(line for line, _ in (*opening, *lines))]
        body = (f" {_KEPT.sub(reading, code)}" for _, code in (*opening, *lines))
        module = ast.parse("\n".join([f"def formula({', '.join(inputs)}):", *body]))
        for node in ast.walk(module):
            if hasattr(node, "lineno"):
                vars(node).update(
                    lineno=numbers[node.lineno - 1], end_lineno=numbers[node.lineno - 1], col_offset=0, end_col_offset=0
                )
        namespace: dict[str, Any] = {"__name__": "formula", "__builtins__": {}, **self._globals}
        exec(compile(module, str(file), "exec", dont_inherit=True), namespace)
        function: AnyFunction = namespace.pop("formula")
        function.__name__ = name
        return function

    def _looking_up_rows(self, name: str) -> list[str]:
        """The code that looks up an input given as a row's name. It runs at each call, to follow the house rules."""
        if not (domain := self.inputs[name]).has_rows:
            return []
        look_up = f"{name} = {self.refer(domain.with_rows)}({name})"
        return [f"if {name}.__class__ is {self.refer(str)}: {look_up}" if isinstance(domain, Record) else look_up]
