"""Whether a book is in English, the one language whose negations and conditions are known."""

import re

# `_ONLY_ENGLISH` words are rare in other languages. `_ALSO_ENGLISH` words, such as "in", occur in others too.
_ONLY_ENGLISH = """the and with that this these those which who when where from you your they their them its each every
    may must can cannot should would could if or than then has have does not any other into only roll rolls"""
_ALSO_ENGLISH = "a an in on at of to for by as is are was be it no one two three four five six ten take pay deal"
_FOREIGN_DENIALS = """nicht kein keine keinen niemals nie niet geen nooit ikke inte aldrig ei ne jamais nunca não
    nem nu tidak bukan değil не"""
_SHARE_OF_ENGLISH = 0.1
# A text of fewer words than this may have none of `_ONLY_ENGLISH` by chance.
_SHORT = 50


def is_english(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", text.lower())
    sure, shared = frozenset(_ONLY_ENGLISH.split()), frozenset(_ALSO_ENGLISH.split())
    if len(words) < _SHORT and "".join(words).isascii():
        return not (sure | shared).isdisjoint(words)
    return sum(map(sure.__contains__, words)) >= _SHARE_OF_ENGLISH * len(words)


def has_a_foreign_denial(text: str) -> bool:
    """Whether the text has a negation such as "nicht". An English book may have a sentence in another language."""
    return not frozenset(_FOREIGN_DENIALS.split()).isdisjoint(re.findall(r"[^\W\d_]+", text.lower()))
