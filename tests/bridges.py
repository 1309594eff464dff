"""Small Python programs for `conform` to check."""

import shlex
import sys
import textwrap

LOOP = """
for number, line in enumerate(sys.stdin, 1):
    request = json.loads(line)
    rule = globals().get(request["rule"])
    said = rule(*request["dice"], *request.get("choices", ()), **request["inputs"]) if rule else UNSUPPORTED
    is_whole = isinstance(said, dict) and {"illegal", "unsupported"} & said.keys()
    print(json.dumps(said if is_whole else {"value": said}), flush=True)
"""


def script(table, text):
    """The options that run this text."""
    table.write("bridge.py", "import json, os, subprocess, sys, time\n" + textwrap.dedent(text))
    return "--run", f"{shlex.quote(sys.executable)} -S bridge.py"


def bridge(table, rules):
    """Each function is a rule, which takes the dice, then the choices, then the inputs by name."""
    return script(table, 'UNSUPPORTED = {"unsupported": True}\n' + textwrap.dedent(rules) + "\n" + LOOP)
