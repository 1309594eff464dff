"""Checking a house rule against the record of what was accepted, by trying the recorded cases again."""

import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from aswritten.basics import limits
from aswritten.basics.names import counted, headline, spoken
from aswritten.core.rules import AnyRule
from aswritten.dice.past_the_cut import NO_TOP
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.comparing import Request
from aswritten.house_rules.impact_files import ImpactRecord, Tried, intentions
from aswritten.house_rules.rough_cases import have_moved
from aswritten.search.cases import Cases
from aswritten.search.comparison import differences
from aswritten.search.stored_cases import as_described, from_json
from aswritten.values.wording import show


class Review(NamedTuple):
    """How a house rule differs from what was accepted. Anything here fails the gate.

    `differences` are in its effect, and `promises` in its limits and watches. `uncompared` are effects that the record
    says nothing about, because the game has since gained or lost rules or inputs.
    """

    differences: list[str]
    uncompared: list[str]
    promises: Sequence[str] = ()


class Acceptance:
    """Give `requests` to `Comparer.prepare`, and then ask for the `review`."""

    def __init__(self, change: Change, record: ImpactRecord) -> None:
        self.change, self.record = change, record
        self._again = self._as_recorded(record.rules, may_crash=False)
        self._past_range = self._as_recorded(record.past_range, may_crash=True)
        self._grown = change.requests_for([*filter(self._has_grown, change.rules)], with_failures=False)
        self.requests = [*self._again.values(), *self._past_range.values(), *self._grown]

    def _has_grown(self, rule: AnyRule) -> bool:
        """Whether a rule has cases that the record did not try, and that no other house rule's acceptance covers.

        A rule or input that another house rule adds is covered: that house rule is compared with this one in force.
        """
        added = [other.additions for other in self.change.before]
        if rule.name not in self._again:
            is_theirs = any(rule.name == new.name for each in added for new in each.rules)
            return rule.name in self.record.unaffected or not is_theirs
        theirs = {new.name for each in added for new in each.inputs}
        tried, today = self._again[rule.name].cases.domain.fields, rule.signature.reachable.fields
        return any(tried[name].size < today[name].size for name in today.keys() - theirs)

    def _as_recorded(self, recorded: Mapping[str, Tried], *, may_crash: bool) -> dict[str, Request]:
        """A request to repeat each recorded comparison, unless its rule has gone or cannot take the recorded inputs."""
        requests = {}
        for name, tried in recorded.items():
            with suppress(LookupError):
                rule = self.change.system.to_ask(self.change.system.rules[name])
                inputs = rule.inputs if may_crash else rule.signature.reachable
                domain = as_described(inputs, tried.inputs, rule.signature.defaults)
                named = tuple(from_json(inputs, case, rule.signature.defaults) for case in tried.named)
                if tried.sample or domain.size <= limits.PROOF_CASES:
                    requests[name] = self.change.request(rule, Cases(domain, tried.sample, True, named, may_crash))
        return requests

    def review(self) -> Review:
        record, now = self.record, intentions(self.change)
        review = Review(
            [*self._other_values(now), *self._other_entries(now, replaces="The new logic for", inputs="The input")],
            [*self._uncompared()],
            [*self._other_entries(now, limits="A limit on", watches="A watch on")],
        )
        for recorded, requests, where in (
            (record.rules, self._again, ""),
            (record.past_range, self._past_range, ", with its ranges widened"),
        ):
            for name, request in requests.items():
                answers, was = self.change.comparer.answers(request), recorded[name]
                changed, digest = differences(*answers, was.rough)
                if digest != was.digest or have_moved(was.rough, *answers):
                    other = f"{changed:,} now" if changed != was.changed else "as many now, but not in the same way"
                    accepted = f"{counted(was.changed, 'situation')} changed when accepted"
                    review.differences.append(f"{headline(name)}{where}: {accepted}, and {other}.")
        for request in (request for request in self._grown if request.rule.name in record.unaffected):
            if self.change.comparer.compare(request).changed:
                review.differences.append(f"{headline(request.rule.name)}: it changes now, and did not when accepted.")
        if not (review.differences or record.has_logic_of(*self.change.moved)):
            review.differences.extend(self._unproved_edit())
        return review

    def _uncompared(self) -> Iterator[str]:
        """Each rule that the house rule changes, or changed, in cases that were not tried both then and now."""
        for name, was in self.record.rules.items():
            if was.changed and name not in self._again:
                yield f"{headline(name)} has gone or takes other inputs, so it could not be compared."
        for request in self._grown:
            name, changed = request.rule.name, differences(*self.change.comparer.answers(request))[0]
            if name in self.record.unaffected or not changed:
                continue
            if (tried := self.record.rules.get(name)) is None:
                yield f"It also changes {spoken(name)}, which is new."
            elif request.cases.sample or tried.sample or changed != tried.changed:
                yield f"{headline(name)} now takes inputs that were not tried."

    def _unproved_edit(self) -> Iterator[str]:
        """Why equal answers do not vouch for edited logic: they do only if every case and every roll was compared."""
        comparer, edited = self.change.comparer, {rule.stands_for for rule in self.change.replaced}
        # A parameter or a table is not compared itself, so the rules that read it stand in for it.
        values = [rule for rule in edited if rule.kind != "rule"]
        for rule in self.change.rules:
            if rule.stands_for not in edited and not any(value in comparer.uses(rule) for value in values):
                continue
            request = self._again.get(rule.name)
            if request is None or request.cases.domain.size < rule.signature.reachable.size:
                yield f"Its logic has been edited, and {spoken(rule.name)} now takes inputs that were not tried."
            elif comparer.compare(request).method == "sampled":
                yield f"Its logic has been edited, and only a sample of {spoken(rule.name)} can be compared."
            elif any(answers.cut for answers in comparer.answers(request)):
                yield f"Its logic has been edited, and not every roll of {spoken(rule.name)} can be tried: {NO_TOP}."
            elif self._changes_a_new_case(request):
                yield f"{headline(rule.name)} changes in an untried situation that its own files now reach."

    def _changes_a_new_case(self, tried: Request) -> bool:
        """Whether the house rule's own files now lead past the rule's ranges, to a case that it changes."""
        cases, recorded = tried.cases, set(tried.cases.named)
        fresh = [each for each in self.change.named[tried.rule] if not (each in recorded or cases.domain.holds(each))]
        request = self.change.request(tried.rule, Cases(cases.domain, 0, named=tuple(fresh[: limits.NAMED_CASES])))
        return bool(self.change.comparer.compare(request).changed)

    def _other_values(self, now: Mapping[str, Any]) -> Iterator[str]:
        was, values = self.record, {value.name: value for value in self.change.values}
        for name in sorted(was.sets.keys() | now["sets"].keys()):
            if was.sets.get(name) != now["sets"].get(name):
                then = " → ".join(show(json.loads(side)) for side in was.sets.get(name, ())) or "not set"
                today = f"{show(values[name].before)} → {show(values[name].after)}" if name in values else "not set"
                yield f"{name}: accepted as {then}, and now {today}."

    def _other_entries(self, now: Mapping[str, Any], **nouns: str) -> Iterator[str]:
        """`nouns` has the parts of the record to compare, each with the words that introduce one of its entries."""
        for key, noun in nouns.items():
            gone, come = (
                {e.split()[0] for e in set(a) - set(b)}
                for a, b in itertools.permutations((getattr(self.record, key), now[key]))
            )
            for name in sorted(gone | come):
                what = "changed" if name in gone & come else "removed" if name in gone else "added"
                yield f"{noun} {spoken(name)} has been {what}."
