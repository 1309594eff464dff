"""From a feature file to its model, through the official Gherkin parser."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gherkin.errors import CompositeParserException, ParserException
from gherkin.parser import Parser

from aswritten.basics import limits
from aswritten.basics.errors import Mistake, Problem
from aswritten.core.system import System
from aswritten.project.text_files import read_text
from aswritten.scenarios import lint
from aswritten.scenarios.descriptions import keywords, read_description
from aswritten.scenarios.features import Described, Example, Feature, Group, Scenario, Step
from aswritten.scenarios.outlines import check_columns, example_of, placeholders
from aswritten.scenarios.vocabulary import Vocabulary, vocabulary
from aswritten.values.wording import short_digest

Node = Any
_KINDS = {"Context": "given", "Action": "when", "Outcome": "then"}
_ODD_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000\t\v\f]")


class _Parser(Parser):
    """The official parser, made faster.

    The original rebuilds its table of states for each line, and tries matchers that a glance at the line rules out.
    """

    def match_token(self, state: int, token: Any, context: Any) -> int:
        return getattr(self, f"match_token_at_{state}")(token, context)  # type: ignore[no-any-return]

    def match_EOF(self, context: Any, token: Any) -> bool:
        return not token.line and super().match_EOF(context, token)

    def match_StepLine(self, context: Any, token: Any) -> bool:
        return bool(token.line) and not token.line.is_empty() and bool(context.token_matcher.match_StepLine(token))

    def match_ExamplesLine(self, context: Any, token: Any) -> bool:
        return _has_a_colon(token) and bool(context.token_matcher.match_ExamplesLine(token))

    def match_ScenarioLine(self, context: Any, token: Any) -> bool:
        return _has_a_colon(token) and bool(context.token_matcher.match_ScenarioLine(token))

    def match_RuleLine(self, context: Any, token: Any) -> bool:
        return _has_a_colon(token) and bool(context.token_matcher.match_RuleLine(token))

    def match_TableRow(self, context: Any, token: Any) -> bool:
        return bool(token.line) and token.line.startswith("|") and super().match_TableRow(context, token)

    def match_DocStringSeparator(self, context: Any, token: Any) -> bool:
        opens = bool(token.line) and token.line.startswith(('"""', "```"))
        return opens and super().match_DocStringSeparator(context, token)

    def match_TagLine(self, context: Any, token: Any) -> bool:
        return bool(token.line) and token.line.startswith("@") and super().match_TagLine(context, token)

    def start_rule(self, context: Any, rule_type: str) -> None:
        self.ast_builder.start_rule(rule_type)

    def build(self, context: Any, token: Any) -> None:
        self.ast_builder.build(token)


def _has_a_colon(token: Any) -> bool:
    return bool(token.line) and ":" in token.line.get_line_text()


def read_feature(path: Path, system: System, house_rule: str = "", *, text: str | None = None) -> Feature:
    """Never raises: whatever is wrong is among the feature's problems. Given `text`, the file is not opened."""
    feature = Feature(path.stem, 1, path=path, system=system.ref, house_rule=house_rule)
    try:
        text = read_text(path) if text is None else text
        feature.fingerprint = short_digest(repr((path, text)))
        text = _ODD_SPACE.sub(" ", re.sub("[\u200b\ufeff]", "", text))
        node = _Parser().parse(text).get("feature")
        if node is None:
            raise Mistake("this file has no feature in it", "Start it with `Feature:` and a title.")
        _Reader(feature, vocabulary(system), text.split("\n"), node["language"]).read(node)
    except Mistake as mistake:
        feature.problems.append(mistake.at(path))
    except (CompositeParserException, ParserException) as error:
        faults = error.errors if isinstance(error, CompositeParserException) else [error]
        # Until the Feature line is mended, every later line looks wrong too.
        faults = faults[:1] if "#FeatureLine" in str(faults[0]) else faults
        feature.problems += [lint.unreadable(path, text or "", fault) for fault in faults]
    return feature


