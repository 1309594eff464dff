"""Dice as people write them: `2d6+1`, `4d6kh3`, `d6!`, `2d6ro1`, `6d6>=5`, `{d6,d8}kh1`.

Notation whose meaning differs between the big virtual tabletops is refused, with a clear spelling for each meaning.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import counted
from aswritten.dice.pools import IN_DIGITS, Dice, Mixed, Pool

# A second minus is allowed, since f"2d6+{bonus}" gives 2d6+-1 when the bonus is negative.
_SIGN = re.compile(r"(?i)\s*([-+−–])\s*(-(?=\d+(?![\d ]*d)))?|\s*")
_TERM = re.compile(r"(?i)(?P<count>\d{0,9}) ?d(?P<sides>\d{1,9}|%|f)|(?P<number>\d{1,9})|\{(?P<parts>[^{}]*)\}")
_KEEP = r"(?P<keep>k[hl]?|d[hl])(?P<kept>\d{0,9})"
_CHANGE = re.compile(
    r"(?i) ?(?:(?P<explodes>!!|!p|!|xo?+)(?:(?P<from>>=|≥|=)(?P<on>\d{1,9}+))?(?! ?[\d!>](?!=))"
    rf"|{_KEEP}|(?P<reroll>r[or])(?P<up_to><=)?(?P<face>\d{{1,9}})"
    r"|(?P<counting>cs)? ?(?:>=|≥) ?(?P<hit>\d{1,9})|(?P<cancel>df<=|df=|df|f<=|f=|f)(?P<cancels>\d{1,9}))"
)
_EXAMPLES = "Dice read like 2d6+1, d%, 4dF, 4d6kh3, 4d6dl1, d6!, 2d6ro1, 6d6>=5 or {d6,d8}kh1."
# For text that cannot be read: a pattern for where it goes wrong, and the advice to give.
_LIKELY_MISTAKES = {
    r"r[or]": "Say which face, as in ro1 or ro<=2.",
    r"r": "A bare r differs between tabletops. Write ro1 to reroll 1s once, or rr1 to reroll until none is left.",
    r"d\d": "Say which to drop: dl1 drops the lowest, and dh1 the highest.",
    r"(cs)?>(?!=)": "A bare > differs between tabletops. Write >=5 to count the dice that show 5 or more.",
    r"(cs)?[<=]": 'Only >= counts hits. For any other count, look at each die: count(faces("6d6"), 1).',
    r"x ?\d": 'To explode on a face, write x=6. To multiply, do so outside the roll, as in roll("2d6") * 10.',
    r"[!x]": "Write ! for the top face to add a die, x>=9 or x=1 for other faces, !! to compound, or !p to penetrate.",
    r"[*×/(]": 'Do the arithmetic outside the roll, as in roll("2d6") * 10.',
    r"\{": 'Mixed dice read like {d6,d8}kh1. In Python, a number goes in with an f, as in roll(f"{count}d6").',
}


class Unclear(Mistake):
    """Dice with two meanings. Inserting `mark` at index `at` of `text` spells the first meaning that is offered."""

    def __init__(self, text: str, at: int, mark: str, meaning: str, others: str) -> None:
        super().__init__(
            f'"{text[:80]}" could mean two things', f"Write {text[:at]}{mark}{text[at:]} {meaning}, or {others}."
        )
        self.position, self.mark, self.meaning = at, mark, meaning


@lru_cache(maxsize=4096)
def read_dice(text: str, *, for_faces: bool = False) -> Pool:
    pool = _sum(text, 0, len(text.rstrip()))
    if not pool.every_die:
        raise _unreadable(text, 0)
    if for_faces and (bare := re.search(r"(?<!!)!(?![!p])", text)):
        apart = f"{text[: bare.start()]}x{text[bare.end() :]} for each new roll to be a die of its own"
        raise Unclear(text, bare.start(), "!", "for a new roll to add to the same die", apart)
    return pool


def _sum(text: str, start: int, end: int) -> Pool:
    pool, at = Pool(()), start
    while at < end or at == start:
        sign = _SIGN.match(text, at, end)
        assert sign
        if not (sign[1] or at == start) or not (term := _TERM.match(text, sign.end(), end)):
            raise _unreadable(text, sign.end())
        part: Pool | int
        if term["number"]:
            part, after = int((sign[2] or "") + term["number"]), term.end()
        else:
            part, after = _dice(text, term, end) if term["sides"] else _mixed(text, term, end)
            if sign[1] not in (None, "+") and at == start and part.dice and part.dice[0].hit_on is not None:
                raise _unreadable(text, at, "A pool has 0 dice or more. Hold its size there with max(0, …).")
        pool = pool + part if sign[1] in (None, "+") else pool - part
        at = end if not text[after:end].strip() else after
    return pool


def _dice(text: str, term: re.Match[str], end: int) -> tuple[Pool, int]:
    count, sides, at = int(term["count"] or 1), term["sides"].lower(), term.end()
    if sides == "f":
        dice = Dice(count, 3, lowest=-1)
    else:
        dice = Dice(count, 100 if sides == "%" else int(sides), in_digits=sides in map(str, IN_DIGITS))
    while change := _CHANGE.match(text, at, end):
        dice, at = _changed(dice, change), change.end()
    return Pool((dice,)), at


def _mixed(text: str, term: re.Match[str], end: int) -> tuple[Pool, int]:
    """Read dice like `{2d6,d8}kh1`. Each part between commas counts as one total, as on the big virtual tabletops."""
    if not (keep := re.compile(rf"(?i) ?{_KEEP}").match(text, term.end(), end)):
        raise _unreadable(text, term.start())
    if "," not in term["parts"]:
        advice = "Without commas, this differs between tabletops. List each die, as in {d6,d6,d8}kh2."
        raise _unreadable(text, term.start(), advice)
    commas = [at for at in range(term.start(), term.end()) if text[at] == ","]
    parts = tuple(_sum(text, a + 1, b) for a, b in zip([term.start(), *commas], [*commas, term.end() - 1], strict=True))
    return Pool((), mixed=(Mixed(parts, _kept(len(parts), keep)),)), keep.end()


def _kept(count: int, change: re.Match[str]) -> int:
    kind, number = change["keep"].lower(), int(change["kept"] or 1)
    kept = number if kind[0] == "k" else count - number
    if not 0 < kept <= count:
        advice = f"Of {counted(count, 'die', 'dice')}, that would keep {kept}. Keep from one to all of them."
        raise _unreadable(change.string, change.start(), advice)
    return -kept if kind in ("kl", "dh") else kept


def _changed(dice: Dice, change: re.Match[str]) -> Dice:
    text, start = change.string, change.end() - len(change[0].lstrip())
    # Whether a lone ! comes just before. Some tabletops read it as adding a die, and others as adding to the same die.
    after_a_mark = bool(dice.explodes) and dice.explosion == "x" and text[:start].rstrip().endswith("!")

    def refuse(advice: str) -> Mistake:
        return _unreadable(text, start, advice)

    if change["cancel"]:
        if dice.hit_on is None or dice.cancels or dice.explosion != "x":
            raise refuse("Only a count of hits can have faces that take one away, as in 3d6cs>=3df=1.")
        cancels = _faces_named(dice, "<=" if "<" in change["cancel"] else "=", int(change["cancels"]))
        if not cancels or cancels[-1] >= dice.hit_on:
            raise refuse("Name faces that the die has, and that are not hits.")
        return replace(dice, cancels=cancels)
    if dice.keep or dice.hit_on is not None:
        raise refuse("Nothing can follow a keep, a drop or a count of hits. Use faces(…) and do the rest in the rule.")
    if (change["hit"] or change["keep"]) and dice.explosion == "!p":
        raise refuse("Penetrating dice can only be added up. Use faces(…) and do the rest in the rule.")
    if change["hit"]:
        hit_on, before = int(change["hit"]), text[:start].rstrip()
        if not change["counting"] and after_a_mark:
            raise _hits_or_explosions(text, start, change["hit"])
        if not change["counting"] and hit_on > dice.faces[-1]:
            total = f'roll("{before}") >= {hit_on} to compare their total'
            raise Unclear(text, start, "cs", f"to count the dice that show {hit_on} or more, though none can", total)
        return replace(dice, hit_on=hit_on)
    if change["keep"]:
        if after_a_mark:
            at = text.rindex("!", 0, start)
            apart = f"{text[:at]}x{text[at + 1 :]} for each new roll to be a die of its own"
            raise Unclear(text, at, "!", "for a new roll to add to the same die", apart)
        grows = bool(dice.explodes) and dice.explosion == "x"
        if grows and change["keep"][0] in "dD":
            raise refuse("The number of these dice varies, so say how many to keep, as in kh3.")
        return replace(dice, keep=_kept(dice.count, change))
    if dice.explodes or dice.rerolls:
        raise refuse("Dice can explode or be rerolled, and in one way only. For 1s and 2s, write ro<=2.")
    if mark := (change["explodes"] or "").lower():
        if dice.sides < 2 or dice.lowest != 1 or dice.in_digits:
            raise refuse("Only a numbered die with two sides or more can explode.")
        if mark == "!" and change["from"] in (">=", "≥"):
            raise _hits_or_explosions(text, start + 1, change["on"])
        faces = _faces_named(dice, change["from"] or "=", int(change["on"] or dice.sides))
        if not faces or (len(faces) == dice.sides and mark != "xo"):
            raise refuse(f"Some of the die's faces must explode, and not all. They are 1 to {dice.sides}.")
        explosion: Any = mark if mark in ("!!", "!p") else "x"
        return replace(dice, explodes=faces, explosion=explosion, once=mark == "xo")
    rerolls = _faces_named(dice, change["up_to"] or "=", int(change["face"]))
    if int(change["face"]) not in dice.faces or len(rerolls) == len(dice.faces):
        raise refuse(f"Reroll some of the die's faces, which are {dice.faces[0]} to {dice.faces[-1]}.")
    return replace(dice, rerolls=rerolls, once=change["reroll"].lower() == "ro")


def _hits_or_explosions(text: str, at: int, number: str) -> Unclear:
    mark = text.rindex("!", 0, at)
    exploding = f"{text[:mark]}x{text[at:].lstrip()} to explode on {number} or more and add up"
    return Unclear(text, at, "cs", f"to count hits of {number} or more, with the top face adding a die", exploding)


def _faces_named(dice: Dice, relation: str, face: int) -> tuple[int, ...]:
    # Look at no more than POOL_TOTALS faces. That loses nothing, since a bigger die is refused when it is rolled.
    faces: Sequence[int] = dice.faces[: limits.POOL_TOTALS]
    if relation == "=":
        return (face,) if face in dice.faces else ()
    return tuple(each for each in faces if (each <= face if relation == "<=" else each >= face))


def _unreadable(text: str, at: int, advice: str = "") -> Mistake:
    rest = text[at:].lstrip()
    likely = (fix for start, fix in _LIKELY_MISTAKES.items() if re.match(start, rest, re.IGNORECASE))
    marked = f"{text}\n{' ' * (len(text) - len(rest))}^\n" if text.isprintable() and len(text) < 80 else ""
    return Mistake(f'"{text[:80]}" cannot be read as dice', marked + (advice or next(likely, _EXAMPLES)))
