"""The game's own scenario that is most like one that someone is writing, to show how such a thing is told."""

import math
from collections import Counter
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from pathlib import Path

from aswritten.core.ruleset import Ruleset
from aswritten.project.adapters import bundled_features
from aswritten.scenarios.actions import Action
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example
from aswritten.scenarios.foresight import is_slow
from aswritten.scenarios.rehearsal import Rehearsal, parts_of
from aswritten.scenarios.sentences.near_misses import roots_of
from aswritten.scenarios.vocabulary import Vocabulary

_MOST_READ, _MOST_STEPS, _MOST_TRIED = 1000, 9, 5
# The least cosine similarity at which a scenario is shown.
_LIKE_ENOUGH = 0.2

Weights = dict[str, float]


def precedent(known: Vocabulary, ruleset: Ruleset, faulty: Example) -> str:
    """Lines of advice, or "" if no scenario that passes is like this one. Texts are compared by TF-IDF."""
    rarity, scenarios = _index(known, bundled_features(known.system) or faulty.feature.path.parent)
    typed = _weighed(_words(known, faulty), rarity)
    likeness = {each: sum(typed.get(word, 0) * w for word, w in words.items()) for each, words in scenarios.items()}
    alike = sorted((each for each in likeness if likeness[each] >= _LIKE_ENOUGH), key=lambda each: -likeness[each])
    understood = (each for each in alike if all(isinstance(action, Action) for action in known.read(each.steps)))
    for example in islice(understood, _MOST_TRIED):
        if _passes(known, ruleset, example):
            told = (f"  {step.keyword} {step.text}" for step in example.steps)
            return "\n".join([f'A scenario like yours that passes is "{example.name}":', *told])
    return ""


@lru_cache(maxsize=8)
def _index(known: Vocabulary, folder: Path) -> tuple[Weights, dict[Example, Weights]]:
    """How rare each word is, and the words of each scenario that is short enough to show."""
    features = (read_feature(path, known.system) for path in sorted(folder.glob("*.feature")))
    examples = (scenario.examples[0] for feature in features for scenario in feature.scenarios())
    words = {
        example: _words(known, example)
        for example in islice(examples, _MOST_READ)
        if len(example.steps) <= _MOST_STEPS and not any(step.table for step in example.steps)
    }
    counts = Counter(word for each in words.values() for word in each)
    rarity = {word: math.log(1 + len(words) / count) for word, count in counts.items()}
    return rarity, {example: _weighed(each, rarity) for example, each in words.items()}


def _words(known: Vocabulary, example: Example) -> Weights:
    """The roots of its words. Those of a Then count most, since they say what the scenario is about."""
    texts = [(f"{example.group.name} {example.name}", 1.0)]
    texts += sorted(((step.text, 1.5 if step.kind == "then" else 1.0) for step in example.steps), key=itemgetter(1))
    return {root: weight for text, weight in texts for root in roots_of(known.grammar.dialect.keys(text))}


def _weighed(words: Weights, rarity: Weights) -> Weights:
    weights = {word: words[word] * rarity[word] for word in sorted(words.keys() & rarity.keys())}
    length = math.hypot(*weights.values())
    return {word: weight / length for word, weight in weights.items()}


def _passes(known: Vocabulary, ruleset: Ruleset, example: Example) -> bool:
    bound = zip(example.steps, known.read(example.steps), strict=True)
    parts = [(step, part) for step, action in bound for part in parts_of(action)]
    thens = [part for _, part in parts if part.asserts]
    is_quick = bool(thens) and not any(is_slow(then, ruleset) for then in thens)
    return is_quick and Rehearsal(known.nouns, ruleset, []).outlook(parts).holds
