"""The steps of a run, each with its line and its calls, in the form that the page replays."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from types import FrameType
from typing import Any, NamedTuple

from .readings import CONTAINERS, Position, Square, attacks
from .running import GIVEN, PROGRAM, Failure, Limit, line_of

SCALARS = (int, float, bool, type(None))
MOST_CALLS = 64
MOST_CHARACTERS = 30_000_000
"""Of a recording's JSON, roughly. Making it takes several times as much memory."""
STEP_CHARACTERS = 40
NOWHERE = -1


class Verb(IntEnum):
    """As in `src/timeline/recording.rs`."""

    PUT = 0
    PUT_ATTACKED = 1
    PASS = 2
    PASS_ATTACKED = 3
    LIFT = 4
    SOLUTION = 5
    END = 6
    GUESS = 7
    DEDUCE = 8
    DEAD_END = 9
    UNDO = 10
    CASE = 11


Change = tuple[int, str]
"""A place, and the name of its new mark."""


def place(row: int, column: int, kind: str = "cell") -> int:
    return ("cell", "h", "v").index(kind) << 16 | row << 8 | column


class Budget(NamedTuple):
    """Steps are counted alike on every machine. The seconds are for a program that takes none."""

    steps: int
    seconds: float


BUDGETS = {
    "opening": Budget(2_000, 8.0),
    "usual": Budget(40_000, 20.0),
    "whole": Budget(1_000_000, 60.0),
}
DIAGNOSIS = Budget(3_000, 4.0)


class Step(NamedTuple):
    verb: Verb
    depth: int
    at: int
    by: int
    changes: list[Change]


def _text(value: Any) -> str:
    """Short, and quick even for a long list of boards."""
    if isinstance(value, SCALARS):
        return "…" if isinstance(value, int) and value.bit_length() > 200 else repr(value)
    if not isinstance(value, str):
        first = next(iter(value), None)
        inner = next(iter(first), None) if isinstance(first, list | tuple) else None
        is_nested = isinstance(inner, list | tuple) or isinstance(inner, str) and len(inner) > 1
        is_nested |= isinstance(first, dict | set) and len(first) > 8
        if len(value) > (1 if is_nested else 16 if isinstance(first, list | tuple) else 64):
            return f"[… {len(value)} …]"
        if isinstance(value, list) and isinstance(first, list) and len(first) > 2:
            rows = [repr(row).replace("'", "").replace(", ", "\u00a0") for row in value]
            return f"[{' '.join(rows)[:600]}]"
    text = repr(value[:400] if isinstance(value, str) else value)
    return text if len(text) <= 400 else text[:400] + "…"


def variables_of(names: Any, levels: int = 2) -> Iterator[tuple[str, Any]]:
    """Those of a frame or a module, and the attributes of the program's own objects among them."""
    for name, value in list(names.items()):
        if name[0] == "." or name.startswith("__"):
            continue
        if levels and type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
            fields = variables_of(vars(value), levels - 1)
            yield from ((f"{name}.{field}", it) for field, it in fields)
        else:
            yield name, value


