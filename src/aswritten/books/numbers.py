"""Where each number in a text starts and ends, so that a quote cannot take only a piece of one.

A number includes its sign, its decimals and thousands, its dice and any sum or range that it is in. A dash or a line
break that might belong to a number is taken as part of it, since a quote that includes it is right either way.
"""

import re

from aswritten.books.typography import Span

# Spaces and emphasis marks that may stand inside a number. Not a tab, since that separates the cells of a table.
_SPACE = r"(?:[^\S\t\n]|[*_`])"
_GAP = rf"{_SPACE}{{0,4}}(?:\n{_SPACE}{{0,12}})?"
_MINUS = r"(?:(?<![-–])[-‐‑‒–−](?![-–]))"
_SIGN = rf"(?:(?:[<>]=|[+±<>≤≥^×÷]|{_MINUS}|\b(?:minus|negative)\b){_GAP}|(?<=\s)—)"
_FRACTION = "[¼-¾⅐-⅞]"
_DIE = r"(?<![^\W\d])d(?:\d+|%|f\b)"
_FIRST_DIGITS = rf"(?:{_DIE}|(?:(?<![\w.)\]])\.)?\d+|{_FRACTION})"
_MORE_DIGITS = "|".join(
    [
        r"[.,:]\d+",
        r"\. ?\n *\d+(?![\d.)])",  # 1.⏎5, but not the next item of a numbered list
        r"(?:, ?\n *|[ \xa0\u2009\u202f'’])\d{3}(?!\d)",  # 1,⏎500 and 1 500
        r"(?:, | ?\n *)0\d\d(?!\d)",  # 1, 000 and 1⏎000
        r" ?\n *\d{3}(?= (?-i:[a-z]))",  # 1⏎500 coins, but not a column of numbers
        rf"{_GAP}(?:{_FRACTION}|(?<=\s)\d[/⁄]\d+(?![/\d]))",  # 1 1/2
        rf"{_GAP}(?:{_DIE}|d{_GAP}\d+)",  # 2 d6
        # Joins sums such as "1 / 2" and "2d6 + 3". But "2 +3" stays two numbers, as in the row of a table.
        rf"(?!(?<!d\d)(?<!d\d\d) [-+–−]\d){_GAP}(?:[/⁄+×x÷^]|{_MINUS}){_GAP}{_FIRST_DIGITS}",
    ]
)
_SCALE = rf"{_GAP}(?:hundred|thousand|million|billion|dozen)\b"
_ENDING = rf"{_GAP}(?:[%‰]|per ?cent\b|\+(?=[.,;:)]))|\+(?=\s|$)"
_UNITS = "one|two|three|four|five|six|seven|eight|nine"
_IN_WORDS = (
    rf"\b(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[-\s](?:{_UNITS})\b"
    rf"|(?:{_UNITS})(?:[-‐‑](?:half|third|quarter|fifth|tenth)s?\b|(?={_SCALE})))"
)
_NUMBER = re.compile(rf"(?i){_SIGN}?(?:{_FIRST_DIGITS}(?:{_MORE_DIGITS})*|{_IN_WORDS})(?:{_SCALE})*(?:{_ENDING})?")
_LIST_HYPHEN = re.compile(r"(?m)^([^\S\n]*)-(?=[^\S\n])")
_HYPHEN_BEFORE_NUMBER = re.compile(r"(?<=[\w)])([^\S\n]*\n[^\S\n]*)-(?=[^\S\n]+d?\d)")


def with_minus_signs(text: str) -> str:
    """Turn a hyphen that wrapping put at the start of a line ("Speed⏎- 2") into a minus sign, so it is no bullet.

    It stays a bullet after a stop, a colon or a blank line, or if its paragraph has another. Offsets do not change.
    """
    paragraphs = text.split("\n\n")
    return "\n\n".join(
        _HYPHEN_BEFORE_NUMBER.sub(r"\1−", paragraph) if len(_LIST_HYPHEN.findall(paragraph)) == 1 else paragraph
        for paragraph in paragraphs
    )


def number_spans(text: str) -> list[Span]:
    return [number.span() for number in _NUMBER.finditer(_LIST_HYPHEN.sub(r"\1•", text))]
