"""A made-up rulebook, and a small typesetter that lays it out as a PDF in the ways that publishers do."""

import random
from dataclasses import dataclass

from fpdf import FPDF

WIDTH, HEIGHT, MARGIN, GUTTER, TOP, BOTTOM = 460, 440, 40, 14, 60, 390
SIZE, LEADING = 9, 11
HEADING_SIZES = {1: 16, 2: 12, 3: 9}
SIDEBAR = ("Wolves Aboard", "A wolf must never ride a raft. The ferryman may refuse any passenger who brings one.")
FOOTNOTE = "Goats swim across free of charge."
_WHO = ["A ferryman", "Every passenger", "The lookout", "An apprentice", "Each oarsman", "Another quartermaster"]
_DOES = ["pays", "recovers", "surrenders", "carries", "borrows", "hides"]
_WHAT = ["pennies", "planks", "provisions", "lanterns", "fishhooks", "blankets"]
_WHEN = ["before the crossing", "whenever the current strengthens", "after an unsuccessful manoeuvre", "at dawn"]
_BOATS = ["Raft", "Barge", "Coracle", "Galley", "Skiff", "Punt"]


@dataclass(frozen=True)
class Passage:
    heading: str
    depth: int
    paragraphs: list[list[str]]


def rulebook(chapters=3):
    """No two sentences have the same number, so each stands in one place only."""
    pick, numbers = random.Random(1).choice, iter(range(10, 10**6))

    def text():
        return [
            [f"{pick(_WHO)} {pick(_DOES)} {next(numbers)} {pick(_WHAT)} {pick(_WHEN)}." for _ in range(pick([2, 3, 5]))]
            for _ in range(2)
        ]

    passages = []
    for boat in _BOATS[:chapters]:
        passages += [
            Passage(f"The {boat}", 1, text()),
            Passage(f"Taking a {boat} over the River in a Very Bad Storm at Night", 2, text()),
            Passage(f"{boat} Repairs", 3, text()),
            Passage(f"Selling a {boat}", 2, text()),
        ]
    return passages


@dataclass(frozen=True)
class Layout:
    columns: int = 2
    bookmarks: int = 0
    running_heads: bool = True
    justified: bool = False
    hyphenated: bool = False
    drop_capitals: bool = False
    sidebars: bool = False
    footnotes: bool = False
    drawn: str = "by column"


LAYOUTS = {
    "one column": Layout(columns=1, bookmarks=3, running_heads=False),
    "two columns, all bookmarked": Layout(bookmarks=3, running_heads=False),
    "running heads that change": Layout(bookmarks=3),
    "two levels bookmarked": Layout(bookmarks=2),
    "no bookmarks": Layout(),
    "drawn row by row": Layout(drawn="by row"),
    "drawn backwards": Layout(drawn="backwards"),
    "three columns, justified and hyphenated": Layout(columns=3, justified=True, hyphenated=True),
    "drop capitals": Layout(drop_capitals=True),
    "sidebars and footnotes": Layout(sidebars=True, footnotes=True),
}


def pdf(*pages, frames=(), bookmarks=()):
    """A page is a list of (x, y, text), with a size and a style if wanted.

    A frame is (page, x, y, width, height), and a bookmark is (page, title, depth). Pages count from 1.
    """
    document = FPDF(unit="pt", format=(WIDTH, HEIGHT))
    for number, items in enumerate(pages, 1):
        document.add_page()
        for _, title, depth in (bookmark for bookmark in bookmarks if bookmark[0] == number):
            document.start_section(title, depth - 1)
        for frame in (frame for frame in frames if frame[0] == number):
            document.rect(*frame[1:])
        for x, y, text, size, style in ((*item, *(SIZE, "")[len(item) - 3 :]) for item in items):
            document.set_font("times", style, size)
            document.text(x, y, text)
    return bytes(document.output())


FINDS = [
    ["Roll", "Find", "Worth"],
    *(
        [
            str(roll),
            "" if roll % 9 == 4 else ["crate", "barge", "tar", "sail"][roll % 4],
            "" if roll % 9 == 7 else str(3 * roll),
        ]
        for roll in range(1, 31)
    ),
]
AFTER_A_TABLE = "Whatever is found must be shared with the ferryman."
BEFORE_A_TABLE = "A passenger who searches the bank of the river rolls once on the table of finds."


def typeset_table(rows, padding, align, borders):
    """As a browser sets it: each column as wide as its widest cell, under a bold, centred header.

    `borders` is "none", "lines" or "boxes". The table stands between two sentences, and runs on to a second page.
    """
    document = FPDF(unit="pt", format=(WIDTH, HEIGHT))
    document.add_page()

    def measure(text, row):
        document.set_font("times", "" if row else "B", SIZE)
        return document.get_string_width(text)

    document.set_font("times", "B", 16)
    document.text(MARGIN, TOP, "Finds")
    document.set_font("times", "", SIZE)
    document.text(MARGIN, TOP + 20, BEFORE_A_TABLE)
    widths = [max(map(measure, column, range(len(rows)))) + 2 * padding for column in zip(*rows, strict=True)]
    y, height = TOP + 30, LEADING + 2 * padding
    for index, row in enumerate(rows):
        if y + height > BOTTOM:
            document.add_page()
            y = TOP
        x = MARGIN
        for text, width in zip(row, widths, strict=True):
            room = width - 2 * padding - measure(text, index)
            indent = room * {"left": 0, "centre": 0.5, "right": 1}[align if index else "centre"]
            document.text(x + padding + indent, y + padding + SIZE, text)
            if borders == "lines":
                document.line(x + width, y, x + width, y + height)
            elif borders == "boxes":
                document.rect(x, y, width, height)
            x += width
        y += height
    document.text(MARGIN, y + 20, AFTER_A_TABLE)
    return bytes(document.output())


