"""`[[change]]`: formulas that take the place of a rule, or of one field of its answer."""

import dataclasses
from collections import Counter
from collections.abc import Sequence
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline, listed, pick, slug, spoken
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import AnyRule, Table
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, may_use
from aswritten.core.settings import field_of
from aswritten.formulas import running
from aswritten.formulas.naming import VERDICTS, as_written
from aswritten.formulas.new_rules import (
    Compiled,
    Condition,
    Entry,
    condition_probe,
    read_lets,
    refuse_a_second_roll,
    returning,
    verdict_in,
    words_for_lets,
)
from aswritten.formulas.other_dice import compile_other_dice
from aswritten.formulas.rounds import compile_each_round
from aswritten.formulas.scope import Names, Scope
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.inspection.mentions import DICE
from aswritten.values.annotations import BOOLEANS
from aswritten.values.paths import as_declared, with_value
from aswritten.values.plain_data import grouped

_WAYS = ("to", "dice", "each_round", *VERDICTS)


def target_of(names: Names, typed: str) -> tuple[AnyRule, tuple[str, ...]]:
    """The rule that a change names, and any field of its answer."""
    system, (name, *fields) = names.system, typed.split(".")
    if slug(name) in names.to_come:
        raise Mistake(f"{slug(name)} is a house rule's own rule", "Edit its [[rule]].")
    rule = pick(
        name, system.rules, f"{system.name} has no rule", f"`aswritten list {system.name} --all` shows them all."
    )
    if isinstance(rule, Table):
        raise Mistake(
            f"{rule.name} is a table", "Change a row under [set], add one under [add], or change a rule that reads it."
        )
    field_of(result := system.widen(rule.result), fields, spoken(rule.name))
    return rule, as_declared(result, [*map(slug, fields)])


def compile_changes(
    names: Names,
    rule: AnyRule,
    changes: Sequence[tuple[tuple[str, ...], int, Entry]],
    file: TomlFile,
    before: AnyFunction,
) -> Compiled:
    """Compile all of a house rule's changes to one rule. Changes to a field apply after those to the whole answer.

    Each of `changes` is the field's path, its index in the file, and its table. `before` is what `as_written` calls.
    """
    so_far = Compiled(rule, before, (), (), ())
    for fields, group in sorted(
        grouped((fields, rest) for fields, *rest in changes).items(), key=lambda pair: len(pair[0])
    ):
        new = _Changes(names, rule, fields, so_far.function, file).compile(group)
        calls = [*[*so_far.calls] * max(1, sum(each.rule is None for each in new.calls)), *new.calls]
        so_far = Compiled(
            rule,
            new.function,
            so_far.sentences + new.sentences,
            so_far.probes + new.probes,
            calls,
            so_far.steps + new.steps,
        )
    # Warn if the change names a rule that rolls, and also keeps the changed rule's own roll. The named rule makes a
    # fresh roll, where the writer may expect the two to share one.
    named = [each.rule for each in so_far.calls if each.rule and names.may_use(DICE, each.rule)]
    is_kept = any(fields or table.get("when") for fields, _, table in changes) or not all(c.rule for c in so_far.calls)
    if named and is_kept and may_use(DICE, rule, AS_WRITTEN):
        subject = listed(dict.fromkeys(spoken(each.name) for each in named))
        remark = (
            f"That makes a separate roll for {subject}, which is not the roll that {spoken(rule.name)} makes itself."
        )
        return so_far._replace(sentences=(*so_far.sentences[:-1], f"{so_far.sentences[-1]} {remark}"))
    return so_far


