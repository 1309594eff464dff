"""What a game offers, as `list` shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from rich.text import Text

from aswritten.basics.names import counted, folded, listed, slug, spoken
from aswritten.core.rules import AnyRule, Parameter, Rule, Ruling, Table
from aswritten.core.ruleset import Ruleset
from aswritten.core.system import System
from aswritten.inspection.mentions import mentions
from aswritten.report.console import line, origin_note
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.scenes.plans import Changes, Plan
from aswritten.scenes.scene import Playable, plan_at
from aswritten.search.dice_rolled import dice_rolled
from aswritten.values.domains import Collection, Domain, Either, Record
from aswritten.values.wording import outcome_key, show

# A game with no more rules and phrases than this takes about two screens, with all their details.
_SHOWN_IN_FULL = 30


@dataclass(frozen=True)
class Listing:
    """`dice` has what each rule rolls, and `uses` the names of the rules and values that it calls itself."""

    system: System
    rules: list[AnyRule]
    dice: Mapping[AnyRule, str]
    uses: Mapping[AnyRule, list[str]]
    claims: list[str]
    steps: list[str]
    plans: Mapping[Playable, Plan]


def listing(system: System, added: Ruleset, word: str) -> Listing:
    """The parts of a game whose name or description has the word. `added` has the rules that house rules bring in."""

    def having_word(texts: Iterable[str]) -> list[str]:
        return [text for text in texts if folded(word) in folded(text)]

    rules = [
        rule
        for rule in system.rules.values()
        if having_word([rule.name, rule.about.doc, *system.phrases_playing(rule)])
    ]
    worked_out = [rule for rule in rules if rule.kind == "rule"]
    uses = {
        rule: sorted(
            each.name for each in mentions(added.function_for(rule)) if isinstance(each, Rule) and each.kind != "scene"
        )
        for rule in worked_out
    }
    claims = having_word(claim.sentence for claim in system.claims.values())
    steps = having_word(f"{keyword.title()} {form}" for keyword, form in vocabulary(system).forms())
    plans = {scene: plan_at(system, scene) for scene in system.scenes.values()}
    plans = {scene: plan for scene, plan in plans.items() if having_word([scene.name, scene.about.doc, *plan.named])}
    return Listing(system, rules, {rule: dice_rolled(rule, added) for rule in worked_out}, uses, claims, steps, plans)


def overview_lines(system: System) -> Iterator[Text]:
    """What someone needs to start on a big game: its moves, whom to speak of, and what players ask."""
    grammar = vocabulary(system).grammar
    yield line((f"{system.title} ({system.name})", "bold underline"))
    yield from _heading("Scenes, and their moves") if system.scenes else ()
    for scene in system.scenes.values():
        yield line("  ", (scene.name, "cyan"), "  ", scene.about.doc.partition("\n")[0])
        for move in plan_at(system, scene).moves:
            own = (each for each in grammar.wordings if each.keyword == "when" and each.about == (move.name,))
            yield line(f"      When {next(chain(own, grammar.made.of_move(move))).filled({})}")
    roles = [role for role in grammar.roles if role.has_words or not system.things]
    yield from _heading("People and things, and what they have") if roles else ()
    for role in roles:
        declared = (labels[0] if labels else dotted.rpartition(".")[2] for dotted, labels in role.thing.has.items())
        has = [*declared] or [trait.blank.name for trait in role.traits(is_asked=False).labelled.values()]
        if has or role.is_a_side:
            yield line("  ", (role.name, "cyan"), "  ", ", ".join(dict.fromkeys(map(spoken, has))))
    questions = dict.fromkeys(usual.rule for usual in system.usual_situations)
    yield from _heading("What players ask, by rule") if questions else ()
    for rule in questions:
        title = next(usual.title for usual in system.usual_situations if usual.rule is rule)
        yield line("  ", (rule.name, "cyan"), "  ", title or rule.about.doc.partition("\n")[0])
    counts = Counter(rule.kind for rule in system.rules.values()) + Counter(phrase=len(system.phrases))
    del counts["scene"]
    yield from (line(), line(f"It has {listed(counted(count, kind) for kind, count in counts.items())}."))
    yield from (line(f"`aswritten list {system.name} WORD` shows those with a word, and --all shows them all."), line())


def is_too_long_to_show(system: System) -> bool:
    return len(system.rules) + len(system.phrases) > _SHOWN_IN_FULL


def listing_lines(found: Listing) -> Iterator[Text]:
    records = _Records()
    yield line((f"{found.system.title} ({found.system.name})", "bold underline"))
    yield from _heading("Scenes") if found.plans else ()
    for scene, plan in found.plans.items():
        yield line("  ", (scene.name, "cyan"), "  ", scene.about.doc.partition("\n\n")[0].replace("\n", " "))
        yield from _indented(_scene_details(plan))
    for kind in ("rule", "parameter", "table", "ruling"):
        rules = [rule for rule in found.rules if rule.kind == kind]
        yield from _heading(f"{kind.title()}s") if rules else ()
        for rule in rules:
            yield line("  ", (rule.name, "cyan"), "  ", rule.about.doc.partition("\n\n")[0].replace("\n", " "))
            yield from _indented(_details(found, rule, records))
    yield from _heading("Records") if records.met else ()
    for record in records.in_turn():
        yield line("  ", (record.cls.__name__, "cyan"))
        yield from _indented(f"{name}: {records.brief(domain)}" for name, domain in record.parts.fields.items())
    for title, texts in (("Claims", found.claims), ("Steps", found.steps)):
        yield from _heading(title) if texts else ()
        yield from (line(f"  {text}") for text in texts)
    if not (found.plans or found.rules or found.claims or found.steps):
        yield line("Nothing in it has that word. Try a shorter one, or --all to see everything.")
    yield line()


def _scene_details(plan: Plan) -> Iterator[str]:
    yield f"state: {listed(plan.sets)}"
    yield f"turns: {', then '.join(map(show, plan.turns))}" * bool(plan.turns)
    for move in plan.moves:
        picks = [f"{name} (its place among the {source})" if source else name for name, source in move.picks.items()]
        details = [f"by the {listed(map(show, move.by), 'or')}" * bool(move.by), f"picks {listed(picks)}" * bool(picks)]
        details += [f"for each {name} among the {source}" for name, source in move.each.items()]
        details += [f"rolls {name} by {rule.name}" for name, rule in move.rolls.items()]
        yield ", ".join(filter(None, [f"move {move.name}", *details]))
    yield f"barred by {listed(bar.rule.name for bar in plan.bars)}" * bool(plan.bars)
    yield f"ends by {listed(end.rule.name for end in plan.ends)}" * bool(plan.ends)


def _heading(title: str) -> list[Text]:
    return [line(), line((title, "bold"))]


def _indented(texts: Iterable[str]) -> list[Text]:
    return [line(("      " + text, "dim")) for text in texts if text]


class _Records:
    """A record takes many lines, so the rules give only its name, and it is set out once below them."""

    def __init__(self) -> None:
        self.met: dict[type, Record] = {}

    def brief(self, domain: Domain, *, has_ranges: bool = True) -> str:
        text = str(domain)
        for record in _records_in(domain):
            text = text.replace(str(record), f"the record {record.cls.__name__}")
            if has_ranges or record.cls not in self.met:
                self.met[record.cls] = record
        return text

    def in_turn(self) -> Iterator[Record]:
        """Each record that was mentioned, including those first mentioned while an earlier one is being described."""
        done: set[type] = set()
        while waiting := [cls for cls in self.met if cls not in done]:
            done.add(waiting[0])
            yield self.met[waiting[0]]


def _records_in(domain: Domain) -> list[Record]:
    if isinstance(domain, Either):
        return [record for member in domain.members for record in _records_in(member)]
    if isinstance(domain, Collection):
        return _records_in(domain.item)
    return [domain] if isinstance(domain, Record) else []


def _details(found: Listing, rule: AnyRule, records: _Records) -> list[str]:
    origin = origin_note(rule.about.origin)
    if isinstance(rule, Ruling):
        return [f"{outcome_key(r)}{' (default)' if r is rule.default else ''}: {r.value}" for r in rule.readings]
    if isinstance(rule, Table):
        as_typed = found.system.lexicon.spellings
        rows = [
            f"{rule.name}.{slug(key) if type(key) is str else outcome_key(key)} = {as_typed.get(row) or show(row)}"
            for key, row in rule.rows.items()
        ]
        more = "; [add] can give it more rows" if rule.more_rows else ""
        return [*rows, f"A row is named by {found.system.widen(rule.keys)}, and holds {rule.domain}{more}", origin]
    if isinstance(rule, Parameter):
        return [f"{'unspecified' if rule.value is None else show(rule.value)}; it can be {rule.domain}", origin]
    dice, uses, rule = found.dice[rule], listed(found.uses[rule]), found.system.to_ask(rule)
    defaults = {name: f" (unless given, {show(value)})" for name, value in rule.signature.defaults.items()}
    inputs = [f"{name}: {records.brief(each)}{defaults.get(name, '')}" for name, each in rule.inputs.fields.items()]
    is_a_move = isinstance(rule.result, Record) and issubclass(rule.result.cls, Changes)
    gives = (
        f"the new {listed(rule.result.parts.fields)}"
        if is_a_move and isinstance(rule.result, Record)
        else records.brief(rule.result, has_ranges=False)
    )
    steps = [f"played by: When {pattern}" for pattern in found.system.phrases_playing(rule)[:1]]
    return [*inputs, uses and f"uses {uses}", dice and f"rolls {dice}", f"gives {gives}", *steps, origin]


def listing_json(found: Listing) -> dict[str, object]:
    from aswritten.report import as_json

    system = found.system
    return {
        "name": system.name,
        "title": system.title,
        "rules": [
            as_json.rule(system.to_ask(rule)) | {"dice": dice or None, "uses": found.uses[rule]}
            for rule, dice in found.dice.items()
        ],
        "parameters": [as_json.rule(rule) for rule in found.rules if rule.kind in ("parameter", "table")],
        "rulings": [as_json.rule(rule) for rule in found.rules if rule.kind == "ruling"],
        "scenes": [
            {"name": scene.name, "state": [*plan.sets], "turns": [*map(show, plan.turns)], "moves": [*plan.named]}
            for scene, plan in found.plans.items()
        ],
        "claims": found.claims,
        "steps": found.steps,
    }
