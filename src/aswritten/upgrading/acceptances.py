"""Whether an acceptance that today's gate cannot use still describes its house rule, so that it may be renewed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline
from aswritten.house_rules.acceptance import Acceptance, Review
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact_files import ImpactRecord, Tried, intentions, read_impact
from aswritten.project.text_files import read_text
from aswritten.search.cases import Cases
from aswritten.search.comparison import differences
from aswritten.search.stored_cases import as_described, from_json
from aswritten.upgrading.formulas_format_1 import format_of
from aswritten.upgrading.impact_format_1 import OldAcceptance, is_in_format_1
from aswritten.upgrading.retired_names import retired_by
from aswritten.values.domains import Product


def is_outdated(rule: HouseRule) -> bool:
    """Whether its impact is in format 1, names a retired rule, or is older than its respelt formulas."""
    with suppress(Mistake):
        if is_in_format_1(read_text(path := rule.ref.impact_path)):
            return True
        record = read_impact(path)
        is_respelt = record.logic is None and format_of(rule.path) > 1
        retired = retired_by(rule.system)
        # An impact file with no `logic` is in format 2. It is also outdated if the game lists any rule as `rewritten`:
        # such a game has gained new rules too, and the file records nothing about them.
        return is_respelt or bool(record.rules.keys() & retired.rules or (record.logic is None and retired.rewritten))
    return False


def review_of_outdated(change: Change) -> Review:
    path = change.moved[0].ref.impact_path
    if is_in_format_1(text := read_text(path)):
        return OldAcceptance(change.alone(), change.after, text).review()
    record, retired = read_impact(path), retired_by(change.system.as_published)
    names, left_out = retired.rules, retired.rewritten if record.logic is None else []
    review = Acceptance(change, _renamed(record, names, left_out, change)).review()
    review.differences.extend([] if record.has_words_of(*change.moved) else ["Its text has been changed."])
    for recorded, may_crash in ((record.rules, False), (record.past_range, True)):
        for old in recorded.keys() & names:
            review.differences.extend(_differences(change, names[old], recorded[old], may_crash))
    return review


def _renamed(record: ImpactRecord, names: Mapping[str, str], left_out: Sequence[str], change: Change) -> ImpactRecord:
    """The record in today's names, without the answers of the renamed rules, which are compared separately."""

    def renamed(entries: list[str]) -> list[str]:
        split = (entry.partition(" ") for entry in entries)
        return sorted({names.get(name, name) + space + rest for name, space, rest in split})

    update: dict[str, object] = {key: renamed(getattr(record, key)) for key in ("replaces", "limits", "watches")}
    for key in ("rules", "past_range"):
        update[key] = {name: tried for name, tried in getattr(record, key).items() if name not in (*names, *left_out)}
    update["unaffected"] = [name for name in record.unaffected if name not in (*names.values(), *left_out)]
    # Take today's digest of the house rule's formulas, so that the upgrade's own rewording of them does not count as an
    # edit by the user.
    update["logic"] = intentions(change)["logic"]
    return record.model_copy(update=update)


def _differences(change: Change, name: str, tried: Tried, may_crash: bool) -> Iterator[str]:
    """Compare a renamed rule with its record. The cases keep their recorded order, even if its inputs have not."""
    rule = change.system.askable(name)
    with suppress(LookupError):
        then = Product({key: as_described(rule.inputs.fields[key], kind) for key, kind in tried.inputs["fields"]})
        recorded = Cases(then, tried.sample, named=tuple(from_json(then, case) for case in tried.named))
        given = (rule.signature.defaults | then.named(case) for case in recorded)
        cases = tuple(tuple(each[key] for key in rule.inputs.fields) for each in given)
        request = change.request(rule, Cases(rule.inputs, 0, named=cases, may_crash=may_crash))
        if differences(*change.comparer.answers(request))[1] == tried.digest:
            return
    yield f"{headline(name)} does not change in the way that was accepted."
