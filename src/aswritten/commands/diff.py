"""`diff`: what house rules change."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.names import slug, suggestion
from aswritten.commands.options import FORMAT_OPTION, DiffFormat, HouseRules, NoCache, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.house_rules.acceptance import Acceptance
from aswritten.house_rules.assessing import Change, at_the_table
from aswritten.house_rules.balance import LimitResult, check_limits
from aswritten.house_rules.beside_play import beside_play
from aswritten.house_rules.comparing import Comparer, InForce, Request
from aswritten.house_rules.details import details
from aswritten.house_rules.edits import is_edited, only_what_differs
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.git import code_changed_since, house_rules_at, record_at
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.summary import summary
from aswritten.project.cache import Cache, users_cache
from aswritten.project.project import Project
from aswritten.report import as_json, for_ci
from aswritten.report.console import line
from aswritten.report.report import Diff
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.features import Example, examples_if_faultless
from aswritten.search.comparison import Comparison
from aswritten.values.plain_data import grouped


def command(
    names: HouseRules = None,
    base: Annotated[str | None, typer.Option(metavar="REF", help="Compare with the house rules at a git ref.")] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List every rule and scenario that changes.")
    ] = False,
    form: Annotated[DiffFormat, FORMAT_OPTION] = DiffFormat.text,
    sources: Sources = None,
    no_cache: NoCache = False,
) -> None:
    """Show exactly what house rules change at this table, the others being in force."""
    with reporting_errors(form):
        project = current_project(sources)
        cache = users_cache(project.loaded, wanted=not no_cache)
        if base is None:
            found = _diff(project, names or (), cache, for_json=form == "json")
        else:
            found = _diff_since(project, names or (), cache, base)
    match form:
        case "json":
            say_json(as_json.diff(found))
        case "markdown":
            print(for_ci.diff_markdown(found, verbose=verbose).strip())
        case "github":
            print("\n".join(for_ci.diff_annotations(found)))
        case _:
            say(_lines(found, verbose=verbose))


def changes_of(project: Project, names: Sequence[str], cache: Cache) -> tuple[list[Change], list[LimitResult]]:
    """The change that each named house rule makes, with the others in force, and the limits of their games."""
    house = read_house_rules(project).checked()
    chosen = _chosen(house.rules, names)
    comparer, examples = Comparer(project.systems, house.rules, cache), _examples(project, house, chosen)
    changes = [at_the_table(comparer, [rule], house.rules, examples) for rule in chosen]
    with blaming(chosen):
        comparer.prepare(request for change in changes for request in change.requests)
    return changes, [] if any(change.stops_play for change in changes) else _limits(house.rules, chosen)


def _diff(project: Project, names: Sequence[str], cache: Cache, *, for_json: bool) -> Diff:
    changes, limits = changes_of(project, names, cache)
    with blaming([rule for change in changes for rule in change.moved]):
        shown = [change.impact for change in changes]
        if not (for_json and changes):
            unplayed = [words for change in changes for rule in change.moved for words in beside_play(rule)]
            return Diff(shown, limits, beside_play=unplayed)
        comparer = changes[0].comparer
        together = [
            at_the_table(comparer, [each.moved[0] for each in same], comparer.house_rules, same[0].examples)
            if same[1:]
            else same[0]
            for same in grouped((change.system, change) for change in changes).values()
        ]
        alone = [change.alone() for change in changes]
        comparer.prepare(request for change in (*together, *alone) for request in change.requests)
        each = [(a.impact, [*_shared(change, a)]) for change, a in zip(changes, alone, strict=True)]
        return Diff(shown, limits, "", [change.impact for change in together], each)


def _shared(change: Change, alone: Change) -> Iterator[tuple[Comparison, list[str]]]:
    """The rules that this house rule and others both move, compared between the book and the whole table."""
    comparer, book = change.comparer, frozenset[HouseRule]()
    for request, by_itself in zip(change.in_range, alone.in_range, strict=True):

        def moves(before: InForce, after: InForce, request: Request = request) -> int:
            return comparer.compare(request._replace(before=before, after=after)).changed

        others = comparer.reaching(request.rule, change.before)
        if others and (comparer.compare(request).changed or comparer.compare(by_itself).changed):
            movers = [other for other in others if moves(book, frozenset([other]))]
            if movers or moves(alone.after, change.after):
                yield comparer.compare(request._replace(before=book)), sorted(each.name for each in movers or others)


def _diff_since(project: Project, names: Sequence[str], cache: Cache, base: str) -> Diff:
    house = read_house_rules(project).checked()
    earlier = house_rules_at(project, base, house.rules)
    known = [*dict.fromkeys(house.rules + earlier)]
    chosen = _chosen(known, names)
    comparer, examples = Comparer(project.systems, known, cache), _examples(project, house, chosen)
    # The house rules to compare with today's: the chosen ones as they were at the git revision `base`, and the others
    # as they are today, so that only edits to the chosen ones show.
    before = [rule for rule in known if rule in (earlier if rule in chosen else house.rules)]
    changes = [Change(comparer, system, before, house.rules, examples) for system in project.systems.values()]
    with blaming(chosen):
        changes = [*filter(is_edited, changes)]
        comparer.prepare(request for change in changes for request in change.requests)
        impacts = [*map(only_what_differs, changes)]
        not_compared = code_changed_since(project, base)
        unedited = [rule for rule in chosen if rule in earlier and rule in house.rules] if not_compared else []
        moved = [
            f"{rule.name} no longer does what was accepted at {base}. {words}"
            for rule in unedited
            for words in _since_accepted(at_the_table(comparer, [rule], house.rules, examples), project, base)
        ]
    return Diff(
        impacts, _limits(house.rules, chosen), base, impacts, not_compared=not_compared, moved_by_the_game=moved
    )


def _since_accepted(change: Change, project: Project, base: str) -> list[str]:
    """What edits to the game have moved. The old game is not run: the impact file at `base` has its answers."""
    if not (record := record_at(project, base, *change.moved)):
        return []
    review = Acceptance(change, record).review()
    return [*review.differences, *review.uncompared]


@contextmanager
def blaming(house_rules: Sequence[HouseRule]) -> Iterator[None]:
    """Report any Mistake in the block as a fault of the house rules (status 1), not of the command (status 2)."""
    try:
        yield
    except Mistake as mistake:
        raise FaultyFile([mistake.at(house_rules[0].path)]) from None


def _examples(project: Project, house: HouseRuleFolder, chosen: Sequence[HouseRule]) -> list[Example]:
    systems = dict.fromkeys(rule.system for rule in chosen)
    return examples_if_faultless(read_features(project.feature_files(systems)) + house.features())


def _chosen(rules: Sequence[HouseRule], names: Sequence[str]) -> list[HouseRule]:
    wanted = {slug(Path(name).name.removesuffix(".toml")): name for name in names}
    known = [rule.name for rule in rules]
    for key, name in wanted.items():
        if key not in map(slug, known):
            advice = suggestion(name, known) or "House rules are the .toml files in house-rules/."
            raise Mistake(f'there is no house rule "{name}"', advice)
    return [rule for rule in rules if not names or slug(rule.name) in wanted]


def _limits(current: Sequence[HouseRule], chosen: Sequence[HouseRule]) -> list[LimitResult]:
    checked = [*check_limits([rule for rule in current if any(rule.system is each.system for each in chosen)])]
    if problems := [each for each in checked if isinstance(each, Problem)]:
        raise FaultyFile(problems)
    return [each for each in checked if isinstance(each, LimitResult)]


def _lines(diff: Diff, *, verbose: bool) -> Iterator[Text]:
    for number, (title, impact) in enumerate(diff.parts()):
        yield from [line()] * bool(number)
        yield line((title, "bold underline"))
        settings, *paragraphs = summary(impact, "They are listed below." if verbose else "--verbose lists them.")
        yield from map(line, settings)
        for paragraph in filter(None, paragraphs):
            yield from map(line, ["", *paragraph])
        for depth, text in details(impact) if verbose else ():
            yield from [line()] * (not depth)
            yield line(("", "  • ", "      ")[depth], (text, "" if depth else "bold"))
    if not diff.shown:
        yield line(diff.nothing_to_show)
    if diff.caveat:
        yield from (line(), *(line((words, "yellow")) for words in diff.caveat.split("\n")))
    for number, (holds, words) in enumerate(diff.limit_lines(verbose=verbose)):
        yield from [line()] * (not number)
        yield line((words, "green" if holds else "bold red"))
