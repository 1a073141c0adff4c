"""Records what a program does to its board."""

from dataclasses import dataclass
from types import FrameType
from typing import Any

from .readings import Position, Square, copy_of
from .recording import Budget, QueensRecording, Verb
from .survey import Board
from .syntax import Facts
from .tracing import GLOBALS, Call, Tracer


@dataclass
class Trial:
    """Where one call's loop over the squares stands."""

    depth: int
    value: object = None
    placed: int | None = None
    """How many queens had been put down when this turn of the loop began."""
    had_effect: bool = False


class Watch(Tracer):
    def __init__(self, facts: Facts, file: str, board: Board, size: int, budget: Budget) -> None:
        super().__init__(facts, budget.seconds, file)
        self.board, self.size = board, size
        self.scope, path, self.way = board.key
        self.name, *self.fields = path.split(".")
        self.recording = QueensRecording(size, budget.steps)
        first = board.reading.first_row, board.reading.first_column
        (self.recording.first,) = self._turned((first,))
        self.left_behind: tuple[int, Square] | None = None
        """The step after which the loop first went on with its last queen still on the board."""
        self._suspended = 0
        """How many generators wait while their answer is passed up. The board is the deepest's."""
        self._value: Any = None
        self._seen: tuple[Any, int | None] = None, None
        self._last: tuple[FrameType | None, int] = None, 0

    def _turned(self, position: Position) -> Position:
        return tuple((b, a) for a, b in position) if self.board.is_turned else position

    def _show(self, value: Any, written: int | None, frame: FrameType, line: int) -> None:
        position = self.board.reading.position(value, written, self.size)
        self.recording.move_to(self._turned(position), frame, line)

    def _look(self, frame: FrameType, line: int) -> None:
        calls = self.scopes.get(self.scope)
        value: Any
        if self.scope == GLOBALS:
            value = frame.f_globals.get(self.name)
        elif not calls or self._suspended:
            return
        elif self.way:
            value = [it.clues.get((self.way, self.name)) for it in calls[1:]]
        else:
            value = calls[-1].frame.f_locals.get(self.name)
        for field in self.fields:
            value = getattr(value, field, None)
        written = self.written.get(id(value))
        if value is not None and (value, written) != self._seen:
            self._value, self._seen = value, (copy_of(value), written)
            self._show(*self._seen, frame, line)

    def look(self, call: Call) -> None:
        if self._write:
            super().look(call)
        self._look(call.frame, call.line)

    def after_call(self, call: Call) -> None:
        calls = self.scopes[call.scope]
        if call.scope == self.scope:
            self._suspended = max(0, self._suspended - 1) if call.is_suspended else 0
            call.is_suspended = False
        if self.way and call.scope == self.scope and len(calls) > 1:
            call.clues[self.way, self.name] = call.column(self.way, self.name, calls[-2])
        # A queen that is handed to a call was put down by the line that calls.
        caller = self.calls[-2] if len(self.calls) > 1 else call
        self._look(caller.frame, caller.line)

    def before_return(self, call: Call, value: object) -> None:
        self._last = call.frame, call.line
        if call.scope != self.scope:
            return
        # A generator may yield a position that it never keeps in a variable.
        if type(value) is type(self._value) and not self.way and not self._suspended:
            queens = self.recording.queens
            position = self._turned(self.board.reading.position(copy_of(value), None, self.size))
            if len(position) == len(queens) + 1 and position[:-1] == queens:
                self.recording.move_to(position, call.frame, call.line)
                self._seen = None, None
        code = call.frame.f_code
        is_handed_down = self.way or self.name in code.co_varnames[: code.co_argcount]
        if is_handed_down and value is not None and call.line in self.facts.yields:
            call.is_suspended = True
            self._suspended += 1

    def before_line(self, call: Call, line: int) -> None:
        super().before_line(call, line)
        loop = self.board.loop
        if not loop or not loop.line <= line <= loop.last:
            return
        trial: Trial | None = call.trial
        if line != loop.line:
            if trial and trial.placed is None and line >= loop.first:
                trial.value = call.frame.f_locals.get(loop.variable)
                trial.placed, trial.had_effect = self.recording.placed, False
            if trial and line in self.facts.effects:
                trial.had_effect = True
        elif trial and loop.line <= call.line <= loop.last:
            if trial.placed is not None:
                self._end_turn(call, trial, loop.first, line)
            trial.placed = None
        else:
            call.trial = Trial(len(self.recording.queens))

    def _end_turn(self, call: Call, trial: Trial, test_line: int, line: int) -> None:
        recording, reading, axis = self.recording, self.board.reading, self.board.axis
        if trial.placed == recording.placed and type(trial.value) is int:
            along = trial.value - (reading.first_row, reading.first_column)[axis]
            if not (0 <= along < self.size and trial.depth < self.size):
                return
            (square,) = self._turned(((trial.depth, along) if axis else (along, trial.depth),))
            queens = recording.queens
            if trial.had_effect and len(queens) + 1 == self.size and not recording.attacker(square):
                # The last queen is counted or yielded without ever being put down.
                recording.move_to((*queens, square), call.frame, call.line)
                recording.move_to(queens, call.frame, line)
            elif square not in queens:
                recording.pass_over(square, call.frame, test_line)
        elif len(recording.queens) > trial.depth:
            if reading.is_stale:
                self.written[id(self._value)] = trial.depth + reading.first_row
                self._look(call.frame, line)
            elif self._seen[1] is None or reading.shape == "matrix":
                left = len(recording.steps), recording.queens[trial.depth]
                self.left_behind = self.left_behind or left

    def end(self) -> None:
        self.recording.note(Verb.END, None, self._last[0], self._last[1])