class _Reader:
    def __init__(self, feature: Feature, known: Vocabulary, lines: list[str], language: str) -> None:
        self.feature, self.known, self.lines, self.language = feature, known, lines, language
        self.rows = 0

    def problem(self, line: int, message: str, advice: str) -> Problem:
        return Problem(self.feature.path, line, message, advice)

    def read(self, node: Node) -> None:
        feature = self.feature
        feature.language = self.language
        feature.problems += self.describe(feature, node)
        ungrouped = Group("", feature.line)
        background, faults = self.read_scenarios(ungrouped, node, (), [])
        if ungrouped.scenarios:
            feature.groups.append(ungrouped)
        for child in node["children"]:
            if rule := child.get("rule"):
                feature.groups.append(group := Group("", 0))
                feature.problems += self.describe(group, rule)
                self.read_scenarios(group, rule, background, faults)
        lint.check_structure(feature, self.known)

    def describe(self, described: Described, node: Node) -> list[Problem]:
        described.name, described.line = " ".join(node["name"].split()), _line(node)
        described.tags = _tags(node)
        if not node["description"]:
            return []
        return read_description(described, self.description_lines(node), self.feature, self.known, self.language)

    def description_lines(self, node: Node) -> Iterator[tuple[int, str]]:
        """The parser keeps no line numbers for a description, and drops the comments inside it."""
        number = _line(node)
        for wanted in node["description"].split("\n"):
            while wanted.strip() and self.lines[number].strip() != wanted.strip():
                number += 1
            number += bool(wanted.strip())
            yield number, wanted.strip()

    def check_description(self, node: Node) -> list[Problem]:
        """A Background or Examples has a description too. Nothing shows it, but a misspelt step could land there."""
        problems = self.describe(description := Described("", 0), node)
        advice = "Move it under a Feature, Rule or Scenario line."
        return problems + [
            self.problem(quote.line, "a quote here would not be checked", advice) for quote in description.quotes
        ]

    def read_scenarios(
        self, group: Group, node: Node, background: tuple[Step, ...], faults: list[Problem]
    ) -> tuple[tuple[Step, ...], list[Problem]]:
        for child in node["children"]:
            if shared := child.get("background"):
                faults = faults + self.check_description(shared)
                background += self.steps(shared, faults, in_background=True)
            elif "scenario" in child:
                scenario = Scenario("", 0, problems=[*faults])
                scenario.problems += self.describe(scenario, child["scenario"])
                scenario.steps = background + self.steps(child["scenario"], scenario.problems)
                self.read_examples(group, scenario, child["scenario"])
                group.scenarios.append(scenario)
        return background, faults

    def steps(self, node: Node, problems: list[Problem], *, in_background: bool = False) -> tuple[Step, ...]:
        steps, kind = [], ""
        for step in node["steps"]:
            line, keyword = _line(step), step["keywordType"]
            kind = kind if keyword == "Conjunction" else _KINDS.get(keyword, "")
            table = tuple(self.cells(row, problems) for row in step["dataTable"]["rows"]) if "dataTable" in step else ()
            if "docString" in step:
                problems.append(self.problem(line, "no step reads the text block under this one", "Remove the block."))
            steps.append(Step(line, step["keyword"].strip(), kind, step["text"], table, in_background))
        return tuple(steps)

    def read_examples(self, group: Group, scenario: Scenario, node: Node) -> None:
        tags = self.feature.tags | group.tags | scenario.tags
        as_written = Example(self.feature, group, scenario, scenario.name, scenario.line, tags, scenario.steps)
        if not node["examples"]:
            # In a plain Scenario, brackets inside quotation marks are just text.
            is_outline = node["keyword"] in keywords(self.language, ("scenarioOutline",))
            names = placeholders(scenario, in_quotes=is_outline)
            unfilled = {f"nothing fills <{name}>": line for name, line in names.items()}
            if is_outline and not unfilled:
                unfilled = {"this outline has no Examples": scenario.line}
            advice = "Add an Examples table, or make it a plain Scenario with its values written in."
            advice += "" if is_outline else " If the brackets are part of some text, put it in quotation marks."
            scenario.problems += [self.problem(line, message, advice) for message, line in unfilled.items()]
        for table in node["examples"]:
            scenario.problems += self.check_description(table)
            if not table["tableBody"]:
                advice = "Add a row of column names, and under it a row of values."
                scenario.problems.append(self.problem(_line(table), "these Examples have no rows", advice))
                continue
            self.rows += len(table["tableBody"])
            if self.rows > limits.EXAMPLE_ROWS:
                message = f"this file is past the limit of {limits.EXAMPLE_ROWS:,} example rows"
                raise Mistake(message, "Split it up.", line=_line(table))
            columns, table_tags = self.cells(table["tableHeader"], scenario.problems), tags | _tags(table)
            scenario.problems += check_columns(scenario, columns, self.feature.path, _line(table["tableHeader"]))
            for row in table["tableBody"]:
                cells = dict(zip(columns, self.cells(row, scenario.problems), strict=True))
                scenario.examples.append(example_of(as_written, cells, _line(row), table_tags))
        if not scenario.examples:
            scenario.examples.append(as_written)

    def cells(self, row: Node, problems: list[Problem]) -> tuple[str, ...]:
        dropped = self.lines[_line(row) - 1].rpartition("|")[2].strip()
        if dropped and not dropped.startswith("#"):
            problems.append(self.problem(_line(row), f'"{dropped}" is outside the table', "End the row with |."))
        return tuple(cell["value"] for cell in row["cells"])


def _line(node: Node) -> int:
    return int(node["location"]["line"])


def _tags(node: Node) -> frozenset[str]:
    return frozenset(tag["name"][1:].lower() for tag in node.get("tags", ()))


def read_features(files: Mapping[Path, System]) -> list[Feature]:
    return [read_feature(path, system) for path, system in files.items()]
