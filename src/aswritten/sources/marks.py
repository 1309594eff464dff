"""Which sentences a declaration's marks apply to."""

import re
from collections import defaultdict

from aswritten.core.mistakes import Problem
from aswritten.sources.book import Book
from aswritten.sources.declaration import Declaration
from aswritten.sources.typography import digest, heading_key

_MECHANIC = re.compile(
    r"(?i)\d|\b(?:must|rolls?|dice|cannot|can[’']t|may not|"
    r"half|twice|double|bonus|penalty|two|three|four|five|six|ten)\b"
)


def marks_digest(declaration: Declaration) -> str:
    """Changes whenever the marks could fall differently. Rewording a reason does not change it."""
    return digest(*(f"{m.kind} {heading_key(m.heading)} {m.opening}" for m in declaration.about.mark))


def apply_marks(book: Book, declaration: Declaration) -> tuple[dict[str, int], list[Problem]]:
    """For each marked sentence the number of its mark, and a note for each mark that finds nothing."""
    under = defaultdict(list)
    for sentence in book.sentences if declaration.about.mark else ():
        words = book.words(sentence)
        under[heading_key(sentence.heading)].append((sentence.id, words, heading_key(words)))
    marked: dict[str, int] = {}
    notes = []
    # Opening words are more exact than a whole heading, so they are applied last and win.
    for number, mark in sorted(enumerate(declaration.about.mark), key=lambda entry: bool(entry[1].opening)):
        sentences = under[heading_key(mark.heading)]
        for opening in mark.opening or [""]:
            if opening:
                start = heading_key(opening)
                found = [name for name, _, letters in sentences if letters.startswith(start)]
            else:
                # What looks like a mechanic is never flavour by default: someone has to name it.
                found = [name for name, words, _ in sentences if mark.kind != "flavour" or not _MECHANIC.search(words)]
            marked |= dict.fromkeys(found, number)
            if not found and declaration.file:
                what = f'starts with "{opening}"' if opening else "takes this mark"
                line = declaration.file.line_of("mark", number)
                notes.append(Problem(declaration.file.path, line, f'no sentence under "{mark.heading}" {what}'))
    return marked, notes
