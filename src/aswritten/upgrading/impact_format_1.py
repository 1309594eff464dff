"""Comparing a house rule with an impact file in format 1, which held it against the bare book.

Such a file has one fingerprint for everything: the values, each rule's differing cases, and what each broken scenario
last asked. Its text says which rules and scenarios those were, and how many cases were tried. So the fingerprint can
be worked out again over just those, however the game has grown since. The text that is hashed must never change.
"""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.markdown import escaped
from aswritten.basics.names import counted, headline, spoken
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.house_rules.acceptance import Review
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.comparing import InForce, Request
from aswritten.house_rules.impact_files import EDITED, digest_lines, is_as_written, visible_lines
from aswritten.scenarios.features import Scenario
from aswritten.scenarios.results import Result
from aswritten.scenarios.runner import Run
from aswritten.search.answers import Case
from aswritten.search.cases import Cases, edge_sample
from aswritten.search.comparison import affordable
from aswritten.search.proof import SearchResult
from aswritten.values.domains import Product, Record
from aswritten.values.plain_data import RuleRef, grouped
from aswritten.values.verdicts import outcomes_of
from aswritten.values.wording import exact, short_digest, show

_COUNTED = re.compile(r"- (.+?)(?: is also moved by (.+)\. Together)?: ([\d,]+) of ([\d,]+) situations? \((\w+)")
_UNCHANGED = re.compile(r"- (.+?): (proved over|sampled,) ([\d,]+) cases?")
_ROWS = re.compile(r" \((\d+) of (\d+) rows\)$")
_STAMP = re.compile(r"<!-- aswritten impact, format 1, fingerprint (\w+)")


def is_in_format_1(text: str) -> bool:
    return bool(_STAMP.search(text))


class _Counted(NamedTuple):
    """A line such as "Chase: 416 of 704 situations (sampled)"."""

    rule: AnyRule | None
    name: str
    together: bool
    differing: int
    cases: int
    sampled: bool


