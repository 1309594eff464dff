"""A formula's tree as a Python expression. Anything that is not translated here is refused, so nothing else can run.

No text that a person typed is run: each name becomes a reference to a rule or a value, and there are no builtins. The
function's line numbers are those of the TOML file.
"""

import ast
import dataclasses
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import cast

from aswritten.basics import limits
from aswritten.basics.names import listed, suggestion
from aswritten.core.replacements import Asked
from aswritten.core.rules import AnyRule, Table
from aswritten.formulas import kinds, running
from aswritten.formulas.kinds import (
    DICE_AS_VALUE,
    EXACT,
    VERDICT,
    WHOLE,
    fits,
    in_words,
    is_ladder,
    is_number,
    joined,
    type_of,
)
from aswritten.formulas.lists import FOLDS, ListTranslator
from aswritten.formulas.naming import FUNCTIONS, VERDICTS
from aswritten.formulas.scope import Scope, Typed
from aswritten.formulas.syntax import Formula
from aswritten.values.added_fields import record_of, with_fields
from aswritten.values.annotations import BOOLEANS, domain_of
from aswritten.values.domains import Choice, Collection, Domain, Record
from aswritten.values.paths import can_lack, unless_lacking
from aswritten.values.wording import outcome_key, show

_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_EQUALITY = {ast.Eq: "==", ast.NotEq: "!=", ast.In: "in", ast.NotIn: "not in"}
_SUMS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_WHAT_THERE_IS = (
    f"A formula has numbers, names, + - * /, comparisons, in, and, or, not, if … else, and {listed(FUNCTIONS)}."
)
_EXAMPLES = {
    "min": "min(speed, 10) or min(foe.hp for foe in foes)",
    "max": "max(speed, 0) or max(foe.hp for foe in foes)",
    "sum": 'sum(faces("3d6")) or sum(foe.hp for foe in foes)',
    "count": "count(mods), count(mods, armor) or count(foe for foe in foes if foe.hp > 0)",
    "roll": 'roll("2d6"), roll("{pool}d6") or roll(hero.weapon)',
    "faces": 'faces("3d6")',
    "draw": 'draw({"joker": 2, "other": 52}, 4)',
    "range": "range(6)",
    **{name: f'{name}(faces("4d6"), 3)' for name in ("highest", "lowest")},
    **{name: f"{name}(foe.hp > 0 for foe in foes)" for name in ("all", "any")},
    **{name: f'{name}("the reason")' for name in VERDICTS},
}
# A sum, min or max with at least this many parts that roll dice is worked out one part at a time, merging equal results
# along the way. With only two such parts, that is no quicker than trying every pair of rolls.
_ROLLS_WORTH_FOLDING = 3
_COMPARED_INLINE = 3


