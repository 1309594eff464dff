"""A line of Python that would teach a game's adapter an unknown step."""

import re
from collections.abc import Iterable
from pathlib import Path

from aswritten.basics.names import folded
from aswritten.core.system import System
from aswritten.project.layout import find_root
from aswritten.scenarios.nouns import Nouns
from aswritten.values.annotations import BOOLEANS
from aswritten.values.domains import Numbers

_SMALL_WORDS = {"a", "an", "the", "is", "are", "of", "to", "s"}
_NUMBER = re.compile(r"(?<![\w-])-?\d+\b")
_DENIAL = re.compile(r"(?i)\b(?:not|no|never|cannot|without)\b|n't")


def _words(text: str) -> list[str]:
    """The words that carry meaning, in the singular, without numbers."""
    words = re.findall(r"\b[^\W\d]\w*", folded(text))
    return [word.removesuffix("s") for word in words if word not in _SMALL_WORDS]


def _named_in(text: str, names: Iterable[str]) -> list[str]:
    """The names whose words are all in the text, longest first.

    Empty if those are under a third of the text's words, since so small a match is likely to be chance.
    """
    typed = _words(text)
    held = [name for name in names if (words := _words(name)) and set(words) <= set(typed)]
    held = [name for name in held if not any(set(_words(name)) < set(_words(other)) for other in held)]
    return sorted(held, key=len, reverse=True) if 3 * sum(len(_words(name)) for name in held) >= len(typed) else []


def holds_the_adapter(feature: Path, system: System) -> bool:
    """Whether the game's Python is part of the feature's own project, and so is its author's to change."""
    adapter = system.location[0]
    root = None if "site-packages" in adapter.parts or adapter.suffix != ".py" else find_root(adapter.parent)
    return root is not None and root == find_root(feature.parent)


def phrase_to_paste(nouns: Nouns, kind: str, text: str) -> str | None:
    """A phrase for these words, if they name a rule or inputs that account for every number in them."""
    system = nouns.system
    game = next((name for name, value in system.namespace.items() if value is system), system.name)
    pattern, numbers = re.sub(r"([(/{\\])", r"\\\1", text), len(_NUMBER.findall(text))
    if _DENIAL.search(text) or not kind:
        return None
    if kind == "given":
        inputs = _named_in(text, nouns.inputs)
        if len(inputs) == 1 and not numbers and BOOLEANS in nouns.inputs[inputs[0]]:
            return f"{game}.given({pattern!r}, {inputs[0]}=True)"
        if len(inputs) == numbers == 1 and isinstance(nouns.inputs[inputs[0]][0], Numbers):
            return f"{game}.given({_NUMBER.sub('{' + inputs[0] + '}', pattern)!r})"
        return None
    if len(rules := _named_in(text, nouns.rules)) != 1:
        return None
    rule = nouns.rules[rules[0]]
    if kind == "when":
        return f"{game}.when({pattern!r}, {rule.name})" if rule.inputs.fields and not numbers else None
    if numbers == 1 and isinstance(rule.result, Numbers):
        return f"{game}.then({_NUMBER.sub('{answer}', pattern)!r}, {rule.name})"
    return f"{game}.then({pattern!r}, {rule.name}, answer=True)" if rule.result is BOOLEANS and not numbers else None
