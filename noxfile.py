"""The project's checks. `python3 bootstrap.py test` runs the default ones, in the environment that it sets up."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nox

nox.options.sessions = ["lint", "features", "tests"]
nox.options.default_venv_backend = "none"

ROOT = Path(__file__).parent
PYTEST = ["pytest", "-q", "-p", "no:cacheprovider"]
TESTS = ["-n", "auto", "--maxprocesses", "4", "--ignore", "tests/browser", "tests"]
QUICK_TESTS = [*TESTS, "-m", "not slow"]
# The slow tests take a quarter of an hour, so other versions get only those that lean most on Python or on a library.
SLOW_TO_REPEAT = ["-n", "2", "-m", "slow", "tests/books", "tests/site", "tests/purity", "tests/pytest_plugin"]

# The tests start hundreds of processes, each of which would otherwise compile the package afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Sessions change folder, and the books' folder may have been given relative to this one.
if os.environ.get("ASWRITTEN_SOURCES"):
    os.environ["ASWRITTEN_SOURCES"] = str(Path(os.environ["ASWRITTEN_SOURCES"]).resolve())


@nox.session
def lint(session: nox.Session) -> None:
    """ruff on all code, mypy strict on the source, and the import contracts."""
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("mypy")
    session.run("lint-imports", "--no-cache")


@nox.session
def features(session: nox.Session) -> None:
    """The four games, with their books fully covered."""
    session.run("aswritten", "check", "--fail-under", "100")


@nox.session
def games(session: nox.Session) -> None:
    """The four games under pytest and with no surviving mutant, and the example tables."""
    session.run(*PYTEST, "-n", "2", "features")
    session.run("aswritten", "mutate")
    for project in sorted(ROOT.glob("examples/*/aswritten.toml")):
        with session.chdir(project.parent):
            session.run("aswritten", "check")


@nox.session
def docs(session: nox.Session) -> None:
    """Build the site, strictly, into site/."""
    session.run("aswritten", "docs")


@nox.session
def tests(session: nox.Session) -> None:
    """The quick tests. They need no book and no browser."""
    session.run(*PYTEST, *QUICK_TESTS, *session.posargs)


@nox.session
def slow(session: nox.Session) -> None:
    """The tests that start many processes or play whole games, and the manual's commands."""
    session.run(*PYTEST, *TESTS, "-m", "slow", *session.posargs)


@nox.session
def typeguard(session: nox.Session) -> None:
    """The quick tests again, with every annotation in the package checked as it runs."""
    session.run(*PYTEST, *QUICK_TESTS, *session.posargs, env={"ASWRITTEN_TYPEGUARD": "1"})


@nox.session
def browser(session: nox.Session) -> None:
    """The site in headless Chromium and Firefox, which must be installed, as must geckodriver and npm."""
    session.run(*PYTEST, "tests/browser")


@nox.session
def package(session: nox.Session) -> None:
    """Install the wheel, and the last commit by its git URL, away from the checkout, and use each."""
    with tempfile.TemporaryDirectory() as scratch:
        session.run("python", "-m", "build", "--wheel", "--no-isolation", "--outdir", scratch, silent=True)
        for number, origin in enumerate((*map(str, Path(scratch).glob("*.whl")), f"git+{ROOT.as_uri()}")):
            scripts = _install(session, sys.executable, Path(scratch, f"env{number}"), origin)
            (empty := Path(scratch, f"empty{number}")).mkdir()
            with session.chdir(empty):
                _use(session, scripts)


