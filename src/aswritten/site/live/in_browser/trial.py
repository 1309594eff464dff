"""A reader's own house rule: its TOML, and its impact at this table as `diff` tells it."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.basics.markdown import printable
from aswritten.basics.names import slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.house_rules.assessing import Change, at_the_table
from aswritten.house_rules.balance import check_limits
from aswritten.house_rules.comparing import Comparer
from aswritten.house_rules.details import details
from aswritten.house_rules.draft import Draft
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.stacking import conflicts, unused_formulas
from aswritten.house_rules.summary import situation_sentence, summary, value_sentence
from aswritten.project.cache import Cache
from aswritten.project.layout import HOUSE_RULES
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example, examples_in
from aswritten.site.addresses import safe_slug
from aswritten.site.elements import Element, Show, bullets, callout, fold, paragraph, small_print, to_copy
from aswritten.site.live.common_changes import spelt_out
from aswritten.site.live.in_browser.table import Game, PackedProject

_UNTITLED = "Our house rule"
_SO_FAR = "So far only the game’s usual situations were tried. Other answers may change too."
_DETAIL_CLASSES = ("aw-label", "aw-point", "aw-point aw-small")


def try_house_rule(table: PackedProject, fixed: Mapping[str, str], typed: Mapping[str, str], show: Show) -> None:
    """The usual situations are shown first, since the whole impact can take a minute."""
    game = table.game(fixed["game"])
    file, tried, rules = _built(table, game, fixed["job"], {name: _one_line(text) for name, text in typed.items()})
    comparer = Comparer({game.book.name: game.book}, rules, Cache())
    show([*_first_effects(at_the_table(comparer, [tried], rules, [])), *_to_keep(file)])
    change = at_the_table(comparer, [tried], rules, _examples(table, game, tried))
    comparer.prepare(change.requests)
    show([*_in_full(change.impact), *_broken_limits(rules), *_to_keep(file)])


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _built(
    table: PackedProject, game: Game, job: str, typed: Mapping[str, str]
) -> tuple[TomlFile, HouseRule, list[HouseRule]]:
    """Build the house rule on trial from the same TOML that is offered for copying. It overrides any that clash."""
    title = typed.get("title") or _UNTITLED
    path, body = _free_path(table, title), _body(job, typed, game)

    def build(overrides: Sequence[str]) -> tuple[TomlFile, HouseRule, list[HouseRule]]:
        lines = [f"title = {_quoted(title)}", f"system = {_quoted(game.book.name)}"]
        lines += [f"overrides = [{', '.join(map(_quoted, overrides))}]"] if overrides else []
        file = TomlFile(path, "\n".join([*lines, "", *body, ""]))
        rules = table.house_rules(game.book, Draft(tomllib.loads(file.text), file))
        return file, next(rule for rule in rules if rule.path == path), rules

    file, tried, rules = build([])
    names = [*(slug(rule.name) for rule in rules), *(name for rule in rules for name in rule.overrides)]
    if clashing := [rule.name for rule in rules if rule is not tried and any(conflicts([rule, tried], names))]:
        file, tried, rules = build(clashing)
    if problems := [*conflicts(rules, names)] or [*unused_formulas(rules)]:
        raise FaultyFile(problems)
    return file, tried, rules


def _free_path(table: PackedProject, title: str) -> Path:
    taken = {*map(slug, table.contents["names_taken"])}
    name = safe_slug(title)
    while slug(name) in taken:
        name += "-2"
    return table.root / HOUSE_RULES / f"{name}.toml"


def _body(job: str, typed: Mapping[str, str], game: Game) -> list[str]:
    if job in ("formula", "change"):
        key, text = "to", typed.get("to", "")
        if job == "change":
            key, text = spelt_out(game.at_table, game.ruleset, typed["rule"], typed["how"], typed["amount"])
        if not text:
            raise Mistake("there is no formula yet", "Write the new answer, such as as_written + 1.")
        table = {"rule": typed["rule"], "when": typed["when"], key: text}
        return ["[[change]]", *(f"{key} = {_quoted(text)}" for key, text in table.items() if text)]
    name, value = typed["reading"].partition("=")[::2] if job == "reading" else (typed["name"], typed["value"])
    if not value:
        raise Mistake("there is no new value yet", "Type one.")
    # The page shows a value with its unit or in the game's words, so that is how people will type it.
    for part in name.split("."):
        value = str(game.at_table.lexicon.plainly(part, value))
    key = ".".join(part if re.fullmatch(r"[A-Za-z0-9_-]+", part) else _quoted(part) for part in name.split("."))
    is_bare = re.fullmatch("0|-?[1-9][0-9]{0,14}|true|false", value)
    return ["[set]", f"{key} = {value if is_bare else _quoted(value)}"]


def _quoted(text: str) -> str:
    """Text as a TOML string. JSON's escapes are valid in TOML too, as long as the text is one printable line."""
    return f"'{text}'" if '"' in text and "'" not in text else json.dumps(text, ensure_ascii=False)


def _examples(table: PackedProject, game: Game, tried: HouseRule) -> list[Example]:
    return examples_in(
        *(
            read_feature(table.root / file, tried.at_table if about["house_rule"] else game.book, about["house_rule"])
            for file, about in table.contents["features"].items()
            if about["game"] == game.book.name
        )
    )


def _first_effects(change: Change) -> Iterator[Element]:
    lexicon = change.system.lexicon
    yield from (paragraph(value_sentence(value, lexicon), "aw-answer") for value in change.values)
    for replacement in change.moved[0].replacements:
        yield from (paragraph(sentence, "aw-answer") for sentence in replacement.sentences)
    moved = [situation_sentence(each, lexicon, {}) for each in change.usual_situations() if each.changed]
    yield bullets(moved) if moved else paragraph("None of the game’s usual situations changes.")
    yield callout("note", paragraph(_SO_FAR))


def _in_full(impact: Impact) -> Iterator[Element]:
    told = summary(impact, "The details list them.")
    yield from (paragraph(sentence, "aw-answer") for sentence in told.settings)
    yield from [bullets(told.situations)] if told.situations else []
    yield from map(paragraph, told.extent)
    yield fold("The details", *(paragraph(text, _DETAIL_CLASSES[depth]) for depth, text in details(impact)))


def _broken_limits(rules: Sequence[HouseRule]) -> Iterator[Element]:
    for limit in check_limits(rules):
        if isinstance(limit, Problem):
            yield callout("failed", paragraph(limit.message, "aw-sentence"))
        elif not limit.holds:
            yield callout("failed", paragraph(f"A limit of “{limit.house_rule.title}” is broken: {limit.words}."))


def _to_keep(file: TomlFile) -> Iterator[Element]:
    yield small_print(f"To keep it, save this as {HOUSE_RULES}/{file.path.name} and run `aswritten accept`.")
    yield from to_copy(file.text, "TOML")
