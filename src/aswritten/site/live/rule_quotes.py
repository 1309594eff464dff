"""The few quotes that the engine shows beside each rule or move."""

from functools import partial

from aswritten.basics.names import stems
from aswritten.books.quotes import Quote
from aswritten.core.rules import AnyRule
from aswritten.core.system import System
from aswritten.scenarios.citations import quotes_by_rule
from aswritten.scenarios.features import examples_in
from aswritten.site.publication import Publication
from aswritten.values.plain_data import grouped

_QUOTES_OF_A_RULE = 3


def quotes_for_rules(system: System, publication: Publication) -> dict[str, list[dict[str, str]]]:
    report = publication.report
    features = [feature for feature in report.features if feature.system == system.ref and not feature.house_rule]
    under = grouped((quote, r) for r in report.results for quote in (*r.example.group.quotes, *r.example.quotes))

    def bearing(rule: AnyRule, quote: Quote) -> float:
        """A score for how much a quote is about this rule, by shared words and how often its scenarios ask the rule.

        Use alone is not enough, since many stories make a move only to lead up to something else.
        """
        results, name, about = under[quote], stems(rule.name), stems(rule.about.doc)
        own, titles = stems(quote.text), stems(" ".join(each.example.group.name for each in results[:1]))
        use = sum(any(asked.rule == rule.ref for asked in each.asked) for each in results) / (len(results) + 1)
        is_of_a_group = any(quote in each.example.group.quotes for each in results)
        named = (len(name & own) + len(name & titles)) / (len(name) or 1)
        return use + named + len(about & (own | titles)) / (len(about) or 1) + is_of_a_group / 2

    return {
        rule.name: [
            {
                "words": quote.words,
                "source": f"{publication.books[quote.source].about.title}, {quote.heading}",
                "status": report.quotes[quote].status,
            }
            for quote in sorted(quotes, key=partial(bearing, rule), reverse=True)[:_QUOTES_OF_A_RULE]
        ]
        for rule, quotes in quotes_by_rule(system, examples_in(*features)).items()
    }