@nox.session
def vsix(session: nox.Session) -> None:
    """Build the VS Code extension into dist/. It needs npm."""
    (ROOT / "dist").mkdir(exist_ok=True)
    # In a copy, so that node_modules stays out of the checkout.
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "editors/vscode", scratch, dirs_exist_ok=True)
        with session.chdir(scratch):
            session.run("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "error")
            session.run("npm", "test")
            session.run("npm", "run", "package", "--", "--out", str(ROOT / "dist/aswritten.vsix"))


def _use(session: nox.Session, scripts: Path) -> None:
    def aswritten(folder: str, *arguments: str) -> None:
        with session.chdir(folder):
            session.run(str(scripts / "aswritten"), *arguments, env={"ASWRITTEN_SOURCES": None})

    aswritten(".", "check")
    aswritten(str(ROOT), "check")
    aswritten(".", "init", "table", "--system", "fate")
    aswritten(".", "init", "game", "--game", "Cart Race")
    for project in ("table", "game"):
        aswritten(project, "check")
        aswritten(project, "docs")
    session.run("uv", "pip", "install", "--quiet", "--python", str(scripts / "python"), "./game")
    aswritten(".", "mutate", "cart_race")


def _install(session: nox.Session, python: str, home: Path, *what: str) -> Path:
    session.run("uv", "venv", "--quiet", "--python", python, str(home))
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    pinned = ["--constraint", str(ROOT / "requirements-dev.txt")]
    options = ["--quiet", "--compile-bytecode", "--python", str(scripts / "python")]
    session.run("uv", "pip", "install", *options, *pinned, *what)
    return scripts


@nox.session
def pythons(session: nox.Session) -> None:
    """The games and the example table on each other installed Python from 3.11, and the tests on the newest."""
    others = _other_pythons()
    for python in others:
        with tempfile.TemporaryDirectory() as scratch:
            scripts = _install(session, python, Path(scratch), "-r", "requirements-dev.txt", "--editable", ".")
            session.run(str(scripts / "aswritten"), "check")
            with session.chdir("examples/friday-table"):
                session.run(str(scripts / "aswritten"), "check")
            # The tests take many minutes, so the versions between the oldest and the newest go without.
            if python == others[-1]:
                for tests in (QUICK_TESTS, SLOW_TO_REPEAT):
                    session.run(str(scripts / "python"), "-m", *PYTEST, *tests)
                if _accepted(session, sys.executable) != _accepted(session, str(scripts / "python")):
                    session.error("two Pythons accept bounded and estimated odds with different bytes")


def _accepted(session: nox.Session, python: str) -> dict[str, bytes]:
    """The impact files that this Python writes for a table whose scenes are too big for exact odds."""
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("benchmarks/big", "tests/big_table"):
            shutil.copytree(ROOT / folder, table := Path(scratch, folder))
        with session.chdir(table):
            session.run(python, "-m", "aswritten", "accept", "--no-cache")
        return {path.name: path.read_bytes() for path in table.glob("house-rules/*.impact.md")}


def _other_pythons() -> list[str]:
    found = {}
    for minor in sorted(set(range(11, 20)) - {sys.version_info.minor}):
        # pyenv's shims are on the PATH, but run only the version that is selected.
        for python in (shutil.which(f"python3.{minor}"), *Path.home().glob(f".pyenv/versions/3.{minor}.*/bin/python")):
            if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
                found[minor] = str(python)
    return [*found.values()]


@nox.session
def lowest(session: nox.Session) -> None:
    """The games and the tests on the lowest version of each dependency that pyproject.toml allows."""
    with tempfile.TemporaryDirectory() as scratch:
        session.run("uv", "venv", "--quiet", "--python", sys.executable, scratch)
        python = str(Path(scratch, "Scripts" if os.name == "nt" else "bin", "python"))
        install = ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
        session.run(*install, "--resolution", "lowest-direct", "--editable", ".")
        # What the tests alone need must not raise any of those versions.
        Path(scratch, "lowest.txt").write_text(
            session.run("uv", "pip", "freeze", "--quiet", "--exclude-editable", "--python", python, silent=True)
        )
        session.run(*install, "--constraint", f"{scratch}/lowest.txt", "fpdf2", "jsonschema", "pytest-xdist")
        session.run(python, "-m", *PYTEST, "-n", "2", "features")
        for tests in (QUICK_TESTS, SLOW_TO_REPEAT):
            session.run(python, "-m", *PYTEST, *tests)


@nox.session
def benchmark(session: nox.Session) -> None:
    """Speed, as ratios to peers in one run. Name parts after `--` to run only those."""
    session.run("python", "-m", "benchmarks", *session.posargs)


@nox.session
def relock(session: nox.Session) -> None:
    """Write requirements-dev.txt again from pyproject.toml."""
    options = ["--group", "dev", "--universal", "--python-version", "3.11", "--no-annotate", "--no-header", "--quiet"]
    session.run("uv", "pip", "compile", "pyproject.toml", *options, "--output-file", "requirements-dev.txt")
