"""One question, answered by the book and at this table, with the working and the book's words."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from aswritten.basics.names import listed
from aswritten.core.ruleset import AS_WRITTEN, Call, Ruleset, Tree, tracing, under
from aswritten.dice.rolling import on_terms
from aswritten.report.answer_view import AnswerView, working
from aswritten.search.answers import answer
from aswritten.search.questions import read_inputs
from aswritten.site.answer_elements import card
from aswritten.site.elements import Element, Show, badge, element, fold, small_print
from aswritten.site.live.in_browser.citing import names_in, quotes_of
from aswritten.site.live.in_browser.table import Game, PackedProject
from aswritten.values.plain_data import as_data


class _Side(NamedTuple):
    verdict: object
    tree: Tree
    ruleset: Ruleset


def calculate(table: PackedProject, fixed: Mapping[str, str], typed: Mapping[str, str], show: Show) -> None:
    game = table.game(fixed["game"])
    rule = game.at_table.askable(fixed["rule"])
    inputs = read_inputs(game.at_table, rule, [f"{name}={value}" for name, value in typed.items()])

    def ask(ruleset: Ruleset) -> _Side:
        with under(ruleset), tracing(tree := Tree()), on_terms(roughest="estimated", with_lengths=True):
            return _Side(as_data(answer(rule, tuple(inputs.values()))), tree, ruleset)

    ours = ask(game.ruleset)
    if authors := game.ruleset.authors_of([ours.tree]):
        sides = {"At this table": ours, "By the book": ask(AS_WRITTEN)}
        remark = f"This table’s answer draws on {listed(_titled(game, author) for author in authors)}."
    else:
        sides, remark = {"By the book, and at this table" if game.house_rules else "By the book": ours}, ""
    usual = (each.outcome for each in game.at_table.usual_situations if each.rule.ref == rule.ref and each.outcome)
    view = partial(AnswerView, lexicon=game.at_table.lexicon, name=rule.name, wanted=as_data(next(usual, ())))
    cards = [card(label, view(side.verdict), chosen=side is ours and bool(authors)) for label, side in sides.items()]
    workings = [
        fold(f"The working, {label.lower()}" if authors else "The working", _steps(game, side, [side.tree.top]))
        for label, side in sides.items()
    ]
    used = [ref.name for side in sides.values() for ref in side.tree.rules]
    quotes = quotes_of(table, game.book.name, used)
    show([element("div", "aw-cards", *cards), *([small_print(remark)] if remark else []), *workings, *quotes])


def _titled(game: Game, author: str) -> str:
    titles = {each.name: f"“{each.title}”" for each in game.house_rules}
    return " on ".join(titles[name] for name in names_in(author))


def _steps(game: Game, side: _Side, calls: Iterable[Call]) -> Element:
    return element("ul", "aw-working", *(_step(game, side, call) for call in calls))


def _step(game: Game, side: _Side, call: Call) -> Element:
    """A rule that was consulted, and under it those that it consulted in turn."""
    rule, (name, inputs, said, remark) = call.rule, working(call, game.at_table.lexicon)
    remark = ", ".join(filter(None, [inputs and f"with {inputs}", remark]))
    author, about = side.ruleset.authors.get(rule), side.tree.rules.get(rule.without_row)
    mark = None
    if author:
        mark = badge("house", _titled(game, author))
    elif rule.kind == "ruling":
        mark = badge("note", "our reading")
    elif about and about.origin:
        mark = badge("missing", "from outside the text")
    if rule.kind == "ruling" and about:
        remark = f"{about.doc} {getattr(call.verdict, 'value', '')}"
    parts = [
        name.capitalize() + ": " * bool(said),
        element("b", "", said),
        " ",
        mark,
        " ",
        element("span", "aw-small", remark),
    ]
    return element("li", "", *parts, _steps(game, side, call.children.values()) if call.children else None)
