"""Offering a rule's plays to another program, or writing them to a file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TextIO

from aswritten.basics import limits
from aswritten.basics.names import spoken
from aswritten.basics.progress import with_progress
from aswritten.books.quote_checks import check_quote
from aswritten.books.quotes import Quote
from aswritten.books.shelf import Shelf
from aswritten.conformance.findings import findings, pattern
from aswritten.conformance.plays import Play, Player, is_settled, replayed
from aswritten.conformance.program import Program
from aswritten.conformance.protocol import Reply, Requests, agrees
from aswritten.conformance.readings import Answered, explained_by, other_readings, reading_with_other_dice
from aswritten.conformance.results import Grounds, Mismatch, RuleResult
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, Tree, tracing, under
from aswritten.core.system import System
from aswritten.dice.distributions import is_cut
from aswritten.dice.pools import Faces
from aswritten.house_rules.named_cases import cases_reached
from aswritten.purity.game_data import game_data
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.features import Example
from aswritten.scenarios.invariants import ExpectCounterexample, ExpectInvariant
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.answer_lists import remembering
from aswritten.search.answers import Case
from aswritten.search.cases import even_sample
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import kind_of

_BATCH = 1_000
_ASKED_AGAIN = 20
_TRACED = 200


class _Offer:
    """The plays of one rule to send to the program, in batches. Those with no answer in the book are only counted."""

    def __init__(self, system: System, rule: AnyRule, ruleset: Ruleset, named: Sequence[Case]) -> None:
        self._system, self._ruleset = system, remembering(system, ruleset, rule)
        self._player, self._set_aside = Player(rule), Counter[str]()
        with under(self._ruleset):
            self._cases = self._player.affordable(named)

    def batches(self) -> Iterator[list[Play]]:
        cases = iter(self._cases)
        # The bar moves once for each hundredth of the cases.
        step = len(self._cases) // 100 + 1
        plays: list[Play] = []
        for _ in with_progress(range(0, len(self._cases), step), spoken(self._player.rule.name)):
            with under(self._ruleset):
                for _, case in zip(range(step), cases, strict=False):
                    plays += self._player.plays(case)
            if len(plays) >= _BATCH:
                yield self._settled(plays)
                plays = []
        yield self._settled(plays)
        game_data(self._system).refuse_if_altered()

    def _settled(self, plays: Sequence[Play]) -> list[Play]:
        settled = [play for play in plays if is_settled(play.verdict)]
        if len(settled) < len(plays):
            self._set_aside.update(kind_of(play.verdict) for play in plays if not is_settled(play.verdict))
        return settled

    def result(self, compared: int, unsupported: int = 0) -> RuleResult:
        player = self._player
        return RuleResult(
            player.rule.ref,
            self._cases.method,
            len(self._cases),
            compared,
            unsupported,
            dict(self._set_aside),
            plays_sampled=player.sampled,
            rolled=[*dict.fromkeys(f"the faces of {c}" if isinstance(c, Faces) else str(c) for c in player.rolled)],
            has_choices=player.has_chosen,
            cut=any(map(is_cut, player.rolled)),
        )


class Examiner:
    """Compares a program with one game under one ruleset. `examples` supply extra cases, and the quotes to show."""

    def __init__(self, system: System, ruleset: Ruleset, examples: Sequence[Example], shelf: Shelf) -> None:
        self._system, self._ruleset, self._examples, self._shelf = system, ruleset, examples, shelf

    def export(self, rules: Sequence[AnyRule], file: TextIO) -> list[RuleResult]:
        results = []
        for rule, offer in self._offers(rules):
            requests, written = Requests(rule), 0
            for plays in offer.batches():
                file.writelines(requests.with_answer(play) + "\n" for play in plays)
                written += len(plays)
            results.append(offer.result(written))
        return results

    def compare(self, rules: Sequence[AnyRule], program: Program, *, in_full: bool) -> list[RuleResult]:
        """Compare each rule. Unless `in_full`, skip one if the program declines a whole small sample of its cases."""
        declined = {} if in_full else {rule: count for rule in rules if (count := self._declined(rule, program))}
        results = {rule: RuleResult(rule.ref, cases=count, unsupported=count) for rule, count in declined.items()}
        for rule, offer in self._offers([rule for rule in rules if rule not in declined]):
            results[rule] = self._compare(rule, offer, program)
        return [results[rule] for rule in rules]

    def _declined(self, rule: AnyRule, program: Program) -> int:
        """Send a small sample of a rule's cases. Gives their number if the program declines them all, or else 0."""
        player, requests = Player(rule), Requests(rule)
        with under(self._ruleset):
            plays = [player.some_plays(case, 1)[0] for case in even_sample(rule.inputs, limits.OFFERED_CASES)]
        replies = program.ask([requests.line(play) for play in plays if is_settled(play.verdict)])
        return len(replies) if all(reply.kind == "unsupported" for reply in replies) else 0

    def _offers(self, rules: Sequence[AnyRule]) -> Iterator[tuple[AnyRule, _Offer]]:
        known = vocabulary(self._system)
        # The cases (sets of inputs) that the examples use are sent to the program being checked. Leave out the "always"
        # and "never" steps: each searches through many cases, none of which the example's author picked.
        searching = ExpectInvariant, ExpectCounterexample
        examples = [
            replace(
                example, steps=tuple(s for s in example.steps if not isinstance(known.bind(s.kind, s.text), searching))
            )
            for example in self._examples
            if known.could_use(example, rules, self._ruleset)
        ]
        named = cases_reached(self._system, rules, self._ruleset, examples)
        for rule in rules:
            yield rule, _Offer(self._system, rule, self._ruleset, named[rule][: limits.NAMED_CASES])

    def _compare(self, rule: AnyRule, offer: _Offer, program: Program) -> RuleResult:
        requests = Requests(rule)
        offered = [*_streamed(offer.batches(), requests, program)]
        answered = [pair for pair in offered if pair[1].kind != "unsupported"]
        result = offer.result(len(answered), len(offered) - len(answered))
        if not (wrong := [(play, reply) for play, reply in answered if not agrees(play.verdict, reply)]):
            return result
        for play, reply in _spread(wrong, _ASKED_AGAIN):
            _refuse_if_fickle(program, requests.line(play), reply)
        grounds, from_a_table = self._grounds(rule, [play for play, _ in _spread(wrong, _TRACED)])
        authority = "the house rule" if grounds.changed_by else "the table" if from_a_table else "the book"
        bare_book = bool(grounds.changed_by) and explained_by(AS_WRITTEN, rule, answered, wrong) == len(wrong)
        readings = other_readings(self._system, rule, self._ruleset, answered, wrong) or reading_with_other_dice(
            self._system, rule, self._ruleset, wrong, lambda plays: program.ask([*map(requests.line, plays)])
        )
        return replace(
            result,
            mismatches=[
                Mismatch(
                    as_data(rule.inputs.named(p.case)),
                    as_data(p.dice),
                    as_data(p.choices),
                    as_data(p.verdict),
                    r.verdict,
                )
                for p, r in wrong
            ],
            findings=findings(rule, self._system.lexicon, answered, wrong, authority),
            pattern=pattern(rule, self._system.lexicon, answered, wrong),
            other_readings=readings,
            follows_the_bare_book=bare_book,
            grounds=grounds,
        )

    @cached_property
    def _quotes(self) -> dict[str, list[Quote]]:
        return {rule.name: quotes for rule, quotes in quotes_by_rule(self._system, self._examples).items()}

    def _grounds(self, rule: AnyRule, plays: Iterable[Play]) -> tuple[Grounds, bool]:
        """What the answers to these plays rest on, and whether that includes a table."""
        with tracing(tree := Tree()):
            for play in plays:
                replayed(rule, play, self._ruleset)
        used = {rule.ref: rule.about} | tree.rules
        quotes = dict.fromkeys(quote for ref in used for quote in self._quotes.get(ref.name, ()))
        # An origin is the outside source of a value that the book's text lacks. If a rule and a table that it reads
        # have the same origin, the table comes later in `used`, so the table's name is the one kept.
        origins = {about.origin: about.name for about in used.values() if about.origin}
        checked = [check_quote(self._shelf, quote) for quote in quotes]
        return Grounds(checked, origins, self._ruleset.authors_of([tree])), any(ref.kind == "table" for ref in used)


def _streamed(batches: Iterable[list[Play]], requests: Requests, program: Program) -> Iterator[Answered]:
    """The program works on one batch while the next is made."""
    waiting: list[Play] = []
    asked: list[str] = []
    for plays in batches:
        program.send(lines := [*map(requests.line, plays)])
        yield from zip(waiting, program.receive(asked), strict=True)
        waiting, asked = plays, lines
    yield from zip(waiting, program.receive(asked), strict=True)


def _spread(wrong: Sequence[Answered], most: int) -> Sequence[Answered]:
    return wrong[:: len(wrong) // most + 1]


def _refuse_if_fickle(program: Program, request: str, before: Reply) -> None:
    """Ask one request again by itself. If the reply differs, the program answers out of order or at random."""
    [now] = program.ask([request])
    if (now.kind, now.verdict) != (before.kind, before.verdict):
        advice = "It answers out of turn, keeps something between requests, or rolls its own dice. "
        advice += 'Answer in order, and take each roll from "dice".'
        raise program.fault("gave two different answers to one request", advice, request)
