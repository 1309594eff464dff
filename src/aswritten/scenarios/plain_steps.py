"""The steps that work for every game, with no phrase declared."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from aswritten.basics.errors import Mistake
from aswritten.basics.names import folded, pick, slug, spoken, suggestion
from aswritten.core.settings import read_settings
from aswritten.scenarios import actions, invariants
from aswritten.scenarios.actions import Action
from aswritten.scenarios.assertions import (
    Expect,
    ExpectAverage,
    ExpectBest,
    ExpectChance,
    ExpectRefusal,
    ExpectRelation,
    ExpectRounds,
    Looking,
)
from aswritten.scenarios.expectations import (
    Expectation,
    expect_average,
    expect_chance,
    expect_rounds,
    expect_verdict,
    refuse_if_one_value,
)
from aswritten.scenarios.features import Cells
from aswritten.scenarios.fixed import person
from aswritten.scenarios.nouns import Nouns, Subject
from aswritten.scenarios.playing import PlayMove
from aswritten.scenes.scene import Playable, holder_of, plan_at
from aswritten.values.domains import Collection, Numbers, Product, is_numeric, is_ordered
from aswritten.values.outcomes import RELATIONS
from aswritten.values.parsing import parse, split_fields
from aswritten.values.verdicts import NEVER_ENDS
from aswritten.values.wording import show

# Makes an action from a step's words. It gives None if they are not of its form,
# and raises if they are but a value is wrong.
Binder = Callable[..., Action | None]


@dataclass(frozen=True)
class PlainStep:
    """A built-in form of step. One marked `last_resort` is loose, so it is used only if no other form matches."""

    keyword: str
    form: str
    pattern: re.Pattern[str]
    bind: Binder
    takes_table: bool
    last_resort: bool


PLAIN_STEPS: list[PlainStep] = []
IS = r" (?:is|are) "
WITHIN = r"(?: within (\d{1,9}) rounds?)?"
_DURING = r"(?i)(.+) (?:during|throughout) (?:the )?(.+)"
_RELATIONS = RELATIONS | {"the same as": operator.eq, "equal to": operator.eq}
_RELATED = rf"(.+){IS}(always |never )?({'|'.join(_RELATIONS)}) (the .+)"


def _step(keyword: str, form: str, pattern: str, *, last_resort: bool = False) -> Callable[[Binder], Binder]:
    def register(bind: Binder) -> Binder:
        compiled = re.compile(pattern, re.IGNORECASE)
        PLAIN_STEPS.append(PlainStep(keyword, form, compiled, bind, "with a table" in form, last_resort))
        return bind

    return register


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """A name may itself hold the word `is`, so the text is split at each `is` in turn."""
    for verb in re.finditer(IS, text, re.IGNORECASE):
        yield text[: verb.start()], text[verb.end() :]


@_step("given", "the <input> is <value>", rf"(.+{IS}.+)")
def _give(nouns: Nouns, text: str) -> Action | None:
    for name, raw in _splits(text):
        if path := nouns.input(name):
            return actions.Give(nouns.checked({path: raw}))
    return None


@_step("given", "these inputs: (with a table of names and values)", r"(?:these|the following)(?: inputs| values)?:?")
def _give_table(nouns: Nouns, table: Cells) -> Action:
    inputs = {}
    for name, raw in _pairs(table, lambda name: bool(nouns.input(name))):
        if not (path := nouns.input(name)):
            raise Mistake(f'{nouns.system.name} has no input "{name}"', suggestion(name, nouns.inputs))
        if path in inputs:
            raise Mistake(f"the {name} is given twice", "Keep one.")
        inputs[path] = raw
    return actions.Give(nouns.checked(inputs))


@_step("given", "the <input> is: (with a table of its fields)", r"(.+) (?:is|has):?")
def _give_fields(nouns: Nouns, name: str, table: Cells) -> Action | None:
    if not (path := nouns.input(name)):
        return None
    pairs = _pairs(table, lambda field: bool(nouns.input(f"{field} of {name}")))
    fields = (f"{field} = ({raw})" if "," in raw else f"{field} = {raw}" for field, raw in pairs)
    return actions.Give(nouns.checked({path: ", ".join(fields)}))


def _pairs(table: Cells, is_name: Callable[[str], bool]) -> list[tuple[str, str]]:
    """The names and values in a step's table. The names may run down the first column, or across the first row."""
    if len(table) == 2 and (len(table[0]) != 2 or all(map(is_name, table[0]))):
        return [*zip(*table, strict=True)]
    if len(table[0]) != 2:
        raise Mistake("this table should have two columns", "Put a name and its value in each row.")
    return [(row[0], row[1]) for row in table]


