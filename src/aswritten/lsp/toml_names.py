"""The names that a TOML file can use: those of its game as it last built, and those that its own text declares."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aswritten.basics.errors import Location
from aswritten.basics.names import slug
from aswritten.core.rules import AnyRule, Table
from aswritten.core.system import System
from aswritten.formulas.game_names import names_of
from aswritten.formulas.kinds import records_in, value_names
from aswritten.formulas.naming import FUNCTIONS
from aswritten.lsp.toml_places import Place, Word
from aswritten.values.domains import Domain

RULE_KINDS = "rule", "parameter", "table", "ruling", "move", "scene"


class Name(NamedTuple):
    """`kind` is one of `RULE_KINDS`, or says what else it is. `rule` is None for one that has not been built yet."""

    kind: str
    detail: str = ""
    location: Location | None = None
    rule: AnyRule | None = None
    domain: Domain | None = None


def names_in(system: System | None, path: Path, words: Sequence[Word]) -> dict[str, Name]:
    found = _of_the_game(system) if system else {}
    for name, kind, line in _declared_by(words):
        # Locate the name by the editor's text, which may be newer than the loaded game. But if another file defines the
        # name, keep that location.
        known = found.get(name, Name(kind))
        is_elsewhere = known.location and known.location[0].resolve() != path
        if not is_elsewhere and (kind != "value" or known.kind == "value"):
            found[name] = known._replace(location=(path, line))
    return found


def _of_the_game(system: System) -> dict[str, Name]:
    names = names_of(system)
    inputs = names.inputs | {name: new.domain for name, new in names.new_inputs.items()}
    found = {name: Name("input", str(domain), domain=system.widen(domain)) for name, domain in inputs.items()}
    for name, rule in (system.scenes | system.rules).items():
        doc = " ".join(rule.about.doc.partition("\n\n")[0].split())
        kind = "scene" if name in system.scenes else rule.kind
        found.setdefault(name, Name(kind, doc, rule.about.location, rule, names.kind_of(rule)))
    return found | {name: Name("value") for name in value_names(names.every_named_value()) if name not in found}


def _declared_by(words: Sequence[Word]) -> Iterator[tuple[str, str, int]]:
    """The name, kind and line of each declaration, last first, so that the first mention overwrites later ones."""
    for word in reversed(words):
        match word.role == "value", word.under:
            case (False, ("input" | "parameter" | "table" as kind,)) | (True, (kind, "name")):
                yield slug(word.text), kind, word.line
            case (True, ("ladder", _) | ("rule", "gives")) | (False, ("ruling", "readings")):
                yield slug(word.text), "value", word.line
            case True, ("input", _) | ("input", _, "values") if word.is_in_a_list and word.is_quoted:
                yield slug(word.text), "value", word.line


def in_a_formula(names: dict[str, Name], system: System | None, place: Place, path: Path) -> dict[str, Name]:
    """The names that the formula at this place can use, the nearest first."""
    near = {
        slug(word.text): Name("name", f"Under {key}.", (path, word.line))
        for key in ("let", "takes", "picks", "each")
        for word in place.beside(key)
        if word.role == "key"
    }
    if place.word.under[0] == "change":
        changed = next((names.get(slug(word.text.partition(".")[0])) for word in place.beside("rule")), None)
        own = changed or Name("rule")
        near["as_written"] = own._replace(detail="The rule's answer without this change.")
        near["again"] = own._replace(detail="A second roll of as_written.")
        if system and own.rule and not isinstance(own.rule, Table):
            near |= {name: Name("input", str(of), domain=of) for name, of in own.rule.inputs.fields.items()}
            # A [[change]] cannot use the inputs of the game's other rules, unless it changes a scene.
            hidden = names_of(system.as_published).inputs.keys() - {name for name in names if names[name].location}
            names = names if own.kind == "scene" else {name: each for name, each in names.items() if name not in hidden}
    others = names | {name: Name("function") for name in FUNCTIONS if name not in names}
    return near | {name: each for name, each in others.items() if name not in near and name.isidentifier()}


def fields_after(dotted: Sequence[str], names: dict[str, Name]) -> dict[str, Name]:
    """The fields to offer after a prefix such as `hero.`. If its type is unknown, the fields of every record."""
    domain = names.get(dotted[0], Name("")).domain
    for field in dotted[1:]:
        domain = _fields([domain]).get(field) if domain else None
    domains = [domain] if domain else [each.domain for each in names.values() if each.domain]
    return {name: Name("field", str(of), domain=of) for name, of in _fields(domains).items()}


def _fields(domains: Sequence[Domain]) -> dict[str, Domain]:
    records = filter(None, (next(records_in(domain), None) for domain in domains))
    return {name: field for record in records for name, field in record.parts.fields.items()}
