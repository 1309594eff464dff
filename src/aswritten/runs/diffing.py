"""`diff` and `accept`."""

from collections.abc import Sequence
from pathlib import Path

from aswritten.core.mistakes import Mistake, Problem
from aswritten.core.names import slug, suggestion
from aswritten.files.text import write_text
from aswritten.files.toml import FaultyFile
from aswritten.house import gate
from aswritten.house.history import house_rules_at
from aswritten.house.impact import Assessor, Impact
from aswritten.house.limits import LimitResult, check_limit
from aswritten.house.reading import read_house
from aswritten.house.rule import HouseRule
from aswritten.house.stacking import stacked
from aswritten.project.project import Project
from aswritten.report.model import Diff
from aswritten.scenarios.running import sound_examples


def diff(project: Project, names: Sequence[str], base: str = "", *, together: bool = True) -> Diff:
    """Leave out `together` when only each house rule's own impact will be shown."""
    house = read_house(project).sound()
    current = house.rules
    earlier = house_rules_at(project, base, current) if base else []
    known = [*dict.fromkeys(current + earlier)]
    chosen = _chosen(known, names)
    demonstrations = house.features()
    each: list[Impact] = []
    combined: list[Impact] = []
    try:
        for system in (system for system in project.systems.values() if any(r.system is system for r in chosen)):
            assessor = Assessor(system, known, sound_examples(project.features([system]) + demonstrations))
            after = [rule for rule in current if rule.system is system and rule in chosen]
            if base:
                # House rules that were not named are taken as they are now, on both sides.
                rest = [rule for rule in assessor.house_rules if rule in current and rule not in chosen]
                before = [rule for rule in earlier if rule.system is system and rule in chosen]
                if set(before) != set(after):
                    combined.append(assessor.between(rest + before, rest + after))
            else:
                each += map(assessor.of, after)
                if together:
                    combined.append(each[-1] if len(after) == 1 else assessor.between([], after))
        limits = _limits(current, chosen)
    except Mistake as mistake:
        raise FaultyFile([mistake.at(chosen[0].path)]) from None
    return Diff(each, combined, limits, base)


def accept(project: Project, names: Sequence[str]) -> list[Path]:
    """Write the impact of each house rule, or if any is faulty, pointless or past a limit, of none."""
    found = diff(project, names, together=False)
    problems: list[Problem] = [*filter(None, map(gate.pointless, found.each))]
    problems += [limit.problem for limit in found.limits if not limit.holds]
    if problems:
        raise FaultyFile(problems)
    for impact in found.each:
        write_text(impact.house_rules[0].impact_path, gate.impact_text(impact))
    return [impact.house_rules[0].impact_path for impact in found.each]


def _chosen(rules: Sequence[HouseRule], names: Sequence[str]) -> list[HouseRule]:
    wanted = {slug(Path(name).name.removesuffix(".toml")): name for name in names}
    known = [rule.name for rule in rules]
    for key, name in wanted.items():
        if key not in map(slug, known):
            advice = suggestion(name, known) or "House rules are the .toml files in house-rules/."
            raise Mistake(f'there is no house rule "{name}"', advice)
    return [rule for rule in rules if not names or slug(rule.name) in wanted]


def _limits(current: Sequence[HouseRule], chosen: Sequence[HouseRule]) -> list[LimitResult]:
    """One house rule can break another's promise, so every limit of the same game is checked."""
    ruleset, systems = stacked(current), {rule.system for rule in chosen}
    return [check_limit(rule, limit, ruleset) for rule in current if rule.system in systems for limit in rule.limits]
