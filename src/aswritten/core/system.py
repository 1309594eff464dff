"""A game system: the registry that an adapter fills."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, EnumType
from functools import cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast, overload

from aswritten.basics.errors import Location, Mistake
from aswritten.basics.names import folded, pick, slug
from aswritten.core.claims import Claim
from aswritten.core.rules import About, AnyRule, NewInput, Origin, Parameter, Rule, Ruling, Table, defined_at
from aswritten.core.ruleset import AS_WRITTEN
from aswritten.core.things import Thing
from aswritten.core.watches import Watch, read_watch
from aswritten.inspection.objects import Registered
from aswritten.values.annotations import Signature, range_annotation
from aswritten.values.domains import Choice, Domain, Product
from aswritten.values.lexicon import Lexicon
from aswritten.values.parsing import read_range
from aswritten.values.plain_data import SystemRef
from aswritten.values.wording import show

P = ParamSpec("P")
R = TypeVar("R")
K = TypeVar("K")
E = TypeVar("E", bound=Enum)
Added = TypeVar("Added", bound=AnyRule)
Predicate = TypeVar("Predicate", bound=Callable[..., bool])
Headings = str | Sequence[str]


@dataclass(frozen=True, eq=False)
class Phrase:
    """A game's own wording for a step. It holds no code, so it cannot pass without asking a rule.

    `subject` is the rule that a When plays or a Then asks, or the input in which a When put its result.
    For a When, `part` is the input that takes its result. For a Then, it is the field of the result to compare.
    `keeps` is an input that a When names, and that later steps may use too.
    """

    keyword: str
    pattern: str
    fixed: Mapping[str, object]
    location: Location
    subject: AnyRule | str | None = None
    part: str = ""
    keeps: str = ""


@dataclass(frozen=True, eq=False)
class Probe:
    """A formula to try in every situation: a `when` condition, which must hold in some, or a possible division by 0."""

    rule: AnyRule
    is_a_condition: bool


class System(Registered):
    """One game. `name` is its folder under `features/`, and `title` is what people call it."""

    kind = "game"

    def __init__(self, name: str, title: str) -> None:
        if name != slug(name):
            raise Mistake(f'"{name}" cannot name a system', f'Write it as "{slug(name)}".')
        self.name = name
        self.title = title
        self.ref = SystemRef(name, title)
        self.location = _caller()
        self.namespace = sys._getframe(1).f_globals
        self.rules: dict[str, AnyRule] = {}
        self.parameters: dict[str, Parameter[Any] | Table[Any, Any]] = {}
        self.claims: dict[str, Claim] = {}
        self.phrases: list[Phrase] = []
        self.things: dict[str, Thing] = {}
        self.synonyms_of: dict[str, Sequence[str]] = {}
        self.usual_situations: list[Watch] = []
        # Usual starting inputs for scenes, such as where the search for gaps in a scene's rules begins.
        # Unlike `usual_situations`, these also serve a scene that has no endings.
        self.usual_openings: list[Watch] = []
        self.lexicon = Lexicon()
        self.probes: list[Probe] = []
        # For a game written in TOML: the Python type annotation for each ladder (ordered list of ranks) and each record
        # that it declares, by name.
        self.types: dict[str, Any] = {}
        # Each `Scene` by its name, and the tactics written in Python, which are checked for purity as rules are.
        self.scenes: dict[str, Any] = {}
        self.tactics: list[Callable[..., object]] = []
        # `with_additions` copies the game to add what house rules bring, and changes the fields below in the copy.
        # `as_published` stays the original game. `extended` gives each scene with the house rules' additions to it.
        self.as_published = self
        self.extended = AS_WRITTEN
        self.asked_as: Mapping[AnyRule, AnyRule] = {}
        self.widen: Callable[[Domain], Domain] = lambda domain: domain
        self.worked_out: dict[str, list[AnyRule]] = {}
        # What house rules change after a scenario's When step plays a rule outside any scene. Maps that rule's name to
        # pairs of (an input that a house rule added, the rule that gives the input's next value).
        self.moved_by: Mapping[str, Sequence[tuple[NewInput[Any], AnyRule]]] = {}

    @property
    def rulings(self) -> dict[str, Ruling[Any]]:
        return {name: rule for name, rule in self.rules.items() if isinstance(rule, Ruling)}

    def phrases_playing(self, rule: AnyRule) -> list[str]:
        """The patterns of the game's own When steps that play this rule."""
        return [each.pattern for each in self.phrases if each.keyword == "when" and each.subject is rule.stands_for]

    def widened(self, name: str, domain: Domain) -> Domain:
        """The values of one input, with any that the house rules add."""
        return cast(Product, self.widen(_one_input(name, domain))).fields[name]

    def askable(self, name: str) -> AnyRule:
        """The rule, parameter, table or ruling that a person named."""
        if slug(name) in self.scenes and slug(name) not in self.rules:
            raise Mistake(
                f"the scene {slug(name)} has no ending to ask about", "Play its moves in a story, with --step."
            )
        rule = pick(name, self.rules, f"{self.name} has no rule", f"`aswritten list {self.name} --all` shows them all.")
        return self.to_ask(rule)

    def to_ask(self, rule: AnyRule) -> AnyRule:
        """The rule with all the inputs that a question may give it."""
        rule = rule.stands_for
        return self.asked_as.get(rule) or (rule.lookup if isinstance(rule, Table) else rule)

    @overload
    def rule(self, function: Callable[P, R], /) -> Rule[P, R]: ...

    @overload
    def rule(
        self, /, *, cites: Headings = (), origin: Origin | None = None, unit: str = "", works_out: str = ""
    ) -> Callable[[Callable[P, R]], Rule[P, R]]: ...

    def rule(
        self,
        function: Any = None,
        /,
        *,
        cites: Headings = (),
        origin: Origin | None = None,
        unit: str = "",
        works_out: str = "",
    ) -> Any:
        """Register a function as a rule. `cites` names the headings of the book that it encodes.

        `works_out` names an input that follows from it, as with the method of that name.
        """

        def register(function: Callable[P, R]) -> Rule[P, R]:
            doc = inspect.getdoc(function) or ""
            about = About(self.name, function.__name__, doc, defined_at(function), headings_in(cites), origin, unit)
            rule = self.add_rule(Rule(about, function, Signature.of(function)))
            if works_out:
                self.works_out(works_out, rule)
            return rule

        return register if function is None else register(function)

    def parameter(
        self,
        name: str,
        value: R,
        doc: str,
        *,
        domain: object = None,
        cites: Headings = (),
        origin: Origin | None = None,
        unit: str = "",
    ) -> Parameter[R]:
        """A value from the book. `domain` is an annotation, or a range like "0..9", that bounds a house rule."""
        about = About(self.name, name, doc, _caller(), headings_in(cites), origin, unit)
        return self.add_rule(Parameter(about, value, _annotation(domain) or type(value)))

    def unspecified(self, name: str, doc: str, *, domain: object, unit: str = "") -> Parameter[Any]:
        """A value that the book lacks. Whatever needs it is unspecified until a house rule sets it."""
        return self.add_rule(Parameter(About(self.name, name, doc, _caller(), unit=unit), None, _annotation(domain)))

    def table(
        self,
        name: str,
        rows: Mapping[K, R],
        doc: str,
        *,
        keys: object,
        values: object,
        cites: Headings = (),
        origin: Origin | None = None,
        unit: str = "",
        more_rows: bool = False,
    ) -> Table[K, R]:
        """A table. `keys` and `values` are annotations or ranges; a key without a row is unspecified.

        With `more_rows`, a house rule may add rows under names that the enum of its keys does not have.
        """
        about = About(self.name, name, doc, _caller(), headings_in(cites), origin, unit)
        return self.add_rule(Table(about, rows, _annotation(keys), _annotation(values), more_rows=more_rows))

    @overload
    def ruling(self, /, *, why: str) -> Callable[[type[E]], type[E]]: ...

    @overload
    def ruling(self, name: str, default: E, question: str, *, why: str) -> Ruling[E]: ...

    def ruling(self, name: str = "", default: Any = None, question: str = "", *, why: str) -> Any:
        """A choice among the members of an enum, and why we chose the default.

        Above the enum, it takes its name, its docstring as the question, and its first member as the default.
        """
        location = _caller()

        def register(readings: Any) -> Any:
            if not (isinstance(readings, EnumType) and len(readings) and vars(readings)["__doc__"]):
                raise Mistake("a ruling goes above an Enum of readings", "Its docstring asks the question.")
            own_name = re.sub("(?<=.)(?=[A-Z])", "_", readings.__name__).lower()
            about = About(self.name, own_name, inspect.getdoc(readings) or "", location)
            # `we_read` finds the ruling here, and so does the search for the rules that a function could use.
            readings.as_ruling = self.add_rule(Ruling(about, next(iter(readings)), why))  # type: ignore[attr-defined]
            return readings

        return self.add_rule(Ruling(About(self.name, name, question, location), default, why)) if name else register

    def usual(
        self,
        title: str,
        rule: AnyRule,
        /,
        *,
        given: Mapping[str, object] = {},
        outcome: object = None,
        **inputs: object,
    ) -> None:
        """A situation that players often ask about, shown first in an impact.

        It has the inputs that are `given`, and those passed here. `outcome` is the outcome whose chance is shown.
        """
        self.usual_situations.append(read_watch(self.worked_out, rule, {**given, **inputs}, title, outcome))

    def unit(self, unit: str, /, *names: str) -> None:
        """Set the unit of the inputs and fields with these names, such as "zone", or "die/dice" for an irregular
        plural.
        """
        self.lexicon.units.update(dict.fromkeys(names, unit))

    def words(self, name: str, words: Mapping[Any, str], /) -> None:
        """What people call the values of an input, a field or a rule, such as {True: "Rugged", False: "not Rugged"}."""
        if len({folded(own) for own in words.values()}) < len(words):
            raise Mistake(f"two values of {name} have the same words")
        self.lexicon.words[name] = {show(value): own for value, own in words.items()}

    def thing(
        self,
        name: str,
        /,
        *,
        called: Sequence[str] = (),
        has: Mapping[str, Sequence[str]] | None = None,
        kinds: Mapping[str, Sequence[str]] | None = None,
        uses: Mapping[str, Sequence[str]] | None = None,
        person: bool = False,
        acts_for: str = "",
    ) -> None:
        """Someone or something that ordinary sentences can speak of, with the other nouns that it is `called`.

        `has` gives the words for each of its inputs and rules. `kinds` has the nouns that imply a value, such as
        {"air": ["plane"]}. `uses` has the verbs that tie it to another thing. It may make the moves of one that it
        `acts_for`, as a driver brakes.
        """
        self.add_thing(Thing(slug(name), _caller(), called, has or {}, kinds or {}, uses or {}, person, acts_for))

    def add_thing(self, thing: Thing) -> None:
        lists = thing.called, *thing.has.values(), *thing.kinds.values(), *thing.uses.values()
        _refuse_unless_words(thing.name, *lists)
        if self.things.setdefault(thing.name, thing) is not thing:
            raise Mistake(f'{self.name} has two things called "{thing.name}"', "Keep one.")

    def synonyms(self, synonyms: Mapping[str, Sequence[str]], /) -> None:
        """For some words of the game's steps, others that mean the same, such as {"needed": ["required"]}."""
        for word, others in synonyms.items():
            _refuse_unless_words(word, [word], others)
            self.synonyms_of[word] = [*self.synonyms_of.get(word, ()), *others]

    def works_out(self, name: str, first: AnyRule, /, *others: AnyRule) -> None:
        """Declare that the input `name` is given by the first of these rules whose required inputs are known."""
        for rule in (first, *others):
            if not isinstance(rule, Rule) or not rule.inputs.fields or name in rule.inputs.fields:
                message = f"{name} must be worked out by a rule that takes other inputs"
                raise Mistake(message, "Put the state of play first.")
            self.worked_out.setdefault(name, []).append(rule)
        for scene in self.scenes.values():
            scene.settle()

    def claim(
        self, sentence: str, *, start: Callable[..., object] | None = None, moves: Sequence[AnyRule] = ()
    ) -> Callable[[Predicate], Predicate]:
        """Name a predicate, for `Then it is always true that <sentence>`.

        With `start` and `moves` it is about sequences of play. Each move is a rule from a state to the next, and
        the predicate takes the states before and after one.
        """
        if bool(start) != bool(moves):
            raise Mistake("a claim about sequences needs both start and moves")

        def register(holds: Predicate) -> Predicate:
            signature = start.signature if isinstance(start, Rule) else Signature.of(start or holds)
            self.add_claim(Claim(sentence, holds, signature, defined_at(holds), start, tuple(moves)))
            return holds

        return register

    def given(self, pattern: str, /, **inputs: object) -> None:
        """A Given that sets the inputs named in `{braces}`, and those passed here."""
        self.phrases.append(Phrase("given", pattern, inputs, _caller()))

    def when(self, pattern: str, rule: AnyRule, /, *, into: str = "", keeps: str = "", **inputs: object) -> None:
        """A When that plays `rule`. Unless that is a scene's move, the result becomes the input `into`.

        `into` defaults to the rule's first input. Values in the step's words apply to this step alone,
        except for the input named by `keeps`, which later steps may use too.
        """
        into = into or next(iter(rule.inputs.fields), "")
        self.phrases.append(Phrase("when", pattern, inputs, _caller(), rule, into, keeps))

    def then(self, pattern: str, subject: AnyRule | str, /, *, part: str = "", **inputs: object) -> None:
        """A Then that compares a rule, or what a When left behind, with `{answer}` or `answer=`."""
        self.phrases.append(Phrase("then", pattern, inputs, _caller(), subject, part))

    def add_claim(self, claim: Claim) -> None:
        if self.claims.setdefault(slug(claim.sentence), claim) is not claim:
            raise Mistake(f'{self.name} claims twice that "{claim.sentence}"')

    def add_rule(self, rule: Added) -> Added:
        if rule.name != slug(rule.name) or rule.name in self.rules:
            raise Mistake(f'{self.name} cannot add "{rule.name}"', "Each rule needs a lower_case name of its own.")
        self.rules[rule.name] = rule
        if rule.about.unit:
            self.unit(rule.about.unit, rule.name)
        if isinstance(rule.result, Choice) and type(rule.result.options[0]) is str:
            self.lexicon.orders[rule.name] = rule.result.options
        if isinstance(rule, Parameter | Table):
            self.parameters[rule.name] = rule
        return rule


@cache
def _one_input(name: str, domain: Domain) -> Product:
    """Memoised so that equal arguments give the same object, which the cache in `System.widen` can then find."""
    return Product({name: domain})


def _refuse_unless_words(name: str, *lists: Sequence[str]) -> None:
    for texts in lists:
        if isinstance(texts, str) or not all(set(folded(text).split()) - {"a", "an", "the"} for text in texts):
            raise Mistake(f'the words for "{name}" must be a list, with none blank', 'Write them like ["car", "van"].')


def _annotation(values: object) -> Any:
    if not isinstance(values, str):
        return values
    if not (numbers := read_range(values)):
        raise Mistake(f'"{values}" is no range', 'Write it like "0..9", or give an annotation.')
    return range_annotation(numbers)


def headings_in(cites: Headings) -> tuple[str, ...]:
    return (cites,) if isinstance(cites, str) else tuple(cites)


def _caller() -> Location:
    frame = sys._getframe(2)
    return Path(frame.f_code.co_filename), frame.f_lineno