@_step("given", "the dice show <total>, <total>…", r"the (?:dice show|die shows) (.+)")
def _fix_dice(nouns: Nouns, totals: str) -> Action:
    return actions.Fix("totals", _numbers(totals, "total of the dice"))


@_step("given", "the faces are <face>, <face>…", r"the (?:faces are|face is) (.+)", last_resort=True)
def _fix_faces(nouns: Nouns, faces: str) -> Action | None:
    return None if nouns.input("faces") else actions.Fix("faces", _numbers(faces, "face of a die"))


def _numbers(text: str, name: str) -> tuple[object, ...]:
    parsed = parse(Collection(Numbers(), tuple, 1), re.sub(r"(?i),? (?:and )?then ", ", ", text), name)
    assert isinstance(parsed, tuple)
    return parsed


@_step("given", "the cards drawn are <card>, <card>…", rf"the cards? drawn{IS}(.+)", last_resort=True)
def _fix_cards(nouns: Nouns, cards: str) -> Action:
    return actions.Fix("cards", tuple(re.split(r"(?i),? (?:and then|and|then) |, ?", cards)))


@_step("given", "the <someone> chooses <option>, then <option>…", r"(.+?) (?:always )?chooses? (.+)", last_resort=True)
def _fix_choices(nouns: Nouns, who: str, options: str) -> Action:
    return actions.FixChoices(person(who), tuple(re.split(r"(?i),? (?:and )?then ", options)))


@_step(
    "given",
    "the tactic of the <side> is <formula>",
    r"(?:the tactic of (.+?)|(.+?)'s? tactic) is (.+)",
    last_resort=True,
)
def _fix_tactic(nouns: Nouns, who: str | None, owner: str | None, formula: str) -> Action | None:
    return (
        actions.FixTactic(person(who or owner or ""), re.sub(r'^"([^"]*)"$', r"\1", formula)) if nouns.moves else None
    )


@_step(
    "when",
    "the <side> plays <move> with <pick> <value>, … (or: we play <move>)",
    r"(.+?) plays? (.+)",
    last_resort=True,
)
def _play_move(nouns: Nouns, who: str, rest: str) -> Action | None:
    if not nouns.moves or rest.lower().startswith("with "):
        return None
    cuts = [*((rest[: cut.start()], rest[cut.end() :]) for cut in re.finditer("(?i) with ", rest)), (rest, "")]
    typed, picks = next((each for each in reversed(cuts) if slug(each[0]) in nouns.moves), cuts[0])
    scene, move = pick(typed, nouns.moves, f"{nouns.system.name} has no move")
    sides = {slug(show(side)): side for side in plan_at(nouns.system, scene).sides}
    is_unsaid = folded(who) in ("we", "they", "it", "i") and slug(who) not in sides
    side = None if is_unsaid else pick(person(who), sides, f"the {spoken(scene.name)} has no side")
    own = Product({name: domain for name, domain in move.own.items() if name != move.mover})
    names = "|".join(re.escape(spoken(name)) for name in own.fields)
    given = split_fields(own, re.sub(rf"(?i),? and (?=(?:{names}) )", ", ", picks), f"move {move.name}")
    return PlayMove.checked(nouns, move.name, side, {(name,): raw for name, raw in given.items()})


@_step("given", "we read the <ruling> as <reading>", r"we read (?:the )?(.+?) as (.+)")
def _read_as(nouns: Nouns, name: str, reading: str) -> Action:
    ruling = pick(name, nouns.system.rulings, f"{nouns.system.name} has no ruling")
    return actions.SetValues(tuple(read_settings(nouns.system, [ruling.name], reading)))


@_step("given", "the table sets the <parameter> to <value>", r"the table sets (?:the )?(.+) to (.+)")
def _set(nouns: Nouns, name: str, raw: str) -> Action:
    return actions.SetValues(tuple(read_settings(nouns.system, name.split("."), raw)))


@_step("when", "the <input> becomes the <rule>", r"(.+) becomes? (.+)")
def _play(nouns: Nouns, name: str, subject: str) -> Action | None:
    path, asked = nouns.input(name), nouns.rule(subject)
    if not (path and asked) or asked.part:
        return None
    if path[1:]:
        whole, part = spoken(path[0]), ".".join(path[1:])
        advice = f'Play a rule that gives the whole {whole}. A [[change]] to "RULE.{part}" alters that part of it.'
        raise Mistake(f"a When gives the whole {whole}, and cannot set only its {spoken(path[-1])}", advice)
    if asked.rule.name in nouns.moves:
        if nouns.moves[asked.rule.name][1].sets not in (path[0], path):
            raise Mistake(f"{spoken(asked.rule.name)} is a move", f"Write `When we play {spoken(asked.rule.name)}`.")
        return PlayMove.checked(nouns, asked.rule.name, None, {})
    return actions.Move(asked.rule, path[0])


