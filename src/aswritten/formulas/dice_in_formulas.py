"""`roll`, `faces` and `draw` in a formula."""

import ast
import re
from collections.abc import Iterator

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.core.replacements import Asked
from aswritten.core.rules import Table
from aswritten.dice.notation import Unclear, read_dice
from aswritten.dice.pools import IN_DIGITS, Pool
from aswritten.dice.rolling import draw, faces, roll
from aswritten.formulas import running
from aswritten.formulas.kinds import DICE_AS_VALUE, WHOLE, fits, in_words, joined
from aswritten.formulas.naming import Naming
from aswritten.formulas.scope import Typed
from aswritten.formulas.syntax import BARE_DICE, Formula
from aswritten.values.domains import Choice, Collection, Domain

# Braces hold a formula, unless they hold dice, as in {d6,d8}kh1.
_BRACES = re.compile(rf"(?i)\{{(?!\s*(?:{BARE_DICE}))([^{{}}]*)\}}")
_DIGIT_DICE = re.compile(rf"(?i)d(?=(?:{'|'.join(map(str, IN_DIGITS))})\b|(?:{'|'.join(map(str, IN_DIGITS))})[a-z])")
# The number of dice or cards to assume when the formula does not fix it, for the limit on a formula's work.
_USUAL_HANDFUL = 20


