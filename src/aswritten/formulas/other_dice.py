"""`dice =` in a change: other dice in place of those that a rule itself rolls."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, AnyFunction, may_use
from aswritten.dice.notation import read_dice
from aswritten.dice.plays import roll_of
from aswritten.dice.pools import Chance, Pool
from aswritten.dice.rolling import FixedDice
from aswritten.formulas import running
from aswritten.formulas.kinds import is_number
from aswritten.formulas.scope import Scope
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.inspection.mentions import POOL, mentions

# To learn what a rule rolls, play it in `_CASES` situations, with the dice falling in `_FALLS` ways in each.
_CASES, _FALLS = 7, 20


def compile_other_dice(scope: Scope, before: AnyFunction, raw: Any, file: TomlFile, index: int) -> tuple[int, str, str]:
    """The line, the statement and the words. `raw` is the dice, or a table from the old dice, or `all`, to the new."""
    rule, at = scope.changing, ("change", index, "dice")
    assert rule
    swaps = raw if isinstance(raw, Mapping) else {"all": raw}
    formulas = {old: Formula.at(file, new, *at, *[old] * (swaps is raw)) for old, new in swaps.items()}
    dice = {old: Translator(each, scope).dice(0, len(each.text)) for old, each in formulas.items()}
    with file.reading(*at):
        apply = _applier(scope, rule)
        if [*map(slug, swaps)] != ["all"]:
            code, words = _some_dice(
                scope, _pools_of(rule, apply), formulas, {old: new[0] for old, new in dice.items()}
            )
        else:
            ((code, pool),), (formula,) = dice.values(), formulas.values()
            words = f"rolls {' '.join(formula.text.split())}{' for every roll' * (swaps is raw)}"
            if swaps is not raw:
                _refuse_if_unclear(rule, _pools_of(rule, apply), formula, adds=not pool or bool(pool.bonus))
    call = f"{scope.refer(apply)}({', '.join([code, scope.refer(before), *rule.inputs.fields])})"
    return file.line_of(*at), f"return {call}", words


def _some_dice(
    scope: Scope, rolled: list[list[Pool]], formulas: Mapping[str, Formula], codes: Mapping[str, str]
) -> tuple[str, str]:
    known = dict.fromkeys(part for pools in rolled for pool in pools for part in _parts_of(pool))
    if unknown := [old for old in formulas if slug(old) == "all" or read_dice(old) not in known] or not formulas:
        named = f'"{unknown[0]}"' if isinstance(unknown, list) else "nothing"
        advice = f"It rolls {listed(map(str, [*known][:6]))}. Name some of those, or write all alone."
        raise Mistake(f"this changes {named}, which the rule is not seen to roll", advice)
    pairs = "".join(f"({scope.refer(read_dice(old))}, {code}), " for old, code in codes.items())
    return f"({pairs})", "rolls " + listed(f"{each.text} in place of {old}" for old, each in formulas.items())


def _parts_of(pool: Pool) -> list[Pool]:
    return [replace(pool, bonus=0), *(Pool((replace(dice, sign=1),)) for dice in pool.dice)]


def _refuse_if_unclear(rule: AnyRule, rolled: list[list[Pool]], formula: Formula, *, adds: bool) -> None:
    """`adds` says that the new dice have a number added, or may have."""
    if pools := next((each for each in rolled if len({replace(pool, bonus=0) for pool in each}) > 1), None):
        fault = f"{rule.name} rolls {listed(map(str, pools[:4]))}, and this does not say which to change"
    elif not adds and (pools := next(([pool] for each in rolled for pool in each if pool.bonus), None)):
        fault = f"{rule.name} rolls {pools[0]}, and this does not say whether the number is still added"
    else:
        return
    formula.respell("they take the place of every roll, whole", becomes="all")
    one, every = (f'dice = {{ {old} = "{formula.text}" }}' for old in (f'"{replace(pools[0], bonus=0)}"', "all"))
    raise formula.mistake(
        0, len(formula.text), fault, f"For just those dice, write {one}.\nFor every roll, whole, write {every}."
    )


def _pools_of(rule: AnyRule, apply: AnyFunction) -> list[list[Pool]]:
    """For each of a few situations, the pools that the rule is seen to roll there in one round."""
    found = []
    for index in dict.fromkeys((rule.inputs.size - 1) * n // (_CASES - 1) for n in range(_CASES)):
        heard: dict[Pool, Pool] = {}
        for fall in range(_FALLS):
            dice = FixedDice(partial(_falling, fall), lambda who, options: options[0], most_rounds=1)
            # Ignore a rule that crashes: we only want to see its dice, and `aswritten check` reports the crash.
            with suppress(Exception):
                dice.verdict(apply, (partial(_hear, heard), rule.as_written, *rule.inputs.nth(index)))
        found.append([*heard])
    return found


def _hear(heard: dict[Pool, Pool], pool: Pool) -> Pool:
    return heard.setdefault(pool, pool)


def _falling(fall: int, chance: Chance) -> object:
    outcomes = roll_of(chance).outcomes
    return outcomes[(len(outcomes) - 1) * fall // (_FALLS - 1)]


def _applier(scope: Scope, rule: AnyRule) -> AnyFunction:
    """The function that swaps in the new dice, in the rule itself or in helper rules that roll a total for it."""
    used = mentions(rule.as_written)
    rolling = [each for each in scope.names.system.rules.values() if POOL in mentions(each.as_written)]
    totals = tuple(each for each in rolling if each in used and is_number(each.result))
    if not scope.field_changed and (POOL in used or totals):
        return running.with_dice if POOL in used else partial(running.with_dice_of, totals)
    called = [each for each in rolling if may_use(each, rule, AS_WRITTEN)] or rolling
    advice = (
        f"Change the dice of {listed((r.name for r in called), 'or')}." if called else "Write to = 'roll(\"2d6\")'."
    )
    raise Mistake(f"{'.'.join([rule.name, *scope.field_changed])} rolls no dice itself", advice)
