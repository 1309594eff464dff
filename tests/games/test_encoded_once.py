"""What a book states once is one rule, so a house rule on it reaches every use."""

from functools import cache

import pytest

from aswritten import GmDecides, Illegal
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.house_rules.beside_play import rules_in_play
from aswritten.project.project import open_project
from aswritten.scenarios.assertions import ExpectRefusal
from aswritten.scenarios.feature_files import read_features
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.runner import Run, run_features
from aswritten.scenarios.vocabulary import vocabulary
from table import REPOSITORY, Table

pytestmark = pytest.mark.slow

PROJECT = open_project(REPOSITORY)
GAMES = PROJECT.systems


@cache
def results_of(game):
    """The results of the game's scenarios, cheapest first."""
    results = run_features(read_features(PROJECT.feature_files([GAMES[game]])), GAMES)
    return sorted(results, key=lambda result: result.work)


def has(kind, game, result):
    actions = vocabulary(GAMES[game]).actions(result.example)
    return any(isinstance(part, kind) for action in actions for part in action.parts)


def notices(game, result, rule):
    """The rule is changed to give each of two verdicts, since the scenario may expect one of them already."""
    for verdict in (GmDecides, Illegal):

        def changed(*_, verdict=verdict, **__):
            raise verdict("a house rule has changed this")

        run = Run(result.example, GAMES[game], AS_WRITTEN.replacing(rule, changed), under_other_rules=True)
        if run.finish().status == "failed":
            return True
    return False


@pytest.mark.parametrize("game", GAMES)
def test_a_change_to_any_rule_is_noticed_and_by_a_story_if_play_could_ask_it(game):
    played, unnoticed = rules_in_play(GAMES[game]), []
    for rule in (each for each in GAMES[game].rules.values() if each.kind == "rule"):
        using = (each for each in results_of(game) if rule.ref in each.touched)
        if not any(notices(game, each, rule) for each in using if rule not in played or has(PlayMove, game, each)):
            unnoticed.append(rule.name)
    assert unnoticed == []


@pytest.mark.parametrize("game", GAMES)
def test_a_story_and_the_questions_under_its_quotes_notice_a_change_to_one_same_rule(game):
    stories = [each for each in results_of(game) if has(PlayMove, game, each)]
    questions = [each for each in results_of(game) if not has(PlayMove, game, each)]
    compared, apart = 0, []
    # A move that is refused may never come to the rule that the quote states.
    for story in (each for each in stories if not has(ExpectRefusal, game, each)):
        if beside := [each for each in questions if {*each.example.quotes} & {*story.example.quotes}]:
            compared += 1
            cited = [rule for rule in GAMES[game].rules.values() if rule.about.cites and rule.ref in story.touched]
            shared = (rule for rule in cited if any(rule.ref in each.touched for each in beside))
            if not any(notices(game, story, rule) for rule in shared):
                apart.append(story.example.name)
    assert (apart, compared > 5) == ([], True)


@pytest.mark.parametrize(("rule", "to", "told"), [("theft_works", "true", True), ("job_done", "true", False)])
def test_diff_tells_of_a_change_to_a_question_that_play_does_not_ask(tmp_path, rule, to, told):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["fate"]')
    table.write("house-rules/easy.toml", f'system = "fate"\n[[change]]\nrule = "{rule}"\nto = "{to}"')
    out = " ".join(table.run("diff").out.split())
    assert ("so easy changes that question and not play. To change both, change job_done or theft." in out) == told


def test_diff_tells_of_a_change_that_a_given_number_goes_round(tmp_path):
    table = Table(tmp_path)
    table.write("aswritten.toml", 'systems = ["fate"]')
    table.write("house-rules/more.toml", 'system = "fate"\n[[change]]\nrule = "crew_grants"\nto = "as_written + 1"')
    assert "gives the grants itself does not ask crew_grants" in " ".join(table.run("diff").out.split())
