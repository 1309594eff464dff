"""`[[scene]]` and its moves, read the same way for a game and for a house rule, which may add to a scene."""

import itertools
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from typing import Literal, NamedTuple

from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline, listed, pick, slug, spoken
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.replacements import Asked
from aswritten.core.rules import About, AnyRule, NewInput
from aswritten.core.system import headings_in
from aswritten.formulas.declarations import as_name, checked_name
from aswritten.formulas.game_names import in_scene
from aswritten.formulas.kinds import choices_in
from aswritten.formulas.moves import Assignment, MoveTable, assigned, assignments
from aswritten.formulas.new_rules import Body, Compiled, Entry, Keys, NewRules, rule_of
from aswritten.formulas.scope import Names, Scope, Typed
from aswritten.formulas.syntax import Formula
from aswritten.formulas.tactics import compile_tactic
from aswritten.formulas.translating import Translator
from aswritten.scenes.plans import PLAYER, Bar, Effect, End, Move, Plan
from aswritten.scenes.scene import Playable
from aswritten.values.annotations import BOOLEANS, NOTHING, domain_of
from aswritten.values.domains import Product
from aswritten.values.wording import show

Keep = Callable[[Compiled], AnyRule]


class Place(NamedTuple):
    """Where a TOML table is, and `keep`, which registers its rules with the game or house rule that owns it."""

    file: TomlFile
    at: Keys
    keep: Keep

    def within(self, *keys: object) -> "Place":
        return self._replace(at=(*self.at, *keys))

    def formula(self, raw: object, *keys: object) -> Formula:
        return Formula.at(self.file, raw, *self.at, *keys)


@dataclass
class _Reading:
    """One scene while it is read. For each game or house rule, `parts` has functions that give pieces of its plan.

    They are functions because a piece can be compiled only after everything has been declared.
    """

    name: str
    names: Names
    rules: NewRules
    cites: tuple[str, ...]
    turns: tuple[object, ...]
    endings: dict[str, object]
    moves: dict[str, Callable[[], Move]]
    parts: defaultdict[Keep, list[Callable[[], Plan]]] = field(default_factory=lambda: defaultdict(list))
    named_sides: dict[object, None] = field(default_factory=dict)
    is_new: bool = False

    def side(self, typed: str) -> object:
        sides = self.turns or (*self.named_sides,) or (PLAYER,)
        return pick(typed, {slug(show(each)): each for each in sides}, f"the scene {self.name} has no side")


