"""`[[rule]]`: a rule that is only a formula. Its inputs are those that the formula reaches."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from aswritten.basics import limits
from aswritten.basics.errors import Mistake
from aswritten.basics.names import headline, listed, spoken
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.replacements import Asked
from aswritten.core.rules import About, AnyRule, Rule
from aswritten.core.ruleset import AnyFunction
from aswritten.core.system import Probe
from aswritten.formulas import running
from aswritten.formulas.declarations import LIST_KEYS, Variable, checked_name, long_form, read_variable, values_in
from aswritten.formulas.kinds import VERDICT, WHOLE, annotation_of, joined, type_of
from aswritten.formulas.naming import VERDICTS
from aswritten.formulas.scope import Names, Scope, Typed
from aswritten.formulas.syntax import Formula
from aswritten.formulas.translating import Translator
from aswritten.values.annotations import BOOLEANS, Signature, domain_of
from aswritten.values.domains import Domain, Product, taking_names

Entry = Mapping[str, Any]
# Where something stands in a TOML file, such as ("rule", 2).
Keys = tuple[object, ...]


class Compiled(NamedTuple):
    rule: AnyRule
    function: AnyFunction
    sentences: tuple[str, ...]
    probes: tuple[Probe, ...]
    calls: Sequence[Asked]
    steps: int = 0


class Body(NamedTuple):
    """Stands in for the `is` formula of a move or other part of a scene. `write` gives its code and its words."""

    write: Callable[[Scope], tuple[Typed, str]]
    opening: str


class Condition(NamedTuple):
    when: Formula
    lets: Mapping[str, Formula]


def rule_of(
    about: About, function: AnyFunction, inputs: Product, defaults: Mapping[str, object], result: Domain
) -> AnyRule:
    rule = Rule(about, function, Signature(inputs, dict(defaults), {"return": annotation_of(result)}))
    rule.result = WHOLE if result is VERDICT else taking_names(result, by_name=False)
    return rule


def returning(scope: Scope, found: Typed, result: Domain) -> str:
    """The code that returns a result. Where a fraction is possible, whole numbers become fractions too."""
    return f"{scope.refer(Fraction)}({found.code})" if type_of(result) is Fraction else found.code


def verdict_in(table: Entry, scope: Scope) -> tuple[str, str] | None:
    """The code for a table's `illegal`, `gm` or `unspecified`, and its words."""
    for kind in (kind for kind in VERDICTS if table.get(kind) is not None):
        if not (reason := " ".join(table[kind].split())):
            raise Mistake(f"{kind} needs a reason", f'Write {kind} = "the reason, for the players".')
        words = f"is {'up to the GM' if kind == 'gm' else kind} ({reason})"
        return f"{scope.refer(running.verdict)}({scope.refer(kind)}, {scope.refer(reason)})", words
    return None


def read_lets(table: Entry, file: TomlFile, at: Keys, scope: Scope) -> dict[str, Formula]:
    lets: dict[str, Formula] = {}
    names = scope.names
    for typed, raw in table.get("let", {}).items():
        with file.reading(*at, "let", typed):
            # A new rule's `let` may share a name with one of the game's inputs. The rule then does not take that input.
            inputs = scope.inputs if scope.changing else scope.own
            name = checked_name(typed, lets, inputs, names.system.rules, names.new_inputs, names.to_come)
            lets[name] = Formula.at(file, raw, *at, "let", typed)
    return lets


def words_for_lets(scope: Scope) -> str:
    """The ", where x is …" that describes the lets. Raises for an unused one, so translate the formulas first."""
    for name, formula in scope.lets.items():
        if formula not in scope.kept:
            raise formula.mistake(0, len(formula.text), f"nothing uses {name}", "Use it, or take it out of let.")
    said = listed(f"{spoken(name)} is {formula.said}" for name, formula in scope.lets.items())
    return f", where {said}" if said else ""


