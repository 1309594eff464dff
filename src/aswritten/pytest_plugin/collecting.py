"""A feature file as pytest items: one pytest-bdd scenario for each example, and one item for its lint and quotes."""

import re
import types
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd import parser as bdd
from pytest_bdd.scenario import _get_scenario_decorator

from aswritten.books.quote_checks import check_quote
from aswritten.books.shelf import Shelf
from aswritten.core.errors import FaultyFile, Mistake, Problem
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.layout import is_feature
from aswritten.project.project import Project, open_project
from aswritten.pytest_plugin import steps
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example, Feature, examples_in
from aswritten.scenarios.runner import Run
from aswritten.scenarios.vocabulary import vocabulary

# As markers these would change a verdict, or how pytest runs the scenario.
_PYTESTS_OWN = {"skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "tryfirst", "trylast"}


@dataclass
class _Home:
    project: Project

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.project)

    @cached_property
    def house(self) -> HouseRuleFolder:
        return read_house_rules(self.project)


_HOMES = pytest.StashKey[dict[Path, _Home]]()


class FeatureFile(pytest.Module):
    def __init__(self, *, home: Path, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.home = home

    def _getobj(self) -> types.ModuleType:
        """Our catch-all step is a fixture of this module alone, so other projects' scenarios never see it."""
        return steps

    def collect(self) -> Iterator[pytest.Item]:
        self.session._fixturemanager.parsefactories(self)
        try:
            homes = self.config.stash.setdefault(_HOMES, {})
            home = homes[self.home] = homes.get(self.home) or _Home(open_project(self.home))
            feature, system, ruleset = self._read(home)
        except (FaultyFile, Mistake) as error:
            problems = error.problems if isinstance(error, FaultyFile) else [error.at(self.path)]
            yield self._item("lint", lambda: steps.fail_on(problems))
            return
        if faults := [*feature.problems, *vocabulary(system).problems, *home.project.problems]:
            yield self._item("lint", lambda: steps.fail_on(faults))
        if feature.all_quotes():
            basis = {"verified" if home.shelf.book(quote.source) else "locked" for quote in feature.all_quotes()}
            yield self._item(f"quotes are {' or '.join(sorted(basis))}", lambda: _check_quotes(home.shelf, feature))
        names: Counter[str] = Counter()
        for example in examples_in(feature):
            names[example.title] += 1
            name = example.title + (f" (line {example.line})" if names[example.title] > 1 else "")
            yield self._scenario(name, example, system, ruleset)

    def _read(self, home: _Home) -> tuple[Feature, System, Ruleset]:
        path = self.path.resolve()
        if not is_feature(path):
            raise Mistake("this file is never run", "End its name with .feature.")
        if path.is_relative_to(home.project.house_folder.resolve()):
            rule = next(rule for file, rule in home.house.checked().feature_paths.items() if file.resolve() == path)
            return read_feature(path, rule.system, rule.name), rule.system, stacked(home.house.rules)
        try:
            return read_feature(path, system := home.project.system_of(path)), system, AS_WRITTEN
        except Mistake as mistake:
            raise FaultyFile([*home.project.problems, mistake.at(path)]) from None

    def _item(self, name: str, function: Callable[..., None]) -> pytest.Function:
        return _Item.from_parent(self, name=name, callobj=function)

    def _scenario(self, name: str, example: Example, system: System, ruleset: Ruleset) -> pytest.Item:
        template = _template(example)
        decorate: Any = _get_scenario_decorator(template.feature, example.feature.name, template, example.name)
        item = self._item(name, decorate(steps.conclude))
        item.stash[steps.START] = lambda: Run(example, system, ruleset)
        item.stash[_LINE] = example.line
        for tag in sorted(example.tags):
            for marker in dict.fromkeys(_markers(tag)):
                self.config.addinivalue_line("markers", f"{marker}: a tag in an aswritten feature")
                item.add_marker(marker)
        return item


_LINE = pytest.StashKey[int]()


class _Item(pytest.Function):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.stash.get(_LINE, 1) - 1, self.name


def _markers(tag: str) -> Iterator[str]:
    """`@worked-example` answers to `-m worked-example` and to `-m worked_example`."""
    name = re.sub(r"[^\w-]", "_", tag)
    name = f"tag_{name}" if name in _PYTESTS_OWN or not name[:1].isalnum() else name
    yield from (name, name.replace("-", "_"))


def _check_quotes(shelf: Shelf, feature: Feature) -> None:
    problems: list[Problem] = [*filter(None, (check_quote(shelf, quote).problem for quote in feature.all_quotes()))]
    steps.fail_on([*dict.fromkeys(shelf.problems + problems)])


def _template(example: Example) -> bdd.ScenarioTemplate:
    """pytest-bdd's model, built from ours, since its reader merges like-named scenarios and cannot decode all files."""
    source = example.feature
    feature = bdd.Feature(
        OrderedDict(), str(source.path), source.path.name, "en", "Feature", source.name, set(), None, source.line, ""
    )
    template = bdd.ScenarioTemplate(feature, "Scenario", example.name, example.line, False, "")
    for step in example.steps:
        template.add_step(bdd.Step(step.text, step.kind or "given", 0, step.line, step.keyword))
    return template
