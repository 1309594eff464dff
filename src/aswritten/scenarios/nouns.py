"""The things that a step can name in one system: its inputs, its rules, and their fields."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import slug, spoken
from aswritten.core.rules import AnyRule, Parameter, Rule, Table
from aswritten.core.system import System
from aswritten.scenarios.assertions import Expect, Looking
from aswritten.scenarios.expectations import Expectation, expect_value
from aswritten.scenarios.facts import Inputs
from aswritten.scenes.scene import moves_in, plan_at
from aswritten.values.annotations import domain_of
from aswritten.values.domains import Domain, Record
from aswritten.values.lexicon import Lexicon
from aswritten.values.parsing import parse, row_named, split_fields
from aswritten.values.paths import Path, as_declared, part_of


class Subject(NamedTuple):
    """A rule, or a field of its result. `possible` holds every value that it could have."""

    rule: AnyRule
    part: Path
    domain: Domain
    possible: Domain
    lexicon: Lexicon

    @property
    def name(self) -> str:
        return self.part[-1] if self.part else self.rule.name

    def expect(self, raw: object) -> Expectation:
        return _in_own_words(self.lexicon, self.name, raw, partial(expect_value, self.domain, possible=self.possible))

    def to_be(self, raw: object, inputs: Inputs | None = None) -> Expect:
        expected = self.expect(raw)
        return Expect(Looking(self.rule, self.part, inputs or {}), lambda _: expected)


class Nouns:
    def __init__(self, system: System) -> None:
        self.system = system
        self.rules = {name: system.askable(name) for name in system.rules}
        self.inputs: dict[str, list[Domain]] = {}
        self._unbounded: dict[str, dict[Domain, None]] = {}
        for signature in [r.signature for r in self.rules.values()] + [c.signature for c in system.claims.values()]:
            for name, domain in signature.inputs.fields.items():
                unbounded = domain_of(signature.hints[name], ranges=False) if name in signature.hints else domain
                self._add(name, domain, system.widen(unbounded))
        self.moves = moves_in(system)
        for plan in (plan_at(system, scene) for scene in system.scenes.values()):
            for name, (domain, *_) in plan.ranges.items():
                self._add(name, system.widened(name, domain), system.widened(name, domain))
        for phrase in system.phrases:
            is_plain = (
                phrase.keyword == "when" and isinstance(phrase.subject, Rule) and phrase.subject.name not in self.moves
            )
            if is_plain and isinstance(phrase.subject, Rule) and phrase.part not in self.inputs:
                self._add(phrase.part, phrase.subject.result, phrase.subject.result)

    def _add(self, name: str, domain: Domain, unbounded: Domain) -> None:
        self._unbounded.setdefault(name, {})[unbounded] = None
        if domain not in self.inputs.setdefault(name, []):
            self.inputs[name].append(domain)

    def domains(self, path: Path) -> list[Domain]:
        """Every domain that an input of this name has, since two rules may take it with different ranges."""
        return [found for domain in self.inputs.get(path[0], ()) if (found := part_of(domain, path[1:]))]

    def input(self, words: str) -> Path | None:
        return next((path for path in _paths(words) if self.domains(path)), None)

    def rule(self, words: str) -> Subject | None:
        for name, *part in _paths(words):
            if name in self.rules and (subject := self.subject(self.rules[name], tuple(part))):
                return subject
        return None

    def subject(self, rule: AnyRule, part: Path) -> Subject | None:
        # Hold an expected value to the declared range only for a parameter or a table.
        # A rule's result may go past its range.
        declared = self.system.rules.get(rule.name)
        possible = self.system.widen(declared.domain) if isinstance(declared, Parameter | Table) else rule.result
        domain = part_of(rule.result, part)
        return (
            Subject(
                rule, as_declared(rule.result, part), domain, part_of(possible, part) or domain, self.system.lexicon
            )
            if domain
            else None
        )

    def looking(self, words: str) -> tuple[Looking, Domain] | None:
        """What a Then looks at for these words, with its domain: a rule, or else an input that a When may have set."""
        if subject := self.rule(words):
            return Looking(subject.rule, subject.part), subject.domain
        path = self.input(words)
        return (Looking(path[0], path[1:]), self.domains(path)[0]) if path else None

    def checked(self, inputs: Inputs) -> Inputs:
        """Refuse a value that no rule could take. The rule that uses it checks it again, against its own range."""
        inputs = {path: self.system.lexicon.plainly(path[-1], raw) for path, raw in inputs.items()}
        for path, raw in inputs.items():
            _refuse_unless_one_accepts(self.domains(path), _parse_partly, raw, path[-1])
        return inputs

    def expect_played(self, path: Path, raw: object) -> Expect:
        possible = filter(None, (part_of(domain, path[1:]) for domain in self._unbounded[path[0]]))
        _refuse_unless_one_accepts(possible, expect_value, self.system.lexicon.plainly(path[-1], raw), path[-1])

        def expecting(rule: AnyRule) -> Expectation:
            if not (domain := part_of(rule.result, path[1:])):
                raise Mistake(f"the {spoken(rule.name)} gives no {spoken(path[-1])}")
            return _in_own_words(self.system.lexicon, path[-1], raw, partial(expect_value, domain))

        return Expect(Looking(path[0], path[1:]), expecting)


def _in_own_words(
    lexicon: Lexicon, name: str, raw: object, expect: Callable[[object, str], Expectation]
) -> Expectation:
    expected = expect(plainly := lexicon.plainly(name, raw), name)
    return expected if plainly == raw else replace(expected, words=str(raw), explain=partial(lexicon.verdict, name))


def _refuse_unless_one_accepts(
    domains: Iterable[Domain], read: Callable[[Domain, object, str], object], raw: object, name: str
) -> None:
    """If none of the domains can read the value, raise the mistake of the domain with the most values."""
    mistakes = []
    for domain in sorted(domains, key=lambda domain: -domain.size):
        try:
            read(domain, raw, name)
            return
        except Mistake as mistake:
            mistakes.append(mistake)
    raise mistakes[0]


def _parse_partly(domain: Domain, raw: object, name: str) -> None:
    """Like `parse`, but a record may lack fields, since later steps can give them."""
    if isinstance(domain, Record) and isinstance(raw, str) and not row_named(domain, raw, name):
        for field, value in split_fields(domain.parts, raw, name).items():
            _parse_partly(domain.parts.fields[field], value, field)
    else:
        parse(domain, raw, name)


def _paths(words: str) -> Iterator[Path]:
    """`the speed of the van` and `the van's speed` are both (van, speed), unless a name holds the `of` itself.

    `foe 2` is the second of the list `foes`.
    """
    words = re.sub(r"(?i)^the ", "", words)
    yield (slug(words),)
    if item := re.fullmatch(r"(.+) (?:number )?([0-9]{1,3})", words):
        plurals = (item[1], f"{item[1]}s", f"{item[1]}es", f"{item[1][:-1]}ies")
        yield from ((*owner, item[2]) for plural in plurals for owner in _paths(plural))
    if owned := re.fullmatch(r"(.+)['’]s (.+)", words):
        yield from ((*owner, slug(owned[2])) for owner in _paths(owned[1]))
        yield (slug(f"{owned[1]} {owned[2]}"),)
    elif words.lower().count(" of ") <= 4:
        for cut in re.finditer(r"(?i) of ", words):
            yield from ((*owner, slug(words[: cut.start()])) for owner in _paths(words[cut.end() :]))
