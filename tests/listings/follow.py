"""Runs a listing under Python's own tracer, and prints its calls each time it reaches a keyed line.

    python3 follow.py listings/queens.py 4
"""

import json
import re
import sys

sys.argv.pop(0)
with open(sys.argv[0], encoding="utf-8") as file:
    source = file.read()
keys = dict(enumerate(re.findall(r"^.*?(?:# line: (\S+))?$", source, re.MULTILINE), 1))


def calls(frame):
    while frame.f_code.co_name != "<module>":
        variables = {name: value for name, value in frame.f_locals.items() if name != "self"}
        yield {"function": frame.f_code.co_name, "line": keys[frame.f_lineno], "locals": variables}
        frame = frame.f_back


def follow(frame, event, _):
    if event == "line" and keys[frame.f_lineno] not in ("", "recurse", "propagate"):
        print(json.dumps({"calls": list(calls(frame))[::-1], "parent": [*program.get("parent", {}).items()]}))
    return follow if frame.f_code.co_name in ("place", "search", "propagate") else None


program = {"print": lambda *_: None}
code = compile(source, sys.argv[0], "exec")
sys.settrace(follow)
exec(code, program)
