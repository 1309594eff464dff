"""A tactic: a formula whose values are moves, such as `drink if hero.hp < 3 else strike(target=1)`."""

import ast
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, slug, suggestion
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import About, AnyRule, constant
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.formulas.game_names import in_scene, names_of
from aswritten.formulas.kinds import WHOLE, fits, joined
from aswritten.formulas.new_rules import rule_of
from aswritten.formulas.scope import Names, Scope
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.scenes.plans import Intent, Move, Plan
from aswritten.scenes.scene import plan_at
from aswritten.values.annotations import BOOLEANS, NOTHING
from aswritten.values.domains import Product
from aswritten.values.wording import show


def compile_tactic(names: Names, formula: Formula, side: object, moves: Mapping[str, Move]) -> AnyRule | Intent:
    """`moves` are those that the side may make."""
    scope, name = Scope(names), f"tactic_of_{slug(show(side))}"
    code = _TacticTranslator(formula, scope, side, moves).intent(tree := formula.tree())
    if isinstance(tree, ast.Name):
        return Intent(tree.id)
    scope.rolls.refuse_twice()
    function = scope.function(name, scope.reached, [(formula.line, f"return {code}")], formula.file.path)
    about = About(names.system.name, name, formula.text, (formula.file.path, formula.line))
    return rule_of(about, function, Product(scope.reached), scope.defaults, NOTHING)


class _TacticTranslator(Translator):
    def __init__(self, formula: Formula, scope: Scope, side: object, moves: Mapping[str, Move]) -> None:
        super().__init__(formula, scope)
        self._side, self._moves = side, moves

    def intent(self, node: ast.expr) -> str:
        if isinstance(node, ast.IfExp):
            test, codes, either = self._as(node.test, BOOLEANS, "if").code, [], Counter[AnyRule]()
            for each in (node.body, node.orelse):
                with self.scope.rolls.apart() as reached:
                    codes.append(self.intent(each))
                either |= reached
            self.scope.rolls.in_a_row.update(either)
            return f"({codes[0]} if {test} else {codes[1]})"
        named = node.func if isinstance(node, ast.Call) and not node.args else node
        if not (isinstance(named, ast.Name) and (move := self._moves.get(named.id))):
            advice = (
                f"Their moves are {listed(self._moves)}. A tactic reads like drink if hp < 3 else strike(target=1)."
            )
            raise self._wrong(named, f"is not a move of the {show(self._side)}", advice)
        picks = "".join(self._pick(move, each) for each in (node.keywords if isinstance(node, ast.Call) else ()))
        return self._call(Intent, self.scope.refer(move.name), f"({picks})")

    def _pick(self, move: Move, given: ast.keyword) -> str:
        if not given.arg or given.arg not in move.picks:
            raise self._wrong(given, f"is not a pick of {move.name}", suggestion(given.arg or "", move.picks))
        wanted = self.names.system.widen(move.own[given.arg])
        # If the move picks from a list, accept the item's position, as in strike(target=1), as well as the item itself.
        wanted = joined([WHOLE, wanted]) if move.picks[given.arg] and not fits(wanted, WHOLE) else wanted
        return f"({self.scope.refer(given.arg)}, {self._as(given.value, wanted, given.arg).code}), "


def with_tactic(ruleset: Ruleset, system: System, who: str, text: str) -> Ruleset:
    """The ruleset in which a side follows this tactic, in every scene whose moves it names."""
    plans = {scene: plan_at(system, scene) for scene in system.scenes.values()}
    sides = {scene: side for scene, plan in plans.items() for side in plan.sides if slug(show(side)) == slug(who)}
    if not sides:
        known = {show(side): None for plan in plans.values() for side in plan.sides}
        raise Mistake(f'no scene of {system.name} has a side "{who}"', suggestion(who, known))
    mistakes = []
    for scene, side in sides.items():
        plan, formula = plans[scene], Formula(text.strip(), TomlFile(Path("<tactic>"), ""), 1)
        try:
            names = in_scene(names_of(system), plan)
            names = replace(names, inputs={name: names.inputs[name] for name in plan.signature.inputs.fields})
            tactic = compile_tactic(names, formula, side, {move.name: move for move in plan.moves_of[side]})
        except Mistake as mistake:
            mistakes.append(mistake.problem)
            continue
        ruleset = ruleset.replacing(scene, constant(ruleset.function_for(scene)().extended(Plan(asked={side: tactic}))))
    if len(mistakes) == len(sides):
        raise Mistake(f"in this tactic, {mistakes[0].message}", mistakes[0].advice)
    return ruleset
