"""The game's own scenarios that are most like one that someone is writing, to show how such a thing is told."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.core.rules import Rule
from aswritten.core.ruleset import Ruleset
from aswritten.project.adapters import bundled_features
from aswritten.scenarios.actions import Action, Give, SetValues
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example
from aswritten.scenarios.foresight import is_slow
from aswritten.scenarios.rehearsal import Rehearsal, parts_of
from aswritten.scenarios.sentences.near_misses import roots_of
from aswritten.scenarios.vocabulary import Vocabulary

_MOST_READ, _MOST_STEPS, _MOST_TRIED = 1000, 9, 5
# The least cosine similarity at which a scenario is shown.
_LIKE_ENOUGH = 0.15
# A scenario's title, and the rule that its Then asks, say most about what it is for.
_WEIGHT_OF_A_TITLE, _WEIGHT_OF_A_QUESTION = 1.4, 1.4
_WEIGHT_OF_A_NEW_WORD = 2.0
_VERDICT = re.compile(r"(?i)\b(?:illegal|unspecified|up to the GM)\b")

Weights = dict[str, float]


def precedent(known: Vocabulary, ruleset: Ruleset, faulty: Example, bound: Sequence[Action | Mistake]) -> str:
    """Lines of advice, or "" if no scenario that passes is like this one. They are compared by TF-IDF.

    `bound` has what each step does, or what the nearest known step would do.
    """
    rarity, scenarios = _index(known, bundled_features(known.system) or faulty.feature.path.parent)
    typed, lines = _weighed(_words(known, faulty, bound), rarity), list[str]()
    for opening in ("A scenario like yours that passes is", "Another is"):
        likeness = {each: sum(typed.get(word, 0) * w for word, w in words.items()) for each, words in scenarios.items()}
        alike = [each for each in likeness if likeness[each] >= _LIKE_ENOUGH]
        alike.sort(key=lambda each: -likeness[each] * _plainness(known, each))
        if not (example := next((each for each in alike[:_MOST_TRIED] if _passes(known, ruleset, each)), None)):
            break
        lines += [f'{opening} "{example.name}":', *(f"  {step.keyword} {step.text}" for step in example.steps)]
        # A second scenario is shown only for what the first leaves out.
        typed = {word: weight for word, weight in typed.items() if word not in scenarios[example]}
    return "\n".join(lines)


@lru_cache(maxsize=8)
def _index(known: Vocabulary, folder: Path) -> tuple[Weights, dict[Example, Weights]]:
    """How rare each word is, and the words of each scenario that is short enough to show."""
    features = (read_feature(path, known.system) for path in sorted(folder.glob("*.feature")))
    examples = (scenario.examples[0] for feature in features for scenario in feature.scenarios())
    short = filter(_fits_in_a_message, islice(examples, _MOST_READ))
    read = ((example, known.read(example.steps)) for example in short)
    words = {each: _words(known, each, bound) for each, bound in read if all(isinstance(a, Action) for a in bound)}
    counts = Counter(word for each in words.values() for word in each)
    rarity = {word: math.log(1 + len(words) / count) for word, count in counts.items()}
    return rarity, {example: _weighed(each, rarity) for example, each in words.items()}


def _fits_in_a_message(example: Example) -> bool:
    return len(example.steps) <= _MOST_STEPS and not any(step.table for step in example.steps)


def _plainness(known: Vocabulary, example: Example) -> float:
    """A scenario is easier to adapt if it is short, keeps to the book's values and has nothing refused."""
    sets_a_value = any(isinstance(each, SetValues) for each in known.actions(example))
    has_a_verdict = any(_VERDICT.search(step.text) for step in example.steps)
    return 0.96 ** len(example.steps) * 0.8 ** (sets_a_value + has_a_verdict)


def _words(known: Vocabulary, example: Example, bound: Sequence[Action | Mistake]) -> Weights:
    """The roots of its words, the inputs that it gives, and the rules that it plays or asks, each with its weight."""
    keys = known.grammar.dialect.keys
    words = dict.fromkeys(roots_of(key for step in example.steps for key in keys(step.text)), 1.0)
    words |= dict.fromkeys(roots_of((*keys(example.group.name), *keys(example.name))), _WEIGHT_OF_A_TITLE)
    for part in (part for action in bound for part in parts_of(action)):
        names = [path[-1] for path in part.inputs] if isinstance(part, Give) else []
        names += [rule.name for rule in part.subjects if isinstance(rule, Rule) and rule.kind != "scene"]
        words |= {f"uses {name}": _WEIGHT_OF_A_QUESTION if part.asserts else 1.0 for name in names}
    return words


def _weighed(words: Weights, rarity: Weights) -> Weights:
    weights = {word: words[word] * rarity.get(word, _WEIGHT_OF_A_NEW_WORD) for word in sorted(words)}
    length = math.hypot(*weights.values())
    return {word: weight / length for word, weight in weights.items()}


def _passes(known: Vocabulary, ruleset: Ruleset, example: Example) -> bool:
    bound = zip(example.steps, known.read(example.steps), strict=True)
    parts = [(step, part) for step, action in bound for part in parts_of(action)]
    thens = [part for _, part in parts if part.asserts]
    is_quick = bool(thens) and not any(is_slow(then, ruleset) for then in thens)
    return is_quick and Rehearsal(known.nouns, ruleset, []).outlook(parts).holds
