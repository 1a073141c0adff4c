"""What the page asks, as JSON in and out. The types are those of `www/code/protocol.ts`."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from .exercises import attempt
from .mistakes import TELLING_SIZES, cause_of, first_mistake
from .program import Program
from .recording import BUDGETS, DIAGNOSIS, Budget
from .running import OUTPUT_SHOWN, PROGRAM, Failure, Guard, Outcome, failure_of
from .survey import Board, Findings, find_boards
from .watching import Watch

GUARDED_SIZES = 5
"""Beyond these a run goes at full speed, and only the page can end it."""

Reply = dict[str, object]


@lru_cache(maxsize=1)
def _program(source: str) -> Program:
    return Program(source)


@lru_cache(maxsize=1)
def _survey(source: str) -> Findings:
    program = _program(source)
    return find_boards(program.facts, PROGRAM, program.run)


def _watch(source: str, board: Board, size: int, budget: Budget) -> tuple[Watch, Outcome]:
    program = _program(source)
    watch = Watch(program.facts, PROGRAM, board, size, budget)
    outcome = program.run(size, watch.start)
    if not outcome.failure:
        watch.end()
    return watch, outcome


def read(source: str) -> Reply:
    program = _program(source)
    failure = None if program.is_runnable else asdict(Failure("idle", 0, ""))
    return {"failure": failure, "seeksAll": program.seeks_all()}


def run(source: str, size: int) -> Reply:
    return asdict(_program(source).run(size, Guard().trace if size <= GUARDED_SIZES else None))


def record(
    source: str, size: int, variable: str | None, wrong: dict[str, Any] | None, length: str
) -> Reply:
    """`wrong` is what the judge found, if the program gives a wrong answer for this size."""
    found = _survey(source)
    variable = variable if variable in found.boards else found.best
    reply: Reply = {"variables": [*found.boards], "variable": variable, "aliasing": found.aliasing}
    if variable is None:
        return reply
    board = found.boards[variable]
    watch, outcome = _watch(source, board, size, BUDGETS[length])
    reply["recording"] = watch.recording.as_json(outcome.failure)
    reply["output"] = outcome.output[-OUTPUT_SHOWN:]
    if wrong:
        watches = [_watch(source, board, it, DIAGNOSIS) for it in TELLING_SIZES]
        cause = cause_of([it for it, _ in watches], wrong["cause"], found.aliasing)
        shown = tuple((row, column) for row, column in wrong["queens"])
        mistake = first_mistake(watch, cause, shown, wrong["seeksAll"])
        reply |= {"cause": cause, "mistake": asdict(mistake)}
    return reply


REQUESTS: dict[str, Callable[..., Reply]] = {
    "read": read,
    "run": run,
    "record": record,
    "attempt": attempt,
}


def answer(request: str) -> str:
    name, *arguments = json.loads(request)
    try:
        reply = REQUESTS[name](*arguments)
    except (SyntaxError, RecursionError, MemoryError) as error:
        reply = {"failure": asdict(failure_of(error))}
    return json.dumps(reply, separators=(",", ":"))
