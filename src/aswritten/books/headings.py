"""Which lines of a book are headings, and the paths that name them: `Knight > Stamina`."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from aswritten.books.lines import Line
from aswritten.books.places import place_in, range_mark
from aswritten.books.typography import LIST_ITEM, WORD, heading_key

LONGEST_HEADING = 200
# The level of a heading that is listed in the .book.toml but not marked up as one in the book's own file.
# It is deeper than any level that markup gives.
LISTED_LEVEL = 10_000
_STOPS = ".", "!", "?", ":"
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]*>|&#?\w+;|\[/?(?:[biu]|h[1-6]|size|color|center|url)(?:=[^]]*)?\]"  # HTML and BBCode
    r"|\{:? *[#.][^{}]*\}|\[\[#[^]]*\]\]|(?<=\])\([^()\s]*\)|\[ ?edit[^]]*\]"  # anchors and links
    r"|\\[a-z]+\*?(?=\{)|^\s*h[1-6]\. "  # LaTeX and Textile
)
_RANK = re.compile(r"\W*?(?:(?P<signs>#{1,6}|={1,6})|(?:<|\[)?h(?P<digit>[1-6])\b)")
_NUMBERING = re.compile(
    r"^[\W_]*(?:(?i:(?:chapter|part|section|appendix) +\w+|(?:book|step|article) +(?:\d+|[ivx]+))\b"
    # Matches "4.2", "1a", "II-1-C" and "A.3". A lone letter or a lower-case roman numeral must be followed by
    # ".", ")" or ":", since it could be a word, as in "A raft".
    r"|(?:\d+[a-z]?|[IVXL]+|[A-Z][-.]?\d+|(?:[A-Za-z]|[ivxl]+)(?=[.):]))(?:[-.](?:\d+|[IVX]+|[A-Za-z])\b)*\b)"
)
# What parts a heading from the paragraph that it runs into: a stop, a colon, a dash or just a space.
_RUN_IN = re.compile(r"[*_]*[.:!?][*_]*\s+|[*_]*\s*[–—]\s*|\s+-\s+|[*_]*\s+(?=[A-Z])")
# Where a heading's name may end and its tail start: "Rafts (optional)", "Rafts 6 cards" or "Rafts: a summary".
_TAIL = re.compile(r"\s+(?=[(\[]|\d+ [a-z])|:\s+|\s*[–—]\s*|\s+-\s+")
_TITLE_ROW = re.compile(r"\|(?: \|)* ([^|]+) \|(?: \|)*(?: [^|]+ \|(?: \|)*)?")


def path_keys(heading: str) -> list[str]:
    return [heading_key(part) + range_mark(part) for part in _parts(heading)]


def _parts(path: str) -> list[str]:
    return [part.strip() for part in re.split("[>›]", path) if WORD.search(part)]


def unnumbered(heading: str) -> str:
    """The key of "4.2 Fares", "II) Fares" or "Chapter 4: Fares", without the number."""
    return heading_key(_NUMBERING.sub("", heading))


def without_tail(heading: str) -> set[str]:
    """The keys of a heading without its ending: "4 Rafts (optional)" gives "4rafts" and "rafts"."""
    leads = (heading[: tail.start()] for tail in _TAIL.finditer(heading, 0, LONGEST_HEADING))
    return {key for lead in leads if unnumbered(lead) for key in (heading_key(lead), unnumbered(lead))}


def in_order(wanted: Iterable[str], path: Iterable[str]) -> bool:
    """Whether a path of headings contains the wanted ones in that order. It may have others between them."""
    remaining = iter(path)
    return all(key in remaining for key in wanted)


def falls_under(citation: str, other: str) -> bool:
    """Whether `citation` names the place that `other` does or one inside it, as far as their words show.

    Headings are compared if both give one, and so are pages, which need only overlap.
    """
    if path_keys(citation) == path_keys(other):
        return True
    (heading, pages), (other_heading, other_pages) = place_in(citation), place_in(other)
    by_heading = [_is_inside(heading, other_heading)] if heading and other_heading else []
    by_page = [pages.overlaps(other_pages)] if pages and other_pages else []
    return all(by_heading + by_page or [False])


def _is_inside(heading: str, other: str) -> bool:
    if heading_key(heading) == heading_key(other):
        return True
    path, other_path = _keys_beside(heading, other), _keys_beside(other, heading)
    return bool(path and other_path) and (in_order(other_path, path) or other_path[-len(path) :] == path)


def _keys_beside(path: str, other: str) -> list[str]:
    """A path's keys, without a heading's number where the other path leaves it off."""
    theirs = path_keys(other)
    return [unnumbered(part) if unnumbered(part) in theirs else heading_key(part) for part in _parts(path)]


class ListedHeadings:
    """The headings listed in a .book.toml. `names` maps a heading's key to its text, `above` to its parents' keys."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.names: dict[str, str] = {}
        self.above: defaultdict[str, set[str]] = defaultdict(set)
        alone = {*map(heading_key, headings)}
        for heading in headings:
            *above, key = path_keys(heading) or [""]
            # "Speed > 5" is taken as one heading,
            # and as a path of two only if "Speed" is listed as a heading by itself.
            if above and above[0] in alone:
                self.names[key] = re.split("[>›]", heading)[-1].strip()
                self.above[key].update(above)
            elif key:
                self.names[heading_key(heading)] = heading


