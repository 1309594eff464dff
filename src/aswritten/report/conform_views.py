"""What `conform` found: for the terminal, as JSON, as JUnit XML and as GitHub's annotations."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rich.text import Text

from aswritten.basics.errors import Problem
from aswritten.basics.markdown import printable
from aswritten.basics.names import counted, headline, listed, spoken
from aswritten.conformance.results import Conformance, Mismatch, RuleResult
from aswritten.report import for_ci
from aswritten.report.as_json import Json, quote
from aswritten.report.console import as_plain_text, line, origin_note, quote_line
from aswritten.report.paths import shown_path
from aswritten.search.cases import CUT_SHORT
from aswritten.values.verdicts import NoValue
from aswritten.values.wording import plain, show

_FINDINGS_SHOWN, _QUOTES_SHOWN, _POOLS_SHOWN = 10, 2, 4
_SET_ASIDE = {
    "gm": "left to the GM",
    "unspecified": "unspecified",
    "unfinished": "too long to follow",
    "never_ends": "without an end",
}


def _verdict(found: Conformance) -> str:
    against = found.system.title + (f" with {counted(len(found.house_rules), 'house rule')}" * bool(found.house_rules))
    checked = [rule for rule in found.rules if rule.compared]
    rules = f"for {counted(len(checked), 'rule')}"
    answers = f"{counted(found.compared, 'answer')}, {rules}"
    if not found.compared:
        return f"Nothing was {'compared' if found.command else 'exported'}, so the check failed."
    if found.mismatched:
        return f"The check failed: the program differs from {against} in {found.mismatched:,} of {answers}."
    if in_part := [spoken(rule.rule.name) for rule in found.unchecked if rule.compared]:
        return f"The check failed: the program declined some of {listed(in_part)}, so that was not checked."
    if found.unchecked:
        names = listed(spoken(rule.rule.name) for rule in found.unchecked)
        return f"The check failed: nothing of {names} was {'compared' if found.command else 'exported'}."
    if not found.command:
        return f"Wrote {counted(found.compared, 'answer')} of {against}, {rules}, to {shown_path(found.exported)}."
    sampled = sum(rule.was_sampled for rule in checked)
    caveat = f" For {sampled:,} of them, that is a sample and no proof." if sampled else ""
    caveat = " That is a sample, and no proof." if sampled == len(checked) else caveat
    if declined := sum(rule.unsupported for rule in checked):
        caveat += f" It declined {declined:,} more, which were not checked."
    return f"The program agrees with {against} in {answers}.{caveat}"


def _some(names: Sequence[str], most: int) -> str:
    left = len(names) - len(names[:most])
    return listed([*names[:most], f"{left:,} more"] if left else names)


def _extent(rule: RuleResult) -> str:
    """What was tried, and what was not."""
    if rule.method == "sampled":
        words = f"Tried a sample of {counted(rule.cases, 'case')}, the edges and the scenarios' own among them"
    else:
        words = "Tried its one case" if rule.cases == 1 else f"Tried all {rule.cases:,} cases"
    falls = [f"outcome of {_some(rule.rolled, _POOLS_SHOWN)}"] * bool(rule.rolled) + ["choice"] * rule.has_choices
    if rule.plays_sampled:
        words += f", with only a sample of the plays of {_some(rule.rolled, _POOLS_SHOWN) or 'its choices'}"
    elif falls:
        words += ", with " + listed(f"every {each}" for each in falls)
    words += f", {CUT_SHORT}." if rule.cut else "."
    if rule.has_choices:
        words += " The program is told each choice, so best play is not compared."
    if rule.set_aside:
        words += f" Set aside: {listed(f'{n:,} {_SET_ASIDE[kind]}' for kind, n in rule.set_aside.items())}."
    return words + (f" The program does not support {rule.unsupported:,} more." if rule.unsupported else "")


def _outcome(found: Conformance, rule: RuleResult) -> tuple[str, str]:
    answers = counted(rule.compared, "answer")
    if not rule.compared:
        return "not supported" if rule.unsupported else "the book settles nothing", "yellow"
    if not found.command:
        return answers, ""
    if rule.mismatches:
        return f"differs in {len(rule.mismatches):,} of {answers}", "bold red"
    strength = "proved" if rule.tried_everything else "in part" if rule.unsupported else "sampled"
    return f"agrees in {answers}, {strength}", "yellow" if rule.unsupported else "green"


def _explanations(rule: RuleResult) -> Iterator[str]:
    if rule.pattern:
        yield rule.pattern
    if other := rule.other_readings:
        readings = listed(f'"{show(reading)}" of the ruling {name}' for name, reading in other.readings.items())
        share = (
            "every mismatch" if other.explained == len(rule.mismatches) else f"{other.explained:,} of the mismatches"
        )
        yield f"The program agrees with the reading {readings}, which explains {share}."
        settings = listed(f'{name} = "{plain(reading)}"' for name, reading in other.readings.items())
        yield f"If that is meant, put {settings} under [set] in a house rule."
    if rule.grounds.changed_by:
        bare = " The program follows the book as written: add --as-written if that is meant."
        yield f"These answers are worked out with {listed(rule.grounds.changed_by)}.{bare * rule.follows_the_bare_book}"


def _grounds_lines(rule: RuleResult, *, verbose: bool = False) -> Iterator[Text]:
    yield from (line("  ", words) for words in _explanations(rule))
    for result in rule.grounds.quotes[: None if verbose else _QUOTES_SHOWN]:
        yield quote_line("  ", result.quote, result)
    for origin, name in rule.grounds.origins.items():
        yield line("  ", (f"{headline(name)}. {origin_note(origin)}", "dim"))


def _mismatch_lines(rule: RuleResult, *, verbose: bool) -> Iterator[Text]:
    shown = rule.findings[: None if verbose else _FINDINGS_SHOWN]
    yield from (line("  • ", finding.words) for finding in shown)
    if more := len(rule.findings) - len(shown):
        yield line("  ", (f"--verbose lists {more:,} more.", "dim"))
    yield from _grounds_lines(rule, verbose=verbose)


def text_lines(found: Conformance, *, verbose: bool) -> Iterator[Text]:
    yield line((_verdict(found), "bold green" if found.ok else "bold red"))
    told = [rule for rule in found.rules if found.named or rule.compared]
    for rule in sorted(told, key=lambda rule: not rule.mismatches):
        yield line()
        yield line((f"{headline(rule.rule.name)}: ", "bold"), _outcome(found, rule))
        yield from _mismatch_lines(rule, verbose=verbose)
        if not rule.is_unsupported:
            yield line("  ", (_extent(rule), "dim"))
    rest = [rule for rule in found.rules if not (found.named or rule.compared)]
    for title, unsupported in (("Not supported by the program", True), ("Not settled by the book", False)):
        if names := [rule.rule.name for rule in rest if rule.is_unsupported == unsupported]:
            yield line()
            yield line((f"{title} ({len(names):,}): ", "bold"), listed(names), ".")
    if found.command and found.exported:
        yield line()
        yield line(f"The requests and their answers are in {shown_path(found.exported)}.")


def _mismatch(rule: RuleResult, mismatch: Mismatch) -> Json:
    request = {"rule": rule.rule.name, "inputs": plain(mismatch.inputs), "dice": plain(mismatch.dice)}
    request |= {"choices": plain(mismatch.choices)} if mismatch.choices else {}
    got = plain(mismatch.got) if isinstance(mismatch.got, NoValue) else mismatch.got
    return request | {"expected": plain(mismatch.expected), "got": got}


def _rule(rule: RuleResult) -> Json:
    return {
        "rule": rule.rule.name,
        "method": "exhaustive" if rule.tried_everything else "sampled",
        "cases": rule.cases,
        "plays_sampled": rule.plays_sampled,
        "rolls": rule.rolled,
        "cut": rule.cut,
        "compared": rule.compared,
        "mismatched": len(rule.mismatches),
        "unsupported": rule.unsupported,
        "set_aside": rule.set_aside,
        "findings": plain(rule.findings),
        "other_readings": plain(rule.other_readings),
        "changed_by": rule.grounds.changed_by,
        "quotes": [quote(result.quote, result) for result in rule.grounds.quotes],
        "origins": [{"rule": name} | plain(origin) for origin, name in rule.grounds.origins.items()],
    }


def as_json(found: Conformance) -> Json:
    body = {
        "ok": found.ok,
        "system": found.system.name,
        "house_rules": found.house_rules,
        "compared": found.compared if found.command else 0,
        "set_aside": sum(sum(rule.set_aside.values()) for rule in found.rules),
        "unsupported": [rule.rule.name for rule in found.rules if rule.is_unsupported],
        "mismatches": [_mismatch(rule, each) for rule in found.rules for each in rule.mismatches],
        "rules": [_rule(rule) for rule in found.rules if not rule.is_unsupported],
    }
    return body | {"written": [shown_path(found.exported)] if found.exported and found.compared else []}


def _script(found: Conformance) -> Path | None:
    """The file to attach faults to: the last word of the command that names a file. The faulty line is unknown."""
    files = (Path.cwd() / word for word in reversed(found.command))
    return next((path for path in files if os.path.isfile(path)), None)  # noqa: PTH113


def junit(found: Conformance) -> str:
    suite, script, cases = found.system.name, _script(found), []
    for rule in found.rules:
        outcome, fault, skip = _outcome(found, rule)[0], "", ""
        if rule.mismatches:
            fault = as_plain_text([outcome, *_mismatch_lines(rule, verbose=False), f"  {_extent(rule)}"])
        elif rule.unsupported or not rule.compared:
            outcome += f". {_extent(rule)}" if rule.compared else ""
            fault, skip = (outcome, "") if found.named else ("", outcome)
        elif not found.command:
            skip = "exported, and not compared"
        output = "" if fault or skip else f"{outcome}. {_extent(rule)}"
        cases.append(for_ci.JunitCase(suite, rule.rule.name, script, 1, fault, skip, output))
    if not (found.compared or found.named):
        cases.append(for_ci.JunitCase(suite, "something is compared", script, 1, _verdict(found)))
    return for_ci.junit_of(cases)


def annotations(found: Conformance) -> Iterator[str]:
    script, errors = _script(found), list[Problem]()
    for rule in found.rules:
        grounds = "\n".join(text.plain.strip() for text in _grounds_lines(rule))
        told = [f"{headline(rule.rule.name)}. {finding.words}" for finding in rule.findings[:_FINDINGS_SHOWN]]
        errors += [Problem(script, 1, words, grounds) for words in told]
    yield from for_ci.annotations("error", errors)
    if unsupported := [rule.rule.name for rule in found.rules if rule.is_unsupported]:
        yield from for_ci.annotations("notice", [Problem(script, 1, f"Not supported: {listed(unsupported)}.")])
    if not (found.ok or found.mismatched):
        yield from for_ci.annotations("error", [Problem(script, 1, _verdict(found))])
    yield printable(_verdict(found))
