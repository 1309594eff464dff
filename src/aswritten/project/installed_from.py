"""Where an installed package came from, so that CI can install the very same one."""

import json
import re
from importlib.metadata import Distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from aswritten.project.repository import git

_SAFE = re.compile(r"[\w./:@+%=#~-]+")


def requirement_for(package: Distribution) -> str:
    """What to give pip, or "" if that cannot be known. A bare name could fetch a stranger's package."""
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id", "")
    if url.startswith("file:") and "archive_info" not in origin:
        url, commit = _published_copy(Path(url2pathname(urlsplit(url).path)), commit, package)
    address = _public_address(url)
    if address and "archive_info" in origin:
        digest = origin["archive_info"].get("hashes", {}).get("sha256")
        found = f"{address}#sha256={digest}" if digest else address
    else:
        inside = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
        found = f"git+{address}@{commit}{inside}" if address and commit else ""
    # This goes into a CI workflow, so refuse anything with a quotation mark, a space or other special character.
    return found if _SAFE.fullmatch(found) else ""


def _published_copy(clone: Path, commit: str, package: Distribution) -> tuple[str, str]:
    """The address that a local clone came from, and the commit that was installed, if that address has it."""

    def said(*arguments: str) -> str:
        return (git(clone, *arguments) or b"").decode(errors="replace").strip()

    if not commit:
        # With no commit recorded, the package was installed from the clone's working files, which may have changed
        # since. Use HEAD only if they still match the installed copy, have no uncommitted edits, and `clone` is the
        # repository's root.
        copies = [file for file in package.files or () if file.suffix == ".py"]
        sources = {file: next(clone.glob(f"*/{file}"), clone / file) for file in copies}
        moved_on = any(not path.is_file() or path.read_bytes() != file.read_binary() for file, path in sources.items())
        if moved_on or said("status", "--porcelain", "--untracked-files=no") or said("rev-parse", "--show-prefix"):
            return "", ""
        commit = said("rev-parse", "HEAD")
    pushed = commit and said("branch", "--remotes", "--list", "origin/*", "--contains", commit)
    return (said("config", "remote.origin.url"), commit) if pushed else ("", "")


def _public_address(url: str) -> str:
    """A repository's URL as https, without any user name or password. "" for a path on this machine."""
    found = re.fullmatch(
        r"(?:https://(?:[^/]*@)?([\w.:-]+)/|ssh://(?:[^/]*@)?([\w.-]+)/|[\w.-]+@([\w.-]+):)([^?]+)", url
    )
    return f"https://{found[1] or found[2] or found[3]}/{found[4]}" if found else ""
