"""What to tell someone whose step is unknown. Each step that is offered has been tried at that point of their story."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, product
from typing import NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, UnknownStep
from aswritten.basics.names import listed, spoken
from aswritten.core.following import inputs_behind
from aswritten.core.ruleset import Ruleset
from aswritten.scenarios.actions import Action, Give
from aswritten.scenarios.features import Example, Step, tidy
from aswritten.scenarios.foresight import Foresight, is_slow
from aswritten.scenarios.pasting import holds_the_adapter, phrase_to_paste
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.precedents import precedent
from aswritten.scenarios.rehearsal import Rehearsal, Tried, parts_of
from aswritten.scenarios.sentences.near_misses import NearMiss
from aswritten.scenarios.vocabulary import Vocabulary
from aswritten.search.dependencies import reach

_OFFERED, _TRIED, _EXAMPLES_TRIED, _NAMES_SHOWN, _NAMES_LISTED = 3, 12, 4, 4, 20
# A known step is suggested for an unknown one only if its similarity score is at least this share of the best usable
# suggestion's score.
_WORTH_ADDING = 0.65
# A built-in Given ("the <input> is <value>") for an input that no other step uses is suggested only if its similarity
# score is at least this, which is close enough to look like a misspelling.
_SURE = 0.75
_JUST_USED = 1.4
# Advise only on a scenario's first `_LONGEST_STORY` steps, and on at most `_MOST_ADVISED` faulty ones. Trying a
# suggestion reruns the steps before it, so the work grows with the square of the scenario's length.
_LONGEST_STORY, _MOST_ADVISED = 60, 10
_PLAIN_VALUE = re.compile(
    r"(?i)(?!the chance|it is (?:not )?always).+? (?:is|are|plays?) (?:[a-z]+ed|(?:\d+ [a-z]+ )?[a-z]+(?: [a-z]+)+)"
)
# A message that quotes three words or more has taken a piece of prose for a name or a value.
_QUOTES_PROSE = re.compile(r'"(?:[^" ,]+ ){2,}[^"]+"')
_REFUSAL = "that is illegal"
_FORBIDDING = re.compile(r"(?i)\b(?:not allowed|refused|forbidden|illegal|impossible|cannot|can't|may not)\b")
_CHANCE = 'Write "the chance that the <rule> is <value> is 1/6", with one rule and one of its outcomes.'
_NOTHING_NEAR = {
    "given": "No input has those words. If they only set the scene, move them to the scenario's description.",
    "when": "No move has those words. A Given says how things stand, and a Then asks a rule what follows.",
    "then": "No rule has those words. Every game has `Then the <rule> is <value>`.",
}


def with_advice(
    known: Vocabulary,
    ruleset: Ruleset,
    steps: Sequence[Step],
    bound: Sequence[Action | Mistake],
    example: Example | None,
) -> list[Action | Mistake]:
    """The same, with advice for each unknown step. Later steps are tried as if the first advice had been taken."""
    kinds = accumulate((step.kind for step in steps), lambda before, kind: kind or before, initial="given")
    steps = [replace(step, kind=kind) for step, kind in zip(steps, islice(kinds, 1, None), strict=True)]
    faulty = [(n, each) for n, each in enumerate(bound[:_LONGEST_STORY]) if isinstance(each, Mistake)][:_MOST_ADVISED]
    unknown = {n: _as_unknown(known, steps[n], each) for n, each in faulty if _is_unknown(known, steps[n], each)}
    if not unknown:
        return [*bound]
    touched, mended, advice = in_play(known, bound), [*bound], dict[int, str]()

    def near(step: Step) -> list[NearMiss]:
        return known.near_misses.of(tidy(step.text), step.kind, touched)

    guessed = (miss for n in unknown if steps[n].kind != "given" for miss in near(steps[n])[:2])
    touched |= inputs_behind(known.system.worked_out, {name for miss in guessed for name in _inputs_of(known, miss)})
    for index in unknown:
        step, story = steps[index], Rehearsal(known.nouns, ruleset, [*zip(steps, mended, strict=True)][:index])
        is_certain = all(isinstance(bound[n], Action) or steps[n].kind == "then" for n in range(index))
        # A Then is most likely about what the last move worked out.
        played = [part for action in mended[:index] for part in parts_of(action) if isinstance(part, PlayMove)][-1:]
        rules = (rule for each in played for rule in (each.move.rule, *each.move.rolls.values()))
        just_set = (name for each in played for name in each.plan.set_by[each.move.name])
        just_used = {*just_set, *(rule.name for rule in reach(known.system, rules))} if step.kind == "then" else set()
        misses = sorted(
            (m._replace(score=m.score * (_JUST_USED if m.wording.about[0] in just_used else 1)) for m in near(step)),
            key=lambda each: -each.score,
        )
        offers = [*_offers(known, story, step, misses, touched, is_certain=is_certain)]
        has_moves = any(isinstance(part, PlayMove) for action in mended for part in parts_of(action))
        if has_moves and step.kind == "when":
            offers = [each._replace(text="Given " * isinstance(each.action, Give) + each.text) for each in offers]
        advice[index] = _CHANCE if step.text.lower().startswith("the chance ") else _in_words(offers, step.kind)
        hints = dict.fromkeys(hint for each in offers if each.text in advice[index] for hint in each.hints)
        advice[index] = " ".join([unknown[index].problem.advice, advice[index], *hints]).strip()
        mended[index] = next((each.action for each in offers[:1] if each.tried.outcome != "stopped"), mended[index])
    foresight = Foresight(known, ruleset, steps, mended, {steps[index].line for index in unknown})
    for index in (each for each in unknown if steps[each].line in foresight.needless):
        advice[index] = f"No Then needs this step, so you can leave it out. {advice[index]}"
    if to_do := foresight.to_do():
        advice[max(unknown)] += f"\nOnce these steps are known, there is more to do.\n{to_do}"
    elif shortfall := foresight.shortfall():
        advice[max(unknown)] += f"\n{shortfall}"
    advice[min(unknown)] += f"\n`aswritten list {known.system.name} WORD` shows the steps that have a word."
    if example:
        # While a Then is unknown, only the scenario that is shown can tell which of the known steps it would use.
        in_doubt = bound if any(steps[n].kind == "then" for n in unknown) else ()
        advice[max(unknown)] += f"\n{precedent(known, ruleset, example, mended, in_doubt)}".rstrip()
    for index in unknown if example and holds_the_adapter(example.feature.path, known.system) else ():
        if code := phrase_to_paste(known.nouns, steps[index].kind, tidy(steps[index].text)):
            advice[index] += f"\nOr paste into the adapter: {code}"
    return [Mistake(unknown[n].problem.message, advice[n]) if n in unknown else each for n, each in enumerate(bound)]


def _is_unknown(known: Vocabulary, step: Step, mistake: Mistake) -> bool:
    """Any sentence with "is" or "plays" has the form of a plain step. If it has many words, it was not meant as one."""
    if isinstance(mistake, UnknownStep) or step.table or len(step.text) > limits.STEP_CHARACTERS:
        return isinstance(mistake, UnknownStep)
    if not (_PLAIN_VALUE.fullmatch(tidy(step.text)) or _QUOTES_PROSE.search(mistake.problem.message)):
        return False
    if step.kind == "when":
        return True
    nearest = known.near_misses.of(tidy(step.text), step.kind, set())[:1]
    return any(not each.wording.is_plain for each in nearest)


def _as_unknown(known: Vocabulary, step: Step, mistake: Mistake) -> Mistake:
    """A list of an input's fields or a game's moves is no help with a sentence that never meant to name one."""
    return known.no_such_step(step.text) if mistake.problem.advice.startswith("Choose from") else mistake


def in_play(known: Vocabulary, bound: Sequence[Action | Mistake]) -> set[str]:
    """The inputs that the story gives or reads, and the rules and moves that take one of those."""
    parts = [part for action in bound for part in parts_of(action)]
    names = {path[0] for part in parts if isinstance(part, Give) for path in part.inputs}
    names = inputs_behind(known.system.worked_out, names | {name for part in parts for name in part.reads})
    return names | {name for name, rule in known.nouns.rules.items() if not names.isdisjoint(rule.inputs.fields)}


def _inputs_of(known: Vocabulary, miss: NearMiss) -> Iterable[str]:
    rule = known.nouns.rules.get(miss.wording.about[0])
    return rule.inputs.fields if rule else miss.wording.about


class _Offer(NamedTuple):
    """`hints` say what can fill each blank that is left in the text."""

    text: str
    action: Action
    tried: Tried
    hints: tuple[str, ...] = ()


def _offers(
    known: Vocabulary, story: Rehearsal, step: Step, misses: Sequence[NearMiss], touched: set[str], *, is_certain: bool
) -> Iterator[_Offer]:
    """The nearest steps. After an unknown step the values are a guess, so it is no matter if one then fails."""
    seen, first, working = set[object](), 0.0, 0
    refusal = known.bind("then", _REFUSAL) if step.kind == "then" and _FORBIDDING.search(step.text) else None
    if isinstance(refusal, Action) and (tried := story.tried(step, refusal)).outcome == "works":
        yield _Offer(_REFUSAL, refusal, tried)
        return
    for miss in misses[:_TRIED]:
        if working == _OFFERED or miss.score < first * _WORTH_ADDING:
            return
        is_idle = miss.wording.is_plain and miss.wording.keyword == "given" and touched.isdisjoint(miss.wording.about)
        is_a_rule = miss.wording.about[0] in known.nouns.rules
        offer = None if is_idle and miss.score < _SURE else _tried(known, story, step, miss)
        is_telling = not (seen or (miss.wording.is_plain and not is_a_rule) or (offer and offer.tried.needs))
        if offer and offer.tried.outcome == "stopped" and not is_telling:
            continue
        # Skip a built-in (plain) step if a step for the same rule or input, with the same values, is already offered.
        same = (miss.wording.about, frozenset(miss.values.values()))
        if offer and offer.text not in seen and not (miss.wording.is_plain and same in seen):
            seen |= {offer.text, same}
            if offer.tried.outcome == "fails" and (offer.tried.needs or not is_certain):
                offer = offer._replace(tried=Tried("works", needs=offer.tried.needs))
            first = first or miss.score * (offer.tried.outcome != "stopped")
            working += offer.tried.outcome == "works"
            yield offer


def _tried(known: Vocabulary, story: Rehearsal, step: Step, miss: NearMiss) -> _Offer | None:
    """None if the step is no use. A blank that the writer has no value for is tried with a few."""
    empty, offer = [blank for blank in miss.wording.blanks if blank not in miss.values], None
    choices = {blank: [*dict.fromkeys(blank.names.values())] for blank in empty if not blank.takes_numbers}
    few = {blank: f"<{listed(names, 'or')}>" for blank, names in choices.items() if 1 < len(names) <= _NAMES_SHOWN}
    many = {blank: names for blank, names in choices.items() if _NAMES_SHOWN < len(names) <= _NAMES_LISTED}
    hints = tuple(f"<{spoken(blank.name)}> can be {listed(names, 'or')}." for blank, names in many.items())
    text = miss.wording.filled(miss.values | few)
    for values in islice(product(*(blank.examples for blank in empty)), _EXAMPLES_TRIED):
        action = known.bind(step.kind, miss.wording.filled(miss.values | dict(zip(empty, values, strict=True))))
        if isinstance(action, Action) and not (action.asserts and is_slow(action, story.state.ruleset)):
            offer = _Offer(text, action, story.tried(step, action), hints)
            if offer.tried.outcome != "stopped":
                return offer._replace(tried=Tried("works")) if empty else offer
    return offer


def _in_words(offers: Sequence[_Offer], kind: str) -> str:
    """The steps that work. If the nearest of all does not, it is named first, with the reason."""
    working = [
        f'"{each.text}"{_if_given(each) * bool(n)}' for n, each in enumerate(offers) if each.tried.outcome == "works"
    ]
    if not offers or (tried := offers[0].tried).outcome == "works":
        return f"Did you mean {listed(working, 'or')}?" if offers else _NOTHING_NEAR[kind]
    but = "but it would fail, since" if tried.outcome == "fails" else "but here"
    others = f" Or did you mean {listed(working[: _OFFERED - 1], 'or')}?" if working else ""
    return f'The nearest step is "{offers[0].text}", {but} {tried.why}{others}'


def _if_given(offer: _Offer) -> str:
    """What a Then lacks. For the nearest step, that is said once for the whole story."""
    names = dict.fromkeys(spoken(path[0]) for path in offer.tried.needs if offer.action.asserts)
    return f" (given the {listed(names)})" if names else ""
