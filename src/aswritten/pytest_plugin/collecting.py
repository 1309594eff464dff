"""A feature file as pytest items: one pytest-bdd scenario for each example, and one item for its lint and quotes."""

import re
import types
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd import parser as bdd
from pytest_bdd.scenario import _get_scenario_decorator

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.books.quote_checks import check_quotes
from aswritten.books.shelf import Shelf
from aswritten.core.ruleset import AS_WRITTEN, Ruleset
from aswritten.core.system import System
from aswritten.house_rules.files import HouseRuleFolder, read_house_rules
from aswritten.house_rules.stacking import stacked
from aswritten.project.cache import users_cache
from aswritten.project.layout import FEATURES, is_feature, is_named_like_a_feature
from aswritten.project.project import Project, open_project
from aswritten.project.unread_files import unread_files
from aswritten.pytest_plugin import steps
from aswritten.pytest_plugin.options import is_unwanted
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import SKIP, Example, Feature, examples_in
from aswritten.scenarios.recognition import game_of
from aswritten.scenarios.runner import Run
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.upgrading import old_lock_entry

# A tag with one of these names is renamed, since as a pytest marker it would change how the scenario runs.
_BUILT_IN_MARKERS = {"skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings", "tryfirst", "trylast"}
_THE_REST = "the gate and the rest of aswritten check"
_RENAME = "End its name with .feature."


@dataclass
class _OpenProject:
    project: Project
    is_checked_whole: bool = False

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.project)

    @cached_property
    def house(self) -> HouseRuleFolder:
        return read_house_rules(self.project)

    @cached_property
    def unread(self) -> list[Problem]:
        return [*unread_files(self.project, partial(game_of, self.project.systems))]


_OPEN_PROJECTS = pytest.StashKey[dict[Path, _OpenProject]]()


def _open(config: pytest.Config, root: Path) -> _OpenProject:
    if _OPEN_PROJECTS not in config.stash:
        config.stash[_OPEN_PROJECTS] = {}
        config.pluginmanager.register(_AllSkippedFails())
    projects = config.stash[_OPEN_PROJECTS]
    if root not in projects:
        projects[root] = _OpenProject(replace(open_project(root), old_lock_entry=old_lock_entry))
    return projects[root]


class _AllSkippedFails:
    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        scenarios = [item for item in items if _EXAMPLE in item.stash]
        if scenarios and all(SKIP in item.stash[_EXAMPLE].tags for item in scenarios):
            last, advice = scenarios[-1], "Name a feature that is not all skipped."
            problem = Problem(last.path, 1, "no scenario ran, so nothing was checked", advice)
            assert last.parent
            items.append(_Failing.from_parent(last.parent, name="no scenario ran", problems=[problem]))


