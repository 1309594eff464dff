"""An impact in a few sentences, fit to read aloud. The terminal, Markdown and the site all show these."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

from aswritten.basics.names import counted, headline, listed, slug, spoken
from aswritten.house_rules.house_rule import HouseRuleRef
from aswritten.house_rules.impact import Impact, MoveWords, SituationChange, ValueChange
from aswritten.house_rules.in_play import left_otherwise, move_in_words
from aswritten.search.answer_lists import DEFECT
from aswritten.search.cases import CUT_SHORT
from aswritten.search.choices import is_of_a_scene, moment_of
from aswritten.search.comparison import Comparison, biggest_move
from aswritten.values.intervals import Interval, chance_within, lengths_surely_differ, rough_of, surely_differ
from aswritten.values.lexicon import Lexicon
from aswritten.values.outcomes import chance_of, is_among
from aswritten.values.plain_data import Fields, Member, fields_of
from aswritten.values.verdicts import NEVER_ENDS, NoValue, Odds, Rough, outcomes_of
from aswritten.values.wording import decimal, in_order, percent, percent_in, show

NOT_CHECKED = "This house rule is only words. It is published, and not checked."
_CHOICES_SHOWN, _LONGEST_SITUATION = 3, 100
_VALUES_SHOWN, _SITUATIONS_SHOWN, _USUAL_SHOWN, _RULES_SHOWN, _OUTCOMES_SHOWN, _NAMES_SHOWN = 6, 6, 4, 3, 3, 3


class Summary(NamedTuple):
    """Three paragraphs: what is set, what that does in particular situations, and how far it reaches."""

    settings: list[str]
    situations: list[str]
    extent: list[str]


def title_of(impact: Impact) -> str:
    return f"{impact.house_rules[0].title} ({impact.system.title})"


def summary(impact: Impact, rest: str = "--verbose lists them.") -> Summary:
    """Put an impact into words. `rest` is the sentence that tells the reader where to find the details."""
    settings = [
        *(value_sentence(value, impact.lexicon) for value in impact.values),
        *impact.circumstances,
        *impact.additions,
    ]
    for rule in impact.replaced:
        settings += impact.sentences.get(rule) or [f"{headline(rule.name)} is worked out in a new way."]
    texts = [" ".join(rule.text.split()) for rule in impact.house_rules if rule.text]
    if impact.house_rules and all(rule.is_prose for rule in impact.house_rules) and not settings:
        return Summary([*texts, *impact.promises], [], [NOT_CHECKED])
    settings = [*texts[: len(impact.house_rules) == 1], *_first(settings, _VALUES_SHOWN, "change"), *impact.promises]
    if impact.overridden_by:
        settings.append(f"It gives way to {_some(impact.overridden_by)} where both set one thing.")
    watched = [each for each in impact.situations if each.watched]
    others = [each for each in impact.situations if not each.watched]
    # Show one situation for each rule before a second one for any rule.
    others.sort(
        key=lambda each: (
            each.is_illegal_throughout,
            [other.rule for other in impact.situations[: impact.situations.index(each)]].count(each.rule),
        )
    )
    leading = watched + others[: max(_USUAL_SHOWN - len(watched), 0 if any(w.changed for w in watched) else 1)]
    leading.sort(key=lambda each: each.is_illegal_throughout)
    situations = [situation_sentence(each, impact.lexicon, impact.moves) for each in leading]
    return Summary(
        settings, _first(situations, _SITUATIONS_SHOWN, "watched situation"), [*_extent(impact, leading, rest)]
    )


def _first(lines: list[str], most: int, noun: str) -> list[str]:
    return (
        lines if len(lines) <= most else [*lines[: most - 1], f"And {counted(len(lines) - most + 1, f'more {noun}')}."]
    )


def _some(house_rules: Sequence[HouseRuleRef]) -> str:
    names = [rule.name for rule in house_rules]
    return listed(
        names if len(names) <= _NAMES_SHOWN else [*names[: _NAMES_SHOWN - 1], f"{len(names) - _NAMES_SHOWN + 1} more"]
    )


def _extent(impact: Impact, leading: Sequence[SituationChange], rest: str) -> Iterator[str]:
    holes = sorted(impact.holes, key=lambda each: (not each.is_a_new_fault, not each.is_sure, not each.is_opened))
    yield from _first([each.words for each in holes], _CHOICES_SHOWN, "hole")
    if any(each.is_a_new_fault for each in holes):
        yield f"A new fault cannot be accepted. `aswritten holes {impact.system.name}` gives the story that reaches it."
    order = [each.rule for each in leading]
    changes = sorted(impact.changes, key=lambda c: order.index(c.rule) if c.rule in order else len(order))
    told = [change for change in changes if change.rule in order or change.rule in impact.replaced][:_RULES_SHOWN]
    yield from (f"{headline(change.rule.name)}: {extent_sentence(change)}" for change in told)
    for change in (each for each in changes if each.rule in impact.replaced):
        if low := change.below_zero:
            name, value = headline(change.rule.name), impact.lexicon.value(change.rule.name, low.after)
            yield f"{name} now goes below 0, such as to {value}. To stop it at 0, put its formula inside max(…, 0)."
    of_choices = [
        f"{headline(each.rule.name)}: {words}"
        for each in changes
        for words in choice_sentences(each, impact.lexicon, brief=True)
    ]
    yield from _first(of_choices, _CHOICES_SHOWN, "finding")
    if impact.changes_nothing and impact.comparisons:
        sampled = [spoken(each.rule.name) for each in impact.comparisons if each.method == "sampled"]
        doubt = f"No change was found, but only a sample was tried for {listed(sampled[:_NAMES_SHOWN])}."
        cut = f", {CUT_SHORT}" if any(each.cut for each in impact.comparisons) else ""
        yield doubt if sampled else f"No answer changes. Every situation was tried, roll by roll{cut}."
    elif impact.changes_nothing and (impact.values or impact.replaced):
        yield "No answer changes, since no rule uses what it sets."
    elif not changes and any(each.changed for each in impact.past_range):
        yield "Answers change only past the ranges that the game declares, where play can still go."
    for each in impact.past_range:
        if each.new_crash is not None:
            where = f"past its ranges, where play can still go, as with {impact.lexicon.inputs(each.new_crash)}"
            yield f"{headline(each.rule.name)} now crashes or meets a limit {where}."
    if impact.meets:
        yield f"This is with {_some(impact.meets)} in force."
    more = []
    if failing := len({result.example.scenario for result in (*impact.broken, *impact.lost)}):
        more.append(f"{failing:,} of the book's scenarios no longer hold{'s' if failing == 1 else ''}")
    if smaller := len(changes) - len(told):
        more.append(f"{counted(smaller, 'smaller rule')} change{'s' if smaller == 1 else ''} too")
    if more:
        yield f"{', and '.join(more)}. {rest}"
    if unsure := [each for each in impact.unchanged if each.method == "sampled" and not impact.changes_nothing]:
        yield f"No change was found in {counted(len(unsure), 'rule')} that could only be sampled."


def extent_sentence(change: Comparison) -> str:
    what = "the odds change" if change.swing else "the answer changes"
    kinds = {what: change.differing, "only the length changes": change.other_length}
    kinds["only what each roll gives changes"] = change.other_rolls
    (first, count), *others = [(words, count) for words, count in kinds.items() if count]
    also = "".join(f", {words.removesuffix(' changes')} in {more:,}" for words, more in others)
    worth = "Every one was tried" if change.method == "exhaustive" else "That is only a sample"
    doubts = [f"In {change.rough:,} the odds are not exact, so a small change may not show"] * bool(change.rough)
    worth = (
        ". ".join(doubts + [f"{change.unanswered:,} more could not be worked out"] * bool(change.unanswered)) or worth
    )
    cut = f", {CUT_SHORT}" if change.cut else ""
    return f"{first} in {count:,} of {_compared(change)}{also}. {worth}{cut}."


def _compared(comparison: Comparison) -> str:
    """The total that a count of changes is out of. Illegal cases are left out, as they would make it look rare."""
    noun = "legal situation" if comparison.illegal else "situation"
    return counted(comparison.cases - comparison.illegal - comparison.unanswered, noun)


def choice_sentences(change: Comparison, lexicon: Lexicon, *, brief: bool = False) -> Iterator[str]:
    """If `brief`, a situation with many inputs is left for the details."""
    doubt = "" if change.method == "exhaustive" else ", in the situations sampled"
    for who, option, always in change.choices.now_certain:
        yield f"{show(option)} is now {'always' if always else 'never'} worth taking for the {who}{doubt}."
    for who, count, inputs, was, now in change.choices.moves:
        best = " → ".join(listed(map(show, each.best), "or") for each in (was, now))
        # A scene's first choice is made in the state that its inputs give, so there is no need to describe the moment.
        is_first = is_of_a_scene(now) and now.in_first_round and not now.after
        where = "; ".join(filter(None, [lexicon.inputs(inputs), "" if is_first else moment_of(now, lexicon)]))
        is_long = len(inputs) > _NAMES_SHOWN or len(where) > _LONGEST_SITUATION
        example = f"such as {best}" if brief and is_long else f"as with {where}: {best}"
        yield f"the {who}'s best choice moves in {counted(count, 'situation')}, {example}."


def share(comparison: Comparison) -> str:
    worth = "proved: every one was tried" if comparison.method == "exhaustive" else "sampled"
    worth += f", and not exact in {comparison.rough:,}" if comparison.rough else ""
    worth += f", {CUT_SHORT}" if comparison.cut else ""
    return f"{comparison.differing or comparison.changed:,} of {_compared(comparison)} ({worth})"


def value_sentence(value: ValueChange, lexicon: Lexicon) -> str:
    name = headline(value.parameter.name) + (
        f" for {', '.join(spoken(show(key)) for key in value.path)}" if value.path else ""
    )
    # Leave out the unit if the name has it already: "Most aspects is 7", not "7 aspects".
    measured = value.path[-1] if value.path and value.path[-1] in lexicon.units else value.parameter.name
    is_named = slug(lexicon.unit(str(measured), 1)) in str(measured)
    now = lexicon.value("" if is_named else str(measured), value.after)
    if value.before == value.after and value.parameter.kind == "ruling" and isinstance(value.after, Member):
        return f'{name} is pinned to the reading "{now}". {value.after.value}'
    if value.before == value.after:
        return f"{name} stays {now}."
    if value.parameter.kind == "ruling" and isinstance(value.after, Member):
        return f'{name} is read as "{now}", not "{show(value.before)}". {value.after.value}'
    if isinstance(value.before, NoValue):
        return f"{name} is {now}, where the book does not say."
    return f"{name} is {now}, not {lexicon.value('', value.before)}."


def situation_sentence(situation: SituationChange, lexicon: Lexicon, moves: Mapping[str, MoveWords]) -> str:
    name, move = situation.rule.name, moves.get(situation.rule.name)
    title = (
        situation.title
        or (move and move_in_words(name, move, situation.inputs, lexicon))
        or headline(situation.rule.name) + (f" with {lexicon.inputs(situation.inputs)}" if situation.inputs else "")
    )
    before, after = situation.before, situation.after
    if too_big := [each.reason for each in (before, after) if isinstance(each, NoValue) and each == DEFECT]:
        return f"{title}: too big to compare, since {too_big[0]}"
    if rough := max(filter(None, map(rough_of, (before, after))), key=lambda each: each.error, default=None):
        return f"{title}: {_roughly_moved(situation, rough, lexicon)}"
    if move and situation.changed and {type(before), type(after)}.isdisjoint((Odds, NoValue)):
        left = left_otherwise("" if fields_of(after) else move.leaves, before, after, lexicon)
        return f"{title}: that now leaves {'; '.join(left)}"
    if Odds not in (type(before), type(after)):
        said = moved(before, after, lexicon, name) if situation.changed else f"still {lexicon.value(name, after)}"
        return f"{title}: {said}"
    lengths = [side.rounds if isinstance(side, Odds) else None for side in (before, after)]
    parts = [_odds_moved(before, after, situation.outcome, lexicon, name)]
    if lengths[0] != lengths[1]:
        was, now = _told_apart(lengths, lambda rounds, digits: "?" if rounds is None else f"{float(rounds):.{digits}f}")
        parts.append(
            f"lasts {was} → {now} rounds" if None not in lengths else f"lasts {now} rounds" if lengths[1] else ""
        )
    elif situation.changed and outcomes_of(before) == outcomes_of(after):
        parts.append("but on different rolls")
    return f"{title}: {', '.join(filter(None, parts))}"


def _roughly_moved(situation: SituationChange, rough: Rough, lexicon: Lexicon) -> str:
    """Figures that differ by no more than their error are not shown as a change."""
    sides, name = (situation.before, situation.after), situation.rule.name

    def chances(outcome: object) -> list[Interval]:
        return [chance_within(side, partial(is_among, wanted=outcome)) for side in sides]

    differ, outcomes = surely_differ(*sides), outcomes_of(situation.after)
    widest = (biggest_move(*sides) or ())[:1] if differ else ()
    moving = [each for each in situation.outcome if not differ or Interval.is_apart_from(*chances(each))]
    outcome = next(iter([*moving, *widest]), max(outcomes, key=outcomes.__getitem__))
    was, now = (percent_in(side, each.found) for side, each in zip(sides, chances(outcome), strict=True))
    if was == now and differ and rough.method == "bounded":
        was, now = _told_apart([each.found for each in chances(outcome)], lambda c, n: f"{decimal(100 * c, n)}%")
    parts = [f"{lexicon.value(name, outcome)} " + (f"{was} → {now}" if differ else f"{now}, with no change to be seen")]
    if lengths_surely_differ(*sides):
        parts.append("lasts {} → {} rounds".format(*(decimal(getattr(side, "rounds"), 1) for side in sides)))  # noqa: B009
    error = f", to within {decimal(100 * rough.error, 1, up=True)} points" * (rough.method == "estimated")
    return f"{', '.join(parts)} ({rough.method}{error})"


def moved(before: object, after: object, lexicon: Lexicon, name: str) -> str:
    """Such as "5 → 2 dice". For two records, only the fields that differ are given."""
    if isinstance(before, Fields) and isinstance(after, Fields) and before.class_name == after.class_name:
        pairs = [(was, now) for was, now in zip(before.items, after.items, strict=True) if was != now]
        return ", ".join(f"{spoken(key)} {_nested(was, now, lexicon, key)}" for (key, was), (_, now) in pairs)
    return f"{lexicon.value('' if type(after) is int else name, before)} → {lexicon.value(name, after)}"


def _nested(before: object, after: object, lexicon: Lexicon, name: str) -> str:
    said = moved(before, after, lexicon, "" if lexicon.unit(name, 2) == spoken(name) else name)
    return f"({said})" if isinstance(before, Fields | tuple | frozenset) else said


def _odds_moved(before: object, after: object, wanted: Sequence[object], lexicon: Lexicon, rule: str) -> str:
    sides = [outcomes_of(before), outcomes_of(after)]
    outcomes = in_order(sides[0].keys() | sides[1].keys())
    numbers = [outcome for outcome in outcomes if not isinstance(outcome, NoValue)]
    same = sides[0] == sides[1]
    if len(numbers) > _OUTCOMES_SHOWN and not wanted and all(type(outcome) is int for outcome in numbers):
        means = [
            sum(cast(int, o) * p for o, p in side.items()) if side.keys() <= set(numbers) else None for side in sides
        ]
        if means[0] != means[1] or same:
            was, now = _told_apart(means, lambda mean, digits: "" if mean is None else f"{float(mean):.{digits}f}")
            units = lexicon.value(rule, 0).removeprefix("0")
            now = f"{now}{units} on average" if now else show(after)
            return f"still {now}" if same else f"{was or show(before)} → {now}"
    moves = bool(wanted) and chance_of(before, wanted[0]) != chance_of(after, wanted[0])
    widest = biggest_move(before, after)
    likeliest = max(numbers or outcomes, key=lambda o: (o is True, max(side.get(o, 0) for side in sides)))
    outcome = wanted[0] if wanted and (moves or same) else widest[0] if widest and not same else likeliest
    if NEVER_ENDS in sides[1].keys() - sides[0].keys():
        outcome = NEVER_ENDS
    name = lexicon.value(rule, outcome)
    chances = [chance_of(side, outcome) for side in (before, after)]
    was, now = _told_apart(
        chances, lambda chance, digits: percent(chance) if digits == 1 else f"{float(chance):.{digits}%}"
    )
    if isinstance(before, NoValue):
        return f"{show(before)} → {name} {now}"
    return f"{name} still {now}" if same else f"{name} {was} → {show(after) if isinstance(after, NoValue) else now}"


def _told_apart(pair: Sequence[Any], word: Callable[[Any, int], str]) -> list[str]:
    """Two figures to one decimal place, or to a few more if it takes that to show that they differ."""
    wordings = [[word(figure, digits) for figure in pair] for digits in (1, 2, 3, 4)]
    return next((each for each in wordings if each[0] != each[1]), wordings[0])
