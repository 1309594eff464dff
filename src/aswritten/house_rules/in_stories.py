"""`[works_out]`, and `[after]` for a rule that a When plays outside any scene, where it can set only new inputs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, pick, slug, spoken
from aswritten.core.additions import inputs_reached
from aswritten.core.replacements import Replacement
from aswritten.core.rules import AnyRule, NewInput
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, may_use
from aswritten.core.system import System
from aswritten.formulas import running
from aswritten.formulas.kinds import fits, in_words
from aswritten.formulas.moves import Assignment, assignments
from aswritten.formulas.new_rules import Compiled, NewRules
from aswritten.formulas.scenes import SceneReader
from aswritten.formulas.scope import Names, Scope
from aswritten.formulas.syntax import Formula
from aswritten.house_rules.draft import Draft
from aswritten.house_rules.in_scenes import refuse_a_double_count
from aswritten.inspection.mentions import DICE, PROCESS, mentions
from aswritten.scenes.scene import moves_in


def read_works_out(names: Names, drafts: Sequence[Draft]) -> None:
    rules = {**names.system.rules, **{rule.name: rule for draft in drafts for rule in draft.rules}}
    replacements, settled = [each for draft in drafts for each in draft.replacements], dict[AnyRule, AnyRule]()
    for draft, typed, source in [(each, *entry) for each in drafts for entry in each.entries("works_out")]:
        with draft.reading("works_out", typed):
            new = _own_input(draft, typed)
            advice = "For a sum or a field, write a [[rule]] and name it here."
            rule = pick(source, rules, f"{names.system.name} has no rule", advice)
            reached = inputs_reached(rule, names.new_inputs.values(), replacements)
            if new in reached or not (rule.inputs.fields or reached):
                raise Mistake(f"{new.name} must be worked out by a rule that takes other inputs", advice)
            if not fits(kind := names.kind_of(rule), new.domain):
                advice = "Where they are names, give the [[rule]] the input's own list, as gives = […]."
                raise Mistake(f"{rule.name} is {in_words(kind)}, but {new.name} is {in_words(new.domain)}", advice)
            if settled.setdefault(new, rule) is not rule:
                raise Mistake(f"another house rule works out {new.name} by {settled[new].name}", "Keep one.")
            draft.worked_out[new.name] = rule


def _own_input(draft: Draft, typed: str) -> NewInput[Any]:
    advice = "To change what the game itself keeps, write a [[change]], or name a move of a scene."
    return pick(typed, {each.name: each for each in draft.inputs}, "this house rule's [input] has no", advice)


def _next_value(new: NewInput[Any], move: str) -> str:
    return f"{new.name}_after_{slug(move)}"


def declare_after(new_rules: NewRules, reader: SceneReader, draft: Draft) -> None:
    """Declare each [after] formula as a new rule, so that its answers are compared and accepted like any other's."""
    for move, table in draft.entries("after"):
        for typed, raw in () if reader.moves_meant_by(move) else table.items():
            with draft.reading(*(at := ("after", move, typed))):
                new, text = _own_input(draft, typed), Formula.at(draft.file, raw, *at).said
                words = f"In a story, each time that {slug(move)} is played, {new.name} becomes {text}."
                entry = {"name": _next_value(new, move), "is": raw, "text": words, "unit": new.about.unit}
                new_rules.declare(entry, draft.file, at, partial(_keep_as, words, draft), new.domain)


def _keep_as(words: str, draft: Draft, compiled: Compiled) -> AnyRule:
    if may_use(DICE, compiled.rule, Ruleset({each.rule: each.function for each in draft.compiled})):
        words += " That makes a separate roll, which is not the roll that the move makes itself."
    return draft.keep(compiled._replace(sentences=(words,)))


