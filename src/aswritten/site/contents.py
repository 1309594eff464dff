"""A Publication, sorted into the things that have pages: games, chapters, house rules and topics."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aswritten.basics.errors import Problem
from aswritten.books.coverage import CoveredSentence
from aswritten.books.quotes import Quote
from aswritten.core.rules import AnyRule
from aswritten.core.system import System
from aswritten.house_rules.balance import LimitResult
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.project.layout import HOUSE_RULES
from aswritten.scenarios.citations import cites, rules_used
from aswritten.scenarios.features import ERRATUM, TOPIC, Described, Feature, Group, Scenario
from aswritten.scenarios.results import Result
from aswritten.scenes.scene import Playable, moves_in, plan_at
from aswritten.site.addresses import shown_file
from aswritten.site.alterations import Alteration, alterations
from aswritten.site.annotated_book import parts_of
from aswritten.site.figures.changes import Effects
from aswritten.site.figures.questions import Question
from aswritten.site.homes import homes
from aswritten.site.overruling import Overruled
from aswritten.site.publication import Publication
from aswritten.site.shown_steps import overall, remarks
from aswritten.values.plain_data import Member, RuleRef, SystemRef, grouped


@dataclass(frozen=True, eq=False)
class Scope:
    """A Feature, Rule or Scenario, with the results of everything under it."""

    feature: Feature
    described: Described
    scenarios: Sequence[Scenario]
    results: Sequence[Result]
    status: str

    @property
    def name(self) -> str:
        return self.described.name or self.feature.name or self.feature.path.stem

    @property
    def has_failed(self) -> bool:
        return self.status == "failed"


@dataclass(frozen=True, eq=False)
class Chapter:
    """A feature file. `used` is every rule that its scenarios ran, and `about` those that they are there to check."""

    scope: Scope
    problems: Sequence[Problem]
    used: Sequence[AnyRule]
    about: Sequence[AnyRule]
    questions: Sequence[Question]

    @property
    def feature(self) -> Feature:
        return self.scope.feature


@dataclass(frozen=True, eq=False)
class Game:
    """`books` are the sources that it declares or quotes. `invariants` counts those proved and those sampled."""

    system: System
    chapters: Sequence[Chapter]
    books: Sequence[str]
    errata: Sequence[Scope]
    invariants: Counter[str]


@dataclass(frozen=True, eq=False)
class ShownHouseRule:
    """A house rule, and how it fared. `impact` is None where that could not be worked out."""

    rule: HouseRule
    alterations: Sequence[Alteration]
    effects: Effects
    impact: Impact | None
    acceptance: str
    limits: Sequence[LimitResult]
    chapters: Sequence[Chapter]
    problems: Sequence[Problem]

    @property
    def has_failed(self) -> bool:
        """Whether to show this house rule as failed. Not if it has no impact, since then its game crashed."""
        failing = any(not limit.holds for limit in self.limits) or any(c.scope.has_failed for c in self.chapters)
        return failing and bool(self.impact or self.rule.is_prose)

    @property
    def status(self) -> str:
        return "failed" if self.has_failed else self.acceptance

    @property
    def text(self) -> str:
        """Its own words for the players, unless another house rule has made those untrue."""
        overridden = any(each.overridden for each in self.alterations) or (self.impact and self.impact.overridden_by)
        return "" if overridden else self.rule.text

    @property
    def sentences(self) -> str:
        return self.text or " ".join(each.sentence for each in self.alterations)


class Contents:
    def __init__(self, publication: Publication) -> None:
        self.publication = publication
        self.report = report = publication.report
        self._results = grouped((result.example.scenario, result) for result in report.results)
        self._problems = grouped((problem.file, problem) for problem in report.problems)
        self._homes = homes(report.results)
        self.scopes = {scope.described: scope for feature in report.features for scope in self._scopes_of(feature)}
        self._draws_on = {described: self._homes_used(scope) for described, scope in self.scopes.items()}
        self.scope_of_quote = {quote: scope for scope in self.scopes.values() for quote in scope.described.quotes}
        self.source_of_problem = {found.problem: quote.source for quote, found in report.quotes.items()}
        self.books = {source: parts_of(coverage) for source, coverage in report.coverage.items()}
        self.chapters = [*map(self._chapter, self._in_book_order(report.features))]
        self.chapter_of_file = {chapter.feature.path: chapter for chapter in self.chapters}
        self.chapters_about = grouped((rule, chapter) for chapter in self.chapters for rule in chapter.about)
        self.games = [*map(self._game, publication.systems.values())]
        self.house_rules = [self._house_rule(*each) for each in publication.house_rules.items()]
        self.house_problems = [problem for problem in report.problems if self._is_of_house_rules(problem.file)]
        self.changed_by = grouped((rule, shown) for shown in self.house_rules for rule in shown.rule.changed)
        self.topics = self._topics()

    def overturning(self, *scopes: Scope) -> list[ShownHouseRule]:
        """The house rules under which some scenario here no longer holds."""
        scenarios = [scenario for scope in scopes for scenario in scope.scenarios]
        return [shown for shown in self.house_rules if not shown.effects.overturned.isdisjoint(scenarios)]

    def overruling(self, scope: Scope) -> list[ShownHouseRule]:
        """The house rules that contradict the rule stated here, and do not merely change one example's numbers."""
        return [s for s in self.house_rules if any(each.described is scope.described for each in s.effects.overruled)]

    def overruling_any_of(self, chapter: Chapter) -> list[ShownHouseRule]:
        """The house rules that contradict one of the rules that a page states."""
        parts = {chapter.feature} | {group for group in chapter.feature.groups if group.name}
        return [s for s in self.house_rules if any(each.described in parts for each in s.effects.overruled)]

    def overruling_words(self, quotes: Iterable[Quote]) -> list[ShownHouseRule]:
        words = {*quotes}
        return [s for s in self.house_rules if any(words.intersection(each.quotes) for each in s.effects.overruled)]

    def stating(self, shown: ShownHouseRule, rule: RuleRef) -> list[Overruled]:
        """Where the features state the book's rule that this house rule changes. Titled groups are preferred."""
        found = [each for each in shown.effects.overruled if each.rule.ref == rule and each.described.name]
        return [each for each in found if isinstance(each.described, Group)] or [each for each in found if each.quotes]

    def changing(self, chapter: Chapter) -> list[ShownHouseRule]:
        """The house rules that bear on a page: they break a scenario, or change a rule or an answer shown there."""
        moved = {question.rule for question in chapter.questions if question.is_moved}
        overturning = self.overturning(chapter.scope)
        return [
            shown
            for shown in self.house_rules
            if shown in overturning
            or any(self._homes.get(rule.ref) is chapter.feature for rule in shown.rule.changed)
            or (shown.impact and any(change.rule in moved for change in shown.impact.changes))
        ]

    def choosing(self, ruling: AnyRule, reading: Member) -> list[ShownHouseRule]:
        """The house rules that put this reading in force."""
        chosen = (ruling.ref, reading, reading)
        return [
            s for s in self.house_rules if any((v.parameter, v.before, v.after) == chosen for v in s.effects.values)
        ]

    def drawn_on(self, scope: Scope) -> list[Chapter]:
        """The other chapters whose rules the scenarios here use."""
        return [each for each in self.chapters if each.feature in self._draws_on[scope.described]]

    def related(self, chapter: Chapter) -> list[Chapter]:
        """The chapters whose rules this one uses, and the book's chapters that use its rules."""
        own, others = chapter.feature, (each for each in self.chapters if not each.feature.house_rule)
        return [each for each in others if each.feature in self._draws_on[own] or own in self._draws_on[each.feature]]

    def scopes_quoting(self, sentence: CoveredSentence) -> list[Scope]:
        return [*dict.fromkeys(self.scope_of_quote[quote] for quote in sentence.quotes)]

    def standing(self, sentence: CoveredSentence) -> str:
        """The status to show for a sentence.

        A verified sentence shows as "misprinted" if it has an erratum, or "overruled" if a house rule contradicts it.
        """
        scopes = self.scopes_quoting(sentence)
        if sentence.status != "verified":
            return sentence.status
        if any(ERRATUM in scope.described.tags for scope in scopes):
            return "misprinted"
        return "overruled" if self.overruling_words(sentence.quotes) else "verified"

    def scenes_of(self, game: str) -> list[Playable]:
        """A game's scenes. Those with turns or an ending come first, since a reader is likeliest to want them."""
        system = self.at_table(game)
        plans = {scene: plan_at(system, scene) for scene in system.scenes.values()}
        return sorted(plans, key=lambda scene: (not plans[scene].turns, not plans[scene].ends))

    def scenes_in(self, chapter: Chapter) -> list[Playable]:
        """The scenes whose moves its scenarios make or ask about."""
        moves = moves_in(self.at_table(chapter.feature.system.name))
        return [*dict.fromkeys(moves[rule.name][0] for rule in chapter.used if rule.name in moves)]

    def faults_touching(self, game: str | None) -> list[Problem]:
        """The problems that kept a house rule or a game off the site, and that affect this game's pages (None: all)."""
        found = (each for each in self.publication.left_out if game is None or each.game in (game, None))
        return [*dict.fromkeys(each.problem for each in found)]

    def at_table(self, system: str) -> System:
        """The game with all that the house rules add to it."""
        added_to = (rule.at_table for rule in self.publication.house_rules if rule.system.name == system)
        return next(added_to, self.publication.systems[system])

    def _scopes_of(self, feature: Feature) -> Iterator[Scope]:
        for described, scenarios in feature.scopes():
            results = [result for scenario in scenarios for result in self._results.get(scenario, ())]
            quotes = [quote for each in (described, *scenarios) for quote in each.quotes]
            faulty = any(self.report.quotes[quote].status == "failed" for quote in quotes)
            faulty |= described is feature and feature.path in self._problems
            status = "failed" if faulty else overall(result.status for result in results)
            yield Scope(feature, described, scenarios, results, status)

    def _homes_used(self, scope: Scope) -> set[Feature | None]:
        rules = {ref for result in scope.results for ref in result.touched if ref.kind == "rule"}
        return {*map(self._homes.get, rules)} - {scope.feature}

    def _in_book_order(self, features: Sequence[Feature]) -> list[Feature]:
        sentences = (sentence for coverage in self.report.coverage.values() for sentence in coverage.sentences)
        order = {quote: index for index, sentence in enumerate(sentences) for quote in sentence.quotes}
        last = max(order.values(), default=0) + 1
        return sorted(features, key=lambda f: next((order[q] for q in f.all_quotes() if q in order), last))

    def _chapter(self, feature: Feature) -> Chapter:
        scope, quotes = self.scopes[feature], feature.all_quotes()
        asked = [each for result in scope.results for each in result.asked]
        names = {each.rule.name for each in asked}
        used = rules_used(self.at_table(feature.system.name), scope.results)
        places = [(quote, self.report.quotes[quote].place) for quote in quotes]
        about = [rule for rule in used if rule.name in names or any(cites(rule, *each) for each in places)]
        questions = self.publication.questions.get(feature, ())
        return Chapter(scope, self._problems.get(feature.path, []), used, about or used, questions)

    def _game(self, system: System) -> Game:
        chapters = [chapter for chapter in self.chapters if chapter.feature.system == system.ref]
        declared = [source for source, book in self.publication.books.items() if book.system == system.name]
        quoted = [quote.source for chapter in chapters for quote in chapter.feature.all_quotes()]
        books = [source for source in dict.fromkeys(declared + quoted) if source in declared or source in self.books]
        errata = [self.scopes[each] for c in chapters for each, _ in c.feature.scopes() if ERRATUM in each.tags]
        results = (result for chapter in chapters for result in chapter.scope.results)
        found = (remark.kind for result in results for remark in remarks(result, system.lexicon))
        return Game(system, chapters, books, errata, Counter(kind for kind in found if kind in ("proved", "sampled")))

    def _house_rule(self, rule: HouseRule, effects: Effects) -> ShownHouseRule:
        files = dict.fromkeys([rule.path, rule.ref.impact_path, *(each.location[0] for each in rule.replacements)])
        gate = self.report.gate
        impact = next((each for each in gate.impacts if rule.ref in each.house_rules and not rule.is_prose), None)
        was_gated = impact and rule.name in self.publication.gated
        return ShownHouseRule(
            rule,
            [*alterations(rule, effects)],
            effects,
            impact,
            "accepted" if rule.name in gate.accepted and impact else "not accepted" if was_gated else "not checked",
            [limit for limit in self.report.gate.limits if limit.house_rule == rule.ref],
            [chapter for chapter in self.chapters if chapter.feature.house_rule == rule.name],
            [problem for file in files for problem in self._problems.get(file, ())],
        )

    def _is_of_house_rules(self, file: Path | None) -> bool:
        return file is not None and shown_file(file, self.publication.folders).partition("/")[0] == HOUSE_RULES

    def _topics(self) -> dict[str, Mapping[SystemRef, list[Scope]]]:
        tagged = grouped(
            (tag.removeprefix(TOPIC), self.scopes[described])
            for chapter in self.chapters
            for described, _ in chapter.feature.scopes()
            for tag in described.tags
            if tag.startswith(TOPIC)
        )
        return {topic: grouped((scope.feature.system, scope) for scope in tagged[topic]) for topic in sorted(tagged)}
