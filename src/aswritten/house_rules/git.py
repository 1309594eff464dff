"""The house rules as they stood at a git ref, read without touching the work tree."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from aswritten.core.errors import FaultyFile, Mistake, Problem
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.house_rule import HouseRule
from aswritten.project.layout import HOUSE_RULES
from aswritten.project.project import Project
from aswritten.project.text_files import read_text


def git(folder: Path, *arguments: str) -> bytes | None:
    """What git prints, or None if it is not installed or says no."""
    try:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def house_rules_at(project: Project, ref: str, current: list[HouseRule]) -> list[HouseRule]:
    """One whose files have not changed since is given as the current one, so that it is seen to be the same."""
    found = git(project.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if found is None:
        advice = "Run this inside a git repository. In CI, fetch the base branch first (fetch-depth: 0)."
        raise Mistake(f'git does not know "{ref}" here', advice)
    listing = git(project.root, "ls-tree", "-z", found.decode().strip(), "--", f"{HOUSE_RULES}/") or b""
    with TemporaryDirectory() as scratch:
        for entry in filter(None, listing.decode(errors="replace").split("\0")):
            about, _, name = entry.partition("\t")
            if about.split()[1] == "blob":
                content = git(project.root, "cat-file", "blob", about.split()[2]) or b""
                Path(scratch, Path(name).name).write_bytes(content)
        house = read_house_rules(project, Path(scratch))
        if house.problems:
            raise FaultyFile([_at_ref(problem, ref) for problem in house.problems])
        return [next((now for now in current if _texts(now) == _texts(then)), then) for then in house.rules]


def _texts(rule: HouseRule) -> list[str]:
    return [rule.name, *map(read_text, dict.fromkeys([rule.path, *(r.location[0] for r in rule.replacements)]))]


def _at_ref(problem: Problem, ref: str) -> Problem:
    file = Path(f"{ref}:{HOUSE_RULES}", problem.file.name) if problem.file else None
    return Problem(file, problem.line, problem.message, problem.advice)