@_step("then", "the <rule> is <value>", rf"(.+{IS}.+)")
def _expect(nouns: Nouns, text: str) -> Action | None:
    for subject, raw in _splits(text):
        if re.match(r"(?i)(always|never) ", raw) and (nouns.rule(subject) or re.search(_DURING, raw)):
            return None
        if asked := nouns.rule(subject):
            return asked.to_be(raw)
        if path := nouns.input(subject):
            return nouns.expect_played(path, raw)
    return None


@_step("then", "that is illegal (or: up to the GM, unspecified)", r"(?:that|this) is (.+)")
def _expect_refusal(nouns: Nouns, verdict: str) -> Action | None:
    expected = expect_verdict(verdict)
    return ExpectRefusal(expected) if expected else None


@_step(
    "then",
    "the chance that the <rule> is <value> is <chance> (or: within <number> rounds is)",
    rf"the chance that (.+{IS}.+?){WITHIN} is (.+)",
)
def _expect_chance(nouns: Nouns, event: str, within: str | None, chance: str) -> Action | None:
    if not isinstance(found := _expect(nouns, event), Expect):
        return None
    return ExpectChance(found.looking, found.expecting, expect_chance(chance), int(within) if within else None)


@_step(
    "then",
    "the chance that the <rule> ends within <number> rounds is <chance>",
    r"the chance that (.+) ends within (\d{1,9}) rounds? is (.+)",
    last_resort=True,
)
def _expect_an_ending(nouns: Nouns, subject: str, within: str, chance: str) -> Action | None:
    asked = nouns.rule(subject)
    return ExpectChance(Looking(asked.rule), None, expect_chance(chance), int(within)) if asked else None


@_step("then", "the average of the <rule> is <number>", r"the average (?:of )?(.+) is (.+)", last_resort=True)
def _expect_average(nouns: Nouns, subject: str, amount: str) -> Action | None:
    if not (found := nouns.looking(subject)):
        return None
    if not is_numeric(found[1]):
        raise Mistake(f"the {found[0].name} is not a number, so it has no average", f"It is {found[1]}.")
    return ExpectAverage(found[0], expect_average(amount))


@_step(
    "then",
    "the best choice in the <rule> is <option> (or: is always, is never)",
    r"the (?:(.+)'s )?best choice in (.+?)(?: after (?:a roll of )?(.+?))? is (?:(always|never) )?(.+)",
    last_resort=True,
)
def _expect_best(
    nouns: Nouns, who: str | None, subject: str, after: str | None, when: str | None, options: str
) -> Action | None:
    asked = nouns.rule(subject)
    return ExpectBest(Looking(asked.rule), options, who or "", after or "", (when or "").lower()) if asked else None


@_step("then", "the <rule> is at most the <rule> (or: is always at most, at least…)", f"({_RELATED})", last_resort=True)
def _expect_relation(nouns: Nouns, sentence: str, _: str, always: str | None, *rest: str) -> Action | None:
    if always or not (related := _related(nouns, sentence)):
        return None
    one, other, _never, relation = related
    return ExpectRelation(Looking(one.rule, one.part), relation, _RELATIONS[relation], Looking(other.rule, other.part))


def _related(nouns: Nouns, sentence: str) -> tuple[Subject, Subject, bool, str] | None:
    """The two rules that a sentence compares, whether it says never, and how."""
    found = re.fullmatch(_RELATED, sentence, re.IGNORECASE)
    if not (found and (one := nouns.rule(found[1])) and (other := nouns.rule(found[4]))):
        return None
    if one[:2] == other[:2]:
        raise Mistake(f"this compares the {spoken(one.name)} with itself, so it checks nothing")
    relation = found[3].lower()
    alike = str(one.domain) == str(other.domain) and (relation not in RELATIONS or is_ordered(one.domain))
    if not (alike or (is_numeric(one.domain) and is_numeric(other.domain))):
        advice = f"The first is {one.domain}, and the second is {other.domain}."
        raise Mistake(f"the {spoken(one.name)} cannot be {relation} the {spoken(other.name)}", advice)
    return one, other, (found[2] or "").lower() == "never ", relation


