"""Stripping comments from published files, as they may hold a GM's secret or book text. Line numbers are kept."""

import ast
import io
import re
import tokenize

_IN_A_FEATURE = re.compile(
    r"(?m)^[^\S\n]*#(?![^\S\n]*language[^\S\n]*:[^\S\n]*[\w-]+[^\S\n]*$).*|(?<=\|)[^\S\n]*#[^|\n]*$"
)
# Strings are matched too, so that a # inside one is not taken for a comment.
_IN_TOML = re.compile(
    r'("""(?:\\.|[^\\])*?"{3,5}|' r"'{3}.*?'{3,5}|" r""""(?:\\.|[^"\\\n])*"|'[^'\n]*')|[^\S\n]*#[^\n]*""", re.DOTALL
)


def feature_without_comments(text: str) -> str:
    return _IN_A_FEATURE.sub("", text)


def toml_without_comments(text: str) -> str:
    return _IN_TOML.sub(lambda found: found[1] or "", text)


def python_without_comments(text: str) -> str:
    """The file's own docstring is emptied too. Those of rules stay, since the pages show them."""
    lines = io.StringIO(text).readlines()
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column].rstrip() + "\n"
    module = ast.parse(text)
    if ast.get_docstring(module) is not None:
        first, last = module.body[0].lineno - 1, module.body[0].end_lineno or 0
        rest = lines[last - 1].encode()[module.body[0].end_col_offset :].decode()
        lines[first:last] = ["\n"] * (last - first - 1) + ['""' + rest]
    return "".join(lines)