def typeset(passages, layout):
    return _Typesetter(layout).set(passages)


class _Typesetter:
    def __init__(self, layout):
        self.layout, self.ruler = layout, FPDF(unit="pt")
        self.width = (WIDTH - 2 * MARGIN + GUTTER) / layout.columns - GUTTER
        self.pages, self.frames, self.bookmarks = [], [], []
        self.column, self.y, self.heading = layout.columns - 1, BOTTOM, ""

    @property
    def x(self):
        return MARGIN + self.column * (self.width + GUTTER)

    def set(self, passages):
        for passage in passages:
            self.set_heading(passage)
            for index, sentences in enumerate(passage.paragraphs):
                self.set_paragraph(" ".join(sentences), self.layout.drop_capitals and not index)
        order = {"by row": lambda item: (item[1], item[0]), "backwards": lambda item: (-item[1], -item[0])}
        pages = [sorted(items, key=order.get(self.layout.drawn, lambda item: 0)) for items in self.pages]
        return pdf(*pages, frames=self.frames, bookmarks=self.bookmarks)

    def measure(self, text, size=SIZE, style=""):
        self.ruler.set_font("times", style, size)
        return self.ruler.get_string_width(text)

    def take_line(self, words, width, size=SIZE, style="", hyphenated=False):
        line = [words.pop(0)]
        while words and self.measure(" ".join([*line, words[0]]), size, style) <= width:
            line.append(words.pop(0))
        if hyphenated and words and len(words[0]) > 7 and self.measure(" ".join([*line, words[0][:4]]) + "-") <= width:
            line.append(words[0][:4] + "-")
            words[0] = words[0][4:]
        return line

    def make_room(self, height):
        if self.y + height <= BOTTOM:
            return
        self.column, self.y = (self.column + 1) % self.layout.columns, TOP
        if not self.column:
            self.start_page()
        elif self.layout.sidebars:
            self.set_sidebar()

    def start_page(self):
        number = len(self.pages) + 1
        self.pages.append([(WIDTH / 2, 425, str(number + 6))])
        if self.layout.running_heads:
            head = "The River Rules" if number % 2 else self.heading
            self.pages[-1] += [(MARGIN, 30, head), (MARGIN, 425, "Copy this page for your own table.", 7, "I")]
        if self.layout.footnotes and number % 2:
            self.pages[-1].append((MARGIN, BOTTOM + 12, f"* {FOOTNOTE}".replace("Goats", f"{number + 1} goats"), 7))

    def set_sidebar(self):
        self.pages[-1].append((self.x + 6, self.y + 14, SIDEBAR[0], 12, "B"))
        words, y = SIDEBAR[1].split(), self.y + 16
        while words:
            self.pages[-1].append((self.x + 6, y := y + LEADING, " ".join(self.take_line(words, self.width - 12))))
        self.frames.append((len(self.pages), self.x, self.y, self.width, y + 6 - self.y))
        self.y = y + 12

    def set_heading(self, passage):
        size, words = HEADING_SIZES[passage.depth], passage.heading.split()
        self.heading = passage.heading
        self.make_room(100)
        if passage.depth <= self.layout.bookmarks:
            self.bookmarks.append((len(self.pages), passage.heading, passage.depth))
        self.y += 5
        while words:
            self.y += size * 1.2
            self.pages[-1].append((self.x, self.y, " ".join(self.take_line(words, self.width, size, "B")), size, "B"))
        self.y += 2

    def set_paragraph(self, text, drop_capital):
        indents = []
        if drop_capital:
            self.pages[-1].append((self.x, self.y + 2 * LEADING, text[0], 26))
            indents, text = [self.measure(text[0], 26) + 2] * 2, text[1:]
        words = text.split()
        while words:
            self.make_room(LEADING)
            self.y += LEADING
            indent = indents.pop() if indents else 0
            line = self.take_line(words, self.width - indent, hyphenated=self.layout.hyphenated)
            if self.layout.justified and words and line[1:]:
                space = (self.width - indent - self.measure("".join(line))) / (len(line) - 1)
                starts = [self.measure("".join(line[:index])) + index * space for index in range(len(line))]
                self.pages[-1] += [(self.x + indent + at, self.y, word) for at, word in zip(starts, line, strict=True)]
            else:
                self.pages[-1].append((self.x + indent, self.y, " ".join(line)))
        self.y += 5
