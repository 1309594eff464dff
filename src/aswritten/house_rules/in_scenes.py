"""What house rules add to scenes: moves, effects after a move or in each round, and whole scenes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from aswritten.basics.errors import Mistake
from aswritten.basics.names import listed, slug
from aswritten.core.additions import asking, inputs_reached
from aswritten.core.rules import About, AnyRule, SceneInput
from aswritten.formulas.kinds import declared
from aswritten.formulas.moves import Assignment, assignments
from aswritten.formulas.new_rules import Entry
from aswritten.formulas.scenes import SceneReader
from aswritten.formulas.scope import Names
from aswritten.house_rules.draft import Draft
from aswritten.inspection.mentions import mentions
from aswritten.scenes.plans import Plan
from aswritten.scenes.scene import Playable, Scene
from aswritten.values.domains import Domain

_BESIDE_EACH_ROUND = {"rule", "each_round", "when", "let"}


def scene_counted_by(reader: SceneReader, names: Names, change: Entry) -> str:
    """The scene that a `[[change]]` with `each_round` adds to, if its rule is a scene or plays one."""
    name = slug(change["rule"])
    if not change.get("each_round") or change.keys() - _BESIDE_EACH_ROUND:
        return ""
    used = mentions(rule.as_written) if (rule := names.system.rules.get(name)) else frozenset()
    return name if name in reader else next((key for key, scene in reader.scenes.items() if scene in used), "")


def read_scenes(reader: SceneReader, names: Names, drafts: Sequence[Draft]) -> None:
    """All scenes come first and then all moves, since one house rule may name another's."""
    for section, read in (("scene", reader.scene), ("move", reader.move)):
        for draft, index, table in [(each, *entry) for each in drafts for entry in each.entries(section)]:
            with draft.reading(section, index):
                read(table, draft.place(section, index))
    for draft in drafts:
        counted = _read_each_round(reader, names, draft)
        for typed, table in draft.entries("after"):
            with draft.reading("after", typed):
                for move in reader.moves_meant_by(typed):
                    scene = reader.moves[move]
                    # Format 1 applied each_round only to odds and [after] only to stories, so a file may have both for
                    # one count. Both apply everywhere in format 2, which would count twice.
                    may_be_older = isinstance(reader.scenes[scene], Scene) and (draft.file.format or 1) < 2
                    for setting in assignments(table, draft.file, ("after", typed)):
                        if may_be_older and (scene, setting.dotted) in counted:
                            refuse_a_double_count(setting, "If you mean both, put format = 2 at the top of the file.")
                        reader.effect(scene, move, setting, draft.place("after", typed))


def refuse_a_double_count(setting: Assignment, or_else: str) -> None:
    formula = setting.formula
    formula.respell(f"each_round alone counts {setting.name}, and [after] no longer does", becomes="nothing")
    message = f"{setting.name} is counted both by each_round and under [after]"
    raise formula.mistake(
        0, len(formula.text), message, f"To keep the odds that it had, run `aswritten upgrade`.\n{or_else}"
    )


def _read_each_round(reader: SceneReader, names: Names, draft: Draft) -> dict[tuple[str, str], Any]:
    """Add each `each_round` change to its scene. A formula repeated for several rules of one scene counts once."""
    counted: dict[tuple[str, str], Any] = {}
    for index, table in draft.entries("change"):
        with draft.reading("change", index):
            scene = scene_counted_by(reader, names, table)
            for setting in (
                assignments(table["each_round"], draft.file, ("change", index, "each_round")) if scene else ()
            ):
                spelt = setting.formula.tidied.replace(" ", ""), table.get("when")
                if spelt not in counted.setdefault((scene, setting.dotted), []):
                    if counted[scene, setting.dotted] and not table.get("when"):
                        raise Mistake(f"{setting.dotted} is counted twice in the scene {scene}", "Keep one.")
                    counted[scene, setting.dotted].append(spelt)
                    reader.effect(scene, "", setting, draft.place("change", index), table)
    return counted


def seeing_the_scene(reader: SceneReader, names: Names, rule: AnyRule) -> Names:
    """The names for a change to this rule. If it is a move, they include all of its scene's inputs."""
    if not (name := reader.moves.get(rule.name)):
        return names
    scene = reader.scenes[name]
    signature = scene.as_written().signature
    seen = {
        key: _scene_input(scene, key, domain, signature.defaults.get(key, domain.nth(0)))
        for key, domain in signature.inputs.fields.items()
        if key not in rule.inputs.fields
    }
    return replace(names, new_inputs=names.new_inputs | seen)


@cache
def _scene_input(scene: Playable, name: str, domain: Domain, usual: object) -> SceneInput[Any]:
    return SceneInput(About(scene.ref.system, name, "", scene.about.location), usual, declared(domain))


def finish_scenes(reader: SceneReader, names: Names, drafts: Sequence[Draft]) -> None:
    """Gather what each house rule adds to each scene. Call this once all else in them is read."""
    for draft in drafts:
        for name in reader.written_by(draft.keep):
            with draft.reading("scene"):
                if reader.is_begun_by(name, draft.keep):
                    draft.scenes.append(reader.finish(name, draft.keep))
                else:
                    draft.added_to_scenes[reader.scenes[name]] = reader.plan(name, draft.keep)
    replacements = [each for draft in drafts for each in (*draft.replacements, *draft.extensions)]
    for draft, scene in ((draft, scene) for draft in drafts for scene in reader.scenes.values()):
        more = draft.added_to_scenes.get(scene, Plan())
        seen = [new for new in draft.seen if new.about.location == scene.about.location]
        following = inputs_reached(scene, [new for new in draft.inputs if new.name in draft.worked_out], replacements)
        sources = {new.name: draft.worked_out[new.name] for new in following}
        asked = {
            n: [asking(names.system, r, inputs_reached(r, names.new_inputs.values(), replacements))]
            for n, r in sources.items()
        }
        if seen or following or scene in draft.added_to_scenes:
            whole = scene.as_written().extended(more).working_out(names.system.worked_out)
            behind = {name: rules for name, rules in names.system.worked_out.items() if sources}
            more = more.extended(
                Plan(new_inputs=(*seen, *following), worked_out={**behind, **whole.worked_out, **asked})
            )
            draft.added_to_scenes[scene] = more
            with draft.reading("move"):
                _refuse_what_the_scene_lacks(names, scene, whole, more)


def _refuse_what_the_scene_lacks(names: Names, scene: Playable, whole: Plan, more: Plan) -> None:
    """Refuse an addition that needs an input which is neither the scene's nor under `[input]`: nothing gives it."""
    own = scene.as_written().signature.inputs.fields
    lacking = whole.signature.inputs.fields.keys() - own.keys() - names.new_inputs.keys()
    for rule, _ in more.parts if whole.ends else ():
        if used := sorted(lacking & rule.inputs.fields.keys()):
            file, line = rule.about.location
            advice = f"It has {listed(own)}. Use those, or bring in another name under [input]."
            raise Mistake(
                f"this needs the {used[0]}, which the scene {scene.name} does not have", advice, file=file, line=line
            )
