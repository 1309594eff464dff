"""A worker's answers, in this process. In a text, ‸ is the cursor."""

import sys
import textwrap

from aswritten.lsp.answering import answer
from aswritten.lsp.messages import Cursor, Request
from aswritten.lsp.workspace import Workspace


def cursor_in(path, text):
    text = textwrap.dedent(text).lstrip("\n")
    above = text.partition("‸")[0].split("\n") if "‸" in text else [""]
    return Cursor(path, text.replace("‸", ""), len(above), len(above[-1]))


class Editing:
    def __init__(self, table, trusted=True):
        sys.modules.pop("ferry", None)
        self.table, self.workspace = table, Workspace(table.root.resolve(), trusted=trusted)

    def ask(self, task, name, text):
        return answer(self.workspace, Request(task, cursor_in(self.workspace.root / name, text)))

    def errors(self, name, text, task="check"):
        return [(each.line, each.message) for each in self.ask(task, name, text).errors]

    def offered(self, name, text):
        return [each.text for each in self.ask("complete", name, text)]

    def defined(self, name, text):
        """The text of each line that is led to."""
        found = self.ask("define", name, text)
        return [path.read_text(encoding="utf-8").split("\n")[line - 1] for path, line in found]
