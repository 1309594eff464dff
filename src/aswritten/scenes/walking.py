"""Making a scene's moves. Stories, odds, best play and searches all go through a `Walk`.

Each step gives `Plays`: a tree of the ways that the dice can fall, with a `Standing` or a verdict at each leaf. Where
the dice are fixed, that tree is a single leaf.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from typing import Any

from aswritten.basics import limits
from aswritten.basics.errors import Defect, NotKnown, TooBig
from aswritten.basics.names import listed, spoken
from aswritten.core.following import follows
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Ruleset, ruleset_in_force, tracing, under
from aswritten.dice.plays import Plays, Roll, merged_if_alike
from aswritten.dice.rolling import Finished, verdict_of
from aswritten.dice.steps import EveryFall
from aswritten.scenes.plans import Effect, Move, Option, Plan
from aswritten.values.added_fields import field_in
from aswritten.values.domains import Domain, Numbers, Product
from aswritten.values.paths import Path, as_declared, out_of_range, with_value
from aswritten.values.verdicts import NoAnswer, NoValue
from aswritten.values.wording import show

Values = dict[str, Any]
_ILLEGAL = NoValue("illegal", "")


class SceneFault(Defect):
    """The scene itself is wrong. `kind` names the kind of hole, and `subject` what in the scene it is about."""

    kind = subject = ""


class Standing:
    """How things stand. `turn` is a position in the scene's turns, or None between rounds.

    `Process._arrive` caches its result for this standing in `arrival`.
    """

    __slots__ = ("_hash", "arrival", "turn", "values")

    def __init__(self, values: Values, turn: int | None = None) -> None:
        self.values, self.turn, self._hash = values, turn, 0
        self.arrival: Plays = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Standing) and (self.turn, self.values) == (other.turn, other.values)

    def __hash__(self) -> int:
        self._hash = self._hash or hash((self.turn, frozenset(self.values.items())))
        return self._hash


def then(plays: Plays, go_on: Callable[[Any], Plays]) -> Plays:
    """Carry on from every leaf that is not a verdict."""
    if len(plays) == 1:
        return plays if type(plays[0]) is NoValue else go_on(plays[0])
    tree: list[object] = []
    for node in plays:
        if type(node) is Roll or type(node) is NoValue:
            tree.append(node)
        else:
            tree += go_on(node)
    return tuple(tree)


def leaves(plays: Plays) -> list[Any]:
    return [node for node in plays if type(node) is not Roll]


def is_illegal(plays: Plays) -> bool:
    """Whether it is illegal however the dice fall."""
    return type(plays[-1]) is NoValue and all(leaf == _ILLEGAL for leaf in leaves(plays))


def illegal(reason: str) -> Plays:
    return (NoValue("illegal", reason),)


def already_over(scene: AnyRule) -> Plays:
    return illegal(f"the {spoken(scene.name)} is already over")


def one_fall(rule: AnyRule, *case: object) -> Plays:
    """Ask a rule with the roller in force."""
    return (verdict_of(rule, case),)


class Walk:
    """`fall` asks a rule. If it does not give every way that the dice can fall, `exact` is a walk that does.

    A story keeps its inputs in another form, so its subclass overrides the methods that read them.
    """

    def __init__(self, scene: AnyRule, plan: Plan, fall: EveryFall, exact: "Walk | None" = None) -> None:
        self.scene, self.plan, self.fall, self.exact = scene, plan, fall, exact or self
        self.ask = self._ask_with_new_inputs if plan.new_inputs else self._ask
        self.work = 0
        self._in_range: set[tuple[str, object]] = set()

    def _ask_with_new_inputs(self, rule: AnyRule, values: Values) -> Plays:
        with under(self._with_new_inputs(values)):
            return self._ask(rule, values)

    def _ask(self, rule: AnyRule, values: Values) -> Plays:
        try:
            case: Sequence[object] = [values[name] for name in rule.inputs.fields]
        except KeyError:
            try:
                case = self.plan.case_reader(rule, frozenset(values))(values)
            except NoAnswer as no_answer:
                return (no_answer.verdict,)
        return self.fall(rule, *case)

    def known(self, name: str, values: Values) -> tuple[Any, ...]:
        """An input's value or verdict, or nothing if it is neither given nor follows."""
        return (values[name],) if name in values else follows(self.plan.worked_out, name, values)

    def items(self, name: str, values: Values) -> tuple[Any, ...]:
        """A list that a move picks from."""
        holder, path = self.place_of(name)
        if not (known := self.known(holder, values)):
            raise NotKnown(f"the {spoken(self.scene.name)} needs the {spoken(holder)}, which is not known here")
        if type(found := known[0]) is NoValue:
            raise NoAnswer.of(found)
        return tuple(reduce(field_in, path, found))

    def place_of(self, source: str) -> tuple[str, Path]:
        """The input that holds a list, and the fields that lead to it."""
        holder, *path = source.split(".")
        return holder, as_declared(self.widened(holder, self.plan.ranges[holder][0])[-1], path) if path else ()

    def roll(self, move: Move, name: str, values: Values) -> Plays:
        return self.ask(move.rolls[name], values)

    def _with_new_inputs(self, values: Values) -> Ruleset:
        """The ruleset with the house rules' new inputs set: first those given, then those that follow from others."""
        ruleset = ruleset_in_force.get()
        for new in sorted(self.plan.new_inputs, key=lambda new: new.name not in values):
            with under(ruleset):
                found = self.known(new.name, values)
            ruleset = ruleset.given((new,), found) if found else ruleset
        return ruleset

    def ending(self, values: Values) -> Finished[Any] | NoValue | None:
        found = []
        for end in self.plan.ends:
            verdict = self.without_dice(end.rule, values)
            if type(verdict) is NoValue:
                return verdict
            if verdict if end.ending is not None else verdict is not None:
                found.append(verdict if end.ending is None else end.ending)
        if found[1:] and len({*found}) > 1:
            message = f"the {spoken(self.scene.name)} ends in two ways at once: {listed(map(show, found))}"
            raise self.fault(
                message, "Say which comes first, by adding `and not …` to the other.", end.rule, "two_endings"
            )
        return Finished(found[0]) if found else None

    def without_dice(self, rule: AnyRule, values: Values) -> object:
        if (plays := self.ask(rule, values))[1:]:
            raise self.fault(
                f"{rule.name} rolls dice", "Roll them in a move, and keep what they show in the state.", rule
            )
        return plays[0]

    def fault(self, message: str, advice: str, rule: AnyRule, kind: str = "") -> SceneFault:
        file, line = rule.about.location
        fault = SceneFault(message, advice, file=file, line=line)
        fault.kind, fault.subject = kind, rule.name
        return fault

    def options(self, moves: Sequence[Move], side: object, values: Values) -> Iterator[Option]:
        """Each of these moves with each of its picks, legal or not."""
        for move in moves:
            if not move.picks:
                yield Option(move, side)
                continue
            picks = self.picks(move, values)
            if picks.size > limits.MOVE_OPTIONS:
                message = f"{move.name} is past the limit of {limits.MOVE_OPTIONS:,} ways to pick"
                raise TooBig(message, "Give its picks fewer values.")
            yield from (Option(move, side, (*zip(move.picks, case, strict=True),)) for case in picks.values())

    def moves_by_side(self) -> Iterator[tuple[object, Move]]:
        plan = self.plan
        for side in plan.sides:
            # With no turns, a move that anyone may make is the same whoever makes it.
            yield from ((side, move) for move in plan.moves_of[side] if plan.turns or move.by or side is plan.sides[0])

    def every_option(self, values: Values) -> Iterator[Option]:
        """Each move of each side with each of its picks, legal or not."""
        return (each for side, move in self.moves_by_side() for each in self.options([move], side, values))

    def picks(self, move: Move, values: Values) -> Product:
        own = {name: self.widened(name, move.own[name])[-1] for name in move.picks}
        places = {name: Numbers(1, len(self.items(source, values))) for name, source in move.picks.items() if source}
        return Product(own | places)

    def widened(self, name: str, domain: Domain) -> list[Domain]:
        """An input's domain as the book has it, followed by the domain as house rules widen it."""
        tables = (table for table in ruleset_in_force.get().tables if table.name == self.scene.ref.system)
        return [domain, *(table.widened(name, domain) for table in tables)]

    def is_legal(self, option: Option, at: Standing) -> bool:
        # No trace: testing whether a move is legal must not count as coverage of it.
        with tracing(None):
            return not is_illegal(self.exact.make(option, at))

    def legal_options(self, side: object, at: Standing, moves: Sequence[Move] | None = None) -> Iterator[Option]:
        options = self.options(self.plan.moves_of[side] if moves is None else moves, side, at.values)
        return (option for option in options if self.is_legal(option, at))

    def next_turn(self, turn: int | None) -> int | None:
        return turn + 1 if turn is not None and turn + 1 < len(self.plan.turns) else None

    def start_round(self, at: Standing) -> Plays:
        return self._affect(self.plan.effects_of[""], at.values, {}, {}, 0)

    def tell(self, option: Option, at: Standing) -> Plays:
        """Make a move as a story does. A side whose turn comes first passes, if it has an idle move or no legal one."""
        if ending := self.ending(at.values):
            return (ending,) if isinstance(ending, NoValue) else already_over(self.scene)
        if self.plan.turns and not any(
            option.side in (side, None) and option.move in self.plan.moves_of[side] for side in self.plan.turns
        ):
            return illegal(f"there is no turn in which to {spoken(option.move.name)}")
        return self._reach(option, at)

    def _reach(self, option: Option, at: Standing) -> Plays:
        if at.turn is None:
            return then(self.start_round(at), partial(self._reach, option))
        if not self.plan.turns:
            return self.make(option, at)
        side = self.plan.turns[at.turn]
        moves = self.plan.moves_of[side]
        if option.side in (side, None) and option.move in moves:
            return self.make(option._replace(side=side), at)
        if idle := next(self.legal_options(side, at, [move for move in moves if move.is_idle]), None):
            return then(self.make(idle, at), partial(self.tell, option))
        if any(self.legal_options(side, at)):
            return illegal(f"it is the turn of the {show(side)}")
        return self._reach(option, Standing(at.values, self.next_turn(at.turn)))

    def make(self, option: Option, at: Standing) -> Plays:
        """Make a move on this turn."""
        move, own, places = option.move, Values(option.picked), dict[str, int]()
        for bar in self.plan.bars_of[move]:
            if type(verdict := self.without_dice(bar, at.values)) is NoValue:
                return (verdict,)
        if move.mover:
            own[move.mover] = option.side
        if move.lists:
            places = {name: own[name] for name in move.picks if name in move.lists}
        if not move.each:
            return self._once(move, at, own, places)
        ((name, source),), reasons = move.each.items(), [f"there are no {spoken(*move.each.values())}"]

        def for_one(place: int, so_far: tuple[Standing, bool]) -> Plays:
            if so_far[1] and self.ending(so_far[0].values):
                return (so_far,)
            plays = self._once(move, Standing(so_far[0].values, at.turn), own, places | {name: place})
            reasons.extend(leaf.reason for leaf in plays if leaf == _ILLEGAL)
            # An item for which the move is illegal is passed over.
            return tuple(
                so_far if leaf == _ILLEGAL else (leaf, True) if type(leaf) is Standing else leaf for leaf in plays
            )

        plays: Plays = ((at, False),)
        for place in range(1, len(self.items(source, at.values)) + 1):
            plays = merged_if_alike(then(plays, partial(for_one, place)))
        return then(plays, lambda last: last[:1] if last[1] else illegal(reasons[-1]))

    def _once(self, move: Move, at: Standing, own: Values, places: Mapping[str, int]) -> Plays:
        for name, place in places.items():
            if place > len(items := self.items(move.lists[name], at.values)):
                return illegal(f"there is no {spoken(name)} {place} among the {spoken(move.lists[name])}")
            own = own | {name: items[place - 1]}
        return self._rolling(move, at, own, places, [*move.rolls])

    def _rolling(self, move: Move, at: Standing, own: Values, places: Mapping[str, int], rolls: list[str]) -> Plays:
        if rolls:
            name, *later = rolls
            plays = self.roll(move, name, at.values | own)
            return then(plays, lambda shown: self._rolling(move, at, {**own, name: shown}, places, later))
        plays = self.ask(move.rule, at.values | own if own else at.values)
        # A shortcut for the usual case, in which the move's rule rolls no dice and has one result. This runs once for
        # every outcome of the earlier rolls, so its speed matters.
        if len(plays) == 1 and type(plays[0]) is not NoValue:
            return self.settle(move, at, own, places, plays[0])
        return then(plays, partial(self.settle, move, at, own, places))

    def settle(self, move: Move, at: Standing, own: Values, places: Mapping[str, int], result: Any) -> Plays:
        self.work += 1
        values, sets, keeps = at.values, move.sets, move.keeps_turn
        changes = {sets: result} if type(sets) is str else {name: getattr(result, name) for name in sets}
        if places or not self._in_range.issuperset(changes.items()):
            for name, value in changes.items():
                values, own = self.set(move.rule, name, value, values, own, places, move.lists)
        else:
            values = values | changes
        turn = at.turn if keeps and (keeps is True or getattr(result, keeps)) else self.next_turn(at.turn)
        if effects := self.plan.effects_of[move.name]:
            return self._affect(effects, values, own, places, turn, move.lists)
        return (Standing(values, turn),)

    def _affect(
        self,
        effects: Sequence[Effect],
        values: Values,
        own: Values,
        places: Mapping[str, int],
        turn: int | None,
        lists: Mapping[str, str] | None = None,
    ) -> Plays:
        """Each effect sees the state as the one before it has left it."""
        if not effects:
            return (Standing(values, turn),)

        def go_on(value: object) -> Plays:
            after = self.set(effects[0].rule, effects[0].name, value, values, own, places, lists or {})
            return self._affect(effects[1:], *after, places, turn, lists)

        return then(self.ask(effects[0].rule, values | own), go_on)

    def set(
        self,
        rule: AnyRule,
        name: str,
        value: object,
        values: Values,
        own: Values,
        places: Mapping[str, int],
        lists: Mapping[str, str],
    ) -> tuple[Values, Values]:
        """The state and the move's own inputs, with one changed. An item of a list goes back into its place."""
        if name in places:
            own, items, place = own | {name: value}, self.items(lists[name], values), places[name]
            (name, path), value = self.place_of(lists[name]), (*items[: place - 1], value, *items[place:])
            value = with_value(self.known(name, values)[0], path, value) if path else value
        if (name, value) not in self._in_range:
            self._refuse_out_of_range(rule, name, value, values)
        return values | {name: value}, own

    def _refuse_out_of_range(self, rule: AnyRule, name: str, value: object, before: Values) -> None:
        declared = self.plan.ranges.get(name, ())
        ranges = [each for domain in declared for each in self.widened(name, domain)]
        if not ranges or not all(faults := [out_of_range(domain, value, spoken(name)) for domain in ranges]):
            self._in_range.add((name, value))
        # If the value was out of range already, the move is not at fault. A comparison can start that way, when
        # only the other ruleset widens the range.
        elif not any(all(out_of_range(domain, was, "") for domain in ranges) for was in self.known(name, before)):
            raise self.fault(
                str(faults[-1]),
                "Stop it at the end with min(…) or max(…), or give it more values.",
                rule,
                "out_of_range",
            )
