"""The JSON lines that are spoken with another program: a request for each play, and what counts as the same answer.

A request carries no number, so that a bridge is trivial to write. Answers out of turn are caught by counting lines, and
by asking some mismatches again, one at a time.
"""

import json
import math
import re
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from aswritten.conformance.plays import Play
from aswritten.core.rules import AnyRule
from aswritten.values.plain_data import fields_of
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import plain

FORMS = '{"value": …}, {"illegal": "reason"} or {"unsupported": true}'
_REQUEST_KEYS = ("rule", "inputs", "dice", "choices")
_FRACTION = re.compile(r"-?[0-9]{1,3000}/[1-9][0-9]{0,3000}")


class Reply(NamedTuple):
    """`kind` is "value", "illegal" or "unsupported", and `said` is what the reply has under that key.

    `echo` has any keys of the request that the reply repeats.
    """

    kind: str
    said: Any
    echo: Mapping[str, object]

    @property
    def verdict(self) -> object:
        return NoValue("illegal", str(self.said)) if self.kind == "illegal" else self.said


@lru_cache(maxsize=65536, typed=True)
def _spelt(value: object) -> str:
    return json.dumps(plain(value))


class Requests:
    """Writes one rule's requests as JSON from cached pieces, since `json.dumps` of each would be too slow."""

    def __init__(self, rule: AnyRule) -> None:
        inputs = ", ".join(f"{json.dumps(name)}: %s" for name in rule.inputs.fields)
        self._opening = f'{{"rule": {json.dumps(rule.name)}, "inputs": {{{inputs}}}, "dice": ['

    def line(self, play: Play) -> str:
        opening = self._opening % tuple(map(_spelt, play.case))
        choices = f', "choices": [{", ".join(map(_spelt, play.choices))}]' if play.choices else ""
        return f"{opening}{', '.join(map(_spelt, play.dice)) if play.dice else ''}]{choices}}}"

    def with_answer(self, play: Play) -> str:
        verdict = play.verdict
        key, said = ("illegal", verdict.reason) if isinstance(verdict, NoValue) else ("value", verdict)
        return f'{self.line(play)[:-1]}, "{key}": {json.dumps(plain(said))}}}'


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)


@lru_cache(maxsize=1024)
def read_reply(line: bytes) -> Reply | None:
    """None for a line that is not exactly one answer."""
    try:
        body = _DECODER.decode(line.decode().removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return None
    if not isinstance(body, dict):
        return None
    kinds = ["value"] if "value" in body else []
    kinds += [kind for kind in ("illegal", "unsupported") if body.get(kind) not in (None, False)]
    if len(kinds) != 1:
        return None
    return Reply(kinds[0], body[kinds[0]], {key: body[key] for key in _REQUEST_KEYS if key in body})


def agrees(verdict: object, reply: Reply) -> bool:
    """Whether the program's reply matches the verdict. Two answers of illegal agree, whatever their reasons."""
    if type(verdict) is NoValue:
        return reply.kind == verdict.kind
    return reply.kind == "value" and _is_same(verdict, reply.said)


def _is_same(value: Any, said: Any) -> bool:
    """`true` is not 1, but 3.0 is 3, 1.5 is "3/2", and a set may come in any order."""
    if type(value) is type(said):
        return bool(value == said)
    if isinstance(value, Enum):
        return bool(said == value.name.lower())
    if type(value) in (int, Fraction):
        if isinstance(said, str):
            return bool(_FRACTION.fullmatch(said)) and Fraction(said) == value
        # JavaScript has no exact third, so the nearest float stands for one.
        return type(said) in (int, float) and bool(said == (value if value.denominator == 1 else float(value)))
    if isinstance(value, tuple | frozenset):
        if not isinstance(said, list) or len(said) != len(value):
            return False
        if isinstance(value, tuple):
            return all(map(_is_same, value, said))
        return all(any(_is_same(item, other) for other in said) for item in value)
    if (fields := fields_of(value)) is not None and isinstance(said, dict):
        return fields.keys() == said.keys() and all(_is_same(fields[name], said[name]) for name in fields)
    return False