def refuse_a_second_roll(when: Formula, subject: str) -> NoReturn:
    when.respell("the when makes a separate roll", becomes="let")
    advice = (
        "For one roll, name it with let = { rolled = '…' }, and write both the when and the answer from rolled.\n"
        "For a separate roll, name just that one under let, and use its name in the when."
    )
    raise when.mistake(0, len(when.text), f"this when rolls dice, and {subject} rolls its own", advice)


def condition_probe(name: str, conditions: Sequence[Condition], scope: Scope) -> Probe:
    """A rule that is true where the last condition holds and no earlier one does, to find a `when` never used."""
    codes = []
    for when, scope.lets in conditions:
        codes.append(Translator(when, scope).whole(BOOLEANS, "when").code)
    code, formula = " and ".join([*(f"not {each}" for each in codes[:-1]), codes[-1]]), conditions[-1].when
    if "as_written" in scope.kept or "again" in scope.kept:
        scope.reached |= scope.inputs
    function = scope.function(name, scope.reached, [(formula.line, f"return {code}")], formula.file.path)
    about = About(scope.names.system.name, name, "", (formula.file.path, formula.line))
    return Probe(rule_of(about, function, Product(scope.reached), {}, BOOLEANS), is_a_condition=True)


class NewRules:
    """Compiles each [[rule]] when it is first needed, so that rules may name one another in any order."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._under_way: list[str] = []

    def declare(
        self,
        table: Entry,
        file: TomlFile,
        at: Keys,
        keep: Callable[[Compiled], AnyRule],
        kind: Domain | None = None,
        body: Body | None = None,
    ) -> str:
        """`keep` is given the rule once it is compiled, and gives the one for other formulas to call.

        `kind` is what it must give, where the table has no `gives`.
        """
        names = self._names
        with file.reading(*at, "name"):
            name = checked_name(table["name"], names.system.rules, names.inputs, names.new_inputs, names.to_come)
        with file.reading(*at, "gives"):
            gives = table.get("gives") and domain_of(
                values_in(long_form(table["gives"], "values", LIST_KEYS), names.types), ranges=False
            )
        names.other_kinds += [gives] if gives else []

        self.promise(name, file, at, keep, lambda: self._compile(name, table, gives or kind, file, at, body))
        return name

    def promise(
        self, name: str, file: TomlFile, at: Keys, keep: Callable[[Compiled], AnyRule], make: Callable[[], Compiled]
    ) -> None:
        names, done = self._names, list[AnyRule | Mistake]()

        def compiled() -> AnyRule:
            if not done:
                self._refuse_a_loop(name, file, at)
                self._under_way.append(name)
                try:
                    done.append(rule := keep(new := make()))
                    names.added[rule], rule.rolls_named = new.function, new.rule.rolls_named
                except Mistake as mistake:
                    mistake.problem = mistake.at(file.path, file.line_of(*at))
                    done.append(mistake)
                finally:
                    self._under_way.pop()
            if isinstance(done[0], Mistake):
                raise done[0]
            return done[0]

        names.to_come[name] = compiled

    def _refuse_a_loop(self, name: str, file: TomlFile, at: Keys) -> None:
        line = file.line_of(*at, "is")
        if name in self._under_way:
            raise loop_of(self._under_way[self._under_way.index(name) :], file.path, line)
        if len(self._under_way) >= limits.FORMULA_DEPTH:
            message = f"this is past the limit of {limits.FORMULA_DEPTH} rules that each need the next"
            raise Mistake(message, "Put some of them together.", file=file.path, line=line)

    def _compile(
        self, name: str, table: Entry, gives: Domain | None, file: TomlFile, at: Keys, body: Body | None
    ) -> Compiled:
        takes, line = self._takes(table, file, at), file.line_of(*at)
        # For a move, `body.write` adds the move's own inputs to `own`.
        own = {name: variable.domain for name, variable in takes.items()}
        scope = Scope(self._names, result=gives, own=own, reached=dict(own))
        scope.defaults = {name: value for name, variable in takes.items() for value in variable.default}
        scope.lets = read_lets(table, file, at, scope)
        formula, when = (table.get(k) is not None and Formula.at(file, table[k], *at, k) for k in ("is", "when"))
        verdict = verdict_in(table, scope)
        if (
            bool((formula or body) and verdict) != bool(when)
            or not (formula or body or verdict)
            or sum(table.get(k) is not None for k in VERDICTS) > 1
        ):
            advice = 'Give it is = "a formula". An exception is a when, with one of illegal, gm or unspecified.'
            if body:
                raise Mistake(
                    "a when goes with one of illegal, gm or unspecified", 'Write both, as in illegal = "why".'
                )
            raise Mistake(f"the rule {name} does not say what it is in every situation", advice)
        if body:
            found, words = body.write(scope)
        elif formula:
            found, words = Translator(formula, scope).whole(gives, name), f"is {formula.said}"
        else:
            found, words = (Typed(verdict[0], VERDICT), verdict[1]) if verdict else (Typed("", VERDICT), "")
        result = gives or joined([found.kind]) if found.kind is not VERDICT or gives else VERDICT
        lines = [(formula.line if formula else line, f"return {returning(scope, found, result)}")]
        probes = []
        if when and verdict:
            unnamed, rolls = scope.rolls.unnamed, scope.rolls.made or any(k and k.rolls for k in scope.kept.values())
            lines.insert(0, (when.line, f"if {Translator(when, scope).whole(BOOLEANS, 'when').code}: {verdict[0]}"))
            if rolls and scope.rolls.unnamed > unnamed:
                refuse_a_second_roll(when, name)
            words += f", but {verdict[1]} when {when.said}"
            probes.append(
                condition_probe(
                    name,
                    [Condition(when, scope.lets)],
                    Scope(self._names, own=own, at_hand=scope.at_hand, reached=dict(own)),
                )
            )
        scope.rolls.refuse_twice()
        words += words_for_lets(scope)
        declared = [*own, *self._names.inputs, *scope.reached]
        order = sorted(scope.reached, key=lambda each: (each in scope.defaults, declared.index(each)))
        function = scope.function(name, order, lines, file.path)
        function.__defaults__ = tuple(scope.defaults[each] for each in order if each in scope.defaults)
        cites = table.get("cites") or ()
        about = About(
            self._names.system.name,
            name,
            table.get("text", ""),
            (file.path, line),
            (cites,) if isinstance(cites, str) else tuple(cites),
            None,
            table.get("unit", ""),
        )
        rule = rule_of(about, function, Product({each: scope.reached[each] for each in order}), scope.defaults, result)
        rule.rolls_named = scope.rolls.reached
        probes += [Probe(rule, is_a_condition=False)] if scope.can_fail else []
        return Compiled(
            rule,
            function,
            (f"{body.opening if body else f'{headline(name)}, a new rule,'} {words}.",),
            tuple(probes),
            scope.calls,
            scope.steps,
        )

    def _takes(self, table: Entry, file: TomlFile, at: Keys) -> dict[str, Variable]:
        names, takes = self._names, dict[str, Variable]()
        for typed, raw in table.get("takes", {}).items():
            with file.reading(*at, "takes", typed):
                name = checked_name(typed, takes, names.system.rules, names.new_inputs, names.to_come)
                takes[name] = read_variable(raw, name, names.types)
                names.other_kinds.append(takes[name].domain)
        return takes


def loop_of(names: Sequence[str], file: Path, line: int) -> Mistake:
    message = f"{listed(names)} need each other" if names[1:] else f"{names[0]} needs itself"
    advice = f"{' needs '.join([*names, names[0]])}, so none of them can be worked out. Take one of those out."
    return Mistake(message, advice if names[1:] else "A formula cannot repeat.", file=file, line=line)
