"""How a rule rolls, draws and chooses. The roller in force gives what a scenario fixed, or every outcome in turn."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, cast

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, TooBig
from aswritten.basics.holding import Holding
from aswritten.basics.watchdog import watched
from aswritten.core.roller_in_force import roller_in_force
from aswritten.core.ruleset import AnyFunction, trace_in_force
from aswritten.dice.notation import read_dice
from aswritten.dice.pools import Chance, Faces, Hand, Pool
from aswritten.values.verdicts import NEVER_ENDS, NoAnswer
from aswritten.values.wording import in_order, show

S = TypeVar("S")
R = TypeVar("R")
C = TypeVar("C")


class Roller(Protocol):
    def roll(self, chance: object) -> Any:
        """`chance` is as the rule wrote it, such as "2d6". It comes unparsed, so that a replay can skip `as_chance`."""

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any: ...

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any: ...

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        """Call a rule that may roll."""


class Terms(NamedTuple):
    """A question's settings for play: stop `within` so many rounds, and narrow someone's options by `fixed_choice`.

    `under_way` has, for each scene that a story has begun, where it stands. A search sets `any_start`, since it makes
    up starts that no game would have. A comparison sets `most_states`, past which it leaves a scene's case out.
    `roughest` is the least exact method that the asker can use soundly. "bounded" is for an asker that needs only which
    outcomes can happen. `plays` asks outright for an estimate.
    `with_lengths` asks for the chance that play ends in each round, for a picture.
    """

    within: int | None = None
    fixed_choice: Callable[[object, tuple[Any, ...]], tuple[Any, ...]] = lambda who, options: options
    under_way: Mapping[Any, Any] = MappingProxyType({})
    any_start: bool = False
    most_states: int | None = None
    roughest: Literal["exact", "bounded", "estimated"] = "exact"
    plays: int | None = None
    with_lengths: bool = False


USUAL_TERMS = Terms()
terms_in_force = ContextVar("terms", default=USUAL_TERMS)


def on_terms(**changes: Any) -> Holding:
    return Holding(terms_in_force, terms_in_force.get()._replace(**changes))


def roller() -> Roller:
    if (current := roller_in_force.get()) is None:
        raise Mistake("this rule rolls dice", "Ask for its odds(...) in place of calling it.")
    return cast(Roller, current)


def roll(pool: Pool | str) -> int:
    """The total of a pool, or of dice such as "4d6kh3": the one that a scenario fixed, or each in turn."""
    return (roller_in_force.get() or roller()).roll(pool)  # type: ignore[no-any-return]


def faces(pool: Pool | str) -> tuple[int, ...]:
    """What each die shows, highest first."""
    return cast(
        tuple[int, ...], roller().roll(Faces(read_dice(pool, for_faces=True) if isinstance(pool, str) else _pool(pool)))
    )


def as_chance(rolled: object) -> Chance:
    return rolled if isinstance(rolled, Pool | Faces | Hand) else _pool(rolled)


def _pool(pool: object) -> Pool:
    if isinstance(pool, str):
        return read_dice(pool)
    if not isinstance(pool, Pool):
        raise Mistake(f"{pool!r} is not dice", 'Write them like "2d6+1" or 2 * d(6) + 1.')
    return pool


def draw(deck: Mapping[C, int] | Sequence[C], count: int) -> tuple[C, ...]:
    """Cards from a full deck, without putting any back, in order. The deck is a list, or says how many of each."""
    kinds = _in_order(tuple(deck.items() if isinstance(deck, Mapping) else Counter(deck).items()))
    return cast(tuple[C, ...], roller().roll(Hand(kinds, count)))


@lru_cache(maxsize=1024)
def _in_order(deck: tuple[tuple[Any, int], ...]) -> tuple[tuple[Any, int], ...]:
    counts = dict(deck)
    try:
        return tuple((card, counts[card]) for card in sorted(counts))
    except TypeError:
        return tuple((card, counts[card]) for card in in_order(counts))


def choose(who: object, options: Iterable[C], *, wants: object) -> C:
    """A decision, inside a round of `play_out`. `wants` is an outcome of the process, or `max` or `min`."""
    offered = tuple(dict.fromkeys(in_order(options) if isinstance(options, set | frozenset) else options))
    if not offered:
        raise Mistake(f"the {show(who)} has no option to choose", "Offer at least one, or end the process.")
    offered = terms_in_force.get().fixed_choice(who, offered)
    return cast(C, roller().choose(who, offered, wants) if offered[1:] else offered[0])


@dataclass(frozen=True, slots=True)
class Finished(Generic[R]):
    """What a round gives, in place of the next state, when the process is over."""

    outcome: R


class Stalemate(Exception):
    """Two opposed sides can keep a process going for ever. Its arguments are a message and advice, as for a Mistake."""


def play_out(one_round: Callable[[S], S | Finished[R]], start: S, *, stalemate: NoAnswer | None = None) -> R:
    """Play rounds from `start` until one gives `Finished`. States must be hashable.

    `stalemate` is the verdict if two opposed sides can keep it going for ever, which is otherwise refused.
    """
    try:
        return cast(R, roller().play_out(one_round, start))
    except Stalemate as found:
        raise stalemate or Mistake(*found.args) from None


@watched
def verdict_of(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except NoAnswer as no_answer:
        return no_answer.verdict


class FixedDice:
    """The roller for a single play. `roll` says what each roll shows, and `pick` which option someone takes.

    With `most_rounds`, a process that outlasts them counts as never ending. Otherwise a very long one is an error.
    """

    def __init__(
        self, roll: Callable[[Chance], Any], pick: Callable[[object, tuple[Any, ...]], Any], most_rounds: int = 0
    ) -> None:
        self._roll, self._pick, self._most_rounds = roll, pick, most_rounds
        self._rolled = Counter[Chance]()

    def roll(self, chance: object) -> Any:
        dice = as_chance(chance)
        shown = self._roll(dice)
        if trace := trace_in_force.get():
            self._rolled[dice] += 1
            trace.rolled.add((dice, self._rolled[dice]))
        return shown

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any:
        return self._pick(who, options)

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return function(*args, **kwargs)

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        state = start
        for _ in range(self._most_rounds or limits.PROCESS_STATES):
            if isinstance(state := one_round(state), Finished):
                return state.outcome
        if self._most_rounds:
            raise NoAnswer.of(NEVER_ENDS)
        raise TooBig(f"this process is still going after the limit of {limits.PROCESS_STATES:,} rounds")

    def verdict(self, function: Callable[..., object], arguments: tuple[object, ...]) -> object:
        with Holding(roller_in_force, self):
            return verdict_of(function, arguments)


@dataclass(slots=True)
class OwnRolls:
    """A roller that alters what one function itself rolls or plays. The rules that it calls keep the `usual` roller.

    `dice` maps each of the function's rolls to the one to make, and `rounds` does the same for a round and its start.
    """

    usual: Roller
    dice: Callable[[object], object] = lambda chance: chance
    rounds: Callable[[Any, Any], tuple[Any, Any]] = lambda one_round, start: (one_round, start)

    def roll(self, chance: object) -> Any:
        return self.usual.roll(self.dice(chance))

    def choose(self, who: object, options: tuple[Any, ...], wants: object) -> Any:
        return self.usual.choose(who, options, wants)

    def play_out(self, one_round: Callable[[Any], Any], start: Any) -> Any:
        with Holding(roller_in_force, self.usual):
            return self.usual.play_out(*self.rounds(one_round, start))

    def call(self, function: AnyFunction, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        with Holding(roller_in_force, self.usual):
            return self.usual.call(function, args, kwargs)


def swapping_dice(swap: Callable[[object], object], function: AnyFunction, *case: object) -> object:
    """Call a function, passing each of its own rolls through `swap`, also those in the rounds that it plays."""
    own = OwnRolls(roller(), swap, lambda one_round, start: (partial(swapping_dice, swap, one_round), start))
    with Holding(roller_in_force, own):
        return function(*case)
