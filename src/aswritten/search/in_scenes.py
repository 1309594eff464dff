"""Claims about every state that a scene can reach: proved if the states are few, and otherwise sampled."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, cast

from aswritten.basics import limits
from aswritten.basics.errors import TooBig
from aswritten.basics.names import subject_of_step
from aswritten.core.claims import Claim
from aswritten.core.rules import About, AnyRule, Asking, Rule
from aswritten.dice.odds import EveryRoll
from aswritten.dice.plays import Plays, roll_of
from aswritten.dice.pools import Chance
from aswritten.dice.rolling import FixedDice, terms_in_force, verdict_of
from aswritten.scenes.exploring import Explorer, dice_steps, with_story
from aswritten.scenes.plans import Move, Option, Plan
from aswritten.scenes.process import exact_walk
from aswritten.scenes.scene import Playable
from aswritten.scenes.walking import SceneFault, Standing, Values, Walk
from aswritten.search.answers import Case, answer, rule_failure
from aswritten.search.cases import Draws
from aswritten.search.proof import SearchResult
from aswritten.values.annotations import Signature
from aswritten.values.domains import Choice, Domain, Product
from aswritten.values.plain_data import as_data
from aswritten.values.verdicts import NoValue, outcomes_of
from aswritten.values.wording import show

Pick = Callable[[Domain], Any]
BEFORE = "_before"


class SceneClaim(NamedTuple):
    """`rule` is asked in each state, and `holds` judges its verdict, or gives None to set the state aside.

    `takes` has the scene's inputs that it needs. `before` are those that it also needs from before the last move.
    """

    scene: Playable
    rule: AnyRule
    takes: Signature
    holds: Callable[[object], bool | None]
    before: tuple[str, ...] = ()
    start: Callable[..., Any] | None = None


def claim_in_scene(claim: Claim, game: str) -> SceneClaim:
    def holds(verdict: object) -> bool | None:
        answers = [each for each in outcomes_of(verdict) if not isinstance(each, NoValue)]
        return all(answers) if answers else None

    about = About(game, f'the claim "{claim.sentence}"', "", claim.location)
    scene, signature, start = (
        (claim.scene, Signature.of(claim.holds), claim.start) if claim.scene else _as_a_scene(claim, about)
    )
    rule = Rule(about, claim.holds, replace(signature, hints={"return": bool}))
    before = tuple(name.removesuffix(BEFORE) for name in signature.inputs.fields if name.endswith(BEFORE))
    takes = Product({name.removesuffix(BEFORE): of for name, of in signature.inputs.fields.items()})
    return SceneClaim(scene, rule, replace(signature, inputs=takes), holds, before, start)


def _as_a_scene(claim: Claim, about: About) -> tuple[Playable, Signature, Callable[..., object]]:
    """Turn a claim that lists its own moves into a scene of just those moves, with a single input called `state`."""
    start, state, moves = claim.start, claim.moves[0].result, []
    assert start
    for rule in claim.moves:
        _, *picks = rule.inputs.fields.items()
        signature = replace(rule.signature, inputs=Product({"state": state, **dict(picks)}))
        moves.append(Move(Asking(rule, rule, signature), sets="state", picks=dict.fromkeys(dict(picks), "")))
    signature = Signature(Product({"state" + BEFORE: state, "state": state}), {}, {})
    return Playable(about, Plan(moves=tuple(moves))), signature, lambda *case: {"state": start(*case)}


def search_scene(claim: SceneClaim, openings: Product, *, fixed_sample: bool = False) -> SearchResult:
    search, cuts = _Search(claim, openings), EveryRoll.cuts
    found = search.prove() if openings.complete and openings.size <= limits.SCENE_PROOF_PLAYS else None
    return replace(found or search.hunt(fixed_sample=fixed_sample), cut=EveryRoll.cuts != cuts)


class _Search:
    def __init__(self, claim: SceneClaim, openings: Product) -> None:
        self.claim, self.openings, self.plan = claim, openings, claim.scene.plan()
        self.exact = exact_walk(claim.scene, self.plan)
        self._checked = Walk(claim.scene, self.plan, lambda rule, *case: (answer(rule, case),))

    def start(self, case: Case) -> Standing | None:
        """The state that these inputs start from, or None if `start` gives no value or the scene faults at once."""
        claim, values = self.claim, self.openings.named(case)
        if claim.start:
            try:
                begun: Any = verdict_of(claim.start, case)
            except BaseException as error:
                raise rule_failure(
                    error, f"the start of {claim.rule.name}", values, claim.rule.about.location
                ) from None
            if isinstance(begun, NoValue):
                return None
            values = begun
        values = {
            name: self.exact.widened(name, of[0])[-1].with_rows(value) if (of := self.plan.ranges.get(name)) else value
            for name, value in values.items()
        }
        usual = {new.name: new() for new in self.plan.new_inputs if new.name in self.plan.sets}
        told = terms_in_force.get().under_way.get(claim.scene)
        start = Standing({**self.plan.signature.defaults, **usual, **values}, told.turn if told else None)
        with suppress(SceneFault):
            self.exact.ending(start.values)
            return start
        return None

    def judge(self, values: Values, earlier: Values | None) -> bool | None:
        if self.claim.before:
            if earlier is None:
                return None
            values = values | {
                name + BEFORE: value for name in self.claim.before for value in self.exact.known(name, earlier)
            }
        return self.claim.holds(self._checked.ask(self.claim.rule, values)[0])

    def prove(self) -> SearchResult | None:
        """None if the states are too many, and no counterexample is among the nearest."""
        starts = {start: case for case in reversed([*self.openings.values()]) if (start := self.start(case))}
        explorer, verdicts = Explorer(self.claim.scene, self.plan), dict[object, bool | None]()
        with suppress(TooBig):
            for reached in explorer.explore(reversed(starts)):
                if reached.fault or not reached.at:
                    assert reached.fault
                    raise with_story(reached.fault, [*self.givens(starts[reached.start]), *explorer.story(reached)])
                earlier = reached.earlier and reached.earlier.at
                if (key := (reached.at, earlier if self.claim.before else None)) not in verdicts:
                    verdicts[key] = self.judge(reached.at.values, earlier.values if earlier else None)
                if verdicts[key] is False:
                    opening = as_data(self.openings.named(starts[reached.start]))
                    return SearchResult(
                        "exhaustive", len(verdicts), 0, opening, tuple(explorer.story(reached)), "state"
                    )
        aside = [*verdicts.values()].count(None)
        noun = "move" if self.claim.before else "state"
        return SearchResult("exhaustive", len(verdicts) - aside, aside, noun=noun) if explorer.is_complete else None

    def givens(self, case: Case) -> list[str]:
        return [f"Given {subject_of_step(name)} {show(value)}" for name, value in self.openings.named(case).items()]

    def hunt(self, *, fixed_sample: bool) -> SearchResult:
        played: list[_Sequence] = []

        def begin(pick: Pick) -> _Sequence:
            played.append(_Sequence(self, pick(self.openings)))
            return played[-1]

        moves = [*self.exact.moves_by_side()]
        if fixed_sample:
            draws = Draws()

            def pick(domain: Domain) -> Any:
                return domain.nth(draws.below(domain.size))

            while len(played) < limits.SEQUENCES * 4 and not (played and played[-1].is_broken):
                sequence = begin(pick)
                for _ in range(limits.SEQUENCE_MOVES):
                    sequence.play(*moves[draws.below(len(moves))], pick)
        else:
            from aswritten.search.hunting import hunt_among_moves

            hunt_among_moves(begin, moves)
        judged = len({(each.opening, *each.steps) for each in played if each.holds is not None})
        if not (broken := next((each for each in reversed(played) if each.is_broken), None)):
            return SearchResult("sampled", judged, noun="sequence")
        return SearchResult(
            "sampled", judged, 0, as_data(self.openings.named(broken.opening)), tuple(broken.steps), "sequence"
        )


class _Sequence:
    """One run of moves. A move that has no value, such as an illegal one, is simply not made."""

    def __init__(self, search: _Search, opening: Case) -> None:
        self._search, self.opening, self.steps = search, opening, list[str]()
        self._at = search.start(opening)
        self.holds = search.judge(self._at.values, None) if self._at else None

    @property
    def is_broken(self) -> bool:
        return self.holds is False

    def play(self, side: object, move: Move, pick: Pick) -> None:
        search, at, rolled = self._search, self._at, list[tuple[Chance, object]]()
        if not at or self.is_broken or not (picks := search.exact.picks(move, at.values)).size:
            return

        def roll(chance: Chance) -> object:
            rolled.append((chance, pick(Choice(tuple(roll_of(chance).outcomes), {}))))
            return rolled[-1][1]

        option = Option(move, side, (*picks.named(pick(picks)).items(),))
        walk = Walk(
            search.claim.scene, search.plan, lambda rule, *case: (answer(rule, case, verdict_of),), search.exact
        )
        dice = FixedDice(roll, lambda who, options: pick(Choice(options, {})))
        try:
            (after,) = cast(Plays, dice.verdict(walk.tell, (option, at)))
        except SceneFault as fault:
            story = [*search.givens(self.opening), *self.steps, *dice_steps(rolled), f"When {option.step}"]
            raise with_story(fault, story, is_shortest=False) from None
        if isinstance(after, Standing):
            self.steps += [*dice_steps(rolled), f"When {option.step}"]
            holds, self._at = search.judge(after.values, at.values), after
            self.holds = self.holds if holds is None else holds
