"""The names in a formula: inputs, other rules, `as_written` and named values."""

import ast
from collections.abc import Sequence
from fractions import Fraction

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, nearest, slug, suggestion
from aswritten.core.replacements import Asked
from aswritten.core.rules import AnyRule, Table
from aswritten.formulas import kinds, running
from aswritten.formulas.kinds import VERDICT, WHOLE, fits, in_words, type_of
from aswritten.formulas.scope import Scope, Typed
from aswritten.formulas.syntax import Formula
from aswritten.inspection.mentions import DICE
from aswritten.values.added_fields import AddedField, field_in
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Choice, Domain
from aswritten.values.wording import outcome_key

VERDICTS = ("illegal", "gm", "unspecified")
_FIRST_FUNCTIONS = ("min", "max", "abs", "floor", "ceil", "roll", "count", *VERDICTS)
FUNCTIONS = (*_FIRST_FUNCTIONS, "round", "sum", "all", "any", "highest", "lowest", "range", "faces", "draw")
# The reserved names. A game may reuse the name of any other function, as in an input called `round`.
OWN_WORDS = (*_FIRST_FUNCTIONS, "as_written", "again", "true", "false", "yes", "no", "none")
_NAMES_SHOWN = 14


class Naming:
    """Translates the names in a formula. `wanted` is the type expected there, which settles what a bare name means."""

    def __init__(self, formula: Formula, scope: Scope) -> None:
        self.formula, self.scope, self.names = formula, scope, scope.names

    def _part(self, node: ast.expr, wanted: Domain | None) -> Typed:
        raise NotImplementedError

    def _wrong(self, node: ast.expr | ast.keyword, fault: str, advice: str = "") -> Mistake:
        return self.formula.mistake(*self.formula.span(node), f'"{self.formula.words(node)}" {fault}', advice)

    def _call(self, function: object, *arguments: str) -> str:
        return f"{self.scope.refer(function)}({', '.join(arguments)})"

    def _within(self, code: str, fields: Sequence[str]) -> str:
        for name in fields:
            code = self._call(field_in, code, self.scope.refer(name)) if type(name) is AddedField else f"{code}.{name}"
        return code

    def _quoted(self, node: ast.expr) -> str:
        return self.scope.refer(self.formula.words(node))

    def _as(self, node: ast.expr, wanted: Domain, subject: str) -> Typed:
        return self._fitted(node, self._part(node, wanted), wanted, subject)

    def _fitted(self, node: ast.expr, found: Typed, wanted: Domain, subject: str) -> Typed:
        comparison = "!= none" if kinds.may_be_none(found.kind) else "> 3" if fits(WHOLE, found.kind) else "== …"
        found = found if kinds.may_be_none(wanted) else self._present(node, found)
        if fits(found.kind, wanted):
            return found
        words = self.formula.words(node)
        advice = f"Compare it with something, as in {words} {comparison}." if wanted is BOOLEANS else ""
        if fits(WHOLE, wanted) and type_of(found.kind) is Fraction:
            advice = f"Say which way it rounds: floor({words}) is down, and ceil({words}) is up."
        raise self._wrong(node, f"is {in_words(found.kind)}, but {subject} needs {in_words(wanted)}", advice)

    def _present(self, node: ast.expr, found: Typed) -> Typed:
        if not kinds.may_be_none(found.kind) or type_of(found.kind) is type(None):
            return found
        self.scope.can_fail = True
        return Typed(self._call(running.present, found.code, self._quoted(node)), kinds.without_none(found.kind))

    def _is_known(self, name: str) -> bool:
        is_the_rule = name in ("as_written", "again") and self.scope.changing is not None
        is_near = name in self.scope.items or name in self.scope.lets or name in self.scope.inputs
        return is_the_rule or is_near or self.names.has_rule(name)

    def _name(self, node: ast.Name, wanted: Domain | None) -> Typed:
        """Translate a bare name: as an input, else a rule, else a named value, unless only the value fits `wanted`."""
        name, inputs = node.id, self.scope.inputs
        if name in self.scope.items:
            return self.scope.items[name]
        if name in self.scope.lets:
            return self._let(node, name)
        value = kinds.named_in(wanted, name) if wanted else []
        if name in inputs and not (value and wanted and not kinds.could_be_equal(inputs[name], wanted)):
            return Typed(name, self.names.system.widen(self.scope.reach(name)))
        if self._is_known(name) and not value:
            return self._asking(None, node, name)
        return self._value(node, name, wanted)

    def _let(self, node: ast.expr, name: str) -> Typed:
        scope = self.scope
        if (formula := scope.lets[name]) not in scope.kept:
            if sum(each is None for each in scope.kept.values()) >= limits.FORMULA_DEPTH // 4:
                raise self._wrong(
                    node, f"is past the limit of {limits.FORMULA_DEPTH // 4} names that each need the next"
                )
            scope.kept[formula], made, unnamed = None, scope.rolls.made, scope.rolls.unnamed
            # A `let` is worked out once, so translate it as if outside any loop that uses it.
            outer, (scope.items, scope.times) = (scope.items, scope.times), ({}, 1)
            with scope.rolls.apart() as reached:
                code, kind = type(self)(formula, scope)._part(formula.tree(), None)
            (scope.items, scope.times), rolls = outer, scope.rolls.made > made
            scope.rolls.once += reached
            scope.rolls.made, scope.rolls.unnamed = made, unnamed
            scope.keep(
                formula, code, kind, formula.line, rolls=rolls or any(each.rolls for each in scope.enclose(code))
            )
        if (kept := scope.kept[formula]) is None:
            raise self._wrong(node, "needs itself", "The names under let may use one another, but not in a loop.")
        return Typed(f"<{kept.variable}>", kept.kind)

    def _text(self, node: ast.expr, name: str, wanted: Domain | None) -> Typed:
        if wanted is kinds.DICE_AS_VALUE:
            try:
                return Typed(self.scope.refer(kinds.DICE_AS_VALUE.tidied(name)), wanted)
            except Mistake as mistake:
                raise self._wrong(node, "cannot be read as dice", mistake.problem.advice.rpartition("\n")[2]) from None
        is_new = wanted is None or all(
            type_of(each) is str and not isinstance(each, Choice) for each in kinds.members(wanted)
        )
        if name.strip() and (is_new or (self.scope.result is None and not kinds.named_in(wanted or VERDICT, name))):
            return Typed(self.scope.refer(name), Choice((name,), {name: name}))
        return self._value(node, name, wanted)

    def _value(self, node: ast.expr, name: str, wanted: Domain | None) -> Typed:
        found = kinds.named_in(wanted or VERDICT, name) or kinds.named_in(self.names.every_named_value(), name)
        if not found:
            raise self._unknown(node, name, wanted)
        if len({(type(value), value) for value, _ in found}) > 1:
            meanings = "; or ".join(dict.fromkeys(f"one of {choice}" for _, choice in found))
            raise self._wrong(
                node, f"could be {meanings}", "Set it beside an input or a rule of the kind that you mean."
            )
        value, choice = found[0]
        return Typed(self.scope.refer(value), Choice((value,), {name: value}) if type(value) is str else choice)

    def _unknown(self, node: ast.expr, name: str, wanted: Domain | None) -> Mistake:
        names, changing = self.names, self.scope.changing
        near_at_hand = [
            *self.scope.items,
            *self.scope.lets,
            *self.scope.inputs,
            *names.new_inputs,
            *(["as_written", "again"] if changing else []),
        ]
        near_at_hand += kinds.value_names(wanted or VERDICT)
        others = [*names.system.rules, *names.to_come, *FUNCTIONS, *kinds.value_names(names.every_named_value())]
        # Suggest a similar name, first from those that this formula has to hand, then from the whole game. Skip the
        # second search if `name` is an input of some other rule, since then it is not a misspelling.
        close = nearest(name, near_at_hand, 75) or (
            name not in names.inputs and nearest(name, [*near_at_hand, *others], 65)
        )
        shown = [*dict.fromkeys(near_at_hand)]
        advice = f"Did you mean {close}?\n" if close else ""
        advice += f"Here a formula can use {', '.join(shown[:_NAMES_SHOWN])}{', …' * (len(shown) > _NAMES_SHOWN)}, and "
        advice += f"the rules, parameters and tables in `aswritten list {names.system.name} --all`."
        advice = advice.replace("use , and", "use")
        if changing and name in names.inputs:
            bring_in = "add an [input] of another name, which [works_out] can fill from a story"
            advice = f"Change a rule that has it, or {bring_in}.\n{advice}"
            return self._wrong(node, f"is not an input of {changing.name}", advice)
        if name in ("as_written", "again"):
            return self._wrong(node, "means nothing outside a [[change]]", "Name the rule that you mean.")
        advice += "" if close else "\nA new circumstance goes under [input]."
        return self._wrong(node, "is not a name that this formula knows", advice)

    def _asking(self, call: ast.Call | None, node: ast.expr, name: str) -> Typed:
        """Translate a call of another rule, or of `as_written`. Inputs that the call does not give are passed on."""
        scope = self.scope
        is_itself = name in ("as_written", "again") and scope.changing is not None
        rule = scope.changing if is_itself else self.names.rule(name)
        if rule is None:
            if name in scope.inputs:
                raise self._wrong(
                    node, "is an input, and takes no brackets", "To multiply, write * before the bracket."
                )
            raise self._unknown(node, name, None)
        if isinstance(rule, Table):
            raise self._wrong(node, "is a table", f"Name a row, as in {name}[{slug(outcome_key(rule.keys.nth(0)))}].")
        if rule is scope.changing and not is_itself:
            raise self._wrong(
                node, "is the rule that is being changed", "Write as_written for its answer without this change."
            )
        given = self._given(call, rule) if call else {}
        case = [given.pop(each) if each in given else self._same_input(node, rule, each) for each in rule.inputs.fields]
        inputs = tuple(self.names.new_inputs[each] for each in given)
        is_bare = not (call and (call.args or call.keywords))
        if is_itself and is_bare:
            return Typed(
                self._within(as_written(scope, name, self.formula.line), scope.field_changed), scope.result or VERDICT
            )
        scope.calls.append(Asked(None if is_itself else rule, self.formula.line, inputs, scope.times))
        if self.names.may_use(DICE, rule):
            scope.rolls.made += 1
            if not call:
                scope.rolls.name(self.formula, self.formula.span(node), rule)
        function = scope.before if is_itself else rule
        code = self._call(function, *case)
        if given:
            values = f"({', '.join(given.values())},)"
            code = self._call(running.with_inputs, scope.refer(inputs), values, scope.refer(function), *case)
        if not is_itself:
            kind = self.names.kind_of(rule)
            # The result may be just the name of a table's row, as when it comes from a house rule's input. `with_rows`
            # swaps such a name for the row's record.
            return Typed(self._call(kind.with_rows, code) if kind.has_rows else code, kind)
        assert scope.result
        return Typed(self._within(code, scope.field_changed), scope.result)

    def _given(self, call: ast.Call, rule: AnyRule) -> dict[str, str]:
        domains = {**{name: new.domain for name, new in self.names.new_inputs.items()}, **rule.inputs.fields}
        if len(call.args) > len(rule.inputs.fields):
            raise self._wrong(
                call, f"gives more than {rule.name} takes", f"It takes {listed(rule.inputs.fields) or 'nothing'}."
            )
        nodes = dict(zip(rule.inputs.fields, call.args, strict=False))
        for keyword in call.keywords:
            if not keyword.arg or keyword.arg not in domains or keyword.arg in nodes:
                fault = "gives that input twice" if keyword.arg in nodes else f"is not an input of {rule.name}"
                raise self._wrong(keyword, fault, suggestion(keyword.arg or "", domains))
            nodes[keyword.arg] = keyword.value
        return {name: self._as(node, self.names.system.widen(domains[name]), name).code for name, node in nodes.items()}

    def _same_input(self, node: ast.expr, rule: AnyRule, name: str) -> str:
        widen = self.names.system.widen
        if name in self.scope.items or name in self.scope.lets:
            advice = f"Say whether you mean the {name} of this formula, as in {rule.name}({name}={name})."
            raise self._wrong(node, f"has an input called {name} too", advice)
        if name not in self.scope.inputs and self.scope.changing and name in rule.signature.defaults:
            return self.scope.refer(rule.signature.defaults[name])
        is_at_hand = name in self.scope.inputs or not self.scope.changing
        if is_at_hand and fits(widen(self.scope.reach(name, rule)), widen(rule.inputs.fields[name])):
            return name
        advice = f"Give it, as in {rule.name}({name}=…), with {rule.inputs.fields[name]}."
        raise self._wrong(node, f"needs the {name}, which is not known here", advice)


def as_written(scope: Scope, name: str, line: int) -> str:
    """The code for the changed rule's own answer. It is worked out once for each `name`: as_written or again."""
    rule = scope.changing
    assert rule
    if not (kept := scope.kept.get(name)):
        scope.calls.append(Asked(None, line))
        code = f"{scope.refer(scope.before)}({', '.join(rule.inputs.fields)})"
        kept = scope.keep(name, code, VERDICT, line, rolls=scope.names.may_use(DICE, rule))
    return f"<{kept.variable}>"
