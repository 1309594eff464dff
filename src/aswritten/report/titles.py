"""What each part of a diff is called."""

from aswritten.house.impact import Impact
from aswritten.report.model import Diff


def diff_parts(diff: Diff) -> list[tuple[str, Impact]]:
    if diff.base:
        return [
            (f"{impact.system.title}: the house rules now, against {diff.base}", impact) for impact in diff.together
        ]
    return [(f"{i.house_rules[0].title} ({i.house_rules[0].name}, {i.system.title})", i) for i in diff.each]
