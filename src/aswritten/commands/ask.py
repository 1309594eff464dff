"""`ask`: one question, a sweep of them, or a whole story."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from aswritten.basics.errors import FaultyFile, Mistake
from aswritten.basics.names import pick, slug, spoken
from aswritten.books.quote_checks import check_quote
from aswritten.books.quotes import Quote, QuoteResult
from aswritten.books.shelf import Shelf
from aswritten.commands.options import FORMAT_OPTION, AskFormat, Sources, current_project
from aswritten.commands.output import reporting_errors, say, say_json
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AS_WRITTEN, Ruleset, Trace, Tree, tracing, under
from aswritten.core.settings import path_of, read_settings
from aswritten.core.system import System
from aswritten.dice.odds import NO_PROCESS
from aswritten.dice.rolling import on_terms
from aswritten.formulas.tactics import with_tactic
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.cache import users_cache
from aswritten.project.project import Project
from aswritten.report import as_json
from aswritten.report.ask_text import answer_lines, story_lines, sweep_csv, sweep_lines
from aswritten.report.report import Answer, StoryAnswer
from aswritten.scenarios.assertions import Assertion
from aswritten.scenarios.cached_runs import cached_citations
from aswritten.scenarios.stories import Story, steps_in_file, typed_steps
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.answers import answer, answer_under, refuse_without_rounds
from aswritten.search.questions import asked_with, pairs_in, read_inputs, sweep_over
from aswritten.search.sweeps import Sweep
from aswritten.values.outcomes import read_outcome
from aswritten.values.parsing import parse_chance
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import NoAnswer, NoValue, Odds, outcomes_of


def command(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="The game.")],
    rule: Annotated[
        str | None, typer.Argument(metavar="RULE", help="A rule, parameter or table; see `aswritten list`.")
    ] = None,
    inputs: Annotated[list[str] | None, typer.Argument(metavar="NAME=VALUE", help="The rule's inputs.")] = None,
    over: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=1..10", help="Sweep an input, a field or a parameter. Twice for a grid."),
    ] = None,
    outcome: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Give one chance, as of 'at least success'.")
    ] = None,
    crosses: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="With --over and --outcome, find this chance, not 50%.")
    ] = None,
    within: Annotated[int | None, typer.Option(metavar="N", help="Stop a process after so many rounds.")] = None,
    story: Annotated[str | None, typer.Option(metavar="FILE:LINE", help="Play this scenario's steps first.")] = None,
    step: Annotated[
        list[str] | None, typer.Option(metavar="WORDS", help="Play this step first. It can be repeated.")
    ] = None,
    tactics: Annotated[
        list[str] | None, typer.Option("--tactic", metavar="SIDE=FORMULA", help="Say how a side of a scene plays.")
    ] = None,
    plays: Annotated[int | None, typer.Option(metavar="N", help="Estimate the odds from so many plays.")] = None,
    ruling: Annotated[list[str] | None, typer.Option(metavar="NAME=READING", help="Try another reading.")] = None,
    values: Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Try another value.")] = None,
    as_written: Annotated[
        bool, typer.Option("--as-written", help="Leave out the house rules. Rulings keep their default readings.")
    ] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show the best choice in every situation.")] = False,
    form: Annotated[AskFormat, FORMAT_OPTION] = AskFormat.text,
    sources: Sources = None,
) -> None:
    """Answer one question, with the rules and quotes that the answer rests on."""
    found: Answer | Sweep | StoryAnswer
    with reporting_errors(form):
        project = current_project(sources, only=system)
        game, house = project.system(system), HouseRuleFolder() if as_written else read_house_rules(project).checked()
        game = house.at_table(game)
        ruleset = _ruleset(stacked(house.rules), game, ruling or (), values or ())
        for side, formula in pairs_in(tactics or ()):
            ruleset = with_tactic(ruleset, game, side, formula)
        if form == "csv" and not over:
            raise Mistake("CSV is for a sweep", "Add --over name=1..10.")
        if crosses is not None and not (outcome and len(over or ()) == 1):
            raise Mistake("--crosses is for one chance across one input", "Give --outcome, and --over once.")
        sought = parse_chance(crosses or "50%")[0]
        if story or step:
            if over:
                raise Mistake("a story cannot be swept", "Leave out --over, or --story and --step.")
            with on_terms(plays=plays):
                found = _tell(game, ruleset, story, step or (), rule, inputs or (), outcome, within)
        elif rule is None:
            raise Mistake("name a rule to ask", f"`aswritten list {game.name} --all` shows them all.")
        else:
            asked = asked_with(game, game.askable(rule), [*(inputs or ()), *(over or ())])
            wanted = () if outcome is None else (as_data(read_outcome(asked.result, outcome)),)
            if within is not None:
                refuse_without_rounds(asked, ruleset, within)
            with on_terms(within=within, roughest="estimated", plays=plays, with_lengths=not over):
                if over:
                    found = replace(sweep_over(game, asked, inputs or (), over, ruleset), wanted=wanted, sought=sought)
                    if crosses is not None and not found.is_a_line:
                        raise Mistake("--crosses needs values that have an order", "Sweep a range, such as 1..10.")
                else:
                    found = replace(_ask(project, game, asked, inputs or (), ruleset), wanted=wanted, within=within)
    if isinstance(found, Answer):
        say_json(as_json.ask(found)) if form == "json" else say(
            answer_lines(found, verbose=verbose, as_written=as_written)
        )
    elif isinstance(found, StoryAnswer):
        say_json(as_json.story(found)) if form == "json" else say(story_lines(found, verbose=verbose))
    elif form == "csv":
        print(sweep_csv(found), end="")
    else:
        say_json(as_json.sweep(found)) if form == "json" else say(sweep_lines(found))


def _ruleset(ruleset: Ruleset, system: System, rulings: Sequence[str], values: Sequence[str]) -> Ruleset:
    for name, _ in pairs_in(rulings):
        pick(
            name,
            system.rulings,
            f"{system.name} has no ruling",
            f"`aswritten rulings {system.name}` shows them all.",
        )
    for name, raw in pairs_in([*rulings, *values]):
        for setting in read_settings(system, path_of(name), raw):
            ruleset = setting.applied_to(ruleset, "this question")
    return ruleset


def _ask(project: Project, system: System, rule: AnyRule, words: Sequence[str], ruleset: Ruleset) -> Answer:
    # An input may be a table's row with one field changed. Reading it looks the row up, and a house rule may have
    # altered that row, so record the look-up in `rows`: the answer then names that house rule.
    with under(ruleset), tracing(rows := Trace()):
        inputs = read_inputs(system, rule, words)
    with under(ruleset), tracing(tree := Tree()):
        verdict = answer(rule, tuple(inputs.values()))
    if any(isinstance(each, NoValue) and NO_PROCESS in each.reason for each in outcomes_of(verdict)):
        advice = "Ask about the rule that plays the rounds, or fix the choice: --step 'the … chooses …'."
        raise Mistake(f"the {spoken(rule.name)} has a choice in it, and {NO_PROCESS}", advice)
    quotes = _quotes_for(project, system.as_published, tree.rules)
    found = Answer(as_data(inputs), as_data(verdict), tree.top, tree.rules, quotes, ruleset.authors, system.lexicon)
    if not (changed_by := ruleset.authors_of([rows, tree])):
        return found
    with suppress(Mistake, NoAnswer):
        found = replace(found, by_the_book=_by_the_book(rule, read_inputs(system, rule, words).values(), verdict))
    return replace(found, changed_by=changed_by)


def _by_the_book(rule: AnyRule, case: Iterable[object], at_the_table: object) -> tuple[object, ...]:
    """The book's own answer, in a tuple. It is empty if either answer is odds, which would not fit on the line."""
    with on_terms(roughest="exact"):
        found = at_the_table if isinstance(at_the_table, Odds) else answer_under(AS_WRITTEN, rule, case)
    return () if isinstance(found, Odds) else (as_data(found),)