class OldAcceptance:
    """`alone` is the change from the book to this house rule, and `table` has all of the game's house rules."""

    def __init__(self, alone: Change, table: InForce, text: str) -> None:
        stamp = _STAMP.search(text)
        if not (stamp and is_as_written(text)):
            raise Mistake(EDITED)
        self.alone, self.table, self.fingerprint = alone, table, stamp[1]
        self._sections: dict[str, list[str]] = {}
        for section in "\n".join(visible_lines(text)).split("\n## ")[1:]:
            heading, *lines = section.split("\n")
            self._sections[heading] = lines
        self._counted = [*self._read_counts()]
        alone.comparer.prepare(self._request(line, line.rule) for line in self._counted if line.rule)

    def _read_counts(self) -> Iterator[_Counted]:
        rules = {escaped(headline(name)): rule for name, rule in self.alone.system.as_published.rules.items()}
        for section in ("Answers that change", "With the other house rules"):
            for found in filter(None, map(_COUNTED.match, self._sections.get(section, ()))):
                differing, cases = (int(number.replace(",", "")) for number in found.group(3, 4))
                yield _Counted(rules.get(found[1]), found[1], bool(found[2]), differing, cases, found[5] == "sampled")
        for found in filter(None, map(_UNCHANGED.match, self._sections.get("Looked at, with no change found", ()))):
            yield _Counted(
                rules.get(found[1]), found[1], False, 0, int(found[3].replace(",", "")), found[2] == "sampled,"
            )

    def _request(self, line: _Counted, rule: AnyRule) -> Request:
        sample = min(line.cases, limits.SAMPLE_CASES) if line.sampled or rule.inputs.size > limits.PROOF_CASES else None
        return Request(
            rule,
            frozenset(),
            self.table if line.together else self.alone.after,
            Cases(rule.inputs, sample, edges=False),
        )

    def review(self) -> Review:
        review = Review([*self._other_settings()], [])
        facts = {f"sets {value.name} {exact(value.before)} {exact(value.after)}" for value in self.alone.values}
        for line in self._counted:
            if line.rule is None or self._takes_other_inputs(line, line.rule):
                review.uncompared.append(f"{line.name} has gone or takes other inputs, so it could not be compared.")
                continue
            differing = self._differing_as_counted(line, line.rule)
            if len(differing) != line.differing:
                was = counted(line.differing, "situation")
                review.differences.append(f"{line.name}: {was} changed when accepted, and {len(differing):,} now.")
            elif differing or line.together:
                digest = short_digest("\n".join(differing)) if differing else ""
                facts.add(f"{'together' if line.together else 'alone'} {line.rule.name} {digest}")
        review.differences.extend(self._newly_shared())
        if not (review.differences or review.uncompared):
            self._review_fingerprint(facts, review)
        return review

    def _takes_other_inputs(self, line: _Counted, rule: AnyRule) -> bool:
        """Whether a rule's inputs have changed. For a sampled rule, the file gives only their names, in its example."""
        if not line.sampled:
            return line.cases != rule.inputs.size
        lines = [text for section in self._sections.values() for text in section]
        smallest = (under for above, under in itertools.pairwise(lines) if above.startswith(f"- {line.name}: "))
        written = next(smallest, "") if line.differing else ""
        return bool(written) and any(f"{spoken(name)} " not in written for name in _names_in(rule.inputs))

    def _other_settings(self) -> Iterator[str]:
        now = [f"{value.name}: {show(value.before)} → {show(value.after)}" for value in self.alone.values]
        now = [escaped(text) for text in (*now, *(f"{rule.name}: new logic" for rule in self.alone.replaced))]
        was = [line[2:] for line in self._sections.get("What it sets", ()) if not line.startswith("- It gives way")]
        yield from (f"accepted: {text}" for text in was if text not in now)
        yield from (f"     now: {text}" for text in now if text not in was)

    def _differing_as_counted(self, line: _Counted, rule: AnyRule) -> list[str]:
        request = self._request(line, rule)
        differing = self._differing(request)
        if line.sampled and not differing:
            # Repeat the search as it was done for a format 1 file: if an evenly spread sample shows no difference, try
            # the cases that the house rules ask about, and inputs at the edges of their ranges.
            rulesets = [*map(self.alone.comparer.ruleset, (request.before, request.after))]
            count = affordable(rule, rulesets).sample or limits.SAMPLE_CASES
            named = (*self._asked_by_house_rules.get(rule.ref, ()), *edge_sample(rule.inputs, count))
            differing = self._differing(request._replace(cases=Cases(rule.inputs, 0, named=named)))
        return differing

    @cached_property
    def _asked_by_house_rules(self) -> dict[RuleRef, list[Case]]:
        asked: list[tuple[RuleRef, Case]] = []
        for house_rule in (rule for rule in self.alone.comparer.house_rules if rule in self.table):
            situations = [limit.situation for limit in house_rule.limits]
            asked += [(each.rule.ref, each.case) for each in situations]
            ruleset, system = self.alone.comparer.ruleset(frozenset([house_rule])), self.alone.system
            for example in (each for each in self.alone.examples if each.feature.house_rule == house_rule.name):
                result = Run(example, system, ruleset, under_other_rules=True).finish()
                asked += [(each.rule, system.askable(each.rule.name).case_of(each.case)) for each in result.asked]
        own = self.alone.system.as_published.rules
        return grouped((ref, case[: len(own[ref.name].inputs.fields)]) for ref, case in asked if ref.name in own)

    def _differing(self, request: Request) -> list[str]:
        before, after = self.alone.comparer.answers(request)
        differ = cache(
            lambda was, now: outcomes_of(before.different[was].verdict) != outcomes_of(after.different[now].verdict)
        )
        spell = lru_cache(None, typed=True)(exact)
        spelt = cache(lambda is_after, position: exact((after if is_after else before).different[position].verdict))
        return [
            "|".join([*map(spell, case), spelt(False, was), spelt(True, now)])
            for case, was, now in zip(request.cases, before.positions, after.positions, strict=True)
            if differ(was, now)
        ]

    def _newly_shared(self) -> Iterator[str]:
        """A difference for each rule that another house rule now changes too. Format 1 would have listed that."""
        comparer, shared = self.alone.comparer, {line.rule for line in self._counted if line.together}
        for line in self._counted:
            if line.rule and line.differing and line.rule not in shared:
                for other in comparer.reaching(line.rule, self.table - self.alone.after):
                    rulesets = AS_WRITTEN, comparer.ruleset(frozenset([other]))
                    cases = replace(affordable(line.rule, rulesets), edges=False)
                    if comparer.compare(Request(line.rule, frozenset(), frozenset([other]), cases)).differing:
                        yield f"{line.name}: {other.name} now changes it too."

    def _review_fingerprint(self, facts: set[str], review: Review) -> None:
        sections = (
            "Worked examples of the book that no longer hold",
            "Scenarios that no longer hold",
            "Invariants lost",
        )
        items = (line[2:] for section in sections for line in self._sections.get(section, ()))
        # Under each scenario's line comes the step that failed, and then its quotes.
        lines = [item for item in items if not item.startswith("“")]
        titles = {_ROWS.sub("", title): int(rows[2]) if (rows := _ROWS.search(title)) else 1 for title in lines[::2]}
        of_the_book = (example for example in self.alone.examples if not example.feature.house_rule)
        found = {title: e.scenario for e in of_the_book if (title := escaped(f"{e.feature.name}: {e.title}")) in titles}
        named = [*filter(None, (self.alone.newly_failing(e) for each in set(found.values()) for e in each.examples))]
        # Try the scenarios that the file names, and then all that fail today, in case one has been renamed.
        if self.fingerprint == _fingerprint(facts, named) or self.fingerprint == _fingerprint(
            facts, self.alone.failures
        ):
            return
        failing_steps = dict(zip(titles, lines[1::2], strict=False))
        if changed := [
            t for t in titles if t not in found or self._has_changed(found[t], titles[t], failing_steps.get(t, ""))
        ]:
            words = "so only its values and the number of situations that change could be compared"
            review.uncompared.append(f'The game has changed the scenario "{changed[0]}", {words}.')
        else:
            review.differences.append("As many situations change as were accepted, but not in the same way.")

    def _has_changed(self, scenario: Scenario, rows: int, failing_step: str) -> bool:
        if len(scenario.examples) != rows:
            return True
        steps = (escaped(f"{step.keyword} {step.text}:") for example in scenario.examples for step in example.steps)
        return not (failing_step.startswith(("Now ", *steps)) or self._is_only_reworded(scenario, failing_step))

    def _is_only_reworded(self, scenario: Scenario, failing_step: str) -> bool:
        """Whether the file's words, in place of the step that fails today, ask the very same question."""
        today = next(filter(None, map(self.alone.newly_failing, scenario.examples)), None)
        if not (today and today.failure):
            return False
        words = re.sub(r"\\(.)", r"\1", failing_step).partition(" ")[2].partition(": ")[0]
        steps = (*today.example.steps[: today.steps_passed], replace(today.failure.step, text=words))
        then = self.alone.newly_failing(replace(today.example, steps=steps))
        return then is not None and _last_asked(then) == _last_asked(today)


def _names_in(inputs: Product) -> Iterator[str]:
    for name, domain in inputs.fields.items():
        yield name
        yield from _names_in(domain.parts) if isinstance(domain, Record) else ()


def _fingerprint(facts: set[str], failures: Iterable[Result]) -> str:
    return digest_lines(sorted(facts | {f"breaks {_last_asked(each)}" for each in failures}))


def _last_asked(result: Result) -> str:
    last = next(reversed([*result.evidence.values()]), None)
    if isinstance(last, SearchResult):
        return exact(last.counterexample)
    return f"{last.rule.name} {exact(last.case)} {exact(last.verdict)}" if last else ""
