"""The house rules as they stood at a git ref, read without touching the work tree."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from aswritten.basics.errors import FaultyFile, Mistake, Problem
from aswritten.house_rules.files import read_house_rules
from aswritten.house_rules.house_rule import IMPACT_SUFFIX, HouseRule
from aswritten.house_rules.impact_files import ImpactRecord, record_in
from aswritten.project.layout import HOUSE_RULES, is_feature
from aswritten.project.project import Project
from aswritten.project.repository import git, repository_root
from aswritten.project.text_files import is_editor_file, text_of


def house_rules_at(project: Project, ref: str, current: Sequence[HouseRule]) -> list[HouseRule]:
    """A house rule that has not changed is given as today's object, since house rules are compared by identity."""
    commit = _commit(project.root, ref)
    folder = (git(project.root, "rev-parse", "--show-prefix") or b"").decode().rstrip("\n") + HOUSE_RULES
    kind, tree, _ = _object(project.root, ref, commit, folder)
    names = git(project.root, "ls-tree", "--full-tree", "--name-only", "-z", tree) if kind == "tree" else b""
    with TemporaryDirectory() as scratch:
        for name in (names or b"").decode(errors="replace").split("\0"):
            if name.lower().endswith((".toml", ".py")) and not is_editor_file(Path(name)):
                kind, _, content = _object(project.root, ref, commit, f"{folder}/{name}")
                if kind == "blob":
                    Path(scratch, Path(name).name).write_bytes(content)
        house = read_house_rules(project, Path(scratch))
        if house.problems:
            raise FaultyFile([_at_ref(problem, ref) for problem in house.problems])
        today = {(rule.fingerprint, rule.text): rule for rule in current}
        return [today.get((rule.fingerprint, rule.text), rule) for rule in house.rules]


def code_changed_since(project: Project, ref: str) -> list[str]:
    """The files, other than house rules, that have changed since the ref and that an answer could depend on."""
    commit, top = _commit(project.root, ref), repository_root(project.root) or project.root
    listings = ("diff", "--name-only", "-z", commit, "--"), ("ls-files", "--others", "--exclude-standard", "-z")
    changed = b"".join(git(top, *listing) or b"" for listing in listings).decode(errors="replace").split("\0")
    loaded = {path.resolve() for path in project.loaded.digests}

    def could_matter(path: Path) -> bool:
        if path.parent == project.house_folder and path.name.lower().endswith((".toml", ".py", IMPACT_SUFFIX)):
            return False
        # A loaded file always matters. If the game's Python might read other files too (`is_whole` is false), so does
        # any file except a feature, a .lock file or an editor's backup.
        is_ours = is_feature(path) or path.suffix == ".lock" or any(map(is_editor_file, (path, path.parent)))
        return path.resolve() in loaded or not (project.loaded.is_whole or is_ours)

    return sorted(name for name in changed if name and could_matter(top / name))


def _commit(root: Path, ref: str) -> str:
    if not ref.strip().strip("0"):
        advice = "Name a branch or commit, such as origin/main. In CI, its variable is unset outside a pull request."
        raise Mistake("--base names no commit" if ref.strip() else "--base is empty", advice)
    if not shutil.which("git"):
        raise Mistake("--base needs git, which is not installed", "Install git, or leave out --base.")
    if git(root, "rev-parse", "--git-dir") is None:
        raise Mistake("--base needs a git repository, and git finds none here that it may read", "Try `git status`.")
    found = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    if found is None:
        raise Mistake(f'git does not know "{ref}" here', "In CI, fetch the base branch first (fetch-depth: 0).")
    return found.decode().strip()


def _object(root: Path, ref: str, commit: str, path: str) -> tuple[str, str, bytes]:
    """The kind, name and content of what a path led to at a commit. The kind is "" if there was no such path."""
    said = git(root, "cat-file", "--batch", "--follow-symlinks", stdin=f"{commit}:{path}\n".encode()) or b""
    header, _, content = said.partition(b"\n")
    words = header.decode(errors="replace").split()
    if words[-1:] == ["missing"] and not git(root, "ls-tree", "--full-tree", commit, "--", path):
        return "", "", b""
    if len(words) != 3 or words[1] not in ("blob", "tree"):
        advice = "Keep what it leads to in this repository, or leave out --base."
        raise Mistake(f"at {ref}, {path} is a link or submodule whose content git does not have", advice)
    return words[1], words[0], content[:-1]


def _at_ref(problem: Problem, ref: str) -> Problem:
    file = Path(f"{ref}:{HOUSE_RULES}", problem.file.name) if problem.file else None
    return Problem(file, problem.line, problem.message, problem.advice)


def record_at(project: Project, ref: str, rule: HouseRule) -> ImpactRecord | None:
    """What had been accepted of a house rule at the ref, if anything had and today's gate can read it."""
    path = rule.ref.impact_path
    content = git(project.root, "cat-file", "blob", f"{_commit(project.root, ref)}:./{HOUSE_RULES}/{path.name}")
    try:
        return record_in(text_of(content or b"", path), path)
    except Mistake:
        return None