def _quotes_for(project: Project, game: System, used: Container[RuleRef]) -> dict[RuleRef, list[QuoteResult]]:
    cache, cited = users_cache(project.loaded), defaultdict[RuleRef, dict[Quote, None]](dict)
    for path in project.feature_files([game]):
        for ref, quotes in cached_citations(cache, path, game).items():
            cited[ref] |= dict.fromkeys(quotes)
    wanted = {rule.ref: cited[rule.ref] for rule in game.rules.values() if rule.ref in used and rule.ref in cited}
    shelf = Shelf(project)
    # A feature may quote a book that another game declares.
    if any(quote.source not in shelf.declarations for quotes in wanted.values() for quote in quotes):
        project.load(project.not_loaded)
        shelf = Shelf(project)
    return {ref: [check_quote(shelf, quote) for quote in quotes] for ref, quotes in wanted.items()}


def _tell(
    system: System,
    ruleset: Ruleset,
    where: str | None,
    texts: Sequence[str],
    subject: str | None,
    words: Sequence[str],
    outcome: str | None,
    within: int | None,
) -> StoryAnswer:
    file, written = steps_in_file(where, system) if where else (None, ())
    story = Story(system, ruleset)
    for step in (*written, *typed_steps(texts, written[-1].line + 1 if written else 1)):
        try:
            story.tell(step)
        except Mistake as mistake:
            if step in written:
                raise FaultyFile([mistake.at(file, step.line)]) from None
            raise
    if subject is None and (outcome or within):
        raise Mistake("--outcome and --within need something to ask about", "Name a rule after the game.")
    wanted: tuple[object, ...] = ()
    if subject is not None:
        nouns = vocabulary(system).nouns
        inputs = {tuple(map(slug, name.split("."))): raw for name, raw in pairs_in(words)}
        looking, domain = story.subject(subject)
        for path in inputs:
            pick(path[0], dict.fromkeys(Assertion(looking).reads), f"{subject} has no input")
        story.ask(replace(looking, inputs=nouns.checked(inputs)), within)
        wanted = () if outcome is None else (as_data(read_outcome(domain, outcome)),)
    return StoryAnswer(
        system.ref, story.told, ruleset.authors_of([*story.state.earlier, story.state.trace]), system.lexicon, wanted
    )