class DiceTranslator(Naming):
    def _rolled(self, node: ast.expr, *, by_faces: bool) -> Typed:
        """`node` is dice in quotation marks, or anything whose value is dice."""
        self._note_a_roll()
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            start, end = self.formula.span(node)
            code, pool = self.dice(start + 1, end - 1, by_faces=by_faces)
        else:
            code, pool = self._call(running.pool_of, self._as(node, DICE_AS_VALUE, "a roll").code, str(by_faces)), None
            self.scope.can_fail |= by_faces
            if not by_faces:
                return Typed(self._call(running.total, self.scope.refer(roll), code), WHOLE)
        if not by_faces:
            return Typed(self._call(roll, self._call(running.counted_as_work, code)), WHOLE)
        most = sum(abs(each.keep or each.count) for each in pool.dice) if pool else _USUAL_HANDFUL
        chance = self._call(running.counted_as_work, code)
        return Typed(self._call(faces, chance), Collection(WHOLE, tuple, most=most))

    def _note_a_roll(self) -> None:
        self.scope.rolls.made += 1
        self.scope.rolls.unnamed += 1

    def dice(self, start: int, end: int, *, by_faces: bool = False) -> tuple[str, Pool | None]:
        """The code for the dice at these characters of the formula, and the pool itself if nothing in it varies."""
        text = self.formula.text[start:end]
        braces = [*_BRACES.finditer(text)]
        values = [*self._between_braces(start, braces)]
        # Check the notation now, with a stand-in for each pair of braces.
        # A 2 is valid as a count, a die's sides or a modifier.
        stand_ins = iter("d6" if each.kind is DICE_AS_VALUE else "2" for each in values)
        sample, places = "", list[int]()
        for piece in re.finditer(f"{_BRACES.pattern}|(?s:.)", text):
            typed = next(stand_ins) if piece[1] is not None else piece[0]
            sample, places = sample + typed, places + [piece.start()] * len(typed)
        pool = self._pool(sample, places, start, end, by_faces=by_faces)
        for found in _DIGIT_DICE.finditer(text):
            self.formula.respell("a d066 has 66 sides", (start + found.end(), "0"), is_refused=False)
        for found in re.finditer(r"(?i)(?<![sx!p ]) ?(?=(?:>=|≥) ?\{)", text):
            self.formula.respell(
                "cs counts hits even where no die can hit", (start + found.end(), "cs"), is_refused=False
            )
        if not braces:
            return self.scope.refer(pool), pool
        self.scope.can_fail = True
        parts = [part.replace("{", "{{").replace("}", "}}") for part in _BRACES.split(text)[::2]]
        # Put a 0 before computed sides, so that 66 gives d066, a die of 66 sides, and not d66, a tens and a units die.
        pattern = "".join(part + ("0{}" if part[-1:] in ("d", "D") else "{}") for part in parts[:-1]) + parts[-1]
        filled = self._call(pattern.format, *(each.code for each in values))
        return self._call(running.pool_of, filled, str(by_faces)), None

    def _pool(self, sample: str, places: list[int], start: int, end: int, *, by_faces: bool) -> Pool:
        """Parse `sample`, the dice with stand-ins for braces. `places` maps its characters to those typed."""
        text = self.formula.text[start:end]
        try:
            pool = read_dice(sample, for_faces=by_faces)
        except Unclear as unclear:
            at, advice = places[unclear.position], unclear.problem.advice
            advice += " A 2 stands there for each number in braces." if sample != text else ""
            self.formula.respell(
                f"{text[:at]}{unclear.mark}{text[at:]} is {unclear.meaning}", (start + at, unclear.mark)
            )
            raise self.formula.mistake(start, end, f'"{text}" could mean two things', advice) from None
        except Mistake as mistake:
            advice = mistake.problem.advice.rpartition("\n")[2].partition(" In Python")[0]
            raise self.formula.mistake(start, end, f'"{text}" cannot be read as dice', advice) from None
        if by_faces and (pool.bonus or pool.mixed or any(each.sign < 0 or each.hit_on for each in pool.dice)):
            raise self.formula.mistake(
                start, end, f'"{text}" has a total, and no faces', "Use roll(…), or only add dice."
            )
        return pool

    def _between_braces(self, start: int, braces: list[re.Match[str]]) -> Iterator[Typed]:
        formula = self.formula
        for found in braces:
            offset = formula.offset + start + found.end(1) - len(found[1].lstrip())
            inner = type(self)(Formula(found[1].strip(), formula.file, formula.line, formula.keys, offset), self.scope)
            value = inner._part(tree := inner.formula.tree(), DICE_AS_VALUE)
            if value.kind is DICE_AS_VALUE:
                yield value
                continue
            code = inner._fitted(tree, value, WHOLE, "a number in dice").code
            # Only a modifier may be negative. In a count of dice, a minus would be read as subtracting them.
            before, after = found.string[: found.start()].rstrip(), found.string[found.end() :].lstrip()
            is_modifier = before[-1:] in "+-−–" and after[:1] in "+-−–,}"
            yield Typed(code if is_modifier else self._call(running.not_negative, code, inner._quoted(tree)), WHOLE)

    def _drawn(self, deck: ast.expr, count: ast.expr) -> Typed:
        self._note_a_roll()
        self.scope.can_fail = True
        code, cards = self._deck(deck)
        number = self._as(count, WHOLE, "the number of cards").code
        most = min(int(number), limits.POOL_DICE) if number.isdigit() else _USUAL_HANDFUL
        return Typed(
            self._call(draw, self._call(running.counted_as_work, code), number), Collection(cards, tuple, most=most)
        )

    def _deck(self, node: ast.expr) -> tuple[str, Domain]:
        """A deck is a list of cards, a table of how many there are of each, or such counts between braces."""
        table = self.names.system.rules.get(node.id) if isinstance(node, ast.Name) else None
        if isinstance(table, Table) and fits(table.domain, WHOLE):
            self.scope.calls.append(Asked(table, self.formula.line, times=self.scope.times))
            return self._call(table), self.names.system.widen(table.keys)
        if isinstance(node, ast.Dict) and node.keys and all(node.keys):
            cards = [self._card(key) for key in node.keys if key]
            if len({each.code if each.kind is WHOLE else str(each.kind) for each in cards}) < len(cards):
                raise self._wrong(node, "names a card twice", "Name each kind once, with how many there are.")
            counts = [self._as(each, WHOLE, "a number of cards").code for each in node.values]
            pairs = ", ".join(f"{card.code}: {count}" for card, count in zip(cards, counts, strict=True))
            return f"{{{pairs}}}", joined(card.kind for card in cards)
        code, kind = self._present(node, self._part(node, None))
        if not isinstance(kind, Collection):
            raise self._wrong(node, f"is {in_words(kind)}, where a deck is needed", 'Write {"joker": 2, "other": 52}.')
        return code, kind.item

    def _card(self, node: ast.expr) -> Typed:
        if isinstance(node, ast.Constant) and type(node.value) is int:
            return self._part(node, None)
        name = node.id if isinstance(node, ast.Name) else node.value if isinstance(node, ast.Constant) else None
        if not (isinstance(name, str) and name.strip()):
            raise self._wrong(node, "is not the name of a card", 'Write it in quotation marks, as in {"joker": 2}.')
        return Typed(self.scope.refer(name), Choice((name,), {name: name}))
