"""Mismatches grouped into findings, such as a run of rolls, or several cases that go wrong in the same way."""

import itertools
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

from aswritten.basics.names import counted, listed
from aswritten.conformance.plays import Play
from aswritten.conformance.protocol import Reply, agrees
from aswritten.conformance.readings import Answered
from aswritten.conformance.results import Finding
from aswritten.core.rules import AnyRule
from aswritten.search.answers import Case
from aswritten.search.stored_cases import from_json
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import fields_of, grouped
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import plain, show

_WIDEST_VALUE = 200
_RUNS_NAMED = 4
_FEWEST_FOR_A_PATTERN = 3


def findings(
    rule: AnyRule, lexicon: Lexicon, answered: Sequence[Answered], wrong: Sequence[Answered], authority: str
) -> list[Finding]:
    """The mismatches, grouped and put into words, largest group first.

    `authority` is what the words call the right answer's source: the book, the table or the house rule.
    """
    by_case = grouped((play.case, (play, reply)) for play, reply in wrong)
    plays = grouped((play.case, play) for play, _ in answered if play.case in by_case)
    teller = _Teller(rule, lexicon, authority)
    alike = grouped((teller.tell(plays[case], by_case[case]), case) for case in by_case)
    found = []
    for words, cases in alike.items():
        heading = _heading(lexicon, rule.inputs.named(cases[0]))
        sentence = f"{heading}: {words}" if heading else words
        if cases[1:]:
            shared = lexicon.inputs(_shared(rule, cases))
            sentence += f". So too in {counted(len(cases) - 1, 'more case')}" + (f" with {shared}" if shared else "")
        found.append(Finding(f"{sentence[0].upper()}{sentence[1:]}.", sum(len(by_case[case]) for case in cases)))
    return sorted(found, key=lambda finding: -finding.mismatches)


def pattern(rule: AnyRule, lexicon: Lexicon, answered: Sequence[Answered], wrong: Sequence[Answered]) -> str:
    """What all the mismatches have in common, such as one column of a table. It points to the cause."""
    cases = [*dict.fromkeys(play.case for play, _ in wrong)]
    if len(cases) < _FEWEST_FOR_A_PATTERN:
        return ""
    everywhere = _shared(rule, [*dict.fromkeys(play.case for play, _ in answered)])
    shared = {name: value for name, value in _shared(rule, cases).items() if name not in everywhere}
    said = [f"What all the mismatches share: {lexicon.inputs(shared)}."] if shared else []
    gaps = {_gap(play.verdict, reply) for play, reply in wrong}
    if len(gaps) == 1 and (gap := gaps.pop()):
        said.append(f"Where it differs, the program is always {abs(gap):,} too {'high' if gap > 0 else 'low'}.")
    return " ".join(said)


def _gap(verdict: Any, reply: Reply) -> int | None:
    return reply.said - verdict if reply.kind == "value" and type(verdict) is type(reply.said) is int else None


def _flat(values: Mapping[str, object], prefix: str = "") -> dict[str, object]:
    """The inputs, with each field of a record listed as an input of its own."""
    flat: dict[str, object] = {}
    for name, value in values.items():
        fields = fields_of(value)
        flat |= {prefix + name: value} if fields is None else _flat(fields, f"{prefix}{name}.")
    return flat


def _shared(rule: AnyRule, cases: Sequence[Case]) -> dict[str, object]:
    shared = _flat(rule.inputs.named(cases[0]))
    for case in cases[1:]:
        if not shared:
            break
        other = _flat(rule.inputs.named(case))
        shared = {name: value for name, value in shared.items() if name in other and other[name] == value}
    return shared


def _heading(lexicon: Lexicon, inputs: Mapping[str, object]) -> str:
    """The inputs in words. A value such as Excellent goes without its input's name, unless two inputs could have it."""
    kinds = Counter(map(type, inputs.values()))
    return ", ".join(
        lexicon.value(name, value)
        if isinstance(value, Enum) and kinds[type(value)] == 1
        else lexicon.inputs({name: value})
        for name, value in inputs.items()
    )


