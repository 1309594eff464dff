"""`NAME.impact.md`: an impact for people to read, then a record of it for the gate, under one seal.

The record holds answers and the cases that were tried, and none of our wording, so that neither a later release nor a
refactor of the game changes it. The seal covers the text too, so that reviewers read what was accepted.
"""

import hashlib
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import Field

from aswritten.basics.errors import Mistake
from aswritten.basics.markdown import escaped
from aswritten.core.watches import Watch
from aswritten.house_rules.assessing import Change
from aswritten.house_rules.comparing import Request
from aswritten.house_rules.details import as_markdown
from aswritten.house_rules.house_rule import HouseRule
from aswritten.house_rules.impact import Impact
from aswritten.house_rules.rough_cases import Figures, rough_cases
from aswritten.house_rules.summary import title_of
from aswritten.project.text_files import read_text
from aswritten.project.toml_files import Model
from aswritten.search.answer_lists import AnswerList
from aswritten.search.cases import Cases
from aswritten.search.comparison import differences
from aswritten.search.stored_cases import describe
from aswritten.values.wording import exact, plain

FORMAT, _OLDEST_READ = 3, 2
EDITED = "this file has been edited since `aswritten accept` wrote it"
_STAMP = re.compile(r"<!-- aswritten impact, format (\d{1,9}),(?: fingerprint (\w+),)?(?: seal (\w+))?")
_RECORD = "<!-- aswritten record"


class Tried(Model):
    """One rule's comparison. `inputs` describes its ranges, and `sample` is None if every case was tried.

    `rough` has the answers before and after for each case whose odds are not exact, by the case's index. `digest`
    covers the other cases.
    """

    inputs: dict[str, Any]
    sample: int | None = Field(ge=1, le=100_000)
    named: list[dict[str, Any]]
    changed: int
    digest: str
    rough: dict[int, list[Figures]] = Field(default={})


class ImpactRecord(Model):
    """`sets` has each value before and after. `words` is the house rule's text.

    `logic` is a digest of its formulas and Python as they parse, and `numbers` are those that are written in them.
    `unaffected` names the game's other rules, so that new ones are known.
    Format 2 has `python`, a digest of the logic as typed, and has the text only as the `opening` that readers see.
    """

    sets: dict[str, list[str]]
    replaces: list[str]
    words: str | None = None
    logic: str | None = None
    numbers: list[int] = Field(default=[])
    python: str = Field(default="", exclude=True)
    opening: str = Field(default="", exclude=True)
    inputs: list[str] = Field(default=[])
    limits: list[str]
    watches: list[str]
    rules: dict[str, Tried]
    past_range: dict[str, Tried]
    unaffected: list[str]

    def has_logic_of(self, rule: HouseRule) -> bool:
        if self.logic is None:
            return self.python == (digest_lines(typed.split()) if (typed := rule.code + rule.formulas) else "")
        return self.logic == rule.logic.digest

    def has_words_of(self, rule: HouseRule) -> bool:
        if self.words is None:
            return not rule.words or self.opening == escaped(rule.words)
        return self.words == rule.words


def intentions(change: Change) -> dict[str, Any]:
    """The part of a record that says what the house rule's own files ask for."""
    (house_rule,) = change.moved
    limits = (f"{_spelt(each.situation)} from {each.at_least} to {each.at_most}" for each in house_rule.limits)
    sources = {name: f", worked out by {rule.name}" for name, rule in house_rule.additions.worked_out}
    return {
        "sets": {value.name: [exact(value.before), exact(value.after)] for value in change.values},
        "replaces": [rule.name for rule in change.replaced],
        "words": house_rule.words,
        "logic": house_rule.logic.digest,
        "numbers": [*house_rule.logic.numbers],
        "inputs": sorted(
            f"{new.name} {new.domain}, usually {exact(new.as_written())}{sources.get(new.name, '')}"
            for new in house_rule.additions.inputs
        ),
        "limits": sorted({*limits}),
        "watches": sorted({*map(_spelt, house_rule.watches)}),
    }


def _spelt(situation: Watch) -> str:
    """A situation as text for the record. Inputs at their defaults are left out, so that a game may add more."""
    given = dict(situation.inputs.items() - situation.rule.signature.defaults.items())
    return " ".join([situation.rule.name, exact(given), *map(exact, situation.outcome)])


