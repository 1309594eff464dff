"""The Jinja environment: everything that a template prints is escaped, and these are the words that it can use."""

import inspect
import io
import textwrap
from collections.abc import Hashable, Iterable
from functools import cache, partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.runtime import Context

from aswritten.basics.names import counted, listed, spoken
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import AnyFunction, Call
from aswritten.house_rules.summary import NOT_CHECKED, choice_sentences, extent_sentence, share, summary
from aswritten.project.cache import Cache
from aswritten.report.answer_view import AnswerView, only_differences
from aswritten.report.console import as_plain_text, tree_lines
from aswritten.scenarios import features
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.search.cases import strength
from aswritten.site import pictures, shown_steps, wording
from aswritten.site.addresses import Addresses, shown_file, without_folders
from aswritten.site.answer_elements import answer_elements, paired_elements, remark_elements
from aswritten.site.comments import python_without_comments
from aswritten.site.contents import Contents
from aswritten.site.escaping import (
    around_placeholders,
    as_text,
    as_title,
    fenced,
    html,
    is_web_address,
    paragraphs,
    with_code,
)
from aswritten.site.lines import line_through
from aswritten.site.live.forms import Forms, as_request, link_to_play, verbatim
from aswritten.site.tables import is_wide
from aswritten.values.lexicon import Lexicon
from aswritten.values.plain_data import RuleRef, as_data
from aswritten.values.verdicts import CUT, kind_of
from aswritten.values.wording import VERDICT_WORDS, average, percent


class _KeptTemplates(BytecodeCache):
    """Keeps compiled templates in our cache, since compiling them takes a tenth of a rebuild."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._cache.get((bucket.key, bucket.checksum)) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put((bucket.key, bucket.checksum), bucket.bytecode_to_string())


def environment(contents: Contents, addresses: Addresses, cache: Cache) -> Environment:
    @pass_context
    def url(context: Context, thing: Hashable) -> str:
        return addresses.link(thing, context["here"])

    def view(verdict: object, rule: RuleRef, wanted: tuple[object, ...] = ()) -> AnswerView:
        return AnswerView(verdict, contents.at_table(rule.system).lexicon, rule.name, wanted)

    templates = Environment(
        loader=PackageLoader(__package__),
        bytecode_cache=_KeptTemplates(cache),
        autoescape=True,
        finalize=as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.do"],
    )
    publication = contents.publication
    templates.globals |= {"contents": contents, "publication": publication, "report": publication.report}
    templates.globals |= {"addresses": addresses, "url": url, "anchor": addresses.anchor}
    templates.globals |= {"features": features, "pictures": pictures, "scenarios": shown_steps, "wording": wording}
    templates.globals |= _by_name(choice_sentences, counted, only_differences, strength, view, vocabulary)
    templates.globals |= _by_name(answer_elements, paired_elements, remark_elements, line_through, link_to_play)
    templates.globals |= {"VERDICT_WORDS": VERDICT_WORDS, "CUT": CUT, "NOT_CHECKED": NOT_CHECKED}
    templates.globals["lexicons"] = {name: contents.at_table(name).lexicon for name in publication.systems}
    templates.filters |= _by_name(as_title, average, fenced, listed, paragraphs, percent, share, spoken, with_code)
    templates.filters |= _by_name(around_placeholders, as_data, extent_sentence, kind_of, summary)
    templates.filters |= _by_name(html, of_kind, source_code, trace) | {
        "cells": lambda row: [*row.values()],
        "in_book": lambda sentence, source: (source, sentence),
        "rule": lambda ref: contents.at_table(ref.system).rules[ref.name],
        "shown_file": partial(shown_file, folders=publication.folders),
        "standing": contents.standing,
        "thousands": "{:,}".format,
        "without_folders": partial(without_folders, folders=publication.folders),
    }
    templates.globals["forms"] = Forms(contents) if publication.live_files else None
    templates.filters |= _by_name(as_request, verbatim)
    templates.tests["wide"] = is_wide
    templates.tests["web_address"] = is_web_address
    return templates


def _by_name(*functions: Any) -> dict[str, Any]:
    return {function.__name__: function for function in functions}


def of_kind(rules: Iterable[AnyRule], *kinds: str) -> list[AnyRule]:
    """The rules of these kinds. Jinja's `selectattr` cannot be used, since it would index a table
    as `table["kind"]`.
    """
    return [rule for rule in rules if rule.kind in kinds]


@cache
def source_code(function: AnyFunction) -> str:
    if not function.__code__.co_filename.endswith(".py"):
        # A rule that was compiled from a formula has no Python to show.
        return ""
    try:
        lines, first = inspect.getsourcelines(function)
        whole, _ = inspect.findsource(function)
    except (OSError, TypeError):
        # A game's Python package may be installed without its source files.
        return ""
    public = _without_comments("".join(whole))[first - 1 :]
    # A line that held only a comment is dropped. One that was blank already stays.
    return textwrap.dedent(
        "".join(now for was, now in zip(lines, public, strict=False) if now.strip() or not was.strip())
    )


@cache
def _without_comments(source: str) -> list[str]:
    return io.StringIO(python_without_comments(source)).readlines()


def trace(call: Call, lexicon: Lexicon) -> str:
    return as_plain_text(tree_lines(call, "", lexicon))