def with_headings(lines: list[Line], listed: ListedHeadings) -> list[Line]:
    """Each heading gets a level and its plain name. No other line has a level."""
    found: list[Line] = []
    doubtful = []
    for line in _unwrapped(lines, listed.names):
        if line.level and WORD.search(line.text):
            line = line._replace(text=listed.names.get(heading_key(line.text), line.text.strip()))
        elif line.level:
            line = line._replace(level=0)
        if listed.names and line.text and len(line.text) < LONGEST_HEADING:
            bare = _MARKUP.sub("", line.text).strip()
            name = listed.names.get(heading_key(line.text)) or listed.names.get(heading_key(bare))
            if name and (line.level or _stands_alone(bare, name, found[-1] if found else Line(""))):
                line = line._replace(text=name, level=line.level or _level(line.text))
            elif name := listed.names.get(unnumbered(bare)):
                doubtful.append((len(found), name))
        found.append(line)
    # Plain lines are matched to the listed headings first. A numbered or bulleted line can match only a heading that is
    # still missing, and only if it is not part of a list.
    present = {line.text for line in found if line.level}
    for index, name in doubtful:
        line = found[index]
        if name not in present and (line.level or _is_lone_item(found, index)):
            found[index] = line._replace(text=name, level=line.level or _level(line.text))
    present = {line.text for line in found if line.level}
    missing = {key: name for key, name in listed.names.items() if name not in present}
    # The declaration may give a heading's number where this copy has none, as when Word numbers it automatically.
    numberless = {key: name for name in missing.values() if (key := unnumbered(name)) and key not in listed.names}
    return [*_with_table_titles([*_with_run_in_headings(found, missing, numberless)], missing)] if missing else found


def _with_run_in_headings(lines: list[Line], names: dict[str, str], numberless: dict[str, str]) -> Iterator[Line]:
    """The last resort for listed headings: a paragraph that opens with one ("Repairs. Tar costs 2.") is split."""
    for above, line in itertools.pairwise([Line(""), *lines]):
        opens = line.level or above.level or not above.text or line.wrapped is False or above.text.endswith(_STOPS)
        is_item = LIST_ITEM.match(line.text) and not line.text[:1].isdigit()
        ends = [*_RUN_IN.finditer(f"{line.text} A", 0, LONGEST_HEADING)] if opens and not is_item else []
        for end in reversed(ends):
            start, rest = line.text[: end.start()], line.text[end.end() :]
            name = names.get(heading_key(start)) or names.get(unnumbered(start)) or numberless.get(heading_key(start))
            # A plain space is not enough ("Speed Boats are fast"), unless the heading is in capitals ("SPEED Boats…").
            is_set_off = end[0].strip() or start.isupper() or not rest
            if name and is_set_off and not start[:1].islower() and not (rest and line.level):
                yield line._replace(text=name, level=line.level or LISTED_LEVEL)
                yield from [line._replace(text=rest, wrapped=None if line.wrapped is None else False)] if rest else ()
                break
        else:
            yield line


def _with_table_titles(lines: list[Line], names: dict[str, str]) -> Iterator[Line]:
    """A heading that is still missing may be the title of a PDF's table, in a row that is mostly empty."""
    missing = names.keys() - {heading_key(line.text) for line in lines if line.level}
    for line in lines:
        title = line.wrapped is not None and "| |" in line.text and _TITLE_ROW.fullmatch(line.text)
        if title and (key := heading_key(title[1])) in missing:
            yield line._replace(text=names[key], level=LISTED_LEVEL)
        yield line


def _level(text: str) -> int:
    rank = _RANK.match(text)
    return LISTED_LEVEL if rank is None else int(rank["digit"] or len(rank["signs"]))


def _stands_alone(text: str, name: str, above: Line) -> bool:
    wrapped = text[:1].islower() and above.text[-1:].isalnum() and not above.level
    in_a_list = LIST_ITEM.match(text) and not LIST_ITEM.match(name)
    punctuated = text.endswith((".", ",", ";", ")")) and text[-1] != name[-1]
    return not (wrapped or in_a_list or punctuated)


def _is_lone_item(lines: list[Line], index: int) -> bool:
    before = [line.text for line in lines[max(0, index - 4) : index] if line.text][-1:]
    after = [line.text for line in lines[index + 1 : index + 5] if line.text][:1]
    text = lines[index].text
    is_item = LIST_ITEM.match(text) or _NUMBERING.match(text)
    # Only a neighbour with the same kind of marker makes this a list: a numbered heading may stand next to bullets.
    in_a_list = any(LIST_ITEM.match(each) and _marker(each) == _marker(text) for each in before + after)
    return bool(is_item) and not text.endswith((".", ",", ";")) and not in_a_list


def _marker(item: str) -> str:
    """A list item's bullet, or "1" for any numbered item."""
    return "1" if item.lstrip()[0].isalnum() else item.lstrip()[0]


def _unwrapped(lines: list[Line], keys: Iterable[str]) -> Iterator[Line]:
    """Put a listed heading that a narrow column broke back on one line."""
    openings = {key[:length] for key in keys for length in range(1, len(key))}
    index = 0
    while index < len(lines):
        run = [lines[index]]
        if openings and len(run[0].text) < LONGEST_HEADING and heading_key(run[0].text) in openings:
            runs = (lines[index : index + length] for length in (3, 2))
            whole = (r for r in runs if all(e.text for e in r) and heading_key("".join(e.text for e in r)) in keys)
            run = next(whole, run)
        yield run[0]._replace(text=" ".join(line.text for line in run)) if run[1:] else run[0]
        index += len(run)