def impact_text(change: Change, impact: Impact) -> str:
    def tried(requests: Iterable[Request]) -> dict[str, Tried]:
        return {request.rule.name: _tried(request.cases, *change.comparer.answers(request)) for request in requests}

    unaffected = sorted(
        name
        for name, rule in change.system.rules.items()
        if rule.kind == "rule" and change.system.to_ask(rule) not in change.rules
    )
    record = ImpactRecord(
        **intentions(change), rules=tried(change.in_range), past_range=tried(change.past_range), unaffected=unaffected
    )
    text = f"{as_markdown(impact, title_of(impact), 1)}\n{_RECORD}\n{_as_json(record.model_dump())}\n-->\n"
    stamp = f"format {FORMAT}, seal {digest_lines(['', *visible_lines(text)])}"
    return f"{text}<!-- aswritten impact, {stamp}. `aswritten accept` writes this file. -->\n"


def _tried(cases: Cases, before: AnswerList, after: AnswerList) -> Tried:
    named, rough = [plain(cases.domain.named(case)) for case in cases.named], rough_cases(before, after)
    changed, digest = differences(before, after, rough)
    inputs = describe(cases.domain)
    return Tried(inputs=inputs, sample=cases.sample, named=named, changed=changed, digest=digest, rough=rough)


def _as_json(record: dict[str, Any]) -> str:
    """The record as JSON, one line a rule for a readable diff. < and > are escaped, as it sits in an HTML comment."""

    def entry(key: str, value: Any) -> str:
        if key in ("rules", "past_range") and value:
            value = {name: {k: v for k, v in each.items() if v or k != "rough"} for name, each in value.items()}
            return (
                f'"{key}": {{\n'
                + ",\n".join(f"  {json.dumps(n)}: {json.dumps(each)}" for n, each in value.items())
                + "}"
            )
        return f'"{key}": {json.dumps(value)}'

    text = "{" + ",\n".join(entry(key, value) for key, value in record.items()) + "}"
    return text.replace("<", "\\u003c").replace(">", "\\u003e")


def read_impact(path: Path, *, even_if_edited: bool = False) -> ImpactRecord:
    return record_in(read_text(path), path, even_if_edited=even_if_edited)


def record_in(text: str, path: Path, *, even_if_edited: bool = False) -> ImpactRecord:
    stamp = _STAMP.search(text)
    if stamp and int(stamp[1]) > FORMAT:
        raise Mistake("this impact is in a later format", "Upgrade aswritten.", file=path)
    if stamp and int(stamp[1]) < _OLDEST_READ:
        raise Mistake("this impact is in an earlier format", "Run `aswritten upgrade`.", file=path)
    if even_if_edited or is_as_written(text):
        with suppress(ValueError, IndexError):
            record = ImpactRecord.model_validate_json(text.partition(_RECORD)[2].partition("-->")[0])
            return record.model_copy(update={"opening": visible_lines(text)[1].removesuffix("\\")})
    raise Mistake(EDITED, file=path)


def is_as_written(text: str) -> bool:
    """Whether an impact file still matches its seal. In format 1 that covers a fingerprint too."""
    stamp = _STAMP.search(text)
    return bool(stamp and stamp[3] == digest_lines([stamp[2] or "", *visible_lines(text)]))


def added_lines(old: str, new: str) -> list[str]:
    """The lines of an edited impact file that a person may have written, and that its `new` text would erase."""
    stamp = _STAMP.search(old)
    end = old.find("-->", stamp.start()) + len("-->") if stamp else 0
    if is_as_written(old[:end]):
        return old[end:].strip().splitlines()
    without_record = re.sub(rf"(?s){_RECORD}.*?-->", "", old)
    written = {*visible_lines(new)}
    return [line for line in without_record.splitlines() if {*visible_lines(line)} - written]


def digest_lines(lines: list[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:24]


def visible_lines(text: str) -> list[str]:
    """What a reader sees, whatever an editor did to the spacing."""
    return [" ".join(line.split()) for line in text.split("\n") if line.strip() and not _STAMP.match(line.strip())]
