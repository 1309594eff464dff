"""Lists in a formula: `[a, b]`, `x.hp for x in foes if …`, and the functions that take a list."""

import ast
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from aswritten.basics import limits
from aswritten.core.folds import folded
from aswritten.formulas import kinds, running
from aswritten.formulas.dice_in_formulas import DiceTranslator
from aswritten.formulas.kinds import EXACT, VERDICT, WHOLE, fits, in_words, is_ladder, is_number, joined, type_of
from aswritten.formulas.scope import Typed
from aswritten.inspection.mentions import CHOICE
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Collection, Domain, Numbers
from aswritten.values.wording import in_order

Loop = ast.GeneratorExp | ast.ListComp
FOLDS: dict[str, Any] = {"sum": sum, "min": min, "max": max, "all": all, "any": any}
# The length to assume for a list that states none, for the limit on a formula's work.
_USUAL_LENGTH = 20


class ListTranslator(DiceTranslator):
    def _alike(self, nodes: Sequence[ast.expr], wanted: Domain | None, *, only_one: bool = False) -> list[Typed]:
        raise NotImplementedError

    def _collection(self, node: ast.expr) -> tuple[str, Collection]:
        code, kind = self._present(node, self._part(node, None))
        if not isinstance(kind, Collection):
            advice = 'A list is like [car, van], faces("3d6") or range(3).'
            raise self._wrong(node, f"is {in_words(kind)}, where a list is needed", advice)
        return code, kind

    def _list(self, nodes: Sequence[ast.expr], wanted: Domain | None) -> Typed:
        like = _list_among(wanted)
        items, container = self._alike(nodes, like.item if like else None), like.container if like else tuple
        code = self._call(container, f"[{', '.join(item.code for item in items)}]")
        return Typed(code, Collection(joined(item.kind for item in items), container, most=len(items)))

    def _list_sum(self, node: ast.BinOp, sign: str, left: Typed, right: Typed) -> Typed:
        """`gear + [rope]` and `gear - [rope]`."""
        one, other = left.kind, right.kind
        if not (isinstance(one, Collection) and isinstance(other, Collection) and sign in "+-"):
            advice = "A list can be added to a list, or taken from one. Put a single item in brackets: gear + [rope]."
            raise self._wrong(node, f"mixes {in_words(one)} with {in_words(other)}", advice)
        if sign == "-":
            if one.most != 0 != other.most and not kinds.could_be_equal(one.item, other.item):
                raise self._wrong(node, f"takes {in_words(other.item)} from a list that can hold none")
            return Typed(
                self._call(one.container, self._call(running.without, left.code, right.code)), replace(one, fewest=0)
            )
        most = None if one.most is None or other.most is None else min(one.most + other.most, limits.LIST_ITEMS)
        self.scope.can_fail |= most in (None, limits.LIST_ITEMS)
        added = self._call(in_order, right.code) if other.container is frozenset else right.code
        both = self._call(one.container, self._call(running.together, left.code, added, self._quoted(node)))
        return Typed(both, Collection(joined([one.item, other.item]), one.container, most=most))

    def _item(self, node: ast.Subscript) -> Typed:
        """Translate `foes[1]`. Lists count from 1, as "foe 1" does in a story."""
        code, kind = self._collection(node.value)
        if kind.container is not tuple:
            raise self._wrong(node.value, "has no order", "Use `in`, or a loop.")
        place = self._as(node.slice, WHOLE, "a place in a list").code
        if place == "0":
            raise self._wrong(node, "asks for number 0", "The first is number 1.")
        self.scope.can_fail = True
        return Typed(self._call(running.item_at, code, place, self._quoted(node)), kind.item)

    def _loop_as_list(self, node: Loop, wanted: Domain | None) -> Typed:
        like = _list_among(wanted)
        item, clauses, most = self._loop(node, like.item if like else None)
        container = like.container if like else tuple
        return Typed(self._call(container, _written(item, clauses)), Collection(item.kind, container, most=most))

    def _loop(self, node: Loop, wanted: Domain | None) -> tuple[Typed, list[list[str]], int]:
        """Translate a loop. Gives its item, `[variable, list, *conditions]` for each `for`, and its longest length."""
        scope, clauses = self.scope, list[list[str]]()
        outer, scope.is_in_a_loop = (scope.items, scope.times, scope.is_in_a_loop), True
        source = self._collection(node.generators[0].iter)
        with scope.rolls.apart() as reached:
            for each in node.generators:
                if not isinstance(each.target, ast.Name) or each.is_async:
                    raise self._wrong(each.target, "is not one name", "A loop reads like sum(foe.hp for foe in foes).")
                code, kind = self._collection(each.iter) if clauses else source
                scope.times *= max(1, _USUAL_LENGTH if kind.most is None else kind.most)
                scope.steps += scope.times
                if scope.steps > limits.FORMULA_CALLS:
                    raise self._wrong(node, f"is past the limit of {limits.FORMULA_CALLS:,} steps in a formula's loops")
                variable = f"_item{scope.refer(None)}"
                scope.items = {**scope.items, each.target.id: Typed(variable, kind.item)}
                # A set has no order of its own, and the order in which dice are rolled must be the same on every run.
                code = self._call(in_order, code) if kind.container is frozenset else code
                clauses.append([variable, code, *(self._as(test, BOOLEANS, "if").code for test in each.ifs)])
            item = self._part(node.elt, wanted)
        # A rolling rule named without brackets (`attack`) in a loop is rolled again for each item, though the writer
        # may have meant one roll. Count it twice, so that `refuse_twice` rejects the formula.
        scope.rolls.in_a_row.update(reached + reached)
        most, (scope.items, scope.times, scope.is_in_a_loop) = scope.times // outer[1], outer
        scope.enclose(_written(item, clauses))
        return item, clauses, most

    def _fold(self, name: str, node: ast.expr) -> Typed:
        """`sum`, `min`, `max`, `all` or `any` of a list or a loop. Also `count` of a loop."""
        made, calls = self.scope.rolls.made, len(self.scope.calls)
        if isinstance(node, Loop):
            item, clauses, _ = self._loop(node, None)
        else:
            code, kind = self._collection(node)
            item, clauses = Typed(code, kind.item), []
        if name == "count":
            # `count(foe.hp > 0 for foe in foes)` counts the yeses. For any other kind of item, each counts as 1.
            name, item = "sum", item if fits(item.kind, BOOLEANS) else Typed(f"({item.code}, 1)[1]", WHOLE)
        result = self._result_of(name, node, item.kind)
        may_be_empty = ["default=None"] * (name in ("min", "max"))
        if clauses and self.scope.rolls.made > made and self._can_merge(calls):
            (variable, source, *tests), *inner = clauses
            values = _written(item, [[variable, "(_one,)", *tests], *inner], lazily=True)
            code = self._folded(FOLDS[name], self._call(tuple, source), f"lambda _one: {values}", *may_be_empty)
        else:
            items = _written(item, clauses, lazily=name in ("all", "any")) if clauses else item.code
            code = self._call(FOLDS[name], items, *may_be_empty)
        self.scope.can_fail |= bool(may_be_empty)
        return Typed(self._call(running.not_empty, code, self._quoted(node)) if may_be_empty else code, result)

    def _result_of(self, name: str, node: ast.expr, item: Domain) -> Domain:
        if name in ("all", "any"):
            is_sound, needed = fits(item, BOOLEANS), "yes or no, as in any(foe.hp > 0 for foe in foes)"
        else:
            is_sound = is_number(item) or (is_ladder(item) if name != "sum" else fits(item, BOOLEANS))
            needed = "numbers, as in sum(foe.hp for foe in foes)"
        if not is_sound or (item is VERDICT and name in ("min", "max")):
            raise self._wrong(node, f"is a list of which each is {in_words(item)}, but {name} needs {needed}")
        return (
            BOOLEANS if name in ("all", "any") else item if name != "sum" or type_of(item) is type_of(EXACT) else WHOLE
        )

    def _can_merge(self, since_call: int) -> bool:
        """Whether plays with equal results may be merged: not if a rule called from `since_call` on has a choice."""
        rules = (each.rule or self.scope.changing for each in self.scope.calls[since_call:])
        return not any(self.names.may_use(CHOICE, rule) for rule in rules if rule)

    def _folded(self, fold: object, items: str, values: str, *options: str) -> str:
        """The code that folds the items one by one, merging plays with equal results so far.

        Merging waits until any roll that the items share, such as one under `let`, has been made.
        """
        shared = [f"{kept.variable} is not ..." for kept in self.scope.enclose(f"{items} {values}") if kept.rolls]
        return self._call(
            folded, self.scope.refer(fold), items, values, f"lambda: {' and '.join(shared) or True}", *options
        )

    def _folded_parts(self, fold: object, codes: Sequence[str]) -> str:
        return self._folded(fold, f"({', '.join(f'lambda: {code}' for code in codes)},)", "lambda _one: (_one(),)")

    def _ends(self, name: str, among: ast.expr, count: ast.expr) -> Typed:
        """`highest(list, n)` or `lowest(list, n)`, which is a list."""
        code, kind = self._collection(among)
        self._result_of("max", among, kind.item)
        number = self._as(count, WHOLE, name).code
        return Typed(
            self._call(running.ends, code, number, str(name == "highest")), Collection(kind.item, tuple, most=kind.most)
        )

    def _range(self, node: ast.expr) -> Typed:
        """`range(n)` is for doing something n times. Its items are 0 to n - 1, as in Python."""
        code, kind = self._as(node, WHOLE, "range")
        most = int(code) if code.isdigit() else kind.high if isinstance(kind, Numbers) else None
        self.scope.can_fail |= most is None or most > limits.LIST_ITEMS
        most = most and min(most, limits.LIST_ITEMS)
        return Typed(self._call(running.numbers_below, code, self._quoted(node)), Collection(WHOLE, tuple, most=most))


def _list_among(wanted: Domain | None) -> Collection | None:
    return next((each for each in kinds.members(wanted or VERDICT) if isinstance(each, Collection)), None)


def _written(item: Typed, clauses: Sequence[Sequence[str]], *, lazily: bool = False) -> str:
    loops = (f"for {name} in {source}{''.join(f' if {test}' for test in tests)}" for name, source, *tests in clauses)
    return ("({})" if lazily else "[{}]").format(f"{item.code} {' '.join(loops)}")
