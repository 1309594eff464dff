"""The steps that could finish a line, for an editor. Legal moves come first, and then what the story has in play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from aswritten.basics.names import folded
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.scenarios.advice import in_play
from aswritten.scenarios.features import Step
from aswritten.scenarios.plain_steps import PLAIN_STEPS
from aswritten.scenarios.playing import PlayMove
from aswritten.scenarios.rehearsal import Rehearsal
from aswritten.scenarios.sentences.wordings import Wording
from aswritten.scenarios.vocabulary import Vocabulary, vocabulary

LEGAL = "a legal move"


class Completion(NamedTuple):
    """`text` is a whole step without its keyword, with each blank as `<name>`. `detail` says what it is."""

    text: str
    detail: str


def completions(system: System, ruleset: Ruleset, earlier: Sequence[Step], kind: str, typed: str) -> list[Completion]:
    """`earlier` are the steps above the line, and `typed` is what follows its keyword so far."""
    known, kind = vocabulary(system), kind or "given"
    bound = known.read(earlier)
    story = Rehearsal(known.nouns, ruleset, [*zip(earlier, bound, strict=True)])
    story.state.step = Step(earlier[-1].line + 1 if earlier else 1, "", kind, typed)
    legal = story.legal_moves() if kind == "when" else []
    moves = {action.move.name for text in legal if isinstance(action := known.bind(kind, text), PlayMove)}
    touched = in_play(known, bound)

    def place(wording: Wording) -> tuple[bool, ...]:
        return wording.about[0] not in moves, wording.keyword != kind, touched.isdisjoint(wording.about)

    wordings = sorted((w for w in known.near_misses.wordings if (w.keyword == "then") == (kind == "then")), key=place)
    found = [
        *_once_each(known, [each for each in wordings if _is_legal(known, story, each, moves)], typed, LEGAL),
        *(Completion(text, LEGAL) for text in legal if _fits(typed, text)),
        *_once_each(known, wordings, typed),
        *(Completion(form, "a step of every game") for form in _other_forms(kind) if _fits(typed, form)),
    ]
    details = {each.text: each.detail for each in reversed(found)}
    return [Completion(text, details[text]) for text in dict.fromkeys(each.text for each in found)]


def _is_legal(known: Vocabulary, story: Rehearsal, wording: Wording, moves: set[str]) -> bool:
    """Whether a wording plays a legal move. If it has blanks, its values are unknown, so only its move is checked."""
    if wording.about[0] not in moves or wording.blanks:
        return wording.about[0] in moves and not wording.is_plain
    action = known.bind("when", wording.filled({}))
    return isinstance(action, PlayMove) and story.tried(story.state.step, action).outcome == "works"


def _once_each(known: Vocabulary, wordings: Sequence[Wording], typed: str, detail: str = "") -> Iterator[Completion]:
    seen = set()
    for wording in wordings:
        if wording.meaning not in seen and _fits(typed, text := wording.filled({})):
            seen.add(wording.meaning)
            rule = known.nouns.rules.get(wording.about[0]) if wording.keyword != "given" else None
            yield Completion(text, detail or (rule.about.doc.partition("\n")[0] if rule else "an input"))


def _other_forms(kind: str) -> Iterator[str]:
    """Plain steps such as "the dice show <total>", without those that are already offered once per input or rule."""
    for plain in PLAIN_STEPS:
        if (
            plain.keyword == kind
            and not plain.takes_table
            and not plain.form.endswith(("> is <value>", "<move>)", "<total>…"))
        ):
            yield plain.form.partition(" (or:")[0].partition(", ")[0]


def _fits(typed: str, text: str) -> bool:
    """Whether each word typed so far starts some word of the step. Numbers are skipped, as they may fill any blank."""
    words = folded(text).replace("<", "").split()
    return all(any(word.startswith(each) for word in words) for each in folded(typed).split() if each[0].isalpha())
