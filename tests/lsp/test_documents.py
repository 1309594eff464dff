import pytest
from lsprotocol import types
from pygls.workspace import PositionCodec

from aswritten.basics.errors import Problem
from aswritten.lsp.documents import Document
from aswritten.lsp.messages import Findings, Suggestion


def opened(table, text, encoding="utf-16", name="features/ferry/a b.feature"):
    return Document.of((table.root / name).as_uri(), text, PositionCodec(encoding))


# The die is one character, two units of UTF-16 and four bytes.
@pytest.mark.parametrize(("encoding", "start"), [("utf-32", 2), ("utf-16", 3), ("utf-8", 5)])
def test_columns_are_in_the_editors_units_and_lines_end_as_it_ends_them(table, encoding, start):
    document = opened(table, "one\fstill one\r\n🎲 word\r\n", encoding)
    cursor = document.cursor(types.Position(1, start))
    assert (cursor.text, cursor.line, cursor.before) == ("one\fstill one\n🎲 word\n", 2, "🎲 ")
    [shown] = document.diagnostics(Findings([Problem(None, 2, 'no "word"', "Try another.")]))
    assert shown.range == types.Range(types.Position(1, start), types.Position(1, start + 4))
    assert shown.message == 'no "word"\nTry another.'


def test_a_place_past_the_end_is_at_the_end(table):
    document = opened(table, "  word")
    assert document.cursor(types.Position(7, 99)).before == "  word"
    [shown] = document.diagnostics(Findings([Problem(None, 9, "bad")]))
    assert shown.range == types.Range(types.Position(0, 2), types.Position(0, 6))


@pytest.mark.parametrize(
    ("snippets", "text"), [(True, r"<who> pays \$${1:sum} for ${2:what}"), (False, "<who> pays $<sum> for <what>")]
)
def test_blanks_become_stops_where_the_editor_has_them(table, snippets, text):
    document = opened(table, "Then <who> p")
    offered = [Suggestion("<who> pays $<sum> for <what>", 5, "", "step")]
    [item] = document.completions(document.cursor(types.Position(0, 12)), offered, snippets=snippets).items
    assert (item.text_edit.new_text, item.filter_text) == (text, "<who> p")


def test_only_features_and_toml_in_a_project_are_taken(table):
    assert opened(table, "").root == table.root.resolve()
    assert opened(table, "", name="ferry.py") is None
    assert opened(table, "", name="../Cargo.toml") is None
    assert Document.of("untitled:new.feature", "", PositionCodec()) is None