@_step("then", "the chance that the <rule> never ends is <chance>", r"the chance that (.+) never ends is (.+)")
def _expect_endless(nouns: Nouns, subject: str, chance: str) -> Action | None:
    endless = Expectation("never ends", NEVER_ENDS.__eq__, of_verdict=True)
    asked = nouns.rule(subject)
    return ExpectChance(Looking(asked.rule), lambda _: endless, expect_chance(chance)) if asked else None


@_step("then", "the <rule> lasts <number> rounds on average", r"(.+) lasts (.+) rounds? on average")
def _expect_rounds(nouns: Nouns, subject: str, rounds: str) -> Action | None:
    asked = nouns.rule(subject)
    return ExpectRounds(Looking(asked.rule), expect_rounds(rounds)) if asked else None


@_step(
    "then", "the <rule> is always <value> (or: is never; during the <scene>)", rf"((?!it is ).+{IS}(?:always|never) .+)"
)
@_step(
    "then",
    "the <rule> never falls as the <input> rises (or: never rises)",
    r"((?!it is ).+ never (?:falls|rises) as .+)",
)
def _expect_always(nouns: Nouns, sentence: str) -> Action | None:
    invariant = _invariant(nouns, sentence)
    return invariants.ExpectInvariant(invariant, holds=True) if invariant else None


@_step("then", "it is always true that <claim> (or: not always true)", r"it is (not )?always true that (.+)")
def _expect_claim(nouns: Nouns, denied: str | None, sentence: str) -> Action:
    claims = {folded(claim.sentence): claim for claim in nouns.system.claims.values()}
    claim = claims.get(folded(sentence))
    invariant = invariants.stated(claim, nouns.system) if claim else _invariant(nouns, sentence)
    if invariant is None:
        sentences = (claim.sentence for claim in claims.values())
        raise Mistake(f'{nouns.system.name} has no claim "{sentence}"', suggestion(sentence, sentences))
    return invariants.ExpectInvariant(invariant, holds=not denied)


@_step("then", "the smallest counterexample is <input> <value>, …", r"the smallest counterexample is (.+)")
def _expect_counterexample(nouns: Nouns, inputs: str) -> Action:
    return invariants.ExpectCounterexample(inputs)


def _invariant(nouns: Nouns, sentence: str) -> invariants.Invariant | None:
    if (during := re.fullmatch(_DURING, sentence)) and nouns.system.scenes:
        return _in_every_state(
            nouns, sentence, during[1], pick(during[2], nouns.system.scenes, f"{nouns.system.name} has no scene")
        )
    trend = re.fullmatch(r"(?i)(.+) never (falls|rises) as (?:the )?(.+) rises?", sentence)
    if trend and (asked := nouns.rule(trend[1])):
        domain = pick(trend[3], asked.rule.inputs.fields, f"the {spoken(asked.name)} has no input")
        if not (is_ordered(domain) and is_ordered(asked.domain)):
            raise Mistake("only numbers and ladders rise and fall")
        refuse_if_one_value(asked.possible, asked.name)
        return invariants.monotone(sentence, asked.rule, asked.part, slug(trend[3]), rising=trend[2].lower() == "falls")
    if related := _related(nouns, sentence):
        one, other, never, relation = related
        return invariants.related(sentence, one, other, lambda a, b: _RELATIONS[relation](a, b) != never)
    for subject, rest in _splits(sentence):
        if asked := nouns.rule(subject):
            expected = asked.expect(re.sub(r"(?i)^(always|never) ", "", rest))
            if not expected.of_verdict:
                refuse_if_one_value(asked.possible, asked.name)
            never = rest.lower().startswith("never ")
            return invariants.always(sentence, asked.rule, asked.part, expected, never=never)
    return None


def _in_every_state(nouns: Nouns, sentence: str, claim: str, scene: Playable) -> invariants.Invariant | None:
    plan = plan_at(nouns.system, scene)
    for subject, rest in _splits(claim):
        asked, path = nouns.rule(subject), nouns.input(subject)
        if path and not asked:
            domain = pick(
                path[0], {name: plan.widest(name) for name in plan.ranges}, f"the {spoken(scene.name)} has no input"
            )
            asked = nouns.subject(holder_of(nouns.system, scene, path[0], domain), path[1:])
        if asked:
            expected = asked.expect(re.sub(r"(?i)^(always|never) ", "", rest))
            return invariants.throughout(
                sentence, nouns.system, scene, asked, expected, never=rest.lower().startswith("never ")
            )
    return None
