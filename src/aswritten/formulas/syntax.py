"""From a formula's text to its tree, with advice for the slips of someone who has never programmed."""

import ast
import keyword
import re
import warnings
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.toml_lines import TomlFile
from aswritten.formulas.in_words import in_words
from aswritten.formulas.respellings import Respelling, noted

_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
BARE_DICE = r"\b\d*d(?:\d+|f\b|%)(?:!|k[hl]\d*|d[hl]\d*|r[or]\d+)*"
_SIGNS = {"×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!=", "=>": ">=", "=<": "<=", "<>": "!="}
_SIGNS |= {"&&": "and", "&": "and", "||": "or", "|": "or", "===": "=="}
_KEYWORDS = "|".join(word for word in keyword.kwlist if word not in ("and", "or", "not", "in", "if", "else", "for"))
_WORD = r"\b(?!(?:and|or|not|in|if|else|for)\b)[a-z_]\w*"
# Operators that Python reads differently from how a player would, each with the message and the advice to give.
_ALWAYS_WRONG = {
    "[“”‘’]": ("is a curly quotation mark", "Type a straight one."),
    BARE_DICE: ("is dice, and dice must be rolled", 'Write roll("{}").'),
    r"\b0x": ("is not how to multiply", "Write *."),
    "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))): (
        "is not a sign that formulas use",
        "Write {sign}.",
    ),
    r"\*\*|\^": ("is not a sign that formulas use", "For a square, multiply: speed * speed."),
    "//": ("is not a sign that formulas use", "Write floor(a / b) to round down."),
    "%": ("is not a sign that formulas use", "For 50%, write 50 / 100. For a remainder, write a - b * floor(a / b)."),
    "#": ("would hide the rest of the formula", "Put a comment after the closing quotation mark."),
}
_THOUSANDS = "could be one number or two", "Write one number with no comma, or two with a space after the comma."
_IF_UNREADABLE = {
    r"\bas[ -]+written\b": ("is one name", "Write as_written, with an underscore."),
    r"\b\d{1,3},0\d\d\b": _THOUSANDS,
    r"(?<=[\w)\]] )x(?= +[\w(])|(?<=[\d)])x(?= *[\w(])|(?<=[\w)] )x(?=\d)": ("is not how to multiply", "Write *."),
    r"^if\b|\bthen\b": ("cannot stand there", "Write the answer first: 3 if wet else 0."),
    r"^(?!.*\bfor\b).*?(?P<here>\bif\b)(?!.*\belse\b)": ("has no else", "Say what it is otherwise: 3 if wet else 0."),
    r"^for\b|\bfor\b(?! +\w+ +in\b)": ("cannot stand there", "A loop reads like sum(foe.hp for foe in foes)."),
    r"!(?!=)": ("is not a sign that formulas use", "Write not."),
    rf"\b(?:{_KEYWORDS})\b": ("is a word that formulas cannot use", 'If it is one of the game\'s names, write "{}".'),
    rf"{_WORD}(?: +{_WORD})+": ("has no sign between its words", "If it is one name, write {joined}."),
    rf"\b\d+ *{_WORD}": ("has no sign between its parts", "To multiply, write *. A number takes no unit."),
    r"(?<![=<>!])=(?!=)": ("does not compare", "Write == to ask whether two things are equal."),
}


