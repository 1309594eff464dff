"""The Jinja environment: everything that a template prints is escaped, and these are the words that it can use."""

import inspect
from collections.abc import Hashable, Iterable
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from aswritten.analysis.cases import strength
from aswritten.core import names, wording
from aswritten.core.rules import AnyRule
from aswritten.core.ruleset import Call
from aswritten.core.verdicts import kind_of
from aswritten.house.summary import share
from aswritten.report.console import tree_lines
from aswritten.report.terminal import as_plain_text
from aswritten.scenarios import model
from aswritten.scenarios.vocabulary import vocabulary
from aswritten.site import pictures, scenarios
from aswritten.site.addresses import Addresses, shown_file, without_folders
from aswritten.site.contents import Contents
from aswritten.site.escaping import as_text, fenced, is_web_address
from aswritten.site.wording import around_placeholders, as_title, in_words, paragraphs


def environment(contents: Contents, addresses: Addresses) -> Environment:
    @pass_context
    def url(context: Context, thing: Hashable) -> str:
        return addresses.link(thing, context["here"])

    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=["jinja2.ext.do"],
    )
    publication = contents.publication
    templates.globals |= {
        "contents": contents,
        "publication": publication,
        "report": publication.report,
        "addresses": addresses,
        "url": url,
        "anchor": addresses.anchor,
        "model": model,
        "pictures": pictures,
        "scenarios": scenarios,
        "counted": names.counted,
        "strength": strength,
        "vocabulary": vocabulary,
        "VERDICT_WORDS": wording.VERDICT_WORDS,
    }
    templates.filters |= {
        "as_title": as_title,
        "average": wording.average,
        "docstring": lambda function: inspect.getdoc(function) or "",
        "fenced": fenced,
        "fields": wording.fields_of,
        "fraction": wording.fraction,
        "kind": kind_of,
        "listed": names.listed,
        "of_kind": _of_kind,
        "paragraphs": paragraphs,
        "pieces": around_placeholders,
        "percent": wording.percent,
        "scope_of_quote": contents.scope_of_quote.__getitem__,
        "share": share,
        "show": in_words,
        "shown_file": partial(shown_file, folders=publication.folders),
        "spoken": names.spoken,
        "thousands": "{:,}".format,
        "trace": _trace,
        "without_folders": partial(without_folders, folders=publication.folders),
    }
    templates.tests["web_address"] = is_web_address
    return templates


def _of_kind(rules: Iterable[AnyRule], *kinds: str) -> list[AnyRule]:
    """Jinja's own `selectattr` would look for a table's kind among its rows."""
    return [rule for rule in rules if rule.kind in kinds]


def _trace(call: Call) -> str:
    return as_plain_text(tree_lines(call, ""))
