"""What counts as the same text. Spacing, case, quotation marks, dashes and markup do not matter; signs do."""

import hashlib
import re
import unicodedata
from functools import lru_cache

from aswritten.books.cells import without_header_rule

Span = tuple[int, int]
WORD = re.compile(r"[^\W\d_]+|\d+")
BULLETS = "•◦▪●‣∙\uf0b7"
LIST_ITEM = re.compile(rf"\s*(?:[-*]\s|[{BULLETS}|]|\d{{1,2}}[.)]\s)")
ELLIPSIS = re.compile(r"\[?(?:…|\.{3,})\]?")
_DASHES = "-‐‑‒–—―−"
_MARKS = str.maketrans(
    dict.fromkeys(_DASHES, "-")
    | dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("_`|\\" + BULLETS, "")
    | {"…": "..."}
)
_INLINE_MARKUP = re.compile(r"(?i)\[([^][\n]+)\]\((?:https?:|[#/.])[^()\s]*\)|</?(?:b|i|u|em|strong)>")
_LIST_MARKER = re.compile(r"\n[^\S\n]*[-*][^\S\n]")
_SPLIT_WORD = re.compile(r"[-‐‑][^\S\n]*\n\s*")


def cleaned(text: str) -> str:
    """The text without invisible characters, links and inline tags."""
    text = re.sub("\xad$", "-", unicodedata.normalize("NFC", text), flags=re.MULTILINE)
    text = _INLINE_MARKUP.sub(lambda markup: markup[1] or "", text)
    return re.sub("[\xad\u200b-\u200f\u2060\ufeff\0]", "", text).replace("ʼ", "'")


def marks(gap: str) -> str:
    """The punctuation and signs in the gap between two words."""
    # An asterisk is multiplication when it stands alone; otherwise it is emphasis.
    if gap != "*":
        gap = re.sub(r"(?<!\s)\*|\*(?!\s)", "", gap)
    return re.sub(r"-+", "-", "".join(gap.translate(_MARKS).split()))


def edge_marks(gap: str) -> str:
    """The marks before a quote's first word or after its last, less any emphasis or quotation marks around it."""
    return marks(gap.replace("*", "")).strip('"')


def normalised_gap(gap: str, left: str, right: str) -> str:
    """A standard form for what stands between two runs of letters: just its punctuation, if it has any.

    Otherwise " " if it separates two words, and "" if it is only markup inside a word, as in "un*lucky*".
    """
    spaced = any(character.isspace() or character in BULLETS + "|" for character in gap)
    return marks(gap) or (" " if spaced or left.isdigit() != right.isdigit() else "")


@lru_cache(maxsize=8192)
def gap_meanings(gap: str, left: str, right: str, *, in_book: bool) -> frozenset[str]:
    """Each standard form that the text between two letters could stand for, such as a hyphen or a wrapped word.

    A quote matches where its forms and the book's overlap. It may leave out the book's list markers.
    """
    found = {normalised_gap(gap, left, right), normalised_gap(without_header_rule(gap), left, right)}
    # A superscript is extracted with a "^" before it. Let "1^st" match "1st", whose standard gap is " ".
    if gap == "^" and left.isdigit() and right.isalpha():
        found.add(" ")
    if is_split_word(gap.translate(_MARKS), left, right):
        found.add("")
    found.add(normalised_gap(_LIST_MARKER.sub("\n" if in_book else "\n- ", gap), left, right))
    # A PDF's bullets are often pictures and so missing from its text.
    # Let a quote's list marker match a plain line break.
    if "\n" in gap and (in_book or _LIST_MARKER.search(gap)):
        found.add("\n" + marks(_LIST_MARKER.sub("\n", gap)))
    if in_book:
        found.add(normalised_gap(re.sub(f"[{BULLETS}]", "-", _LIST_MARKER.sub("\n- ", gap)), left, right))
    return frozenset(found)


def is_split_word(gap: str, left: str, right: str) -> bool:
    return left.isalpha() and right.isalpha() and bool(_SPLIT_WORD.fullmatch(gap))


def heading_key(heading: str) -> str:
    """A heading's letters and digits alone, to compare it however it is wrapped or hyphenated."""
    return "".join(WORD.findall(cleaned(heading).casefold()))


def quote_key(text: str) -> str:
    """A standard form of a quote, which is the same however it is spaced, wrapped or capitalised."""
    parts = re.split(f"({WORD.pattern})", ELLIPSIS.sub("…", cleaned(text)).casefold())
    gaps = (normalised_gap(parts[i], parts[i - 1][-1], parts[i + 1][0]) for i in range(2, len(parts) - 1, 2))
    spelt = [edge_marks(parts[0]), *gaps, edge_marks(parts[-1])]
    return "".join(gap + word for gap, word in zip(spelt, [*parts[1::2], ""], strict=False))


def cells_key(text: str) -> str:
    """Records where a quote's cell borders are, as the number of letters and digits in each cell."""
    return " ".join(str(len(heading_key(cell))) for cell in text.split("|")[:-1])


def sentence_key(text: str) -> str:
    """A standard form of a sentence, the same in any edition. Hyphens are dropped, except before a digit."""
    text = re.sub(r"^\W*\d{1,2}[.)]\s+|^\s*[-*]\s+", "", text.casefold()).translate(_MARKS)
    text = re.sub(r"(?<=\d)\s+(?=\d)", "|", re.sub(r"(?<!\d)\*|\*(?!\s*\d)", "", text))
    return re.sub(r"-+(?![-\d])|-+(?=-)", "", "".join(text.split()))


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]
