"""What a scene is made of. Each part is a rule, so rulings, house rules, traces and mutants reach it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from aswritten.basics.names import spoken, who_plays
from aswritten.core.following import Values, WorkedOut, case_reader, rule_for, rules_behind
from aswritten.core.rules import AnyRule, NewInput
from aswritten.values.annotations import Signature
from aswritten.values.domains import Domain, Product
from aswritten.values.plain_data import grouped
from aswritten.values.verdicts import WITH
from aswritten.values.wording import show

# The side that moves in a scene which names none.
PLAYER = "player"


@dataclass(frozen=True)
class Changes:
    """The base class for the result of a move in TOML: a record with a field for each thing that the move sets."""


@dataclass(frozen=True, eq=False)
class Move:
    """A rule that changes the state. It gives the new value of `sets` or, if that is several names, a record of them.

    The move supplies some of the rule's inputs. `picks` are chosen by the mover, from the list named beside each or, if
    that is "", from the input's values. `each` takes every item of a list in turn. `rolls` maps inputs to the rules
    that roll them, and `mover` names the input for the side. `keeps_turn` is a bool, or the result's field with one.
    `described_by` are the inputs that tell of such a move to the game's other rules, as the degrees of a turn do.
    """

    rule: AnyRule
    by: tuple[object, ...] = ()
    sets: str | tuple[str, ...] = ()
    picks: Mapping[str, str] = field(default_factory=dict)
    each: Mapping[str, str] = field(default_factory=dict)
    rolls: Mapping[str, AnyRule] = field(default_factory=dict)
    mover: str = ""
    keeps_turn: bool | str = False
    described_by: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.rule.name

    @cached_property
    def lists(self) -> dict[str, str]:
        """For each input that is an item of a list, that list: a scene's input, or a field of one, like "hero.gear"."""
        return {name: source for name, source in {**self.picks, **self.each}.items() if source}

    @cached_property
    def holders(self) -> dict[str, str]:
        """As `lists`, but with only the scene's input that holds the list: "hero" for "hero.gear"."""
        return {name: source.partition(".")[0] for name, source in self.lists.items()}

    @cached_property
    def own(self) -> dict[str, Domain]:
        fields = {name: of for rule in (*self.rolls.values(), self.rule) for name, of in rule.inputs.fields.items()}
        return {name: fields[name] for name in (*self.picks, *self.each, *self.rolls, self.mover) if name in fields}

    @cached_property
    def is_idle(self) -> bool:
        """Whether it only lets the turn go by."""
        return not (self.sets or self.picks or self.each or self.keeps_turn)


class Option(NamedTuple):
    """A move, with who makes it and what they pick. A pick from a list is its place there, from 1."""

    move: Move
    side: object
    picked: tuple[tuple[str, object], ...] = ()

    @property
    def words(self) -> str:
        picks = ", ".join(f"{spoken(name)} {show(value, nested=True)}" for name, value in self.picked)
        return spoken(self.move.name) + (WITH + picks if picks else "")

    @property
    def step(self) -> str:
        defaults = self.move.rule.signature.defaults
        # Leave out a pick that is None by default and None here: "with pace none" would add nothing.
        said = tuple(
            (name, value) for name, value in self.picked if value is not None or defaults.get(name, 0) is not None
        )
        words = self._replace(picked=said).words
        return f"{who_plays(show(self.side) if self.move.by else '')} {words}"


class Intent(NamedTuple):
    """What a tactic asks for: a move, and any of its picks."""

    move: str
    picked: tuple[tuple[str, object], ...] = ()


Tactics = Mapping[object, AnyRule | Intent]


class Bar(NamedTuple):
    """A rule that can forbid moves. It applies to the moves in `only` or, if that is empty, to all not in `but`."""

    rule: AnyRule
    only: tuple[str, ...] = ()
    but: tuple[str, ...] = ()


class End(NamedTuple):
    """A rule that is true when play has this `ending`. With no `ending`, the rule gives the ending itself, or None."""

    rule: AnyRule
    ending: object = None