@dataclasses.dataclass
class _Changes:
    names: Names
    rule: AnyRule
    fields: tuple[str, ...]
    before: AnyFunction
    file: TomlFile

    def _scope(self, before: AnyFunction) -> Scope:
        result = field_of(self.names.kind_of(self.rule), self.fields, self.rule.name)
        return Scope(self.names, self.rule, before, result, self.fields)

    def compile(self, changes: Sequence[Any]) -> Compiled:
        """Compile the changes into one function, which uses the first whose `when` holds, or else `before`."""
        rule, file = self.rule, self.file
        twice = any("again" in str(table.get(key)).lower() for _, table in changes for key in ("when", "to", "let"))
        scope = self._scope(running.merging(self.before) if twice and may_use(DICE, rule, AS_WRITTEN) else self.before)
        lines, sentences, conditions, probes = [], [], list[Condition](), []
        # `outcomes` counts, for each rolling rule named without brackets (`attack`, not `attack()`), the most times
        # that one run can reach it. A run uses only one change, plus each `when` up to and including that change's.
        outcomes, rolling_whens = Counter[AnyRule](), list[Formula]()
        for number, (index, table) in enumerate(changes):
            with file.reading("change", index):
                if number == limits.FORMULA_DEPTH:
                    raise Mistake(f"this is past the limit of {number} changes to one rule", "Join some of them.")
                if number > len(conditions):
                    advice = "An earlier one has no when, so it is always used. Put that one last, or join the two."
                    raise Mistake(f"this change to {rule.name} is never used", advice)
                scope.lets = read_lets(table, file, ("change", index), scope)
                when = None if table.get("when") is None else Formula.at(file, table["when"], "change", index, "when")
                if when:
                    unnamed = scope.rolls.unnamed
                    lines.append((when.line, f"if {Translator(when, scope).whole(BOOLEANS, 'when').code}:"))
                    rolling_whens += [when] * (scope.rolls.unnamed > unnamed)
                with scope.rolls.apart() as reached:
                    line, code, words = self._outcome(scope, index, table)
                outcomes |= scope.rolls.in_a_row + reached
                where = words_for_lets(scope)
            if when:
                conditions.append(Condition(when, scope.lets))
                probes.append(condition_probe(rule.name, conditions, self._scope(self.before)))
                code, words = f" {code}", f"{words}{',' * (',' in words)} when {when.said}"
            lines.append((line, code))
            sentences.append(f"{headline(' of the '.join(reversed([rule.name, *self.fields])))} {words}{where}.")
        if len(conditions) == len(changes):
            lines.append((lines[0][0], f"return {as_written(scope, 'as_written', lines[0][0])}"))
        scope.rolls.in_a_row = outcomes
        self._refuse_unclear_rolls(scope, rolling_whens, changes)
        function = scope.function(rule.name, rule.inputs.fields, lines, file.path)
        function.__defaults__ = tuple(rule.signature.defaults.values())
        return Compiled(rule, function, tuple(sentences), tuple(probes), scope.calls, scope.steps)

    def _refuse_unclear_rolls(self, scope: Scope, rolling_whens: Sequence[Formula], changes: Sequence[Any]) -> None:
        """Refuse a roll in a change that keeps the rule's own roll too: the writer may have meant them as one."""
        keeps_its_roll = "as_written" in scope.kept or any(
            table.get("dice") or table.get("each_round") for _, table in changes
        )
        if rolling_whens and keeps_its_roll and self.names.may_use(DICE, self.rule):
            refuse_a_second_roll(rolling_whens[0], self.rule.name)
        scope.rolls.refuse_twice(
            each for each in scope.rolls.reached if keeps_its_roll and self.names.may_use(each, self.rule)
        )

    def _outcome(self, scope: Scope, index: int, table: Entry) -> tuple[int, str, str]:
        """The line, the statement and the words for what one change does."""
        ways = [way for way in _WAYS if table.get(way) is not None]
        if len(ways) != 1:
            fault = f"has both {listed(ways)}" if ways else "does not say what to do"
            raise Mistake(f"this change {fault}", f"Give it one of {listed(_WAYS, 'or')}.")
        if verdict := verdict_in(table, scope):
            return self.file.line_of("change", index, ways[0]), *verdict
        if ways == ["each_round"]:
            play, words = compile_each_round(scope, table["each_round"], self.file, index)
            call = f"{scope.refer(play)}({', '.join([scope.refer(self.before), *self.rule.inputs.fields])})"
            return self.file.line_of("change", index, "each_round"), f"return {call}", words
        if ways == ["dice"]:
            return compile_other_dice(scope, self.before, table["dice"], self.file, index)
        formula = Formula.at(self.file, table["to"], "change", index, "to")
        translator = Translator(formula, scope)
        assert scope.result
        code = returning(scope, translator.whole(scope.result, ".".join([self.rule.name, *self.fields])), scope.result)
        if self.fields:
            whole = as_written(scope, "as_written", formula.line)
            code = f"{scope.refer(_with_field)}({code}, {whole}, {scope.refer(self.fields)})"
        return formula.line, f"return {code}", f"is {formula.said}"


def _with_field(value: object, whole: object, fields: tuple[str, ...]) -> object:
    return with_value(whole, fields, value)