@dataclass(frozen=True)
class Formula:
    """A formula's text and its place in a TOML file. `line` is the line of its key.

    For a formula inside another's dice, as in `roll("{pool}d6")`, `offset` is where it starts in the outer one.
    """

    text: str
    file: TomlFile
    line: int
    keys: tuple[object, ...] = ()
    offset: int = 0

    @classmethod
    def at(cls, file: TomlFile, raw: object, *keys: object) -> "Formula":
        if not isinstance(raw, str | int | float):
            advice = f'Write {keys[-1]} = "…", with the formula inside the quotation marks.'
            raise Mistake(f"{keys[-1]} must be a formula", advice, file=file.path, line=file.line_of(*keys))
        return cls(str(raw).lower() if isinstance(raw, bool) else str(raw).strip(), file, file.line_of(*keys), keys)

    @cached_property
    def tidied(self) -> str:
        """One line, with the same character positions. Only what is in quotation marks keeps its letter case."""
        parts = _QUOTED.split(re.sub(r"\s", " ", self.text))
        plain = (re.sub("[−–]", "-", re.sub("[A-Z]+", lambda word: word[0].lower(), part)) for part in parts[::2])
        return "".join(each for pair in zip(plain, [*parts[1::2], ""], strict=True) for each in pair)

    @property
    def said(self) -> str:
        return in_words(self.tree())

    def tree(self) -> ast.expr:
        if len(self.text) > limits.FORMULA_CHARACTERS:
            message = f"this formula is past the limit of {limits.FORMULA_CHARACTERS:,} characters"
            raise self.mistake(0, 1, message, "Give part of it a name, as a [[rule]].")
        if not self.text:
            raise self.mistake(0, 0, "this formula is empty", "Write a number, a name or a sum.")
        self._refuse(_ALWAYS_WRONG)
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(self.tidied, mode="eval").body
        except (SyntaxError, ValueError) as error:
            raise self._unreadable(
                min(max(getattr(error, "offset", 0) or len(self.text), 1), len(self.text)) - 1
            ) from None
        except (RecursionError, MemoryError):
            raise self._too_deep() from None
        level: list[ast.AST] = [tree]
        for _ in range(limits.FORMULA_DEPTH):
            level = [child for node in level for child in ast.iter_child_nodes(node)]
        if level:
            raise self._too_deep()
        self._refuse_thousands(tree)
        return tree

    def _refuse_thousands(self, tree: ast.expr) -> None:
        """Refuse a number with a comma, as in 1,000, unless that parts a call's two arguments: min(x * 2,100)."""
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and len(node.args) == 2)
        needed = {self.span(call.args[1])[0] for call in calls}
        for found in re.finditer(r"\b\d{1,3},(?=\d{3}\b)", self._outside_quotes):
            if found.end() not in needed or self.text[found.end()] == "0":
                start, end = found.start(), found.end() + 3
                raise self.mistake(start, end, f'"{self.text[start:end]}" {_THOUSANDS[0]}', _THOUSANDS[1])

    def _too_deep(self) -> Mistake:
        message = f"this formula is past the limit of {limits.FORMULA_DEPTH} parts inside one another"
        return self.mistake(0, 1, message, "Give part of it a name, as a [[rule]], or use a table.")

    @cached_property
    def _outside_quotes(self) -> str:
        return _QUOTED.sub(lambda quoted: '"' * len(quoted[0]), self.tidied)

    def _refuse(self, slips: dict[str, tuple[str, str]]) -> None:
        for pattern, (fault, advice) in slips.items():
            # Blank out the `name=` in each `rule(name=value)`, so that it is not reported as a = that should be ==.
            text = re.sub(r"(?<=[\w ][(,]) *\w+ *=(?![=<>])", lambda given: " " * len(given[0]), self._outside_quotes)
            if found := re.search(pattern, text):
                start, end = found.span(found.lastgroup or 0)
                typed = self.text[start:end]
                advice = advice.format(typed, sign=_SIGNS.get(typed), joined="_".join(found[0].split()))
                raise self.mistake(start, end, f'"{typed}" {fault}', advice)

    def _unreadable(self, at: int) -> Mistake:
        self._refuse(_IF_UNREADABLE)
        text = self._outside_quotes
        for opening, closing in ("()", "[]"):
            if missing := text.count(opening) - text.count(closing):
                at = text.index(opening) if missing > 0 else text.rindex(closing)
                return self.mistake(at, at + 1, "this bracket has no partner", f"Each {opening} needs a {closing}.")
        return self.mistake(at, at + 1, "the formula cannot be read here", "It should be like min(as_written + 2, 10).")

    def span(self, node: ast.expr | ast.keyword) -> tuple[int, int]:
        """Where a node starts and ends, in characters. Python's own offsets are in bytes."""
        start, end = (len(self.tidied.encode()[:n].decode()) for n in (node.col_offset, node.end_col_offset))
        return start, end

    def words(self, node: ast.expr | ast.keyword) -> str:
        return " ".join(self.text[slice(*self.span(node))].split())

    def respell(self, words: str, *inserts: tuple[int, str], is_refused: bool = True, becomes: Any = "") -> None:
        """Note a `Respelling` for `aswritten upgrade`. Outside an upgrade, refuse a file that is in format 1."""
        moved = tuple((self.offset + at, text) for at, text in inserts)
        if (found := noted.get()) is not None:
            found.append(Respelling(self.file.path, self.keys, self.line, words, is_refused, moved, becomes))
        elif self.file.format == 1:
            advice = f"Run `aswritten upgrade`, which keeps what it meant: {words}."
            raise self.mistake(0, len(self.text), "this is in format 1, and would now be read in another way", advice)

    def mistake(self, start: int, end: int, message: str, advice: str) -> Mistake:
        """A Mistake that points at these characters of the formula, by their line and column in the file."""
        mistake = Mistake(message, advice, file=self.file.path, line=self.line)
        line_start = self.text.rfind("\n", 0, start) + 1
        written = self.text[line_start:].partition("\n")[0].rstrip()
        lines = self.file.text.split("\n")[self.line - 1 : self.line + self.text.count("\n") + 1]
        for number, line in enumerate(lines, self.line):
            for quote in ('"', '\\"'):
                after_the_key = line.find("=") + 1 if number == self.line else 0
                if written and (found := line.find(written.replace('"', quote), after_the_key)) >= 0:
                    first, last = (found + len(written[: n - line_start].replace('"', quote)) for n in (start, end))
                    mistake.problem = replace(mistake.problem, line=number, columns=(first, last))
                    return mistake
        return mistake
