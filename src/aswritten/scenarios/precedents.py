"""The game's own scenarios that are most like one that someone is writing, to show how such a thing is told."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from pathlib import Path

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed
from aswritten.core.following import inputs_behind
from aswritten.core.rules import Rule
from aswritten.core.ruleset import Ruleset
from aswritten.project.adapters import bundled_features
from aswritten.scenarios.actions import Action, Give, SetValues
from aswritten.scenarios.assertions import Assertion
from aswritten.scenarios.feature_files import read_feature
from aswritten.scenarios.features import Example, Step, examples_in
from aswritten.scenarios.foresight import is_slow
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.rehearsal import Rehearsal, parts_of
from aswritten.scenarios.sentences.near_misses import roots_of
from aswritten.scenarios.vocabulary import Vocabulary
from aswritten.values.plain_data import grouped

_MOST_READ, _MOST_STEPS, _MOST_TRIED = 2000, 9, 6
# The least cosine similarity at which a scenario is shown, and the least share of the first one's score for another.
_LIKE_ENOUGH, _WORTH_ADDING = 0.15, 0.5
# A scenario's title, and the rule that its Then asks, say most about what it is for.
_WEIGHT_OF_A_TITLE, _WEIGHT_OF_A_QUESTION = 1.4, 1.4
_WEIGHT_OF_A_RULES_TEXT, _WEIGHT_OF_A_NEW_WORD = 0.7, 2.0
_OPENINGS = "A scenario like yours that passes is", "Another is", "Another is"
_VERDICT = re.compile(r"(?i)\b(?:illegal|unspecified|up to the GM)\b")

Weights = dict[str, float]
Bound = Sequence[Action | Mistake]


def precedent(known: Vocabulary, ruleset: Ruleset, faulty: Example, bound: Bound, in_doubt: Bound = ()) -> str:
    """Lines of advice, or "" if no scenario that passes is like this one. They are compared by TF-IDF.

    `bound` has what each step does, or what the nearest known step would do. `in_doubt` has what each step does as it
    is written, if the writer should be told which of them the nearest scenario would not use.
    """
    rarity, scenarios = _index(known, bundled_features(known.system) or faulty.feature.path.parent)
    scores = _scores(known, _weighed(_words(known, faulty, bound), rarity), scenarios)
    top = max(scores.values(), default=0)
    best = sorted((each for each in scores if scores[each] >= top * _WORTH_ADDING), key=lambda each: -scores[each])
    lines, asked = list[str](), set[object]()
    for opening in _OPENINGS:
        # A further scenario is worth showing only if it asks about something else.
        others = islice((each for each in best if not _questions(known, each) <= asked), _MOST_TRIED)
        if example := next((each for each in others if _passes(known, ruleset, each)), None):
            lines += [f'{opening} "{example.name}":', *(f"  {step.keyword} {step.text}" for step in example.steps)]
            if not asked and (spare := _spare_lines(known, example, zip(faulty.steps, in_doubt, strict=False))):
                lines.append(f"Its Then would not use your line{'s' * bool(spare[1:])} {listed(spare)}.")
            asked |= _questions(known, example)
    return "\n".join(lines)


def _spare_lines(known: Vocabulary, example: Example, own: Iterable[tuple[Step, Action | Mistake]]) -> list[str]:
    """The lines that give only what the example never reads, or that make a move when it makes none."""
    parts = [part for action in known.actions(example) for part in action.parts]
    read = inputs_behind(known.system.worked_out, {name for part in parts for name in part.reads})
    has_a_move = any(isinstance(part, PlayMove) for part in parts)

    def is_spare(part: Action) -> bool:
        gives_no_use = isinstance(part, Give) and read.isdisjoint(path[0] for path in part.inputs)
        return gives_no_use or (isinstance(part, PlayMove) and not has_a_move)

    return [str(step.line) for step, action in own if any(map(is_spare, parts_of(action)))]


def _scores(known: Vocabulary, typed: Weights, scenarios: Mapping[Example, Weights]) -> dict[Example, float]:
    """A scenario gains by the best three under the same `Rule:`, since those share its topic."""
    likeness = {each: sum(typed.get(word, 0) * w for word, w in words.items()) for each, words in scenarios.items()}
    own = {each: like * _plainness(known, each) for each, like in likeness.items() if like >= _LIKE_ENOUGH}
    rows = grouped((each.scenario, each) for each in own)
    best_rows = [max(each, key=own.__getitem__) for each in rows.values()]
    topics = grouped((each.group, own[each]) for each in best_rows)
    return {each: own[each] + sum(nlargest(3, topics[each.group])) / 4 for each in best_rows}


def _questions(known: Vocabulary, example: Example) -> set[object]:
    parts = (part for action in known.actions(example) for part in action.parts)
    return {part.looking.source for part in parts if isinstance(part, Assertion)}


@lru_cache(maxsize=8)
def _index(known: Vocabulary, folder: Path) -> tuple[Weights, dict[Example, Weights]]:
    """How rare each word is, and the words of each scenario that is short enough to show."""
    features = (read_feature(path, known.system) for path in sorted(folder.glob("*.feature")))
    short = filter(_fits_in_a_message, islice(examples_in(*features), _MOST_READ))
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


def _words(known: Vocabulary, example: Example, bound: Bound) -> Weights:
    """The roots of its words and its quotes', the inputs that it gives and the rules that it uses, with weights."""
    parts = [part for action in bound for part in parts_of(action)]
    uses = [(rule, part) for part in parts for rule in part.subjects if isinstance(rule, Rule) and rule.kind != "scene"]
    words = defaultdict[str, float](float)
    for weight, texts in (
        (1.0, [step.text for step in example.steps]),
        (1.0, [quote.words for quote in example.quotes]),
        (_WEIGHT_OF_A_TITLE, [example.group.name, example.name]),
        (_WEIGHT_OF_A_RULES_TEXT, [rule.about.doc for rule, _ in uses]),
    ):
        for root in roots_of(key for text in texts for key in known.grammar.dialect.keys(text)):
            words[root] += weight
    words |= {f"uses {path[-1]}": 1.0 for part in parts if isinstance(part, Give) for path in part.inputs}
    return words | {f"uses {rule.name}": _WEIGHT_OF_A_QUESTION if part.asserts else 1.0 for rule, part in uses}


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
