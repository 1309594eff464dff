"""A scene, and how an adapter declares one."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from aswritten.basics.errors import Location, Mistake
from aswritten.basics.names import listed, pick, slug, suggestion
from aswritten.core.claims import Claim
from aswritten.core.following import rules_behind
from aswritten.core.rules import About, AnyRule, Asking, Origin, Rule, constant, defined_at
from aswritten.core.ruleset import ruleset_in_force, trace_in_force
from aswritten.core.system import Headings, Predicate, System, headings_in
from aswritten.core.watches import Watch
from aswritten.dice.rolling import play_out, terms_in_force
from aswritten.scenes.exploring import shortest_story, with_story
from aswritten.scenes.plans import Bar, Effect, End, Intent, Move, Plan
from aswritten.scenes.process import Given, Process
from aswritten.scenes.walking import SceneFault, Standing, Walk, one_fall
from aswritten.values.annotations import NOTHING, Signature
from aswritten.values.domains import Domain, Either, Product, Record, taking_names
from aswritten.values.parsing import parse_fields
from aswritten.values.verdicts import Illegal, NoAnswer, NoValue, Unspecified
from aswritten.values.wording import show

P = ParamSpec("P")
R = TypeVar("R")


class Playable(Rule[[], Plan]):
    """A scene as the engine has it. Called, it gives its plan under the house rules in force."""

    kind = "scene"

    def __init__(self, about: About, plan: Plan, stalemate: NoAnswer | None = None) -> None:
        super().__init__(about, constant(plan), Signature(Product({}), {}, {"return": None}))
        self._stalemate = stalemate

    def plan(self) -> Plan:
        """The plan in force. Unlike calling the scene, this adds no line to a trace's tree."""
        if trace := trace_in_force.get():
            trace.touched.add(self.ref)
        plan: Plan = ruleset_in_force.get().function_for(self)()
        return plan

    def follow(self, plan: Plan) -> None:
        self.as_written = constant(plan)

    def settle(self) -> None:
        """Update the plan after the game declares more. Here it does nothing, since a scene in TOML starts complete."""

    def play(self, tactics: Mapping[Any, object] | None = None, /, **inputs: object) -> Any:
        """Play to the end, inside a rule. A tactic is a move, or a function of the scene's inputs that gives one."""
        plan, terms = self.plan(), terms_in_force.get()
        if not plan.ends or (not plan.turns and plan.sides[1:]):
            raise Unspecified(f"nothing says {'whose turn it is' if plan.ends else 'how it ends'}")
        values = {**plan.signature.defaults, **inputs}
        for new in plan.new_inputs:
            if new.name in plan.sets and new.name not in values:
                values[new.name] = new()
        start = Standing(values)
        if told := terms.under_way.get(self):
            start = Standing(values | {name: value for name, value in told.values.items() if name in values}, told.turn)
        if not values.keys() >= plan.state_to_start.keys():
            missing = [name for name in plan.state_to_start if name not in values]
            raise Mistake(f"the scene {self.name} needs {listed(missing)} to start from")
        process, latest = (
            Process(self, plan, start.values, _as_tactics(self, *tactics.items()) if tactics else frozenset()),
            Mistake.latest,
        )
        try:
            if isinstance(ending := Walk(self, plan, one_fall).ending(start.values), NoValue):
                raise NoAnswer.of(ending)
            return ending.outcome if ending else play_out(process, process.moment(start), stalemate=self._stalemate)
        except SceneFault as found:
            fault, story = shortest_story(self, plan, start, found)
            if story == [] and terms.any_start:
                # The error is reported as the answer "illegal", so restore `Mistake.latest`. If it stayed changed, the
                # calling rule would be reported for catching and hiding an error.
                Mistake.latest = latest
                raise Illegal(f"play cannot start here: {found.problem.message}") from None
            raise with_story(fault, story) from None


