"""Finds the board among a program's variables, by watching it on two small sizes.

The board is whatever, read in some way, grows one queen at a time into the most positions in
which no queen is attacked. A program that keeps only sets or masks has it in its calls instead.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .readings import Position, Reading, copy_of, is_peaceful, readings_for
from .recording import variables_of
from .running import SECONDS, Limit, Outcome, Trace
from .syntax import Facts, Loop
from .tracing import GLOBALS, Call, Scope, Tracer

SIZES = (4, 6)
MOST_EVENTS = 2500
WAYS = ("value", "bit", "added")

Key = tuple[Scope, str, str]
"""A variable's function and name, and the way in which each call gives a column, if it does."""
State = tuple[Any, int | None, dict[Loop, object]]
"""A value, its `written`, and what the loops around had come to."""


@dataclass(frozen=True)
class Board:
    key: Key
    reading: Reading
    loop: Loop | None = None
    """The loop that tries one square after another."""
    axis: int = 1
    """Which coordinate of a square that loop counts."""
    is_turned: bool = False
    """The list has a row for each column."""


@dataclass
class Findings:
    boards: dict[str, Board]
    """Each variable that can be drawn, by name."""
    best: str | None
    aliasing: str | None
    """The bug that it would be, if one list stands in another more than once."""


def _share_a_list(one: Any, other: Any) -> bool:
    """As do `board` and `board`, or two shallow copies of a matrix."""
    if one is other:
        return isinstance(one, list | set | dict)
    are_lists = type(one) is type(other) is list and one and other
    return bool(are_lists) and type(one[0]) is list and one[0] is other[0]


class Survey(Tracer):
    def __init__(self, facts: Facts, file: str) -> None:
        super().__init__(facts, SECONDS, file)
        self.states: dict[Key, list[State]] = {}
        self.aliasing: str | None = None

    def _loops(self) -> dict[Loop, object]:
        return {
            loop: call.frame.f_locals.get(loop.variable)
            for call in self.calls[-2:]
            for loop in self.facts.loops
            if loop.first <= call.line <= loop.last
        }

    def _note(self, key: Key, value: Any) -> None:
        states, written = self.states.get(key), self.written.get(id(value))
        if states and states[-1][1] == written and states[-1][0] == value:
            return
        if type(value) is list and len(value) > 1 and _share_a_list(value[0], value[1]):
            has_grown = states and len(states[-1][0]) < len(value)
            self.aliasing = self.aliasing or ("same-list" if has_grown else "shared-rows")
        if (copy := copy_of(value)) is not None:
            self.states.setdefault(key, []).append((copy, written, self._loops()))

    def look(self, call: Call) -> None:
        super().look(call)
        if self.events > MOST_EVENTS:
            raise Limit("steps")
        frame = call.frame
        seen = [(call.scope, frame.f_locals), (GLOBALS, frame.f_globals)]
        # A helper may change a list that only its caller names.
        seen += [
            (it.scope, it.frame.f_locals) for it in self.calls[-2:-1] if it.scope != call.scope
        ]
        for scope, names in seen:
            if scope == GLOBALS or names is not frame.f_globals:
                for name, value in variables_of(names):
                    if type(value) is not int and not callable(value):
                        self._note((scope, name, ""), value)

    def after_call(self, call: Call) -> None:
        super().after_call(call)
        calls, caller = self.scopes[call.scope], call.frame.f_back
        if len(calls) > 1 and caller:
            names = [(way, name) for way in WAYS[:2] for name in caller.f_locals]
            for way, name in names + [(WAYS[2], name) for name in call.frame.f_locals]:
                call.clues[way, name] = column = call.column(way, name, calls[-2])
                if type(column) is int:
                    columns = [it.clues.get((way, name)) for it in calls[1:]]
                    self._note((call.scope, name, way), columns)


@dataclass
class Candidate:
    board: Board
    grown: list[Position]
    """The peaceful positions that it reached by one more queen."""
    merit: tuple[int, ...]
    runs: list[list[tuple[Position, State]]]


