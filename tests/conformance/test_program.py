import signal
import subprocess
import sys
import time

import pytest

from bridges import script

# Right for `landing`, which has 66 plays.
RIGHT = """
def answer(line):
    request = json.loads(line)
    return json.dumps({"value": request["dice"][0] + request["inputs"]["skill"] >= 9})
def serve(lines=sys.stdin):
    for line in lines:
        print(answer(line), flush=True)
"""
WITH_A_CHILD = """
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
with open("pids.new", "w") as file:
    file.write(f"{os.getpid()} {child.pid}")
os.rename("pids.new", "pids")
"""
FAULTS = {
    "dies": ('serve([input(), input()]); sys.exit("out of cheese")', "status 1 after 2 answers", "| out of cheese"),
    "stops early": ("serve([input()])", "ended with status 0 after 1 answer", '| {"value": false}'),
    "is killed": ("os.kill(os.getpid(), 9)", "was ended by signal 9", "It wrote nothing."),
    "fails at the end": ("serve(); sys.exit(3)", "status 3 after its last answer", '| {"value": true}'),
    "has a banner": ('print("Ready \\x1b[2J"); serve()', "not an answer", "| Ready \ufffd[2J"),
    "signs off": ('serve(); print("Bye", end="")', "out of turn", "| Bye"),
    "floods one line": ('while True: print("x" * 9999, end="")', "past the limit of 100,000 bytes", "| xxx"),
    "floods answers": ("while True: print('{\"value\": true}')", "out of turn", '| {"value": true}'),
    "answers once more": ("serve(); print('{\"value\": 7}')", "out of turn", '| {"value": 7}'),
    "answers backwards": (
        "serve([input() for _ in range(66)][::-1]); serve()",
        "two different answers to one request",
        "out of turn",
    ),
    "names another request": ('print(\'{"dice": [3], "value": false}\'); serve()', "names another request", "[3]"),
}
SILENCES = {
    "sleeps": "time.sleep(60)",
    "never ends its line": 'while True: print(".", end="", flush=True); time.sleep(0.01)',
    "floods standard error": 'while True: print("log " * 999, file=sys.stderr)',
    "waits for all of its input": "serve(sys.stdin.readlines())",
}


def conform(table, text, *options):
    return table.run("conform", "ferry", "landing", *script(table, RIGHT + text), *options)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_have_ended(table):
    listed = subprocess.run(["ps", "-o", "stat=", "-p", table.read("pids").replace(" ", ",")], capture_output=True)
    return all(state.startswith(b"Z") for state in listed.stdout.split())


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_an_error_with_the_last_output(bare, fault):
    text, *told = FAULTS[fault]
    outcome = conform(bare, text)
    assert (outcome.status, outcome.out) == (2, "")
    assert [words for words in told if words not in outcome.err] == []


@pytest.mark.parametrize("silence", SILENCES)
def test_a_program_that_does_not_answer_is_given_up(bare, silence):
    outcome = conform(bare, SILENCES[silence], "--timeout", "0.3", "--format", "json")
    assert (outcome.status, outcome.json["ok"]) == (2, False)
    assert "gave no answer for 0.3 s" in outcome.json["problems"][0]["message"]
    assert len(outcome.out) < 10_000


def test_logs_on_standard_error_do_no_harm(bare):
    assert conform(bare, 'print("log\\n" * 100_000, file=sys.stderr); serve()').status == 0


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (["--run", "./no-such-bridge"], '"./no-such-bridge" cannot be started'),
        (["--run", "./ferry.py"], "cannot be started"),
        (["--run", " "], "names no program"),
        (["--run", "node 'bridge"], "unclosed quotation mark"),
        (["--run", "node", "--timeout", "nan"], "above 0"),
        (["--export", "nowhere/cases.jsonl"], "cannot be written"),
        ([], "there is no program to check"),
    ],
)
def test_a_command_that_cannot_run(bare, options, told):
    outcome = bare.run("conform", "ferry", *options)
    assert outcome.status == 2
    assert told in outcome.err


def test_no_shell_reads_the_command(bare):
    option, command = script(bare, RIGHT + 'open("words", "w").write(repr(sys.argv[1:])); serve()')
    assert bare.run("conform", "ferry", "landing", option, f"{command} $HOME '* a' > out").status == 0
    assert bare.read("words") == repr(["$HOME", "* a", ">", "out"])


@pytest.mark.parametrize(("then", "status"), [("serve()", 0), ("sys.exit(1)", 2), ("serve(); time.sleep(60)", 0)])
def test_no_process_is_left_behind(bare, then, status):
    assert conform(bare, WITH_A_CHILD + then).status == status
    assert eventually(lambda: all_have_ended(bare))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_nor_when_the_command_itself_is_stopped(bare, number):
    command = [sys.executable, "-m", "aswritten", "conform", "ferry", *script(bare, WITH_A_CHILD + "time.sleep(60)")]
    # A test run in the background ignores Ctrl-C, and so would its children.
    with subprocess.Popen(command, cwd=bare.root, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as process:
        assert eventually((bare.root / "pids").exists)
        assert not all_have_ended(bare)
        process.send_signal(number)
    assert process.returncode != 0
    assert eventually(lambda: all_have_ended(bare))
