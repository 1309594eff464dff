"""`[[phrase]]`, in a game or a house rule."""

from collections.abc import Container

from aswritten.basics.errors import Mistake
from aswritten.basics.names import pick, slug
from aswritten.basics.toml_lines import TomlFile
from aswritten.core.rules import AnyRule, Table
from aswritten.core.system import Phrase
from aswritten.formulas.new_rules import Entry
from aswritten.formulas.scope import Names


def read_phrase(names: Names, moves: Container[str], table: Entry, file: TomlFile, index: int) -> Phrase:
    keywords = [keyword for keyword in ("given", "when", "then") if table.get(keyword)]
    if len(keywords) != 1 or (keywords == ["given"]) == bool(table.get("rule")):
        raise Mistake("a phrase is one given, when or then", "A when or a then also names its rule.")
    (keyword,), inputs = keywords, {**names.every_input(), **names.new_inputs}
    fixed = {slug(name): raw for name, raw in table.get("with", {}).items()}
    fixed |= {"answer": table["answer"]} if keyword == "then" and "answer" in table else {}
    subject: AnyRule | str | None = None
    into = ""
    if keyword == "then" and slug(table["rule"].partition(".")[0]) in inputs:
        subject = ".".join(map(slug, table["rule"].split(".")))
    elif keyword != "given":
        subject = rule = rule_named(names, table["rule"])
        if keyword == "when" and rule.name not in moves:
            pick(into := slug(table.get("into") or next(iter(rule.inputs.fields), "")), inputs, "there is no input")
        elif table.get("into") and keyword == "when":
            raise Mistake(f"{rule.name} is a move, and says itself what it sets", "Remove into.")
    return Phrase(keyword, table[keyword], fixed, (file.path, file.line_of("phrase", index, keyword)), subject, into)


def rule_named(names: Names, typed: str) -> AnyRule:
    system = names.system
    advice = f"`aswritten list {system.name} --all` shows them all."
    pick(typed, dict.fromkeys([*system.rules, *names.to_come]), f"{system.name} has no rule", advice)
    rule = names.rule(slug(typed))
    assert rule
    return rule.lookup if isinstance(rule, Table) else rule