class Recording:
    def __init__(self, most_steps: int) -> None:
        self.most_steps = most_steps
        self.steps: list[Step] = []
        self.tops: list[int] = []
        """For each step, its innermost call."""
        self.calls: list[tuple[int, str, int, str, int]] = []
        """Each is its caller, its function, its line, its numbers, and its other variables."""
        self.first = 0, 0
        """What the program calls the first row and the first column."""
        self.texts: dict[str, int] = {"": 0}
        self._characters = 0
        self._callers: dict[FrameType, int] = {}
        self._data: tuple[FrameType | None, int] = None, 0

    def _call(self, frame: FrameType, line: int | None, data: int, room: int = MOST_CALLS) -> int:
        caller = self._callers.get(frame)
        if caller is None:
            outer = frame.f_back
            while outer and outer.f_code.co_filename not in (PROGRAM, GIVEN):
                outer = outer.f_back
            if len(self._callers) > 1000:
                self._callers.clear()
            caller = self._call(outer, None, 0, room - 1) if outer and room else NOWHERE
            self._callers[frame] = caller
        numbers = [
            f"{name} = {_text(value)}"
            for name, value in frame.f_locals.items()
            if type(value) in SCALARS and not name.startswith("__")
        ]
        name = frame.f_code.co_name
        self._characters += STEP_CHARACTERS + sum(map(len, numbers))
        self.calls.append((caller, name, line_of(frame, line), "\n".join(numbers), data))
        return len(self.calls) - 1

    def _data_of(self, frame: FrameType) -> int:
        own = dict(variables_of(frame.f_locals))
        shown = [
            f"{name} = {_text(value)}"
            for name, value in (dict(variables_of(frame.f_globals)) | own).items()
            if not (name.isupper() and isinstance(value, str))
            if isinstance(value, CONTAINERS)
            or (type(value) in SCALARS and ("." in name or name not in own))
        ]
        text = "\n".join(sorted(shown, key=lambda text: len(text) > 60))
        if text not in self.texts:
            self._characters += len(text)
            self.texts[text] = len(self.texts)
        return self.texts[text]

    def add(self, step: Step, frame: FrameType | None, line: int | None = None) -> None:
        is_full = len(self.steps) >= self.most_steps or self._characters > MOST_CHARACTERS
        if is_full and step.verb not in (Verb.END, Verb.CASE):
            raise Limit("steps")
        top = NOWHERE
        if frame:
            if step.changes or self._data[0] is not frame or step.verb == Verb.END:
                self._data = frame, self._data_of(frame)
            top = self._call(frame, line, self._data[1])
        self.steps.append(step)
        self.tops.append(top)

    def as_json(self, failure: Failure | None) -> dict[str, object]:
        marks = "unknown line cross inside outside empty queen attacked blocked star".split()
        codes = {name: code for code, name in enumerate(marks)}
        numbers: list[int] = []
        for verb, depth, at, by, changes in self.steps:
            numbers += (int(verb), depth, at, by, len(changes))
            for changed, mark in changes:
                numbers += (changed, codes[mark])
        return {
            "steps": numbers,
            "tops": self.tops,
            "calls": self.calls,
            "texts": [*self.texts],
            "first": self.first,
            "isCut": bool(failure and failure.kind in ("time", "steps")),
        }


def marked(squares: Iterable[Square], mark: str) -> list[Change]:
    return [(place(*square), mark) for square in squares]


class QueensRecording(Recording):
    """Turns each new position into queens lifted, newest first, and queens put down."""

    def __init__(self, size: int, most_steps: int) -> None:
        super().__init__(most_steps)
        self.size = size
        self.queens: Position = ()
        self.positions: list[Position] = []
        """After each step."""
        self.placed = 0
        self._peaceful = 0
        """How many of the first queens are at peace with each other."""

    def note(self, verb: Verb, at: Square | None, frame: FrameType | None, line: int | None,
             by: Square | None = None, changes: list[Change] | None = None) -> None:  # fmt: skip
        places = place(*at) if at else NOWHERE, place(*by) if by else NOWHERE
        self.add(Step(verb, len(self.queens), *places, changes or []), frame, line)
        self.positions.append(self.queens)

    def attacker(self, square: Square) -> Square | None:
        for queen in self.queens:
            if attacks(queen, square):
                return queen
        return None

    def pass_over(self, square: Square, frame: FrameType, line: int) -> None:
        by = self.attacker(square)
        self.note(Verb.PASS_ATTACKED if by else Verb.PASS, square, frame, line, by)

    def move_to(self, position: Position, frame: FrameType, line: int) -> None:
        kept = 0
        while kept < len(self.queens) and self.queens[kept] in position:
            kept += 1
        if lifted := self.queens[kept:]:
            self.queens, self._peaceful = self.queens[:kept], min(self._peaceful, kept)
            self.note(Verb.LIFT, lifted[0], frame, line, changes=marked(lifted, "empty"))
        for queen in position:
            if queen not in self.queens:
                by = self.attacker(queen)
                self._peaceful += not by and self._peaceful == len(self.queens)
                self.queens += (queen,)
                self.placed += 1
                verb = Verb.PUT_ATTACKED if by else Verb.PUT
                self.note(verb, queen, frame, line, by, marked([queen], "queen"))
                if self._peaceful == self.size:
                    self.note(Verb.SOLUTION, None, frame, line)