def _candidate(board: Board, runs: list[list[State]]) -> Candidate:
    read = [
        [(board.reading.position(state[0], state[1], size), state) for state in states]
        for size, states in zip(SIZES, runs, strict=True)
    ]
    grown: list[Position] = []
    solved = steady = broken = 0
    for size, run in zip(SIZES, read, strict=True):
        seen: set[frozenset[object]] = set()
        for position in dict.fromkeys(position for position, _ in run):
            whole = frozenset(position)
            is_grown = len(position) > 1 and any(whole - {queen} in seen for queen in position)
            peaceful = is_peaceful(position)
            grown += [position] if is_grown and peaceful else []
            solved += peaceful and len(position) == size
            steady += is_grown
            broken += not peaceful
            seen.add(whole)
    merit = (len(grown) + solved, -broken if grown or solved else steady)
    return Candidate(board, grown, merit, read)


def _with_loop(candidate: Candidate) -> Board:
    board, votes, placed = candidate.board, Counter[tuple[Loop, int]](), 0
    first = board.reading.first_row, board.reading.first_column
    is_list = board.reading.shape in ("columns", "bits")
    for run in candidate.runs:
        seen: set[Position] = {()}
        for position, (_, _, loops) in run:
            if position not in seen:
                seen.add(position)
                placed += 1
                for loop, value in loops.items():
                    for axis in (1,) if is_list else (0, 1):
                        newest = [at for at in position if at[1 - axis] == len(position) - 1]
                        votes[loop, axis] += any(at[axis] + first[axis] == value for at in newest)
    if not votes:
        return board
    (loop, axis), count = max(votes.items(), key=lambda it: (it[1], it[0][0].line, it[0][1]))
    # A board that is never cleared agrees with its loop only until the first dead end.
    if 2 * count < placed and (count < 4 or 2 * count < len(candidate.grown)):
        return board
    is_turned = is_list and loop.variable.lower() in ("r", "row", "fila", "ligne", "zeile")
    return replace(board, loop=loop, axis=axis, is_turned=is_turned)


def _candidates(surveys: list[Survey]) -> Iterator[Candidate]:
    """The best reading of each variable."""
    done: list[object] = []
    for key in dict.fromkeys(key for survey in surveys for key in survey.states):
        runs = [survey.states.get(key, []) for survey in surveys]
        values = [state[0] for state in runs[-1] or runs[0]]
        if (key[1], values) in done:
            continue
        done.append((key[1], values))
        is_written = any(state[1] is not None for states in runs for state in states)
        readings = list(readings_for(values, is_written, SIZES[-1 if runs[-1] else 0]))
        tried = [_candidate(Board(key, reading), runs) for reading in readings]
        if tried:
            yield max(tried, key=lambda it: it.merit)


def find_boards(facts: Facts, file: str, run: Callable[[int, Trace], Outcome]) -> Findings:
    surveys = [Survey(facts, file) for _ in SIZES]
    for size, survey in zip(SIZES, surveys, strict=True):
        run(size, survey.start)
    # On a tie, the variable of the function that recurses has the lines that matter.
    ranked = sorted(
        _candidates(surveys),
        key=lambda it: (it.merit, it.board.key[0][0] in facts.recursive),
        reverse=True,
    )
    of_calls = next((it for it in ranked if it.board.key[2] and it.grown), None)
    best = next((it for it in ranked if not it.board.key[2] and it.merit > (0, 0)), None)
    if of_calls:
        # A board that is never cleared soon goes wrong, but it begins as the calls do.
        begins_alike = best and best.grown and best.grown[0] in _mirrors(of_calls.grown[0])
        if not best or not begins_alike and 2 * best.merit[0] < of_calls.merit[0]:
            best = of_calls
    boards: dict[str, Board] = {}
    for it in [best, *ranked] if best else ranked:
        if it.board.key[1] not in boards and (not it.board.key[2] or it is of_calls):
            boards[it.board.key[1]] = _with_loop(it)
    return Findings(boards, best.board.key[1] if best else None, surveys[0].aliasing)


def _mirrors(position: Position) -> tuple[Position, Position]:
    return position, tuple(sorted((column, row) for row, column in position))
