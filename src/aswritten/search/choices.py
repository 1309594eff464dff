"""How the best choices differ between two lists of answers."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from aswritten.dice.steps import STATE
from aswritten.search.answer_lists import AnswerList, KeptAnswer
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import Fields
from aswritten.values.verdicts import Decision, move_of
from aswritten.values.wording import show


class Move(NamedTuple):
    """A change in someone's best choice. `cases` counts the cases that show it, and `inputs` is an example."""

    who: str
    cases: int
    inputs: Mapping[str, object]
    before: Decision
    after: Decision


class Certainty(NamedTuple):
    """An option that, wherever the choice matters, is always among the best or (`always` is False) never is."""

    who: str
    option: object
    always: bool


class ChoiceChanges(NamedTuple):
    moves: tuple[Move, ...] = ()
    now_certain: tuple[Certainty, ...] = ()


def is_of_a_scene(decision: Decision) -> bool:
    return isinstance(decision.state, Fields) and decision.state.class_name == STATE


def moment_of(decision: Decision, lexicon: Lexicon, unchanging: Container[str] = ()) -> str:
    """Where in a process a choice is made, in words. The parts of a scene's state in `unchanging` are left out."""
    if is_of_a_scene(decision):
        state = lexicon.inputs({name: value for name, value in _parts(decision.state, "") if name not in unchanging})
    else:
        state = lexicon.value("state", decision.state)
    after = f"after {show(decision.after)}" if decision.after else ""
    return ", ".join(filter(None, ["state " * (state == str(decision.state)) + state, after]))


def unchanging_in(decisions: Sequence[Decision]) -> set[str]:
    """The parts of the state that are the same at all of several decisions."""
    same = set.intersection(*({*_parts(each.state, "")} for each in decisions)) if decisions[1:] else set()
    return {name for name, _ in same}


def _parts(value: object, name: str) -> Iterator[tuple[str, object]]:
    """Each number or name in a state, under a name such as "foe 2's hp"."""
    if isinstance(value, Fields):
        for key, each in value.items:
            yield from _parts(each, f"{name}'s {key}" if name else key)
    elif isinstance(value, tuple) and value and isinstance(value[0], Fields):
        for place, each in enumerate(value, 1):
            yield from _parts(each, f"{name.removesuffix('s')} {place}")
    else:
        yield name, value


def choice_changes(
    before: AnswerList,
    after: AnswerList,
    differing: Mapping[tuple[int, int], int],
    inputs_of: Callable[[tuple[int, int]], Mapping[str, object]],
) -> ChoiceChanges:
    """`differing` has each pair of positions whose answers differ, with its number of cases."""
    counts, first = Counter[str](), dict[str, Move]()
    for pair, cases in differing.items():
        earlier = {(was.who, was.state, was.after): was for was in _decisions(before.different[pair[0]])}
        moved = {}
        for now in _decisions(after.different[pair[1]]):
            was = earlier.get((now.who, now.state, now.after))
            if was and now.who not in moved and set(was.best).isdisjoint(now.best):
                moved[now.who] = cases
                if now.who not in first or (now.in_first_round and not first[now.who].after.in_first_round):
                    first[now.who] = Move(now.who, 0, inputs_of(pair), was, now)
        counts.update(moved)
    already = certainties(before.different)
    return ChoiceChanges(
        tuple(move._replace(cases=counts[who]) for who, move in first.items()),
        tuple(each for each in certainties(after.different) if each not in already),
    )


def _decisions(answer: KeptAnswer) -> tuple[Decision, ...]:
    return getattr(answer.verdict, "decisions", ())


def certainties(answers: Iterable[KeptAnswer]) -> list[Certainty]:
    seen: dict[tuple[str, object], set[bool]] = {}
    for decision in (decision for answer in answers for decision in _decisions(answer)):
        # Skip a decision in which all options are equally good, as when play is won or lost whatever is chosen.
        offered, best = ({move_of(each): None for each in options} for options in (dict(decision.worth), decision.best))
        for move in offered if len(best) < len(offered) else ():
            seen.setdefault((decision.who, move), set()).add(move in best)
    found = [Certainty(who, option, *is_best) for (who, option), is_best in seen.items() if len(is_best) == 1]
    return sorted(found, key=lambda each: not each.always)