class Effect(NamedTuple):
    """A rule that gives the next value of `name`. It is played after `move` or, if that is "", as each round starts.

    `part` is the field that it changes, if only one.
    """

    name: str
    rule: AnyRule
    move: str = ""
    part: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Plan:
    """A scene as the house rules in force make it, or what one house rule adds to it.

    `declared` has the range of any input that is declared apart from the rules. `new_inputs` are the house rules' own
    that play changes or works out. `asked` has the tactics of one question, which override all others.
    """

    turns: tuple[object, ...] = ()
    moves: tuple[Move, ...] = ()
    bars: tuple[Bar, ...] = ()
    ends: tuple[End, ...] = ()
    effects: tuple[Effect, ...] = ()
    wants: Mapping[object, object] = field(default_factory=dict)
    tactics: Mapping[object, AnyRule | Intent] = field(default_factory=dict)
    asked: Mapping[object, AnyRule | Intent] = field(default_factory=dict)
    declared: Mapping[str, Domain] = field(default_factory=dict)
    new_inputs: tuple[NewInput[Any], ...] = ()
    worked_out: WorkedOut = field(default_factory=dict)

    def extended(self, more: "Plan", *, overriding: bool = False) -> "Plan":
        """This plan plus `more`, whose turns, wants and tactics win. With `overriding`, so do its effects."""
        places = {(each.move, each.name, each.part) for each in more.effects if overriding}
        return Plan(
            more.turns or self.turns,
            self.moves + more.moves,
            self.bars + more.bars,
            self.ends + more.ends,
            (*(each for each in self.effects if (each.move, each.name, each.part) not in places), *more.effects),
            {**self.wants, **more.wants},
            {**{side: each for side, each in self.tactics.items() if side not in more.wants}, **more.tactics},
            {**self.asked, **more.asked},
            {**self.declared, **more.declared},
            tuple(dict.fromkeys(self.new_inputs + more.new_inputs)),
            {**self.worked_out, **more.worked_out},
        )

    @property
    def places(self) -> set[str]:
        """What the plan decides, in words. Two house rules that decide one thing clash, since order would matter."""
        places = {f"how the {show(side)} would choose" for side in (*self.wants, *self.tactics)}
        for each in self.effects:
            places.add(f"{'.'.join([each.name, *each.part])} {f'after {each.move}' if each.move else 'each round'}")
        return places | ({"the turns"} if self.turns else set())

    def working_out(self, worked_out: WorkedOut) -> "Plan":
        """The plan with just those `works_out` rules of the game that can work out one of its inputs."""
        taken = {name for rule, own in self.parts for name in rule.inputs.fields if name not in own}
        known = taken | {name for move in self.moves for name in move.own} | {*self.sets}
        following = [name for name in taken - {*self.sets} if rule_for(worked_out, name, (known - {name}).__contains__)]
        behind = rules_behind(worked_out, following)
        used = {name: [rule for rule in rules if rule in behind] for name, rules in worked_out.items()}
        return replace(self, worked_out={name: rules for name, rules in used.items() if rules})

    @cached_property
    def case_reader(self) -> Callable[[AnyRule, frozenset[str]], Callable[[Values], tuple[object, ...]]]:
        return cache(partial(case_reader, self.worked_out))

    @cached_property
    def named(self) -> dict[str, Move]:
        return {move.name: move for move in self.moves}

    @cached_property
    def described_moves(self) -> dict[str, list[str]]:
        """For each input that describes a move, the names of the moves that it could be."""
        return grouped((name, move.name) for move in self.moves for name in move.described_by)

    @cached_property
    def sides(self) -> tuple[object, ...]:
        return self.turns or tuple(dict.fromkeys(side for move in self.moves for side in move.by)) or (PLAYER,)

    @cached_property
    def parts(self) -> list[tuple[AnyRule, dict[str, Domain]]]:
        """Each of its rules, with the inputs that a move gives that rule."""
        parts = [(rule, move.own) for move in self.moves for rule in (move.rule, *move.rolls.values())]
        parts += [(each.rule, move.own if (move := self.named.get(each.move)) else {}) for each in self.effects]
        tactics = [each for each in (*self.tactics.values(), *self.asked.values()) if not isinstance(each, Intent)]
        others = [*(end.rule for end in self.ends), *(bar.rule for bar in self.bars), *tactics]
        return parts + [(rule, {}) for rule in others]

    @cached_property
    def sets(self) -> tuple[str, ...]:
        """The names of the inputs that moves and effects change. Together they are the scene's state."""
        return tuple(dict.fromkeys(name for names in self.set_by.values() for name in names))

    @cached_property
    def set_by(self) -> dict[str, list[str]]:
        """What each move sets, with its effects. Under "" is what the other effects set."""
        found = {}
        for move in self.moves:
            own = [move.sets] if isinstance(move.sets, str) else move.sets
            effects = (each.name for each in self.effects if each.move == move.name)
            found[move.name] = [move.holders.get(name, name) for name in (*own, *effects)]
        return found | {"": [each.name for each in self.effects if each.move not in self.named]}

    @cached_property
    def ranges(self) -> dict[str, list[Domain]]:
        """The values that each input may have: as declared, or else as any of the rules takes it."""
        found: dict[str, list[Domain]] = {}
        for rule, own in self.parts:
            for name, domain in rule.inputs.fields.items():
                if name not in own and domain not in found.setdefault(name, []):
                    found[name].append(domain)
        used = {*found, *self.sets, *(source for move in self.moves for source in move.holders.values())}
        declared = {name: [domain] for name, domain in self.declared.items() if name in used}
        return (
            declared
            | {n: of for n, of in found.items() if n not in declared}
            | {new.name: [new.domain] for new in self.new_inputs if new.name in self.sets}
        )

    def widest(self, name: str) -> Domain | None:
        return max(
            self.ranges.get(name, ()), key=lambda each: (getattr(each, "wider", None) or each).size, default=None
        )

    @cached_property
    def signature(self) -> Signature:
        """The scene's inputs: those that its rules take, unless they follow from the others."""
        read = {name for rule, own in self.parts for name in rule.inputs.fields if name not in own}
        read |= {source for move in self.moves for source in move.holders.values()}
        known = read | {name for move in self.moves for name in move.own}
        for name in [name for name in self.ranges if name in read and name not in self.sets]:
            if rule_for(self.worked_out, name, (known - {name}).__contains__):
                read, known = read - {name}, known - {name}
        defaults = {}
        for name in read:
            theirs = [
                rule.signature.defaults.get(name, ...)
                for rule, own in self.parts
                if name in rule.inputs.fields and name not in own
            ]
            if theirs and all(each == theirs[0] is not ... for each in theirs):
                defaults[name] = theirs[0]
        order = sorted((name for name in self.ranges if name in read), key=defaults.__contains__)
        fields = {name: self.ranges[name][0] for name in order}
        return Signature(Product(fields), {name: defaults[name] for name in order if name in defaults}, {})

    @cached_property
    def state_to_start(self) -> dict[str, Domain]:
        """The inputs that play changes, and so must have from the start."""
        return {name: domain for name, domain in self.signature.inputs.fields.items() if name in self.sets}

    @cached_property
    def bars_of(self) -> dict[Move, list[AnyRule]]:
        return {
            move: [bar.rule for bar in self.bars if (move.name in bar.only if bar.only else move.name not in bar.but)]
            for move in self.moves
        }

    @cached_property
    def effects_of(self) -> dict[str, list[Effect]]:
        """By the name of the move that they follow. Those under "" start each round."""
        return {name: [each for each in self.effects if each.move == name] for name in ("", *self.named)}

    @cached_property
    def moves_of(self) -> dict[object, list[Move]]:
        return {side: [move for move in self.moves if side in move.by or not move.by] for side in self.sides}
