"""What a public site may hold of each book. The rest is taken out before any page can see it."""

from dataclasses import replace

from aswritten.core.mistakes import Problem
from aswritten.report.publication import Publication
from aswritten.sources.coverage import Coverage
from aswritten.sources.quotes import QuoteResult


def fit_to_publish(publication: Publication) -> Publication:
    report = publication.report
    free = {source for source, book in publication.books.items() if book.about.republish}
    from_free_books = {found.problem for quote, found in report.quotes.items() if quote.source in free}

    def problem(found: Problem) -> Problem:
        return found if found in from_free_books else replace(found, excerpt="")

    def quote(found: QuoteResult) -> QuoteResult:
        passage = found.passage if found.quote.source in free else ()
        return replace(found, passage=passage, problem=found.problem and problem(found.problem))

    def coverage(found: Coverage) -> Coverage:
        if found.declaration.source in free:
            return found
        sentences = tuple(replace(sentence, text="") for sentence in found.sentences)
        return replace(found, sentences=sentences, notes=tuple(map(problem, found.notes)))

    public = replace(
        report,
        quotes={key: quote(found) for key, found in report.quotes.items()},
        coverage={source: coverage(found) for source, found in report.coverage.items()},
        problems=[*map(problem, report.problems)],
        notes=[*map(problem, report.notes)],
    )
    return replace(publication, report=public)
