"""Runs a learner's code within the limits, and tells how it ended."""

import builtins
import io
import random
import re
import sys
import textwrap
import time
import traceback
import typing
from collections.abc import Callable
from dataclasses import dataclass
from types import FrameType, ModuleType
from typing import Any

PROGRAM = "<program>"
GIVEN = "<given>"
"""The file name of an exercise's own code. Its lines are numbered -1, -2 and so on."""

OUTPUT_LIMIT = 16 * 2**20
OUTPUT_SHOWN = 20_000
RECURSION_LIMIT = 1000
SECONDS = 5.0

Trace = Callable[[FrameType, str, Any], Any]
Names = dict[str, Any]


class Limit(BaseException):
    """Ends a run, past any `except Exception`. Its argument names the limit."""


@dataclass
class Failure:
    kind: str
    """`syntax`, `error`, `module`, `recursion`, `memory`, `time`, `output` or `steps`."""
    line: int
    detail: str


@dataclass
class Outcome:
    output: str
    failure: Failure | None


class Output(io.StringIO):
    size = 0

    def write(self, text: str) -> int:
        self.size += len(text.encode(errors="replace"))
        if self.size > OUTPUT_LIMIT:
            raise Limit("output")
        return super().write(text)

    def reconfigure(self, **_: object) -> None:
        """Programs that print chess pieces ask for UTF-8, which they have already."""


class Guard:
    """A trace function that ends a run which has had its time, at the line it has reached."""

    def __init__(self, seconds: float = SECONDS, files: tuple[str, ...] = (PROGRAM, GIVEN)) -> None:
        self.files = files
        self.deadline = time.monotonic() + seconds
        self.events = 0

    def tick(self) -> None:
        self.events += 1
        if not self.events & 255 and time.monotonic() > self.deadline:
            raise Limit("time")

    def trace(self, frame: FrameType, _event: str, _value: object) -> Trace | None:
        if frame.f_code.co_filename not in self.files:
            return None
        self.tick()
        return self.trace


def tidied(source: str) -> str:
    """Undoes what copying from a web page does to a program. Every line keeps its number."""
    return textwrap.dedent(source.lstrip("\ufeff").replace("\u00a0", " ").replace("\u200b", ""))


def line_of(frame: FrameType, line: int | None = None) -> int:
    line = line or frame.f_lineno or 0
    return -line if frame.f_code.co_filename == GIVEN else line


def failure_of(error: BaseException) -> Failure:
    if isinstance(error, SyntaxError) and error.filename == PROGRAM:
        return Failure("syntax", error.lineno or 1, f"{type(error).__name__}: {error.msg}")
    lines = [
        line_of(frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in (PROGRAM, GIVEN)
    ]
    lines = [line for line in lines if line > 0] or lines or [0]
    line = max(set(lines), key=lines.count) if isinstance(error, RecursionError) else lines[-1]
    if isinstance(error, Limit):
        return Failure(str(error), line, "")
    if isinstance(error, ModuleNotFoundError):
        return Failure("module", line, str(error.name)[:100])
    kinds: dict[type, str] = {RecursionError: "recursion", MemoryError: "memory"}
    detail = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Failure(kinds.get(type(error), "error"), line, detail[:300])


def _ask(prompt: object = "") -> str:
    """`input`, for a user who gives the size, says yes once, and presses Enter when told to."""
    print(prompt)
    if re.search(r"\by(es)? ?(/|or) ?no?\b", str(prompt), re.IGNORECASE):
        return "n" if re.search("again|another|continue", str(prompt), re.IGNORECASE) else "y"
    if line := sys.stdin.readline():
        return line.rstrip("\n")
    if re.search("press|continue|回车", str(prompt), re.IGNORECASE):
        return ""
    raise EOFError("there is no more input")


def _fresh_names() -> Names:
    main = sys.modules["__main__"] = ModuleType("__main__")
    # LeetCode's programs use these without importing them.
    hints = {name: getattr(typing, name) for name in ("List", "Set", "Dict", "Tuple", "Optional")}
    ours = {"input": _ask, "exit": sys.exit, "quit": sys.exit}
    vars(main).update(__builtins__=vars(builtins) | hints | ours, __file__="program.py")
    return vars(main)


def run(action: Callable[[Names], object], trace: Trace | None, given: str = "") -> Outcome:
    """Calls `action` with empty globals. `given` is both standard input and the one argument."""
    output, failure = Output(), None
    kept = sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.modules["__main__"], time.sleep
    sys.stdin = io.TextIOWrapper(io.BytesIO(f"{given}\n".encode()))
    sys.stdout, sys.stderr, sys.argv = output, Output(), ["program.py", given]
    time.sleep = lambda _: None
    # The run that is recorded must be the run that was judged.
    random.seed(0)
    # With a higher limit, endless recursion would crash Python and leave no line to point at.
    set_limit, sys.setrecursionlimit = sys.setrecursionlimit, lambda _: None
    set_limit(RECURSION_LIMIT)
    names = _fresh_names()
    try:
        sys.settrace(trace)
        try:
            action(names)
        finally:
            sys.settrace(None)
    except SystemExit as ending:
        if isinstance(ending.code, str):
            io.StringIO.write(output, ending.code)
    except EOFError:
        pass  # It has answered, and asks for another size.
    except BaseException as error:
        failure = failure_of(error)
    sys.stdin, sys.stdout, sys.stderr, sys.argv, sys.modules["__main__"], time.sleep = kept
    sys.setrecursionlimit = set_limit
    return Outcome("" if output.closed else output.getvalue(), failure)
