import mimetypes
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from aswritten.site.serving import listen, serving

pytestmark = pytest.mark.slow


def next_port(process):
    """Wait for a build to end."""
    line = next(line for line in process.stderr if line.startswith("Serving http://127.0.0.1:"))
    return int(line.split(":")[2].partition("/")[0])


def fetched(port, address="/"):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("GET", address)
    with connection.getresponse() as response:
        return response.read().decode()


def test_it_rebuilds_on_each_save_and_shows_a_build_that_stopped(bare):
    bare.write("docs/notes.md", "![](map.svg)")
    bare.write("docs/map.svg", "<svg/>")
    command = [sys.executable, "-m", "aswritten", "docs", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=bare.root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        try:
            assert "All holds." in fetched(port := next_port(run))
            bare.write("docs/map.svg", "<svg><g/></svg>")
            assert fetched(next_port(run), "/manual/map.svg") == "<svg><g/></svg>"
            bare.write("docs/notes.md", "Notes\n[x](gone.md)")
            home = fetched(next_port(run))
            assert "docs/notes.md:2  the link &quot;gone.md&quot; leads nowhere" in home
            assert "All holds." not in home
            assert "aw-passed" not in fetched(port, "/games/ferry/rules/fares.html").replace(
                "aw-scenario aw-passed", ""
            )
            bare.write("docs/notes.md", "Mended.")
            home = fetched(next_port(run))
            assert ("All holds." in home, "leads nowhere" in home) == (True, False)
            assert f'"{fetched(port, "/.aswritten-build")}"' in home
        finally:
            run.terminate()
    assert "aswritten-build" not in bare.read("site/index.html")


def test_a_page_that_a_build_has_lost_shows_what_is_failing(table):
    table.edit("ferry.py", "def fare(", "def fare((")
    assert table.run("docs").status == 1
    with serving(server := listen(table.root / "site", 0)):
        server.announce("")
        page = fetched(server.server_port, "/games/ferry/rules/fares.html")
    assert "The last build did not make this page." in page
    assert "ferry.py:" in page.partition("aw-pinned")[2]


def test_a_script_is_served_as_one_whatever_the_system_calls_it(table, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    table.write("site/a.js", "")
    with serving(server := listen(table.root / "site", 0)):
        connection = HTTPConnection("127.0.0.1", server.server_port, timeout=30)
        connection.request("GET", "/a.js")
        with connection.getresponse() as response:
            assert response.headers["Content-Type"] == "text/javascript"


def test_it_listens_on_loopback_and_explains_a_busy_port(table):
    with listen(table.root, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        outcome = table.run("docs", "--serve", "--port", server.server_port)
    assert outcome.status == 2
    assert "Choose another with --port." in outcome.err