class Scene(Playable):
    """Some state, the moves that change it, and how it ends.

    `turns` are the sides, in the order that they move in each round. `wants` has the ending that each plays for.
    `stalemate` is the verdict if two opposed sides can keep it going for ever. Once it has `ends`, `rule` is the rule
    whose answer is its ending.
    """

    rule: AnyRule

    def __init__(
        self,
        game: System,
        name: str,
        text: str,
        *,
        turns: Sequence[object] = (),
        wants: Mapping[Any, object] | None = None,
        cites: Headings = (),
        stalemate: NoAnswer | None = None,
    ) -> None:
        caller = sys._getframe(1)
        location: Location = Path(caller.f_code.co_filename), caller.f_lineno
        if name != slug(name) or name in game.scenes or name in game.rules:
            raise Mistake(f'{game.name} cannot add "{name}"', "Each scene needs a lower_case name of its own.")
        self._game, self._plan = game, Plan(turns=tuple(turns), wants=dict(wants or {}))
        super().__init__(About(game.name, name, text, location, headings_in(cites)), self._plan, stalemate)
        game.scenes[name] = self

    def move(
        self,
        *,
        by: object = (),
        sets: str | Sequence[str] | None = None,
        picks: Mapping[str, str] | Sequence[str] = (),
        each: Mapping[str, str] | None = None,
        rolls: Mapping[str, AnyRule] | None = None,
        mover: str = "",
        keeps_turn: bool | str = False,
        described_by: Sequence[str] = (),
        cites: Headings = (),
        origin: Origin | None = None,
        unit: str = "",
    ) -> Callable[[Callable[P, R]], Rule[P, R]]:
        """Register a function as a rule, and as a move. It `sets` its first input, unless it gives None."""

        def register(function: Callable[P, R]) -> Rule[P, R]:
            rule = self._rule(function, cites, origin, unit)
            first = () if rule.result is NOTHING else next(iter(rule.inputs.fields), ())
            move = Move(
                rule,
                tuple(by) if isinstance(by, list | tuple) else (by,),
                first if sets is None else sets if isinstance(sets, str) else tuple(sets),
                dict(picks) if isinstance(picks, Mapping) else dict.fromkeys(picks, ""),
                dict(each or {}),
                dict(rolls or {}),
                mover,
                keeps_turn,
                tuple(described_by),
            )
            if described_by:
                known = dict.fromkeys(name for each in self._game.rules.values() for name in each.inputs.fields)
                for name in described_by:
                    pick(name, known, "no rule so far has the input")
            _refuse_if_faulty(move, self._plan)
            self._add(Plan(moves=(move,)))
            return rule

        return register

    def bar(
        self, *, only: Sequence[str] = (), but: Sequence[str] = (), cites: Headings = ()
    ) -> Callable[[Callable[P, None]], Rule[P, None]]:
        """Register a rule that is asked before every move, or `only` those, or all `but` those. It raises a verdict."""

        def register(function: Callable[P, None]) -> Rule[P, None]:
            if (rule := self._rule(function, cites)).result is not NOTHING:
                raise Mistake(f"the bar {rule.name} must give None", "To stop a move, raise Illegal(…).")
            self._add(Plan(bars=(Bar(rule, tuple(only), tuple(but)),)))
            return rule

        return register

    def each_round(self, *, sets: str = "", cites: Headings = ()) -> Callable[[Callable[P, R]], Rule[P, R]]:
        """Register a rule that gives, as each round starts, the new value of its first input or of `sets`."""

        def register(function: Callable[P, R]) -> Rule[P, R]:
            rule = self._rule(function, cites)
            self._add(Plan(effects=(Effect(sets or next(iter(rule.inputs.fields)), rule),)))
            return rule

        return register

    def ends(self, *, cites: Headings = ()) -> Callable[[Callable[P, R]], Rule[P, R]]:
        """Register the rule that gives the ending, or None while play goes on."""

        def register(function: Callable[P, R]) -> Rule[P, R]:
            ending = self._rule(function, cites)
            if self._plan.ends or not (isinstance(ending.result, Either) and NOTHING in ending.result.members):
                raise Mistake(f"{self.name} needs one rule for its ends", "It gives the ending, or None.")

            def played(*args: Any, **kwargs: Any) -> Any:
                return self.play(**self.rule.bound(args, kwargs))

            played.__annotations__ = {}
            self.rule = Rule(
                self.about, played, Signature(Product({}), {}, {"return": ending.signature.hints["return"]})
            )
            endings = tuple(each for each in ending.result.members if each is not NOTHING)
            self.rule.result = Either(endings) if endings[1:] else endings[0]
            self._game.add_rule(self.rule)
            self._add(Plan(ends=(End(ending),)))
            return ending

        return register

    def tactic(self, side: object, tactic: object) -> None:
        """How a side plays: a move, or a function of the scene's inputs that gives one, or one and its picks."""
        self._game.tactics += [tactic] if callable(tactic) and not isinstance(tactic, Rule) else []
        self._add(Plan(tactics={side: as_tactic(self, tactic)}))

    def usual(self, title: str, /, *, given: Mapping[str, object] = {}, **inputs: object) -> None:
        """A common start, from which `check` and `holes` search. A move that needs an input not given is not tried."""
        add_opening(self._game, self, title, {**given, **inputs})

    def claim(
        self, sentence: str, *, start: Callable[..., Mapping[str, object]] | None = None
    ) -> Callable[[Predicate], Predicate]:
        """Name a predicate of every state that play can reach, for `Then it is always true that <sentence>`.

        The predicate takes inputs of the scene, and `boat_before` means the input `boat` before the last move. Play
        starts from any values of the scene's inputs or, with `start`, from any dict of them that this function returns.
        """

        def register(holds: Predicate) -> Predicate:
            claim = Claim(sentence, holds, Signature.of(start or holds), defined_at(holds), start, scene=self)
            self._game.add_claim(claim)
            return holds

        return register

    def _rule(
        self, function: Callable[P, R], cites: Headings, origin: Origin | None = None, unit: str = ""
    ) -> Rule[P, R]:
        """Register the function as a rule of the game, unless it is a rule already."""
        if isinstance(function, Rule):
            return function
        return self._game.rule(cites=cites or self.about.cites, origin=origin, unit=unit)(function)

    def _add(self, more: Plan) -> None:
        self._plan = self._plan.extended(more)
        self.settle()

    def settle(self) -> None:
        self.follow(plan := self._plan.working_out(self._game.worked_out))
        if plan.ends:
            self.rule.signature = replace(plan.signature, hints=self.rule.signature.hints)
            self.rule.inputs = plan.signature.inputs


