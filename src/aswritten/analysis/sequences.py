"""Claims about sequences of play, tested with Hypothesis's state machines."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from aswritten.analysis.cases import Draws
from aswritten.analysis.search import Finding
from aswritten.core import limits
from aswritten.core.answers import Case, answer, blame, truth
from aswritten.core.claims import Claim
from aswritten.core.dice import Pool, spread
from aswritten.core.domains import Choice, Domain, Product
from aswritten.core.names import spoken
from aswritten.core.odds import Dealt
from aswritten.core.rules import AnyRule
from aswritten.core.verdicts import NoValue
from aswritten.core.wording import show

Pick = Callable[[Domain], Any]


@dataclass
class _Game:
    """One sequence. A move that has no value, such as an illegal one, is simply not made."""

    claim: Claim
    pick: Pick
    opening: dict[str, object] = field(default_factory=dict)
    state: object = None
    moves: list[str] = field(default_factory=list)
    judged: bool = False
    broken: bool = False

    def begin(self, domain: Product) -> None:
        case = self.pick(domain)
        self.opening = domain.named(case)
        try:
            self.state = Dealt(self._roll).verdict(self.claim.start or tuple, case)
        except Exception as error:
            raise blame(error, f'the start of "{self.claim.sentence}"', self.opening, self.claim.place) from None

    def _roll(self, pool: Pool) -> Any:
        return self.pick(Choice(tuple(total for total, _ in spread(pool)[0]), {}))

    def step(self) -> None:
        if isinstance(self.state, NoValue):
            return
        move: AnyRule = self.pick(Choice(self.claim.moves, {}))
        choices = Product(dict([*move.inputs.fields.items()][1:]))
        case: Case = self.pick(choices)
        rolled: list[int] = []

        def deal(pool: Pool) -> int:
            rolled.append(self._roll(pool))
            return rolled[-1]

        after = answer(move, (self.state, *case), Dealt(deal).verdict)
        if isinstance(after, NoValue):
            return
        details = choices.named(case) | ({"dice": tuple(rolled)} if rolled else {})
        self.moves.append(f"{spoken(move.name)}{f' ({show(details)})' if details else ''} gives {show(after)}")
        holds = truth(self.claim, (self.state, after), {"before": self.state, "after": after})
        self.state, self.judged, self.broken = after, self.judged or holds is not None, holds is False


def search_sequences(claim: Claim, openings: Product, *, portable: bool = False) -> Finding:
    games = _walk(claim, openings) if portable else _run_machine(claim, openings)
    judged = len({(show(game.opening), *game.moves) for game in games if game.judged})
    broken = next((game for game in reversed(games) if game.broken), None)
    moves = tuple(broken.moves) if broken else ()
    return Finding("sampled", judged, 0, broken.opening if broken else None, moves, "sequence")


def _walk(claim: Claim, openings: Product) -> list[_Game]:
    draws, games = Draws(), []
    for _ in range(limits.SEQUENCES * 4):
        games.append(game := _Game(claim, lambda domain: domain.nth(draws.below(domain.size))))
        game.begin(openings)
        for _ in range(limits.SEQUENCE_MOVES):
            game.step()
            if game.broken:
                return games
    return games


def _run_machine(claim: Claim, openings: Product) -> list[_Game]:
    from hypothesis import stateful
    from hypothesis import strategies as st

    from aswritten.analysis.sampling import Broken, repeatable, strategy

    games: list[_Game] = []

    class Play(stateful.RuleBasedStateMachine):
        @stateful.initialize(data=st.data())
        def begin(self, data: st.DataObject) -> None:
            games.append(_Game(claim, lambda domain: data.draw(strategy(domain))))
            games[-1].begin(openings)

        @stateful.rule()
        def move(self) -> None:
            games[-1].step()
            if games[-1].broken:
                raise Broken

    with suppress(Broken):
        stateful.run_state_machine_as_test(Play, settings=repeatable(limits.SEQUENCES))
    return games