class _Failing(pytest.Item):
    def __init__(self, *, problems: list[Problem], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.problems = problems

    def runtest(self) -> None:
        steps.fail_on(self.problems)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


class _Check(pytest.Item):
    """Gives the verdict of `aswritten check` on these paths, or with none, on the whole project."""

    def __init__(self, *, project: Project, paths: list[Path], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.project, self.paths = project, paths

    def runtest(self) -> None:
        # Imported here, since running a single feature needs none of it.
        from aswritten.commands.check import check

        faults = check(self.project, users_cache(self.project.loaded), self.paths).faults()
        told = {item.path.resolve() for item in self.session.items if item is not self and self.session.testsfailed}
        told |= {fault.file.resolve() for fault in faults if fault.file and is_unwanted(fault.file, self.config)}
        steps.fail_on([fault for fault in faults if not (fault.file and fault.file.resolve() in told)])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def the_rest_of(folder: pytest.Directory, root: Path) -> list[pytest.Item]:
    """An item for the checks that no scenario's item makes. The item of features/ covers the whole project."""
    try:
        home = _open(folder.config, root)
    except (FaultyFile, Mistake) as error:
        return [_Failing.from_parent(folder, name="lint", problems=_problems_of(error, folder.path))]
    project, here = home.project, _as_the_project_sees(folder.path, root)
    if project.is_declared and here in (project.root / FEATURES, project.house_folder):
        paths = [here] if here == project.house_folder and folder.session.isinitpath(folder.path) else []
        is_needed, home.is_checked_whole = not home.is_checked_whole, home.is_checked_whole or not paths
        return [_Check.from_parent(folder, name=_THE_REST, project=project, paths=paths)] if is_needed else []
    unread = (problem for problem in home.unread if problem.file and problem.file.is_relative_to(here))
    problems = [problem for problem in unread if problem.file and not is_named_like_a_feature(problem.file)]
    for path, system in project.feature_files().items():
        # Report a broken link ourselves, since pytest skips it in silence.
        if path.is_relative_to(here) and not path.is_file():
            problems += read_feature(path, system).problems
    return [_Failing.from_parent(folder, name="unchecked", problems=problems)] if problems else []


def _as_the_project_sees(path: Path, root: Path) -> Path:
    """The path with links resolved as far as the project's root. Links inside the project are left as they are."""
    return root.resolve() / path.relative_to(root) if path.is_relative_to(root) else path.resolve()


def _problems_of(error: FaultyFile | Mistake, path: Path) -> list[Problem]:
    return error.problems if isinstance(error, FaultyFile) else [error.at(path)]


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
            home = _open(self.config, self.home)
            feature, system, ruleset = self._read(home)
        except (FaultyFile, Mistake) as error:
            if problems := _problems_of(error, self.path):
                yield _Failing.from_parent(self, name="lint", problems=problems)
            return
        if faults := [*feature.problems, *vocabulary(system).problems, *home.project.problems]:
            yield _Failing.from_parent(self, name="lint", problems=faults)
        if feature.all_quotes():
            basis = {"verified" if home.shelf.book(quote.source) else "locked" for quote in feature.all_quotes()}
            yield self._item(f"quotes are {' or '.join(sorted(basis))}", lambda: _check_quotes(home.shelf, feature))
        names: Counter[str] = Counter()
        for example in examples_in(feature):
            names[example.title] += 1
            name = example.title + (f" (line {example.line})" if names[example.title] > 1 else "")
            item = self._scenario(name, example, system, ruleset)
            item.stash[steps.HOUSE] = lambda: home.house
            yield item
        if feature.house_rule and self.session.isinitpath(self.path):
            yield _Check.from_parent(self, name=_THE_REST, project=home.project, paths=[feature.path])

    def _read(self, home: _OpenProject) -> tuple[Feature, System, Ruleset]:
        """Read this file. For another tool's file, or one that is ignored, it raises FaultyFile with an empty list."""
        project, path = home.project, _as_the_project_sees(self.path, self.home)
        if path.is_relative_to(project.house_folder):
            for file, rule in home.house.checked().feature_paths.items():
                if file == path:
                    return read_feature(path, rule.at_table, rule.name), rule.at_table, stacked(home.house.rules)
            raise FaultyFile([] if project.ignores(path) else [Problem(path, 1, "this file is never run", _RENAME)])
        with suppress(Mistake):
            if is_feature(path):
                return read_feature(path, system := project.system_of(path)), system, AS_WRITTEN
        unread = [problem for problem in home.unread if problem.file == path]
        raise FaultyFile([*project.problems, *unread] if unread else [])

    def _item(self, name: str, function: Callable[..., None]) -> pytest.Function:
        return _Item.from_parent(self, name=name, callobj=function)

    def _scenario(self, name: str, example: Example, system: System, ruleset: Ruleset) -> pytest.Item:
        template = _template(example)
        decorate: Any = _get_scenario_decorator(template.feature, example.feature.name, template, example.name)
        item = self._item(name, decorate(steps.conclude))
        item.stash[steps.START] = lambda: Run(example, system, ruleset)
        item.stash[_EXAMPLE] = example
        for tag in sorted(example.tags):
            for marker in dict.fromkeys(_markers(tag)):
                self.config.addinivalue_line("markers", f"{marker}: a tag in an aswritten feature")
                item.add_marker(marker)
        return item


_EXAMPLE = pytest.StashKey[Example]()


class _Item(pytest.Function):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.stash[_EXAMPLE].line - 1 if _EXAMPLE in self.stash else 0, self.name


def _markers(tag: str) -> Iterator[str]:
    """`@worked-example` answers to `-m worked-example` and to `-m worked_example`."""
    name = re.sub(r"[^\w-]", "_", tag)
    name = f"tag_{name}" if name in _BUILT_IN_MARKERS or not name[:1].isalnum() else name
    yield from (name, name.replace("-", "_"))


def _check_quotes(shelf: Shelf, feature: Feature) -> None:
    problems: list[Problem] = [r.problem for r in check_quotes(shelf, feature.all_quotes()).values() if r.problem]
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
