"""Completion, hover and definitions on a step."""

from collections.abc import Iterator
from dataclasses import replace

from aswritten.basics.errors import Location, Mistake
from aswritten.basics.markdown import escaped
from aswritten.basics.names import slug, spoken
from aswritten.core.claims import Claim
from aswritten.core.rules import AnyRule, Rule
from aswritten.lsp.half_typed import StepInStory, end_of_keyword, step_at
from aswritten.lsp.messages import Cursor, Suggestion
from aswritten.lsp.rule_cards import bullets, card
from aswritten.lsp.workspace import Rules, Workspace
from aswritten.scenarios.actions import SetValues
from aswritten.scenarios.completion import completions
from aswritten.scenarios.state import State
from aswritten.scenarios.stories import Story
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.values.plain_data import as_data


def complete(workspace: Workspace, cursor: Cursor) -> list[Suggestion]:
    rules, start = workspace.rules_for(cursor.path), end_of_keyword(cursor)
    if rules is None or start is None or not rules.system.rules:
        return []
    lines = cursor.lines
    # A keyword with nothing after it is not yet a step.
    lines[cursor.line - 1] = cursor.before[:start] + "…"
    if not (found := step_at(cursor, rules, lines)):
        return []
    *earlier, step = found.example.steps[: found.place + 1]
    offered = completions(rules.system, rules.ruleset, earlier, step.kind, cursor.before[start:])
    return [Suggestion(each.text, start, each.detail, "step") for each in offered]


def hover(workspace: Workspace, cursor: Cursor) -> str:
    rules = workspace.rules_for(cursor.path)
    if rules is None or not (found := step_at(cursor, rules, cursor.lines)):
        return ""
    if not rules.can_run:
        why = "a file that it needs is faulty" if rules.faults else "the project's Python is not trusted"
        return f"This step is not run, since {why}."
    row = found.example.row
    paragraphs = [escaped(f"With the first row: {', '.join(row.values())}.")] if row else []
    paragraphs += _as_told(rules, found)
    cards = [card(rules.system, each, rules.ruleset) for each in _subjects(rules, found) if isinstance(each, Rule)]
    return "\n\n---\n\n".join(filter(None, ["\n\n".join(paragraphs), *cards]))


def _as_told(rules: Rules, found: StepInStory) -> Iterator[str]:
    story = Story(rules.system, rules.ruleset)
    for step in found.example.steps[: found.place + 1]:
        try:
            story.tell(step)
        except Mistake as mistake:
            if step.kind != "then" or step is found.example.steps[found.place]:
                yield escaped(f"The story stops at line {step.line}: {mistake.problem.message}.")
                return
    told = story.told[-1]
    if told.name:
        yield f"**{escaped(told.name)}**: {escaped(rules.system.lexicon.verdict(slug(told.name), told.verdict))}"
    if told.holds is not None or told.fault:
        verdict = {True: "This holds", False: "This is false", None: "This cannot be judged"}[told.holds]
        yield escaped(": ".join(filter(None, [verdict, told.fault])) + ".")
    if facts := [*_state_of_play(story.state)]:
        yield "State of play:\n\n" + bullets(facts)


def _state_of_play(state: State) -> Iterator[str]:
    for name, facts in state.facts.items():
        for fact in facts:
            value = fact.raw
            if fact.played:
                value = state.together([stopped or as_data(fact.raw) for stopped in state.visit()])
            path = [name, *map(str, fact.path)]
            words = spoken("'s ".join(path))
            yield f"{words}: {state.system.lexicon.verdict(path[-1], value)}"


def _subjects(rules: Rules, found: StepInStory) -> list[AnyRule | Claim]:
    """The rules and claims that a step asks, plays or sets."""
    example, known = found.example, vocabulary(rules.system)
    before, with_it = (known.actions(replace(example, steps=example.steps[: found.place + n])) for n in (0, 1))
    if len(with_it) == len(before):
        return []
    action = with_it[-1]
    if isinstance(action, SetValues):
        return [setting.cell.parameter for setting in action.settings]
    # For a step that checks a claim, `action.subjects` also has the moves that the claim is about. For a step that
    # plays a move, it also has the scene. Show only the claim, or only the move.
    if claims := [claim for claim in rules.system.claims.values() if claim.holds in action.subjects]:
        return [*claims]
    named = [*dict.fromkeys(each.stands_for for each in action.subjects if isinstance(each, Rule))]
    # If the step names no rule but reads an input, show the rules that work out that input.
    named = named or [rule for name in action.reads for rule in rules.system.worked_out.get(name, ())]
    return [*([each for each in named if each.kind != "scene"] or named)]


def define(workspace: Workspace, cursor: Cursor) -> list[Location]:
    rules = workspace.rules_for(cursor.path)
    if rules is None or not (found := step_at(cursor, rules, cursor.lines)):
        return []
    return [each.about.location if isinstance(each, Rule) else each.location for each in _subjects(rules, found)]
