"""Telling a feature that is written for one of our games from another tool's, wherever the file lies."""

import re
from collections.abc import Iterator, Mapping

from gherkin.dialect import Dialect

from aswritten.basics.names import slug
from aswritten.core.system import System
from aswritten.scenarios.descriptions import keywords
from aswritten.scenarios.vocabulary import vocabulary

_ATTRIBUTION = re.compile(r"(?m)^[ \t]*> *(?:--|[—–]) *([\w.-]+) *,")
_LANGUAGE = re.compile(r"(?m)^\s*#\s*language\s*:\s*([\w-]+)")
# Look at only this many steps of a file, since another tool's suite may have thousands of long ones.
_STEPS_TRIED = 12


def game_of(systems: Mapping[str, System], text: str) -> str | None:
    """The game that a feature's text is for: one that it quotes, or else one that knows half of its first steps.

    A step with a misspelt name counts as known. At least one known step must be a Then.
    """
    if quoted := [name for name in map(slug, _ATTRIBUTION.findall(text)) if name in systems]:
        return quoted[0]
    steps = [*_first_steps(text)]
    known = {}
    for name, system in systems.items():
        steps_of_game = vocabulary(system)
        exact = [steps_of_game.has_form_for(kind, words) for kind, words in steps]
        if any(exact):
            near = (
                step
                for step, fits in zip(steps, exact, strict=True)
                if fits or steps_of_game.nearly_recognises(step[1])
            )
            kinds = [kind for kind, _ in near]
            known[name] = len(kinds) if set(kinds) != {"given"} else 0
    best = max(known, key=known.__getitem__, default=None)
    return best if best and known[best] and 2 * known[best] >= len(steps) else None


def _first_steps(text: str) -> Iterator[tuple[str, str]]:
    """The kind and words of a file's first few steps. A regular expression finds them even in a faulty file."""
    declared = _LANGUAGE.search(text)
    language = declared[1] if declared and Dialect.for_name(declared[1]) else "en"
    opening, closing = keywords(language, ("given", "when")), keywords(language, ("then",))
    every = sorted([*opening, *closing, *keywords(language, ("and", "but")), "*"], key=len, reverse=True)
    steps = re.findall(rf"(?m)^\s*({'|'.join(map(re.escape, every))})[^\S\n]+(.*[^\s:])[^\S\n]*$", text)
    kind, seen_a_then = "", False
    for index, (keyword, words) in enumerate(steps):
        if index >= _STEPS_TRIED and seen_a_then:
            return
        kind = "then" if keyword in closing else "given" if keyword in opening else kind
        seen_a_then |= kind != "given"
        yield kind, re.sub(r"<[^<>]+>", "1", words)
