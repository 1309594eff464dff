"""The files that a live site serves: the runtime, the engine with its libraries, and the project."""

import importlib.metadata
import importlib.util
import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from aswritten.project.project import Project, files_in
from aswritten.site.live import runtime
from aswritten.site.live.table_files import LIBRARIES, table_files
from aswritten.site.publication import Publication

_ASSETS = Path(__file__).with_name("assets")
_NOTICE = f"""The folder runtime holds Pyodide {runtime.VERSION}, unchanged but for two files' names.
It is under the Mozilla Public License 2.0, and its source is at https://github.com/pyodide/pyodide.
It includes Python, under the Python Software Foundation License.

engine.zip holds aswritten and the libraries that it needs here, with their licences.
table.zip holds this table's games, features and house rules.
"""


def live_files(project: Project, publication: Publication, runtime_folder: Path, opened: set[Path]) -> dict[str, bytes]:
    """The content of each live file, by its address on the site. `opened` has the files that games' code has read."""
    files = {path.name: path.read_bytes() for path in files_in(_ASSETS)}
    for name in runtime.DIGESTS:
        # Some hosts do not know that .mjs is JavaScript.
        files[f"runtime/{name.replace('.mjs', '.js')}"] = (runtime_folder / name).read_bytes()
    files["engine.zip"] = _zipped(dict(_engine_files()))
    files["table.zip"] = _zipped(table_files(project, publication, opened))
    files["notice.txt"] = _NOTICE.encode()
    return {f"live/{name}": content for name, content in files.items()}


def _engine_files() -> Iterator[tuple[str, bytes]]:
    """The files of aswritten and its libraries as installed, so the browser runs the code that made the pages."""
    for package in ("aswritten", *LIBRARIES):
        spec = importlib.util.find_spec(package)
        assert spec and spec.origin
        top = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        for path in files_in(top) if top.is_dir() else [top]:
            if path.suffix in (".py", ".json"):
                yield path.relative_to(top.parent).as_posix(), path.read_bytes()
    for library in LIBRARIES.values():
        distribution = importlib.metadata.distribution(library)
        about = {key: distribution.metadata.get_all(key) for key in ("Version", "License", "License-Expression")}
        yield f"licences/{library}/about.json", json.dumps(about).encode()
        for file in distribution.files or ():
            if file.name.upper().startswith("LICEN") and file.parts[0].endswith(".dist-info"):
                yield f"licences/{library}/{file.name}", file.read_binary()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip archive with no timestamps, so that the same files always give the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
