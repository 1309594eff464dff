"""The book's words and the house rules behind an answer or a move."""

import re
from collections.abc import Iterable, Iterator

from aswritten.core.ruleset import Ruleset
from aswritten.site.elements import Element, badge, element, fold, paragraph
from aswritten.site.live.in_browser.table import PackedProject
from aswritten.values.plain_data import RuleRef


def quotes_of(table: PackedProject, game: str, rules: Iterable[str], in_sight: int = 2) -> list[Element]:
    by_rule = table.contents["quotes"][game]
    drawn = [
        element(
            "div",
            f"aw-quote aw-{quote['status']}",
            paragraph(f"“{quote['words']}”", "aw-quoted"),
            element("p", "aw-attribution", f"{quote['source']} ", badge(quote["status"])),
        )
        for quote in {each["words"]: each for name in rules for each in by_rule.get(name, ())}.values()
    ]
    rest = drawn[in_sight:]
    return [*drawn[:in_sight], *([fold("More of the book’s words", *rest)] if rest else [])]


def names_in(author: str) -> list[str]:
    """The names in a change's author: "house rule a on house rule b", where a stacks on b, gives a and b."""
    return re.findall(r"house rule (.+?)(?= on house rule |$)", author)


def house_rules_in(table: PackedProject, game: str, ruleset: Ruleset, used: Iterable[RuleRef]) -> Iterator[Element]:
    """Each house rule that has changed or added one of these rules, with what it says."""
    used = [*used]
    changing = {name for rule in used for name in names_in(ruleset.authors.get(rule, ""))}
    for house_rule in table.game(game).house_rules:
        if house_rule.name in changing or any(added.ref in used for added in house_rule.additions.rules):
            yield element("p", "", badge("house", house_rule.title), f" {table.contents['said'][house_rule.name]}")
