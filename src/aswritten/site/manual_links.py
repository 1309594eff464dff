"""Pointing the manual's links at the site. They may be written for GitHub, or with a page's address on the site."""

import os
import posixpath
import re
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from aswritten.basics.errors import Mistake, Problem
from aswritten.basics.names import nearest
from aswritten.project.text_files import read_text
from aswritten.site.addresses import safe_slug
from aswritten.site.manual import Manual, reading_order
from aswritten.site.note_links import link_notes
from aswritten.site.pages import Pages

_OUR_ANCHOR = re.compile(r'(?: id="|\{: #)([\w-]+)')


def link_up(manual: Manual, ours: Pages) -> set[Path]:
    """Rewrite every link in the manual. Returns the linked files, such as images: unlinked ones are not published."""
    link_notes(manual)
    links, problems = _Links(manual, ours), []
    for path, page in manual.pages.items():
        for attribute in ("href", "src", "srcset", "poster"):
            for tag in page.body.select(f"[{attribute}]"):
                written = str(tag[attribute])
                try:
                    tag[attribute] = (links.each_rewritten if attribute == "srcset" else links.rewritten)(written, path)
                except Mistake as mistake:
                    problems.append(mistake.at(path, _line_of(written, path)))
    if problems:
        first, *others = dict.fromkeys(problems)
        advice = "\n".join([first.advice, *map(_also, others), "The site is left as it was."])
        raise Mistake(first.message, advice, file=first.file, line=first.line)
    return links.attachments


def _also(problem: Problem) -> str:
    return f"Also at {problem.file and problem.file.name}:{problem.line}, {problem.message}."


def _line_of(link: str, path: Path) -> int:
    text = read_text(path)
    found = re.search(rf"""(?:[(<"']|: )(?:{re.escape(link)}|{re.escape(unquote(link))})""", text)
    return text.count("\n", 0, found.start() if found else 0) + 1


class _Links:
    def __init__(self, manual: Manual, ours: Pages) -> None:
        self._manual, self._ours = manual, ours
        self._page_at = {manual.addresses[path]: page for path, page in manual.pages.items()}
        self.attachments: set[Path] = set()

    def each_rewritten(self, pictures: str, page: Path) -> str:
        """Rewrite each address in a `srcset`, such as "small.png 1x, large.png 2x"."""
        return re.sub(r"(?:^|(?<=,))\s*([^\s,]+)", lambda found: self.rewritten(found[1], page), pictures)

    def rewritten(self, link: str, page: Path) -> str:
        try:
            scheme, host, path, _, anchor = urlsplit(link.strip())
        except ValueError:
            raise Mistake(f'the link "{link}" is not an address', "Correct it.") from None
        if scheme or host:
            return "#" if scheme == "javascript" else link
        here, path = self._manual.addresses[page], unquote(path)
        target = (self._by_file(path, page) or self._by_address(path, here)) if path else here
        if not target and (file := page.parent / path).is_file() and file.resolve().is_relative_to(self._manual.root):
            raise Mistake(f'the link "{link}" leads to a file that is not published', "It may be a draft, or ignored.")
        if not target:
            names = [os.path.relpath(each, page.parent) for each in self._manual.addresses if each != page]
            names += [_relative(each, here) for each in self._ours.markdown]
            close = nearest(path, names, cutoff=75)
            advice = f"Link to a file under {self._manual.root.name}/ or a page of the site, or give an https address."
            raise Mistake(f'the link "{link}" leads nowhere on the site', f"Did you mean {close}?" if close else advice)
        if anchor and target.endswith(".md"):
            anchor = self._anchor(unquote(anchor), target, link)
        return quote(_relative(target, here) if path else "") + (f"#{anchor}" if anchor else "")

    def _by_file(self, path: str, page: Path) -> str | None:
        """A file of the manual, a folder of it, or the file of a feature or a house rule."""
        start = self._manual.repository if path.startswith("/") else page.parent
        file = Path(os.path.normpath(start / path.lstrip("/")))
        if file in self._manual.addresses and file not in self._manual.pages:
            self.attachments.add(file)
        inside = sorted((each for each in self._manual.pages if each.parent == file), key=reading_order)
        return self._manual.addresses.get(inside[0] if inside else file) or self._ours.made_from.get(file)

    def _by_address(self, path: str, here: str) -> str | None:
        address = posixpath.normpath(posixpath.join("/", posixpath.dirname(here), path)).lstrip("/")
        spellings = address, f"{address.removesuffix('.html')}.md", posixpath.join(address, "index.md")
        return next((each for each in spellings if each in self._ours.markdown or each in self._page_at), None)

    def _anchor(self, anchor: str, target: str, link: str) -> str:
        """The anchor on the site for a heading that a link names in GitHub's spelling or in MkDocs'."""
        is_ours = target in self._ours.markdown
        known = _OUR_ANCHOR.findall(self._ours.markdown[target]) if is_ours else self._page_at[target].anchors
        alike = [each for each in known if each == anchor.lower()]
        alike += [each for each in known if anchor.isascii() and safe_slug(each) == safe_slug(anchor)]
        if anchor in (*known, "top") or alike:
            return anchor if anchor in known or not alike else alike[0]
        close = nearest(anchor, known)
        advice = f"Did you mean #{close}?" if close else "That page has no such heading."
        raise Mistake(f'the link "{link}" leads nowhere on the site', advice)


def _relative(address: str, here: str) -> str:
    return posixpath.relpath("/" + re.sub(r"\.md$", ".html", address), posixpath.dirname(f"/{here}"))
