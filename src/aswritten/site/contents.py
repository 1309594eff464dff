"""A Publication, sorted into the things that have pages: games, chapters, house rules and topics."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from aswritten.core.errors import Problem
from aswritten.core.plain_data import RuleRef, SystemRef, grouped
from aswritten.core.rules import AnyRule
from aswritten.core.system import System
from aswritten.core.verdicts import Odds
from aswritten.house_rules.balance import LimitResult
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.project.layout import HOUSE_RULES
from aswritten.scenarios.citations import cites, rules_used
from aswritten.scenarios.features import ERRATUM, TOPIC, Described, Feature, Scenario
from aswritten.scenarios.results import Result
from aswritten.site.addresses import shown_file
from aswritten.site.annotated_book import parts_of
from aswritten.site.publication import Publication
from aswritten.site.shown_steps import overall, remarks


@dataclass(frozen=True, eq=False)
class Scope:
    """A Feature, Rule or Scenario, with the results of everything under it."""

    feature: Feature
    described: Described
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
    rolled: Sequence[RuleRef]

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
    impact: Impact | None
    accepted: bool
    limits: Sequence[LimitResult]
    chapters: Sequence[Chapter]
    problems: Sequence[Problem]

    @property
    def has_failed(self) -> bool:
        return any(not limit.holds for limit in self.limits) or any(c.scope.has_failed for c in self.chapters)

    @property
    def status(self) -> str:
        return "failed" if self.has_failed else "accepted" if self.accepted else "not accepted"


class Contents:
    def __init__(self, publication: Publication) -> None:
        self.publication = publication
        self.report = report = publication.report
        self._results = grouped((result.example.scenario, result) for result in report.results)
        self._problems = grouped((problem.file, problem) for problem in report.problems)
        self.scopes = {scope.described: scope for feature in report.features for scope in self._scopes_of(feature)}
        self.scope_of_quote = {quote: scope for scope in self.scopes.values() for quote in scope.described.quotes}
        self.source_of_problem = {found.problem: quote.source for quote, found in report.quotes.items()}
        self.books = {source: parts_of(coverage) for source, coverage in report.coverage.items()}
        self.chapters = [*map(self._chapter, self._in_book_order(report.features))]
        self.chapter_of_file = {chapter.feature.path: chapter for chapter in self.chapters}
        self.chapters_about = grouped((rule, chapter) for chapter in self.chapters for rule in chapter.about)
        self.games = [*map(self._game, publication.systems.values())]
        self.house_rules = [*map(self._house_rule, publication.house_rules)]
        self.house_problems = [problem for problem in report.problems if self._is_of_house_rules(problem.file)]
        self.changed_by = grouped((rule, shown) for shown in self.house_rules for rule in shown.rule.changed)
        self.overturned_by = grouped(
            (scenario, shown) for shown in self.house_rules for scenario in _overturned(shown.impact)
        )
        self.topics = self._topics()

    def _scopes_of(self, feature: Feature) -> Iterator[Scope]:
        for described, scenarios in feature.scopes():
            results = [result for scenario in scenarios for result in self._results.get(scenario, ())]
            quotes = [quote for each in (described, *scenarios) for quote in each.quotes]
            faulty = any(self.report.quotes[quote].status == "failed" for quote in quotes)
            faulty |= described is feature and feature.path in self._problems
            yield Scope(feature, described, results, "failed" if faulty else overall(r.status for r in results))

    def _in_book_order(self, features: Sequence[Feature]) -> list[Feature]:
        sentences = (sentence for coverage in self.report.coverage.values() for sentence in coverage.sentences)
        order = {quote: index for index, sentence in enumerate(sentences) for quote in sentence.quotes}
        last = max(order.values(), default=0) + 1
        return sorted(features, key=lambda f: next((order[q] for q in f.all_quotes() if q in order), last))

    def _chapter(self, feature: Feature) -> Chapter:
        scope, quotes = self.scopes[feature], feature.all_quotes()
        asked = [each for result in scope.results for each in result.asked]
        names = {each.rule.name for each in asked}
        used = rules_used(self.publication.systems[feature.system.name], scope.results)
        about = [rule for rule in used if rule.name in names or any(cites(rule, quote) for quote in quotes)]
        rolled = dict.fromkeys(each.rule for each in asked if isinstance(each.verdict, Odds))
        return Chapter(scope, self._problems.get(feature.path, []), used, about or used, [*rolled])

    def _game(self, system: System) -> Game:
        chapters = [chapter for chapter in self.chapters if chapter.feature.system == system.ref]
        declared = [source for source, book in self.publication.books.items() if book.system == system.name]
        quoted = [quote.source for chapter in chapters for quote in chapter.feature.all_quotes()]
        books = [source for source in dict.fromkeys(declared + quoted) if source in declared or source in self.books]
        errata = [self.scopes[each] for c in chapters for each, _ in c.feature.scopes() if ERRATUM in each.tags]
        found = (remark.kind for chapter in chapters for result in chapter.scope.results for remark in remarks(result))
        return Game(system, chapters, books, errata, Counter(kind for kind in found if kind in ("proved", "sampled")))

    def _house_rule(self, rule: HouseRule) -> ShownHouseRule:
        files = dict.fromkeys([rule.path, rule.ref.impact_path, *(each.location[0] for each in rule.replacements)])
        return ShownHouseRule(
            rule,
            next((impact for impact in self.report.gate.impacts if rule.ref in impact.house_rules), None),
            rule.name in self.report.gate.accepted,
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


def _overturned(impact: Impact | None) -> set[Scenario]:
    return {result.example.scenario for result in (*impact.broken, *impact.lost)} if impact else set()