def read_after(names: Names, reader: SceneReader, drafts: Sequence[Draft]) -> None:
    system = names.system
    rules = {**system.rules, **{rule.name: rule for draft in drafts for rule in draft.rules}}
    moves = [rule for rule in system.rules.values() if system.phrases_playing(rule) or rule.name in reader.moves]
    for draft, typed_move, table in [(each, *entry) for each in drafts for entry in each.entries("after")]:
        if reader.moves_meant_by(typed_move):
            continue
        with draft.reading("after", typed_move):
            advice = f"`aswritten list {system.name} --all` shows which rule each When plays."
            move = pick(
                typed_move, {n: r for n, r in rules.items() if r.kind == "rule"}, f"{system.name} has no rule", advice
            )
            if move not in moves and PROCESS in mentions(move.as_written):
                advice = f'To count its rounds, write a [[change]] with rule = "{move.name}" and each_round.'
                raise Mistake(f"no When of the game's plays {move.name}", advice)
            # [after] on a rule that is only called inside a scene's move would never apply, so point to the move.
            if callers := [
                name
                for name, parts in _parts_of_moves(system)
                if any(may_use(move, each, AS_WRITTEN) for each in parts)
            ]:
                raise Mistake(f"{move.name} is only part of a move", f"Name the move: {listed(callers, 'or')}.")
            # A likely mistake is to name a helper rule in place of the move that calls it, so point to that move.
            if move not in moves and (callers := [each.name for each in moves if may_use(move, each, AS_WRITTEN)]):
                raise Mistake(f"no When of the game's plays {move.name}", f"Name the move: {listed(callers, 'or')}.")
            for setting in assignments(table, draft.file, ("after", typed_move)):
                new = _own_input(draft, setting.name)
                _follow_into_processes(names, drafts, draft, move, new, setting)
                if any(new.name in each.worked_out for each in drafts):
                    raise Mistake(f"{new.name} is also under [works_out]", "Keep one.")
                draft.after.append((move.name, new, rules[_next_value(new, typed_move)]))


def _parts_of_moves(system: System) -> list[tuple[str, list[AnyRule]]]:
    return [(name, [move.rule, *move.rolls.values()]) for name, (_, move) in moves_in(system).items()]


def _follow_into_processes(
    names: Names, drafts: Sequence[Draft], draft: Draft, move: AnyRule, new: NewInput[Any], setting: Assignment
) -> None:
    """Make a `play_out` rule unspecified if it depends on an input that [after] changes.

    Its rounds cannot tell when a move is made, so the input would never change and the odds would be wrong.
    """
    replacements = [each for other in drafts for each in other.replacements]
    for process in names.system.rules.values():
        used = mentions(process.as_written)
        is_plain = PROCESS in used and used.isdisjoint(names.system.scenes.values())
        if not (is_plain and inputs_reached(process, [new], replacements)):
            continue
        own = next((each for each in draft.replacements if each.rule is process), None)
        is_counted = own and any(call.rule is None and new in call.given for call in own.calls)
        if is_counted and may_use(move, process, AS_WRITTEN):
            refuse_a_double_count(setting, "For one count in both stories and odds, write the play as a scene.")
        # Leave `process` alone if its each_round already updates the input, or if its rounds do not make the move.
        # Assume that they make the move if `process` calls it, or if the move also depends on the input.
        if is_counted or not (may_use(move, process, AS_WRITTEN) or inputs_reached(move, [new], replacements)):
            continue
        reason = f"the rounds of the {spoken(process.name)} cannot follow {new.name} as [after] moves it"
        words = f"The {spoken(process.name)} has no odds, since {reason}. Use each_round, or write the play as a scene."
        draft.replacements = [each for each in draft.replacements if each is not own]
        scope = Scope(names, process)
        line = f"{scope.refer(running.verdict)}({scope.refer('unspecified')}, {scope.refer(reason)})"
        function = scope.function(process.name, process.inputs.fields, [(setting.formula.line, line)], draft.file.path)
        function.__defaults__ = tuple(process.signature.defaults.values())
        draft.replacements.append(Replacement(process, function, (words,)))
