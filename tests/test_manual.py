"""Runs what the manual shows. On each page a titled block is a file to save, and a console block is a session."""

import re
import shlex
import subprocess

import pytest

from table import REPOSITORY, Table

BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md")))
    if "```console" in page.read_text(encoding="utf-8")
]


def squeezed(text):
    return " ".join(text.split())


def play(table, command, shown):
    words = shlex.split(command)
    if words[0] == "cd":
        table.root /= words[1]
    elif words[0] == "git":
        table.git(*words[1:])
    elif words[0] != "aswritten":
        subprocess.run(words, cwd=table.root, check=True)
    elif ">" in words:
        outcome = table.spawn(*words[1:-2])
        assert outcome.status == 0, outcome.text
        table.write(words[-1], outcome.out.encode())
    else:
        outcome = table.spawn(*words[1:])
        assert outcome.status == ("The check failed" in shown), outcome.text
        for piece in (piece for line in shown.split("\n") for piece in line.split("…")):
            assert squeezed(piece) in squeezed(outcome.text), outcome.text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_commands_do_what_the_page_says(page, tmp_path):
    table = Table(tmp_path)
    for language, name, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name:
            table.write(name, text.encode())
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                play(table, command, shown)


def test_the_limits_page_has_every_limit():
    from aswritten.core import limits

    page = (REPOSITORY / "docs/reference/limits.md").read_text(encoding="utf-8")
    for name, value in vars(limits).items():
        if name.isupper():
            assert f"{value:,}" in page or f"{value // 1_000_000} MB" in page, name
