"""The annotated book, cut into passages and pages."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aswritten.books.coverage import Coverage, CoveredSentence

_SENTENCES_A_PAGE = 1_000


@dataclass(frozen=True, eq=False)
class Passage:
    """The sentences under one heading."""

    heading: str
    sentences: Sequence[CoveredSentence]

    @property
    def paragraphs(self) -> list[list[CoveredSentence]]:
        paragraphs: list[list[CoveredSentence]] = []
        for sentence in self.sentences:
            if sentence.opens_paragraph or not paragraphs:
                paragraphs.append([])
            paragraphs[-1].append(sentence)
        return paragraphs

    @property
    def marks(self) -> list[tuple[str, str]]:
        """Each status that was set by a mark, with its reason."""
        return [*dict.fromkeys((sentence.status, sentence.why) for sentence in self.sentences if sentence.why)]


@dataclass(frozen=True, eq=False)
class Part:
    """One page of a book. Most books fit on one."""

    coverage: Coverage
    passages: Sequence[Passage]

    @property
    def has_text(self) -> bool:
        return any(sentence.text for passage in self.passages for sentence in passage.sentences)


def parts_of(coverage: Coverage) -> list[Part]:
    return [Part(coverage, passages) for passages in _pages(coverage)]


def _pages(coverage: Coverage) -> Iterator[list[Passage]]:
    page: list[Passage] = []
    length = 0
    for heading, sentences in itertools.groupby(coverage.sentences, lambda sentence: sentence.heading):
        if length >= _SENTENCES_A_PAGE:
            yield page
            page, length = [], 0
        page.append(Passage(heading or "Before the first heading", [*sentences]))
        length += len(page[-1].sentences)
    yield page
