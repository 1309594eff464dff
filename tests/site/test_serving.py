import subprocess
import sys
from http.client import HTTPConnection

from aswritten.site.serving import listen


def next_port(process):
    """Wait for a build to end."""
    line = next(line for line in process.stderr if line.startswith("Serving http://127.0.0.1:"))
    return int(line.split(":")[2].partition("/")[0])


def home_page(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("GET", "/")
    with connection.getresponse() as response:
        return response.read().decode()


def test_it_serves_and_rebuilds_on_a_save(table):
    command = [sys.executable, "-m", "aswritten", "docs", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=table.root, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        try:
            assert "All holds." in home_page(next_port(run))
            table.edit("features/ferry/fares.feature", "they pay 6 pennies", "they pay 7 pennies")
            assert "The check failed." in home_page(next_port(run))
        finally:
            run.terminate()


def test_it_listens_on_loopback_and_explains_a_busy_port(table):
    with listen(table.root, 0) as server:
        assert server.server_address[0] == "127.0.0.1"
        outcome = table.run("docs", "--serve", "--port", server.server_port)
    assert outcome.status == 2
    assert "Choose another with --port." in outcome.err