class _Teller:
    def __init__(self, rule: AnyRule, lexicon: Lexicon, authority: str) -> None:
        self._rule, self._lexicon, self._authority = rule, lexicon, authority

    def tell(self, plays: Sequence[Play], wrong: Sequence[Answered]) -> str:
        """What goes wrong in one case."""
        play, reply = wrong[0]
        if not (play.dice or play.choices):
            return self._contrast(play, reply)
        contrasts = grouped((self._contrast(*pair), pair[0]) for pair in wrong)
        if len(wrong) == len(plays) and len(contrasts) == 1:
            return f"in every play {self._contrast(play, reply)}"
        if all(len(each.dice) == 1 and type(each.dice[0]) is int and not each.choices for each in plays):
            if words := self._against_a_threshold(plays, wrong):
                return words
            words, told = next(iter(contrasts.items()))
            opening, more = f"on a roll of {_runs(told)}", len(wrong) - len(told)
        else:
            words, more = self._contrast(play, reply), len(wrong) - 1
            parts = [f"rolling {show(play.dice)}"] * bool(play.dice)
            opening = " and ".join(parts + [f"choosing {show(play.choices)}"] * bool(play.choices)) + ","
        return f"{opening} {words}" + (f" (and {counted(more, 'more play differs', 'more plays differ')})" * bool(more))

    def _against_a_threshold(self, plays: Sequence[Play], wrong: Sequence[Answered]) -> str:
        """Words for a mismatch in a roll that passes from some number up, or up to some number."""
        if self._rule.name in self._lexicon.words or any(type(play.verdict) is not bool for play in plays):
            return ""
        if any(reply.kind != "value" or type(reply.said) is not bool for _, reply in wrong):
            return ""
        passing, failing = (_totals([play for play in plays if play.verdict is side]) for side in (True, False))
        # Name a threshold only if a passing total and a failing one are neighbours. Otherwise the threshold could lie
        # among totals that the program declined.
        if passing and failing and passing[0] == failing[-1] + 1:
            needs = str(passing[0])
        elif passing and failing and passing[-1] + 1 == failing[0]:
            needs = f"{passing[-1]} or less"
        else:
            return ""
        by_answer = grouped(("passes" if reply.said else "fails", play) for play, reply in wrong)
        does = listed(f"{verb} a roll of {_runs(some)}" for verb, some in by_answer.items())
        return f"the program {does}, and {self._authority} needs {needs}"

    def _contrast(self, play: Play, reply: Reply) -> str:
        expected, got, name = play.verdict, self._understood(reply), self._rule.name
        ours, theirs = fields_of(expected), fields_of(got)
        if ours and theirs and type(expected) is type(got) is not NoValue:
            differing = [field for field in ours if ours[field] != theirs[field]]
            right, said = (self._lexicon.inputs({f: side[f] for f in differing}) for side in (ours, theirs))
        elif got is _UNKNOWN:
            # Show both as JSON, since the program's answer may be right and only written in the wrong form.
            right = show(expected) if isinstance(expected, NoValue) else _as_json(plain(expected))
            said = _as_json(reply.said)
        else:
            right, said = self._lexicon.verdict(name, expected), self._lexicon.verdict(name, got)
        return f"the program says {said}, and {self._authority} says {right}"

    def _understood(self, reply: Reply) -> object:
        """The game's own value for what the program said, if it has one."""
        if reply.kind == "illegal":
            return reply.verdict
        try:
            value = from_json(self._rule.result, reply.said)
        # Building the game's record from the program's answer runs the game's own code, which may raise anything.
        except Exception:
            return _UNKNOWN
        return value if agrees(value, reply) else _UNKNOWN


_UNKNOWN = object()


def _as_json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDEST_VALUE else text[:_WIDEST_VALUE] + "…"


def _totals(plays: Sequence[Any]) -> list[int]:
    return sorted(play.dice[0] for play in plays)


def _runs(plays: Sequence[Play]) -> str:
    """Such as "3, 7 to 9 or 12"."""
    totals = _totals(plays)
    runs = [[n for _, n in run] for _, run in itertools.groupby(enumerate(totals), lambda pair: pair[1] - pair[0])]
    named = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs[:_RUNS_NAMED]]
    others = sum(map(len, runs[_RUNS_NAMED:]))
    return listed([*named, counted(others, "other")] if others else named, "or")
