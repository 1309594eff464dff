"""Python for the browser: Pyodide, from the npm package of that name."""

import hashlib
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from aswritten.basics import limits
from aswritten.basics.errors import Mistake

VERSION = "314.0.8"
PACKAGE = f"pyodide@{VERSION}"
# The files that a site needs, each with its SHA-256.
DIGESTS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
# npm puts a package's files in a folder of this name.
_UNPACKED = "package"
_BY_HAND = f"give --runtime a folder with the npm package {PACKAGE} unpacked in it"


def find_runtime(given: Path | None) -> Path:
    """The folder with Pyodide's files, fetched if need be. A folder that the user gives is not checked by digest."""
    if given is None:
        folder = platformdirs.user_cache_path("aswritten") / f"pyodide-{VERSION}"
        if not all((folder / name).is_file() and _is_pinned(name, (folder / name).read_bytes()) for name in DIGESTS):
            _fetch(folder)
        return folder
    folder = given / _UNPACKED if (given / _UNPACKED).is_dir() else given
    if missing := [name for name in DIGESTS if not (folder / name).is_file()]:
        advice = f"Either {_BY_HAND}, or leave it out and npm will fetch that."
        raise Mistake(f"{given} does not hold Python for the browser: it has no {missing[0]}", advice)
    return folder.resolve()


def _is_pinned(name: str, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == DIGESTS[name]


def _fetch(folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        files = _read_package(_pack(Path(scratch)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as drafts:
            for name, content in files.items():
                # Write a draft and then move it into place, since another build may be reading the file.
                Path(drafts, name).write_bytes(content)
                Path(drafts, name).replace(folder / name)
    except OSError as error:
        message = f"Python for the browser cannot be kept in {folder}: {error.strerror}"
        raise Mistake(message, f"Make that folder writable, or {_BY_HAND}.") from None


def _pack(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        advice = f"Install Node.js, which comes with npm, or {_BY_HAND}. Without --live, the site needs neither."
        raise Mistake("--live needs npm, to fetch Python for the browser once", advice)
    command = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error", f"--pack-destination={scratch}"]
    try:
        done = subprocess.run(command, cwd=scratch, capture_output=True, timeout=limits.RUNTIME_FETCH_SECONDS)
        complaint = " ".join(done.stderr.decode(errors="replace").strip().splitlines()[:2])
        if done.returncode == 0 and (archive := next(scratch.glob("*.tgz"), None)):
            return archive
    except subprocess.TimeoutExpired:
        complaint = f"it had not finished after {limits.RUNTIME_FETCH_SECONDS} seconds"
    except OSError as error:
        complaint = str(error.strerror)
    message = f"npm could not fetch {PACKAGE}: {complaint or 'it gave no reason'}"
    raise Mistake(message, f"Check the connection and try again, or {_BY_HAND}.")


def _read_package(archive: Path) -> dict[str, bytes]:
    try:
        with tarfile.open(archive) as package:
            members = {name: package.extractfile(f"{_UNPACKED}/{name}") for name in DIGESTS}
            files = {name: member.read() if member else b"" for name, member in members.items()}
        if all(_is_pinned(name, content) for name, content in files.items()):
            return files
    except (tarfile.TarError, KeyError, EOFError, OSError):
        pass
    message = f"what npm fetched does not match the digests of {PACKAGE}, so it was not used"
    raise Mistake(message, f"See which registry npm is set to use, or {_BY_HAND}.")
