"""Other words for the same thing, in any game. They are tried only if a sentence has no reading as it stands."""

from collections.abc import Iterator

from aswritten.scenarios.sentences.words import Word, Words, after, before, cuts, halves, keys_of

_IN_ALL = ("in", "all"), ("in", "total"), ("altogether",)
_WINS = Word("win", "wins")
_ROLLING = {"roll", "get", "score", "total", "of"}


def rewordings(words: Words, kind: str) -> Iterator[Words]:
    """`kind` is given, when or then."""
    if kind == "then":
        yield from before(words, *_IN_ALL)
        # "Grows to 3" and the like are left unread, since the direction that they claim would go unchecked.
        for front, rest in halves(words):
            if value := after(rest, ("be", "at")):
                yield *front, rest[0], *value
    if kind == "when":
        yield from _as_a_margin(words)
        yield from _against_a_total(words)
    # "1 mild consequence" is "a mild consequence".
    for front, rest in halves(words):
        if rest[0].key == "1" and rest[1:] and rest[1].key.isalpha() and not rest[1].article:
            yield *front, rest[1]._replace(article="a"), *rest[2:]


def _as_a_margin(words: Words) -> Iterator[Words]:
    """A test that is won 9 to 7 is won by 2. One that is lost 7 to 9, or 9 to 7, or by 2, is won by -2."""
    keys = keys_of(words)
    if ("win" in keys) == ("lose" in keys) or not keys[-1].isdecimal():
        return
    if keys[-2] == "to" and keys[2:] and keys[-3].isdecimal():
        front, margin = words[: -4 if keys[-4:-3] == ("by",) else -3], abs(int(keys[-3]) - int(keys[-1]))
    elif keys[-2] == "by" and "lose" in keys:
        front, margin = words[:-2], int(keys[-1])
    else:
        return
    if margin:
        winning = tuple(_WINS if word.key == "lose" else word for word in front)
        yield winning + _by(margin if "win" in keys else -margin)


def _against_a_total(words: Words) -> Iterator[Words]:
    """A move "with a total of 9 against the other's 7" is won by 2."""
    for move, rest in cuts(words, "and", "with"):
        match keys_of(rest):
            case (*rolling, ours, "against", _, "'s", theirs) if ours.isdecimal() and theirs.isdecimal():
                if rolling and _ROLLING.issuperset(rolling):
                    yield *move, Word("and", "and"), _WINS, *_by(int(ours) - int(theirs))


def _by(margin: int) -> Words:
    return Word("by", "by"), Word(str(margin), str(margin))
