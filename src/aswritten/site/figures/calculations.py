"""Working out one figure for the site. It is cached between builds, and its failure does not stop the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from aswritten.basics.errors import Defect, Location, Mistake, Problem
from aswritten.core.rules import AnyRule
from aswritten.core.system import System
from aswritten.dice.methods import unless_too_big
from aswritten.dice.rolling import on_terms
from aswritten.house_rules.comparing import Comparer, InForce
from aswritten.house_rules.house_rule import HouseRule
from aswritten.project.cache import Cache
from aswritten.project.project import Project
from aswritten.search.answers import answer_under
from aswritten.search.sweeps import Sweep, swept_around
from aswritten.site.wording import worth_stating
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import Odds

T = TypeVar("T")
_MOST_STATES_IN_A_GRID = 200


@dataclass(frozen=True)
class Neighbourhood:
    """A rule's answers around one situation, under two rulesets. `sizes` counts all the values that each axis has."""

    before: Sweep
    after: Sweep
    around: Mapping[str, object]
    sizes: Mapping[str, int]


class Calculations:
    """Works out the site's figures, which try cases that no scenario did.

    A rule that crashes there goes into `problems`, and one that is too much work into `notes`.
    """

    def __init__(self, project: Project, house_rules: Sequence[HouseRule], cache: Cache) -> None:
        self.comparer = Comparer(project.systems, house_rules, cache)
        # The comparer's games are copies that include the inputs and rules that house rules add.
        self.systems, self.house_rules = self.comparer.systems, house_rules
        self._cache = cache
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def attempt(self, system: System, key: object, location: Location, work_out: Callable[[], T]) -> T | None:
        """Work out a figure or take it from the cache, under `key`. Gives None, and records why, if that fails."""
        try:
            return self._cache.through((system.name, key), work_out)
        except Mistake as mistake:
            (self.problems if isinstance(mistake, Defect) else self.notes).append(mistake.at(*location))
            return None

    def at_this_table(self, rule: AnyRule) -> InForce:
        """The house rules that can bear on a rule's answer."""
        return self.comparer.reaching(rule, self.house_rules)

    def verdicts(self, rule: AnyRule, inputs: Mapping[str, object], sides: Sequence[InForce]) -> list[object] | None:
        def work_out() -> list[object]:
            with on_terms(roughest="estimated", with_lengths=True):
                found = {
                    side: answer_under(self.comparer.ruleset(side), rule, inputs.values())
                    for side in dict.fromkeys(sides)
                }
            return [as_data(found[side]) for side in sides]

        key = "verdicts", self._key(rule, inputs, sides)
        return self.attempt(self.systems[rule.ref.system], key, rule.about.location, work_out)

    def neighbourhood(
        self, rule: AnyRule, inputs: Mapping[str, object], outcome: tuple[object, ...], sides: Sequence[InForce]
    ) -> Neighbourhood | None:
        """A rule's answers near these inputs, for a grid. None if too slow: the scene is big or has choices.

        `outcome` has the outcome whose chance is wanted, if any.
        """
        verdicts = self.verdicts(rule, inputs, sides) or ()
        if not verdicts or any(isinstance(each, Odds) and (each.decisions or each.rough) for each in verdicts):
            return None

        def work_out() -> list[Sweep]:
            sweeps = list[Sweep]()
            with unless_too_big(), on_terms(any_start=True, most_states=_MOST_STATES_IN_A_GRID):
                sweeps += swept_around(rule, inputs, [*map(self.comparer.ruleset, dict.fromkeys(sides))])
            return sweeps

        system = self.systems[rule.ref.system]
        sweeps = self.attempt(system, ("sweeps", self._key(rule, inputs, sides)), rule.about.location, work_out)
        if not sweeps:
            return None
        wanted, held = as_data(outcome), worth_stating(sweeps[0].held, rule)
        before, after = (replace(sweeps[end], held=held, wanted=wanted, lexicon=system.lexicon) for end in (0, -1))
        sizes = {name: rule.inputs.fields[name].size for name in after.axes}
        return Neighbourhood(before, after, as_data(inputs), sizes)

    def _key(self, rule: AnyRule, inputs: Mapping[str, object], sides: Sequence[InForce]) -> object:
        return rule.ref, str(rule.inputs), as_data(inputs), [*map(self.comparer.ranked, sides)]