class Translator(ListTranslator):
    def __init__(self, formula: Formula, scope: Scope) -> None:
        super().__init__(formula, scope)
        self._rolling: set[ast.expr] = set()
        # For each sum so far: the code of each of its terms, with the sign, and whether that term rolls.
        self._terms: dict[ast.expr, list[tuple[str, bool]]] = {}
        # For each record so far: the fields that are read within it, as ("van", "speed") for `hero.van.speed`.
        self._read_within: dict[ast.expr, tuple[str, ...]] = {}
        self._first_call = len(scope.calls)

    def whole(self, wanted: Domain | None, subject: str) -> Typed:
        tree = self.formula.tree()
        return self._as(tree, wanted, subject) if wanted else self._part(tree, None)

    def _part(self, node: ast.expr, wanted: Domain | None) -> Typed:
        made = self.scope.rolls.made
        found = self._as_typed(node, wanted)
        self._rolling |= {node} if self.scope.rolls.made > made else set()
        if isinstance(found.kind, Choice) and type_of(found.kind) is str and wanted:
            if wanted is DICE_AS_VALUE and all(map(wanted.holds, found.kind.options)):
                return Typed(self._call(DICE_AS_VALUE.tidied, found.code), wanted)
            if not fits(found.kind, wanted) and (row := self._as_a_row(found, kinds.members(wanted))):
                return row
        if not (wanted and (same := kinds.respelt(found.kind, wanted))):
            return found
        others = [each for each in kinds.members(found.kind) if not isinstance(each, Choice)]
        values = [
            same.get(o, o) for each in kinds.members(found.kind) if isinstance(each, Choice) for o in each.options
        ]
        kind = joined([*others, *(Choice((value,), {show(value): value}) for value in values)])
        return Typed(self._call(running.respelt, found.code, self.scope.refer(same)), kind)

    def _as_typed(self, node: ast.expr, wanted: Domain | None) -> Typed:
        match node:
            case ast.Constant(value=str(name)):
                return self._text(node, name, wanted)
            case ast.Constant():
                return self._number(node)
            case ast.Name():
                return self._name(node, wanted)
            case ast.BinOp() if type(node.op) in _SUMS:
                return self._sum(node, _SUMS[type(node.op)], wanted)
            case ast.UnaryOp(op=ast.Not()):
                return Typed(f"(not {self._as(node.operand, BOOLEANS, 'not').code})", BOOLEANS)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                code, kind = self._amount(node.operand)
                return Typed(f"({'-' if isinstance(node.op, ast.USub) else '+'}{code})", kind)
            case ast.BoolOp():
                word = "and" if isinstance(node.op, ast.And) else "or"
                return Typed(
                    "(" + f" {word} ".join(self._as(n, BOOLEANS, word).code for n in node.values) + ")", BOOLEANS
                )
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp():
                test = self._as(node.test, BOOLEANS, "if")
                one, other = self._alike([node.body, node.orelse], wanted, only_one=True)
                return Typed(f"({one.code} if {test.code} else {other.code})", joined([one.kind, other.kind]))
            case ast.Attribute():
                return self._field(node)
            case ast.Subscript():
                return self._row(node)
            case ast.Tuple() | ast.List():
                return self._list(node.elts, wanted)
            case ast.GeneratorExp() | ast.ListComp():
                return self._loop_as_list(node, wanted)
            case ast.Call(func=ast.Name(id=name)) if self.names.has_rule(name) or name in ("as_written", "again"):
                return self._asking(node, node.func, name)
            case ast.Call(func=ast.Name(id=name)) if name in FUNCTIONS and not node.keywords:
                return self._function(node, name, wanted)
            case ast.Call(func=ast.Name() | ast.Attribute() | ast.Subscript() | ast.Call()):
                return self._record_made(node, wanted)
        raise self._wrong(node, "is not something that a formula can do", _WHAT_THERE_IS)

    def _as_a_row(self, found: Typed, among: Iterable[Domain]) -> Typed | None:
        """Turn a row's name into its record, if a record `among` these has a row for every name that it could be."""
        for record in (each for each in among if isinstance(each, Record) and each.tables):
            if isinstance(found.kind, Choice) and fits(found.kind, record.names):
                self.scope.calls += [Asked(table, self.formula.line, times=self.scope.times) for table in record.tables]
                return Typed(self._call(record.with_rows, found.code), record)
        return None

    def _record(self, node: ast.expr) -> Typed:
        """Translate the part before `.field` or `(field=…)`. The name of a row becomes that row's record."""
        found = self._present(node, self._part(node, None))
        declared = (self.names.system.widen(domain_of(each)) for each in self.names.types.values())
        return (self._as_a_row(found, declared) if isinstance(found.kind, Choice) else None) or found

    def _amount(self, node: ast.expr, found: Typed | None = None) -> Typed:
        """Translate something that is used as a number. Yes and no count as 1 and 0."""
        code, kind = self._present(node, found or self._part(node, None))
        if not (is_number(kind) or fits(kind, BOOLEANS)):
            raise self._wrong(node, f"is {in_words(kind)}, where a number is needed")
        return Typed(code, EXACT if type_of(kind) is Fraction else WHOLE)

    def _number(self, node: ast.Constant) -> Typed:
        if not re.fullmatch(r"\d*\.?\d+", words := self.formula.words(node)):
            raise self._wrong(node, "is not a plain number", "Write it like 3, 1.5 or 3 / 2.")
        number = Fraction(words)
        if max(number.numerator, number.denominator) > limits.FORMULA_NUMBER:
            raise self._wrong(node, f"is past the limit of {limits.FORMULA_NUMBER:,} for a number")
        return Typed(str(number), WHOLE) if number.denominator == 1 else Typed(self.scope.refer(number), EXACT)

    def _sum(self, node: ast.BinOp, sign: str, wanted: Domain | None, rounding: str = "") -> Typed:
        """With `rounding`, a division of whole numbers is rounded at once, since making a fraction is slow."""
        left, right = self._alike([node.left, node.right], wanted)
        left = self._present(node.left, left)
        if isinstance(left.kind, Collection):
            return self._list_sum(node, sign, left, right)
        if is_ladder(left.kind) and sign in "+-":
            if sign == "-" and fits(right.kind, left.kind):
                return Typed(self._call(running.rungs_apart, left.code, right.code), WHOLE)
            return self._shifted(node, left, sign, self._amount(node.right, right))
        left, right = self._amount(node.left, left), self._amount(node.right, right)
        code = f"({left.code} {sign} {right.code})"
        if sign in "+-" and EXACT not in (left.kind, right.kind):
            terms = self._terms.get(node.left) or [(left.code, node.left in self._rolling)]
            self._terms[node] = terms = [*terms, (f"{sign}{right.code}", node.right in self._rolling)]
            if sum(rolls for _, rolls in terms) >= _ROLLS_WORTH_FOLDING and self._can_merge(self._first_call):
                return Typed(self._folded_parts(sum, [term for term, _ in terms]), WHOLE)
        if sign == "/":
            self.scope.can_fail = True
            bottom = self._call(running.divisor, right.code, self._quoted(node.right))
            if rounding and EXACT not in (left.kind, right.kind):
                minus = "-" if rounding == "ceil" else ""
                return self._within_limit(node, f"({minus}({minus}{left.code} // {bottom}))")
            code = self._call(Fraction, left.code, bottom)
        if sign == "/" or EXACT in (left.kind, right.kind):
            return Typed(self._call(running.bounded, code, self._quoted(node)), EXACT)
        return self._within_limit(node, code) if sign == "*" else Typed(code, WHOLE)

    def _least_or_most(self, name: str, codes: Sequence[str]) -> str:
        """Comparing inline is several times quicker than a call, but needs :=, which Python may forbid in a loop."""
        if self.scope.is_in_a_loop or len(codes) > _COMPARED_INLINE:
            return self._call(FOLDS[name], *codes)
        so_far, sign = codes[0], ">" if name == "min" else "<"
        for code in codes[1:]:
            one, other = (f"_compared{self.scope.refer(None)}" for _ in range(2))
            so_far = f"({other} if ({one} := {so_far}) {sign} ({other} := {code}) else {one})"
        return so_far

    def _shifted(self, node: ast.BinOp, rung: Typed, sign: str, rungs: Typed) -> Typed:
        """Move along a ladder. The shifts in a sum are added up first, so only the result is held to the ends."""
        if rungs.kind is EXACT:
            raise self._wrong(node.right, "is a fraction, and a ladder has only whole rungs", "Round it with floor(…).")
        (base, _), *shifts = self._terms[node] = [
            *self._terms.get(node.left, [(rung.code, False)]),
            (sign + rungs.code, False),
        ]
        if shifts[1:] and not all(re.fullmatch(rf"\{sign}\d+", shift) for shift, _ in shifts):
            (start, end), lowest = self.formula.span(node.left), outcome_key(next(iter(type_of(rung.kind))))
            words = "max(…) stops at the ladder's end before the rest of the sum"
            self.formula.respell(words, (start, "max("), (end, f", {lowest})"), is_refused=False)
        return Typed(self._call(running.shifted, base, "".join(shift for shift, _ in shifts)), rung.kind)

    def _within_limit(self, node: ast.expr, code: str) -> Typed:
        # Check the limit inline with :=, which is quicker than a call, except in a loop, where Python may forbid :=.
        if self.scope.is_in_a_loop:
            return Typed(self._call(running.bounded, code, self._quoted(node)), WHOLE)
        most, too_big = limits.FORMULA_NUMBER, self._call(running.too_big, self._quoted(node))
        return Typed(f"(_product if -{most} <= (_product := {code}) <= {most} else {too_big})", WHOLE)

    def _alike(self, nodes: Sequence[ast.expr], wanted: Domain | None, *, only_one: bool = False) -> list[Typed]:
        """Translate parts that should have one type, such as the sides of ==. Bare names go last, so that the others'
        type can settle which value they mean.

        `only_one` says that a play runs just one of the parts, as with `a if … else b`.
        """

        def doubt(node: ast.expr) -> int:
            if isinstance(node, ast.Name) and (meanings := kinds.named_in(self.names.every_named_value(), node.id)):
                return 1 if self._is_known(node.id) else 1 + len(meanings)
            return 2 * (isinstance(node, ast.Constant) and isinstance(node.value, str))

        found: dict[ast.expr, Typed] = {}
        in_all: Counter[AnyRule] = Counter()
        for node in sorted(nodes, key=doubt):
            beside = [each.kind for each in found.values() if each.kind is not VERDICT]
            with self.scope.rolls.apart() as reached:
                found[node] = self._part(node, joined([*filter(None, [wanted]), *beside]) if beside else wanted)
            in_all = in_all | reached if only_one else in_all + reached
        self.scope.rolls.in_a_row.update(in_all)
        return [found[node] for node in nodes]

    def _comparison(self, node: ast.Compare) -> Typed:
        nodes, signs = [node.left, *node.comparators], [(_ORDER | _EQUALITY).get(type(op), "") for op in node.ops]
        if "" in signs or (signs[1:] and {"in", "not in"} & {*signs}):
            raise self._wrong(node, "is not a comparison that formulas have", "Use ==, !=, <, <=, >, >=, in or not in.")
        if signs[0].endswith("in"):
            return self._membership(node, signs[0])
        found = self._alike(nodes, None)
        for index, sign in enumerate(signs):
            if sign in _ORDER.values():
                found[index : index + 2] = self._in_order(node, nodes[index : index + 2], found[index : index + 2])
            else:
                self._refuse_unless_could_be_equal(node, found[index].kind, found[index + 1].kind)
        return Typed(
            f"({found[0].code}{''.join(f' {s} {each.code}' for s, each in zip(signs, found[1:], strict=True))})",
            BOOLEANS,
        )

    def _refuse_unless_could_be_equal(self, node: ast.expr, one: Domain, other: Domain) -> None:
        if not kinds.could_be_equal(one, other):
            raise self._wrong(node, f"compares {in_words(one)} with {in_words(other)}, which are never equal")

    def _in_order(self, whole: ast.expr, nodes: Sequence[ast.expr], found: Sequence[Typed]) -> list[Typed]:
        found = [*map(self._present, nodes, found)]
        kind = joined(each.kind for each in found)
        if not (is_number(kind) or is_ladder(kind) or type_of(kind) is bool):
            raise self._wrong(
                whole, f"needs numbers, or rungs of one ladder, but has {in_words(kind)}", "Use == or if … else."
            )
        return found

    def _membership(self, node: ast.Compare, sign: str) -> Typed:
        if isinstance(among := node.comparators[0], ast.Tuple | ast.List):
            item, *options = self._alike([node.left, *among.elts], None)
            for option in options:
                self._refuse_unless_could_be_equal(node, item.kind, option.kind)
            return Typed(f"({item.code} {sign} [{', '.join(option.code for option in options)}])", BOOLEANS)
        code, item = self._item_of(among, node.left)
        return Typed(f"({item.code} {sign} {code})", BOOLEANS)

    def _item_of(self, among: ast.expr, node: ast.expr) -> tuple[str, Typed]:
        code, kind = self._collection(among)
        self._refuse_unless_could_be_equal(node, (item := self._part(node, kind.item)).kind, kind.item)
        return code, item

    def _record_made(self, node: ast.Call, wanted: Domain | None) -> Typed:
        """`fighter(hp=3, weapon="d6")` is a new record, and `victim(hp=3)` a copy of one with some fields changed."""
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name in FUNCTIONS and not self._is_known(name):
            return self._function(node, name, wanted)
        self._read_within[node.func] = tuple(each.arg for each in node.keywords[:1] if each.arg)
        is_new = name in self.names.types and not self._is_known(name)
        code, kind = (
            Typed("", self.names.system.widen(domain_of(self.names.types[name]))) if is_new else self._record(node.func)
        )
        if not isinstance(kind, Record):
            what = "an input" if name in self.scope.inputs else in_words(kind)
            raise self._wrong(
                node.func, f"is {what}, and takes no brackets", "To multiply, write * before the bracket."
            )
        fields, values = kind.parts.fields, {}
        if node.args or not (node.keywords or is_new):
            example = f"{self.formula.words(node.func)}({next(iter(fields))}=…)"
            raise self._wrong(node, "does not say which field to change", f"Write it like {example}.")
        for each in node.keywords:
            if not each.arg or each.arg not in fields or each.arg in values:
                fault = "gives that field twice" if each.arg in values else "is not one of its fields"
                raise self._wrong(each, fault, suggestion(each.arg or "", fields))
            values[each.arg] = self._as(each.value, fields[each.arg], each.arg).code
        if missing := [field for field in fields if is_new and field not in values and field not in kind.defaults]:
            raise self._wrong(node, f"lacks {listed(missing)}", f"Give each, as in {name}({missing[0]}=…).")
        if values.keys() & kind.added:
            given = (
                "{" + ", ".join(f"{self.scope.refer(kind.field(key))}: {each}" for key, each in values.items()) + "}"
            )
            made = (
                self._call(record_of, self.scope.refer(kind.cls), given)
                if is_new
                else self._call(with_fields, code, given)
            )
            return Typed(made, kind)
        keywords = [f"{key}={each}" for key, each in values.items()]
        changed = running.changed if kind.cls.__module__ == "formula" else dataclasses.replace
        return Typed(self._call(kind.cls, *keywords) if is_new else self._call(changed, code, *keywords), kind)

    def _field(self, node: ast.Attribute) -> Typed:
        self._read_within[node.value] = path = (node.attr, *self._read_within.get(node, ()))
        code, kind = self._record(node.value)
        if not isinstance(kind, Record):
            raise self._wrong(node, f"means nothing, since {self.formula.words(node.value)} is {in_words(kind)}")
        if node.attr not in kind.parts.fields:
            raise self._wrong(node, "is not one of its fields", suggestion(node.attr, kind.parts.fields))
        if can_lack(kind.cls):
            code = self._call(unless_lacking, code, repr(path))
        return Typed(self._within(code, [kind.field(node.attr)]), kind.parts.fields[node.attr])

    def _table(self, node: ast.expr) -> Table[object, object] | None:
        rule = self.names.system.rules.get(node.id) if isinstance(node, ast.Name) else None
        return rule if isinstance(rule, Table) else None

    def _row(self, node: ast.Subscript) -> Typed:
        if (table := self._table(node.value)) is None:
            tables = [name for name, rule in self.names.system.rules.items() if isinstance(rule, Table)]
            if isinstance(node.value, ast.Name) and not self._is_known(node.value.id):
                raise self._wrong(node.value, "is not a table or a list", suggestion(node.value.id, tables))
            return self._item(node)
        keys = self.names.system.widen(table.keys)
        key = self._present(node.slice, self._part(node.slice, keys))
        if type_of(key.kind) is Fraction or not kinds.could_be_equal(key.kind, keys):
            raise self._wrong(node.slice, f"is {in_words(key.kind)}, but a row of {table.name} is named by {keys}")
        self.scope.calls.append(Asked(table, self.formula.line, times=self.scope.times))
        return Typed(f"{self.scope.refer(table)}[{key.code}]", self.names.kind_of(table))

    def _function(self, node: ast.Call, name: str, wanted: Domain | None) -> Typed:
        match name, [*node.args, *node.keywords]:
            case "min" | "max", [_, _, *_] if not node.keywords:
                found = self._in_order(node, node.args, self._alike(node.args, wanted))
                codes, kind = [each.code for each in found], joined(each.kind for each in found)
                if len(self._rolling & {*node.args}) >= _ROLLS_WORTH_FOLDING and self._can_merge(self._first_call):
                    return Typed(self._folded_parts(FOLDS[name], codes), kind)
                return Typed(self._least_or_most(name, codes), kind)
            case ("sum" | "min" | "max" | "all" | "any", [ast.expr() as among]) | (
                "count",
                [ast.GeneratorExp() | ast.ListComp() as among],
            ):
                return self._fold(name, among)
            case "abs" | "floor" | "ceil" | "round", [ast.expr() as only]:
                is_division = name in ("floor", "ceil") and isinstance(only, ast.BinOp) and isinstance(only.op, ast.Div)
                rounded = self._sum(cast(ast.BinOp, only), "/", None, name) if is_division else None
                code, kind = self._amount(only, rounded)
                function = {"abs": abs, "floor": math.floor, "ceil": math.ceil, "round": running.rounded}[name]
                return Typed(self._call(function, code), kind if name == "abs" else WHOLE)
            case "count", [ast.expr() as among]:
                return Typed(self._call(len, self._collection(among)[0]), WHOLE)
            case "count", [ast.expr() as among, ast.expr() as one]:
                code, item = self._item_of(among, one)
                return Typed(f"[*{code}].count({item.code})", WHOLE)
            case "highest" | "lowest", [ast.expr() as among, ast.expr() as count]:
                return self._ends(name, among, count)
            case "range", [ast.expr() as count]:
                return self._range(count)
            case "roll" | "faces", [ast.expr() as dice]:
                return self._rolled(dice, by_faces=name == "faces")
            case "draw", [ast.expr() as deck, ast.expr() as count]:
                return self._drawn(deck, count)
            case "illegal" | "gm" | "unspecified", [ast.Constant(value=str(reason))] if reason.strip():
                return Typed(self._call(running.verdict, self.scope.refer(name), self.scope.refer(reason)), VERDICT)
        raise self._wrong(
            node, f"is not how {name} is used", f"Write it like {_EXAMPLES.get(name, f'{name}(speed / 2)')}."
        )