def _refuse_if_faulty(move: Move, plan: Plan) -> None:
    inputs = [name for rule in (move.rule, *move.rolls.values()) for name in rule.inputs.fields]
    for name in (*move.picks, *move.each, *move.rolls, *filter(None, [move.mover])):
        if name not in inputs:
            raise Mistake(f"{move.name} has no input {name}", suggestion(name, inputs))
    for side in move.by if plan.turns else ():
        pick(show(side), {slug(show(each)): each for each in plan.turns}, "there is no turn for")
    fields = move.rule.result.parts.fields if isinstance(move.rule.result, Record) else {}
    if not isinstance(move.sets, str) and (lacking := [name for name in move.sets if name not in fields]):
        advice = "To set several things, give a frozen dataclass with a field for each."
        raise Mistake(f"{move.name} gives no field {lacking[0]}", advice)
    if len(move.each) > 1 or (move.each and move.keeps_turn):
        raise Mistake(f"{move.name} can be played for each of one list, and then cannot keep the turn")


@lru_cache(maxsize=1024)
def _as_tactics(scene: Playable, *given: tuple[object, object]) -> Given:
    return frozenset((side, as_tactic(scene, each)) for side, each in given)


@cache
def as_tactic(scene: Playable, tactic: Any) -> AnyRule | Intent:
    """A tactic in Python, in the form that a plan holds."""
    if isinstance(tactic, Rule):
        return Intent(tactic.name)

    def intent(*case: object) -> Intent:
        move, *picks = found if isinstance(found := tactic(*case), tuple) else [found]
        return Intent(move.name, (*zip(scene().named[move.name].picks, picks, strict=False),))

    about = About(scene.ref.system, tactic.__name__, "", defined_at(tactic))
    return Rule(about, intent, replace(Signature.of(tactic), hints={"return": None}))


def plan_at(system: System, scene: Playable) -> Plan:
    """A scene with all that the table's house rules add to it."""
    plan: Plan = system.extended.function_for(scene)()
    return plan


@cache
def opening_of(system: System, scene: Playable) -> AnyRule:
    """A rule whose inputs are all that a scene can start from, for parsing a start. An omitted input is `...`."""
    plan, asked = plan_at(system, scene), system.to_ask(rule) if (rule := system.rules.get(scene.name)) else None
    sources = (each.inputs.fields for each in rules_behind(plan.worked_out, [*plan.worked_out]))
    fields = {name: of for each in sources for name, of in each.items()} | {n: of[0] for n, of in plan.ranges.items()}
    fields |= {new.name: new.domain for new in plan.new_inputs} | dict(asked.inputs.fields if asked else {})
    inputs = Product({name: system.widened(name, domain) for name, domain in fields.items()})
    signature = Signature(inputs, dict.fromkeys(fields, ...), {"return": None})
    return Asking(scene, scene, signature, getattr(asked, "new_inputs", ()))


def add_opening(system: System, scene: Playable, title: str, given: Mapping[str, object]) -> None:
    """Record a usual start of a scene. Unlike `System.usual`, it serves a scene with no endings, which has no rule."""
    rule = opening_of.__wrapped__(system, scene)
    system.usual_openings.append(
        Watch(rule, parse_fields(rule.inputs, given, scene.name, rule.signature.defaults), title)
    )


def moves_in(system: System) -> dict[str, tuple[Playable, Move]]:
    return {move.name: (scene, move) for scene in system.scenes.values() for move in plan_at(system, scene).moves}


@cache
def holder_of(system: System, scene: Playable, name: str, domain: Domain) -> AnyRule:
    """A rule that stands for one input of a scene, so that a Then can read it as it does a rule's answer."""
    inputs = Product({name: system.widened(name, domain)})
    holder = Rule(replace(scene.about, name=name), lambda value: value, Signature(inputs, {}, {"return": None}))
    # The rule only hands back the scene's own value, so let any type pass.
    holder.signature.hints["return"] = object
    holder.result = taking_names(inputs.fields[name], by_name=False)
    return holder
