"""An open file, and converting our lines and columns to and from the editor's, which may be in UTF-16 or UTF-8."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from unicodedata import is_normalized

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from aswritten.basics.errors import Problem
from aswritten.lsp.messages import Cursor, Findings, Suggestion
from aswritten.project.layout import find_home, find_root, is_feature

_ICONS = {
    "step": types.CompletionItemKind.Function,
    "quote": types.CompletionItemKind.Text,
    "heading": types.CompletionItemKind.Reference,
    "key": types.CompletionItemKind.Property,
    "rule": types.CompletionItemKind.Function,
    "name": types.CompletionItemKind.Variable,
}
_BLANK = re.compile(r"(<[^<>]+>)")


@dataclass(frozen=True)
class Document:
    """A file that is open in the editor. `root` is the folder of its project."""

    path: Path
    root: Path
    lines: Sequence[str]
    codec: PositionCodec

    @classmethod
    def of(cls, uri: str, text: str, codec: PositionCodec) -> "Document | None":
        """None for a file that is in no project, or is neither a feature nor TOML."""
        if not uri.startswith("file:") or not (name := to_fs_path(uri)):
            return None
        try:
            path = Path(name).resolve()
            is_ours = is_feature(path) or path.suffix.lower() == ".toml"
            root = (find_root(path.parent) or find_home(path.parent)) if is_ours else None
        except (OSError, ValueError, RuntimeError):
            return None
        # `splitlines` would also break at form feeds and the like, which editors do not.
        return cls(path, root, re.split(r"\r\n|\r|\n", text), codec) if root else None

    def cursor(self, position: types.Position | None = None) -> Cursor:
        text = "\n".join(self.lines)
        if position is None:
            return Cursor(self.path, text)
        line = self.lines[index := min(position.line, len(self.lines) - 1)]
        within = types.Position(0, min(position.character, self.codec.client_num_units(line)))
        return Cursor(self.path, text, index + 1, self.codec.position_from_client_units([line], within).character)

    def _range(self, line: int, start: int, end: int) -> types.Range:
        units = (self.codec.client_num_units(self.lines[line - 1][:column]) for column in (start, end))
        return types.Range(*(types.Position(line - 1, each) for each in units))

    def diagnostics(self, findings: Findings) -> list[types.Diagnostic]:
        errors = [self._diagnostic(each, types.DiagnosticSeverity.Error) for each in findings.errors]
        return errors + [self._diagnostic(each, types.DiagnosticSeverity.Warning) for each in findings.notes]

    def _diagnostic(self, problem: Problem, severity: types.DiagnosticSeverity) -> types.Diagnostic:
        """Underline the same text as `check`: the problem's columns, or what its message quotes, or the whole line."""
        line = self.lines[(number := min(max(problem.line, 1), len(self.lines))) - 1]
        quoted = re.search(r'"([^"]+)"', problem.message)
        culprit = quoted[1] if quoted and quoted[1] in line else line.strip()
        start, end = line.index(culprit), line.index(culprit) + len(culprit)
        # A problem's columns count NFC text (accents joined to letters), so they fit only a line in that form.
        if problem.columns and is_normalized("NFC", line):
            start, end = problem.columns
        message = "\n".join(filter(None, (problem.message, problem.excerpt, problem.advice)))
        return types.Diagnostic(self._range(number, start, end), message, severity, source="aswritten")

    def completions(self, cursor: Cursor, offered: Sequence[Suggestion], *, snippets: bool) -> types.CompletionList:
        items, is_matched = [], any(each.kind in ("step", "quote") for each in offered)
        for number, each in enumerate(offered):
            typed, as_snippet = cursor.before[each.start :], snippets and each.kind == "step"
            text = _snippet(each.text, typed) if as_snippet else each.text
            item = types.CompletionItem(
                each.text.strip(),
                kind=_ICONS[each.kind],
                detail=each.detail or None,
                sort_text=f"{number:05}",
                # The server has already matched steps and quotes against what was typed. Give the typed text as the
                # filter text, so that the editor's own filter does not hide or reorder them.
                filter_text=typed if is_matched and typed else None,
                insert_text_format=types.InsertTextFormat.Snippet if as_snippet else types.InsertTextFormat.PlainText,
                text_edit=types.TextEdit(self._range(cursor.line, each.start, cursor.column), text),
            )
            items.append(item)
        return types.CompletionList(is_incomplete=is_matched or not items, items=items)


def _snippet(step: str, typed: str) -> str:
    """A step as a snippet, with each <blank> a Tab stop. A <name> that the user typed is an outline's, and stays."""
    pieces, stops = [], 0
    for number, piece in enumerate(_BLANK.split(step)):
        text = re.sub(r"[\\$}]", r"\\\g<0>", piece)
        stops += (is_blank := number % 2 == 1 and piece not in typed)
        pieces.append(f"${{{stops}:{text[1:-1]}}}" if is_blank else text)
    return "".join(pieces)
