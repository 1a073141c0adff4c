"""Follows the calls and lines of a running program, for whatever looks at its variables."""

from types import FrameType
from typing import Any

from .running import GIVEN, PROGRAM, Guard, Trace
from .syntax import Facts

Scope = tuple[str, int]
"""A function, by its name and first line."""
GLOBALS: Scope = ("", 0)


def _added(before: object, after: object) -> object:
    """The one column that a set or a mask of bits has gained or lost."""
    if type(before) is int and type(after) is int:
        return _bit(before ^ after)
    if isinstance(before, set | frozenset | list | tuple) and type(before) is type(after):
        assert isinstance(after, set | frozenset | list | tuple)
        if all(type(it) is int for it in (*before, *after)):
            changed = set(before) ^ set(after)
            return changed.pop() if len(changed) == 1 else None
    return None


def _bit(value: object) -> int | None:
    return value.bit_length() - 1 if type(value) is int and value.bit_count() == 1 else None


class Call:
    """One call in progress. A generator's lasts across its yields."""

    def __init__(self, tracer: "Tracer", frame: FrameType) -> None:
        self.tracer, self.frame = tracer, frame
        code = frame.f_code
        self.scope: Scope = code.co_name, code.co_firstlineno
        self.line = frame.f_lineno or 1
        """The line that has just been run."""
        self.clues: dict[tuple[str, str], object] = {}
        self.trial: Any = None
        self.is_suspended = False

    def column(self, way: str, name: str, outer: "Call") -> object:
        """What a recursive call tells of the queen that was placed to make it."""
        if way == "added":
            return _added(outer.frame.f_locals.get(name), self.frame.f_locals.get(name))
        value = self.frame.f_back.f_locals.get(name) if self.frame.f_back else None
        return _bit(value) if way == "bit" else value

    def trace(self, frame: FrameType, event: str, value: object) -> Trace:
        tracer = self.tracer
        tracer.tick()
        if event == "line":
            tracer.look(self)
            tracer.before_line(self, frame.f_lineno)
            self.line = frame.f_lineno
        elif event == "return":
            tracer.look(self)
            tracer.before_return(self, value)
            tracer.calls.pop()
            tracer.scopes[self.scope].pop()
        return self.trace


class Tracer(Guard):
    def __init__(self, facts: Facts, seconds: float, file: str = PROGRAM) -> None:
        super().__init__(seconds)
        self.facts, self.file = facts, file
        self.calls: list[Call] = []
        self.scopes: dict[Scope, list[Call]] = {}
        self.written: dict[int, int] = {}
        """For each list by its id, how many entries count after the last write to it."""
        self._write: tuple[int, int] | None = None

    def start(self, frame: FrameType, event: str, value: object) -> Trace | None:
        code = frame.f_code
        if code.co_filename != self.file:
            return self.trace if code.co_filename in (PROGRAM, GIVEN) else None
        name = code.co_name
        if name in self.facts.tests:
            return self.trace if self.facts.tests[name] else None
        if name in ("<lambda>", "<genexpr>") and frame.f_lineno not in self.facts.searching_lines:
            return None
        call = getattr(frame.f_trace, "__self__", None) or Call(self, frame)
        self.calls.append(call)
        self.scopes.setdefault(call.scope, []).append(call)
        self.after_call(call)
        return call.trace

    def look(self, call: Call) -> None:
        """Called after each line."""
        if self._write:
            self.written[self._write[0]] = self._write[1]
            self._write = None

    def after_call(self, call: Call) -> None:
        self.look(call)

    def before_return(self, call: Call, value: object) -> None:
        pass

    def before_line(self, call: Call, line: int) -> None:
        if write := self.facts.writes.get(line):
            try:
                target, index = eval(write.target, call.frame.f_globals, call.frame.f_locals)
            except Exception:
                return  # The line itself is about to fail in the same way.
            if type(index) is int and index >= 0:
                self._write = id(target), index + (not write.clears)