class SceneReader:
    """Reads every `[[scene]]` first, and then the moves and effects. Formulas are compiled when first needed."""

    def __init__(self, names: Names) -> None:
        self._names, self._readings = names, dict[str, _Reading]()
        self.scenes: dict[str, Playable] = dict(names.system.scenes)
        for name, scene in self.scenes.items():
            plan, ending = scene.as_written(), names.system.rules.get(name)
            options = [each for of in choices_in(names.kind_of(ending)) for each in of.options] if ending else []
            moves: dict[str, Callable[[], Move]] = {each: partial(plan.named.__getitem__, each) for each in plan.named}
            own = in_scene(names, plan)
            endings = {slug(show(each)): each for each in options}
            self._readings[name] = _Reading(name, own, NewRules(own), scene.about.cites, plan.turns, endings, moves)
            self._readings[name].named_sides = dict.fromkeys(side for move in plan.moves for side in move.by)

    @property
    def moves(self) -> dict[str, str]:
        """The name of each move's scene."""
        return {move: name for name, reading in self._readings.items() for move in reading.moves}

    def moves_meant_by(self, typed: str) -> list[str]:
        """The move of this name, or else those that take their roll from the rule of this name."""
        moves = (move for scene in self._names.system.scenes.values() for move in scene.as_written().moves)
        rolling = [move.name for move in moves if any(rule.name == slug(typed) for rule in move.rolls.values())]
        return [slug(typed)] if slug(typed) in self.moves else rolling

    def __contains__(self, scene: str) -> bool:
        return scene in self._readings

    def scene(self, table: Entry, place: Place) -> None:
        name = slug(table["name"])
        if name not in self._readings:
            self._begin(table, place)
        elif place.keep in self._readings[name].parts and self._readings[name].is_new:
            raise Mistake(f"there are two scenes called {name}", "Join them, or rename one.")
        scene, file, at = self._readings[name], place.file, place.at
        parts = scene.parts[place.keep]
        with file.reading(*at, "turns"):
            known = {slug(show(side)): side for side in scene.turns}
            turns = tuple(known.get(slug(each), as_name(each)) for each in table.get("turns", ()))
            if len({*turns}) < len(turns) or (turns and not {*turns} >= {*scene.turns}):
                raise Mistake("each side has one turn", "List each once. To move twice, a move can have keeps_turn.")
            scene.turns = turns or scene.turns
        parts.append(lambda: Plan(turns=turns))
        for typed, raw in table.get("ends", {}).items():
            with file.reading(*at, "ends", typed):
                parts.append(self._end(scene, typed, place.formula(raw, "ends", typed), place.within("ends", typed)))
        for index, bar in enumerate(table.get("bar", ())):
            with file.reading(*at, "bar", index):
                parts.append(self._bar(scene, bar, place.within("bar", index)))
        for each in assignments(table.get("each_round", {}), file, (*at, "each_round")):
            self.effect(name, "", each, place)
        parts.append(partial(self._choosing, scene, table, place))

    def _begin(self, table: Entry, place: Place) -> None:
        names, (file, at, keep) = self._names, place
        with file.reading(*at, "name"):
            name = checked_name(table["name"], names.system.rules, names.inputs, names.new_inputs, names.to_come)
        cites = headings_in(table.get("cites", ()))
        about = About(names.system.name, name, table.get("text", ""), (file.path, file.line_of(*at)), cites)
        endings: dict[str, object] = {slug(each): as_name(each) for each in table.get("ends", {})}
        self._readings[name] = _Reading(name, names, NewRules(names), cites, (), endings, {}, is_new=True)
        self.scenes[name] = Playable(about, Plan())
        if endings:
            self._readings[name].rules.promise(name, file, at, keep, partial(self._scene_as_a_rule, name, place))

    def plan(self, scene: str, keep: Keep) -> Plan:
        """The part of a scene's plan that comes from one game or house rule, the owner of `keep`."""
        plan = reduce(Plan.extended, (part() for part in self._readings[scene].parts.get(keep, ())), Plan())
        moved = tuple(new for name in plan.sets if (new := self._names.new_inputs.get(name)))
        listed_in = (source for move in plan.moves for source in move.holders.values())
        return plan.extended(Plan(new_inputs=(*moved, *filter(None, map(self._names.new_inputs.get, listed_in)))))

    def written_by(self, keep: Keep) -> list[str]:
        return [name for name, reading in self._readings.items() if keep in reading.parts]

    def is_begun_by(self, scene: str, keep: Keep) -> bool:
        return self._readings[scene].is_new and next(iter(self._readings[scene].parts)) == keep

    def finish(self, name: str, keep: Keep) -> Playable:
        """Give a new scene its plan."""
        if not (scene := self.scenes[name]).as_written().moves:
            plan = self.plan(name, keep).extended(Plan(declared=self._names.inputs))
            file, line = scene.about.location
            if not plan.moves:
                raise Mistake(
                    f"the scene {name} has no move", f'Add a [[move]] with scene = "{name}".', file=file, line=line
                )
            if plan.ends and not plan.turns and plan.sides[1:]:
                advice = f"Add turns = [{', '.join(map(_quoted, plan.sides))}]."
                raise Mistake(f"the scene {name} does not say whose turn comes first", advice, file=file, line=line)
            scene.follow(plan.working_out(self._names.system.worked_out))
        return scene

    def _scene_as_a_rule(self, name: str, place: Place) -> Compiled:
        scene, scope = self.finish(name, place.keep), Scope(self._names)
        plan = scene.as_written()
        inputs = {key: of for key, of in plan.signature.inputs.fields.items() if key not in self._names.new_inputs}
        scope.reached, defaults, line = inputs, plan.signature.defaults, scene.about.location[1]
        call = f"{scope.refer(scene.play)}({', '.join(f'{each}={each}' for each in inputs)})"
        function = scope.function(name, inputs, [(line, f"return {call}")], place.file.path)
        function.__defaults__ = tuple(defaults[each] for each in inputs if each in defaults)
        endings = domain_of(Literal[tuple(self._readings[name].endings.values())])
        rule = rule_of(scene.about, function, Product(inputs), defaults, endings)
        words = f"{headline(name)} is a new scene, with the moves {listed(map(spoken, plan.named))}."
        return Compiled(rule, function, (words,), (), [Asked(scene, line)])

    def _declare(self, scene: _Reading, name: str, table: Entry, place: Place, body: Body) -> Callable[[], AnyRule]:
        """Declare a rule for part of a scene, such as an ending. If the name is taken, a number is added to it."""
        names = self._names
        spellings = (name[:56] + f"_{n}" * (n > 1) for n in itertools.count(1))
        name = next(each for each in spellings if not (names.has_rule(each) or each in names.inputs))
        scene.rules.declare({"cites": scene.cites, **table, "name": name}, *place, body=body)
        return names.to_come[name]

    def _end(self, scene: _Reading, typed: str, formula: Formula, place: Place) -> Callable[[], Plan]:
        def write(scope: Scope) -> tuple[Typed, str]:
            return Typed(Translator(formula, scope).whole(BOOLEANS, typed).code, BOOLEANS), formula.said

        ending = pick(typed, scene.endings, f"the scene {scene.name} can have no ending", "It has no endings.")
        said = f"The {spoken(scene.name)} ends as {show(ending)} when"
        table = {"text": f"Whether the {spoken(scene.name)} has ended as {show(ending)}."}
        rule = self._declare(scene, f"{scene.name}_ends_{checked_name(typed)}", table, place, Body(write, said))
        return lambda: Plan(ends=(End(rule(), ending),))

    def _bar(self, scene: _Reading, table: Entry, place: Place) -> Callable[[], Plan]:
        if not table.get("when") or (table.get("only") and table.get("but")):
            raise Mistake(
                "a bar has a when, and at most one of only and but", "It also gives a reason, as in illegal = …."
            )
        body = Body(lambda _: (Typed("None", NOTHING), "is allowed"), f"In the {spoken(scene.name)}, a move")
        entry = {"text": f"Whether anything bars a move in the {spoken(scene.name)}.", **table}
        rule = self._declare(scene, f"{scene.name}_bar", entry, place, body)

        def moves(key: str) -> tuple[str, ...]:
            with place.file.reading(*place.at, key):
                return tuple(pick(each, scene.moves, f"{scene.name} has no move")().name for each in table.get(key, ()))

        return lambda: Plan(bars=(Bar(rule(), moves("only"), moves("but")),))

    def _choosing(self, scene: _Reading, table: Entry, place: Place) -> Plan:
        wants, tactics = {}, {}
        for who, ending in table.get("wants", {}).items():
            with place.file.reading(*place.at, "wants", who):
                wants[scene.side(who)] = pick(ending, scene.endings, f"the scene {scene.name} has no ending")
        for who, raw in table.get("tactics", {}).items():
            with place.file.reading(*place.at, "tactics", who):
                side, moves = scene.side(who), (each() for each in scene.moves.values())
                own = {move.name: move for move in moves if side in move.by or not move.by}
                tactics[side] = compile_tactic(scene.names, place.formula(raw, "tactics", who), side, own)
        return Plan(wants=wants, tactics=tactics)

    def move(self, table: Entry, place: Place) -> None:
        file, at, keep = place
        with file.reading(*at, "scene"):
            if not table.get("scene") and len(self._readings) != 1:
                raise Mistake(
                    "this move does not say which scene it is in", 'Add scene = "…", and a [[scene]] of that name.'
                )
            scene = pick(table.get("scene") or next(iter(self._readings)), self._readings, "there is no scene")
        with file.reading(*at, "by"):
            typed = [table["by"]] if isinstance(table.get("by"), str) else table.get("by", [])
            if scene.turns[1:] and not typed:
                raise Mistake(
                    "this move does not say who makes it", f"Add by = {listed(map(_quoted, scene.turns), 'or')}."
                )
            known = {slug(show(side)): side for side in scene.named_sides}
            by = tuple(scene.side(each) if scene.turns else known.get(slug(each), as_name(each)) for each in typed)
            scene.named_sides |= dict.fromkeys(by)
        reading = MoveTable(scene.names, table, file, at, by)
        opening = f"{headline(slug(table['name']))} is a new move{f' of the {listed(map(show, by))}' * bool(by)}:"
        name = scene.rules.declare({"cites": scene.cites, **table}, file, at, keep, body=Body(reading.write, opening))
        scene.moves[name] = move = cache(lambda: reading.move(self._names.to_come[name](), by))
        scene.parts[keep].append(lambda: Plan(moves=(move(),)))

    def effect(self, name: str, move: str, setting: Assignment, place: Place, change: Entry | None = None) -> None:
        """One formula of `each_round`, or of `[after]` for this move. `change` is the `[[change]]` that it is in."""
        scene, change = self._readings[name], change or {}
        when = place.formula(change["when"], "when") if change.get("when") is not None else None

        def write(scope: Scope) -> tuple[Typed, str]:
            if move:
                played = scene.moves[move]()
                scope.at_hand |= played.own
                if setting.name in played.own and setting.name not in played.lists:
                    raise Mistake(f"{setting.name} belongs to the move alone, and is no part of the state")
            return assigned(scope, [setting], when), setting.words + (f", when {when.text}" if when else "")

        opening = f"After each {spoken(move)}," if move else f"As each round of the {spoken(name)} starts,"
        rule_name = slug(f"{setting.dotted.replace('.', '_')}_{f'after_{move}' if move else 'each_round'}")
        new: NewInput[object] | None = self._names.new_inputs.get(setting.name)
        table = {
            "text": f"{opening} {setting.words}.",
            "let": change.get("let", {}),
            "unit": new.about.unit if new else "",
        }
        with place.file.reading(*setting.formula.keys):
            checked_name(setting.name)
            rule = self._declare(
                scene,
                rule_name,
                table,
                place if change else place._replace(at=setting.formula.keys),
                Body(write, opening),
            )
        scene.parts[place.keep].append(lambda: Plan(effects=(Effect(setting.name, rule(), move, setting.part),)))


def _quoted(side: object) -> str:
    return f'"{show(side)}"'
