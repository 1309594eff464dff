"""A feature to start from, with a quote for each sentence that nothing accounts for yet."""

import textwrap

from aswritten.core.mistakes import Mistake
from aswritten.core.names import suggestion
from aswritten.files.markdown import printable
from aswritten.sources.coverage import Coverage
from aswritten.sources.declaration import SUFFIX
from aswritten.sources.typography import heading_key

_WIDTH = 110


def skeleton(coverage: Coverage, heading: str) -> str:
    source = coverage.declaration.source
    under = [s for s in coverage.sentences if s.heading and heading_key(s.heading) == heading_key(heading)]
    if not under:
        headings = [*dict.fromkeys(sentence.heading for sentence in coverage.sentences if sentence.heading)]
        advice = suggestion(heading, headings) + f" For plain text and PDF, list the headings in {source}{SUFFIX}."
        raise Mistake(f'{source} has no sentences under "{heading}"', advice.strip())
    heading = under[0].heading
    untouched = [sentence for sentence in under if sentence.status == "untouched"]
    if not untouched:
        raise Mistake(f'every sentence under "{heading}" is accounted for already')
    parts = [f"# Cut each quote down to the words that matter if the book is not yours.\nFeature: {heading}\n"]
    for number, sentence in enumerate(untouched, 1):
        lines = textwrap.wrap(sentence.text, _WIDTH, break_long_words=False, break_on_hyphens=False)
        quote = "".join(f"    > {line}\n" for line in (*lines, f"-- {source}, {heading}"))
        parts.append(f"  Rule: Sentence {number}\n{quote}\n    Scenario: What sentence {number} means in play\n")
    return printable("\n".join(parts))
