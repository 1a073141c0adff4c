"""Checks a learner's function on generated cases, and runs the whole program with it."""

import ast
from collections.abc import Callable
from dataclasses import asdict, replace
from random import Random
from typing import Any

from ..mistakes import TELLING_SIZES, cause_of, first_mistake
from ..readings import Reading
from ..recording import BUDGETS, DIAGNOSIS, NOWHERE, Budget, Recording, Step, Verb
from ..running import (
    GIVEN,
    OUTPUT_SHOWN,
    PROGRAM,
    Failure,
    Guard,
    Names,
    Outcome,
    Trace,
    run,
    tidied,
)
from ..survey import Board as Variable
from ..survey import find_boards
from ..syntax import Facts
from ..tracing import GLOBALS
from ..watching import Watch
from . import queens, slitherlink, stars
from .exercise import Board, Exercise, Fault
from .following import Follower

EXERCISES = queens.EXERCISES | slitherlink.EXERCISES | stars.EXERCISES


class Attempt:
    def __init__(self, exercise: Exercise, given: str, source: str) -> None:
        self.exercise, self.tree = exercise, ast.parse(tidied(source), PROGRAM)
        self.code = compile(self.tree, PROGRAM, "exec")
        self.given, self.given_code = given, compile(given, GIVEN, "exec")

    def run(self, action: Callable[[Names], object], trace: Trace | None) -> Outcome:
        def whole(names: Names) -> None:
            exec(self.given_code, names)
            exec(self.code, names)
            action(names)

        return run(whole, trace)

    def solve(self, board: Board, trace: Trace | None) -> Outcome:
        return self.run(lambda names: names["solve"](board), trace)

    def check(self, case: Any) -> tuple[Fault | None, Outcome]:
        faults: list[Fault | None] = []
        guard = Guard(files=(PROGRAM,))
        outcome = self.run(lambda it: faults.append(self.exercise.check(it, case)), guard.trace)
        if not faults and not outcome.failure:
            outcome.failure = Failure("error", 0, "SystemExit")
        return faults[0] if faults else None, outcome

    def shrunk(self, case: Any) -> Any:
        """A case that still fails, and on which nothing simpler does."""
        while simpler := [it for it in self.exercise.smaller(case) if self.check(it)[0]][:1]:
            case = simpler[0]
        return case

    def watch(self, size: int, budget: Budget) -> tuple[Watch, Outcome]:
        is_own = self.exercise.function == "place"
        file = PROGRAM if is_own else GIVEN
        facts = Facts(self.tree if is_own else ast.parse(self.given))
        boards = find_boards(facts, file, self.solve).boards
        plain = Variable((GLOBALS, "queens", ""), Reading("columns"))
        found = boards.get("queens", plain)
        watch = Watch(facts, file, replace(plain, loop=found.loop), size, budget)
        outcome = self.solve(size, watch.start)
        if not outcome.failure:
            watch.end()
        return watch, outcome

    def record(self, board: Board, fault: Fault | None, budget: Budget) -> dict[str, object]:
        """The whole program's run, or the drawing of a fault, or the one and then the other."""
        exercise, reply, outcome = self.exercise, dict[str, object](), Outcome("", None)
        follower = Follower(exercise.marks or (lambda _: {}), exercise.blank, budget)
        recording: Recording = follower.recording
        if fault and not fault.plays_first:
            recording.add(Step(Verb.CASE, 0, fault.at, fault.by, fault.marks), None)
        elif exercise.marks:
            outcome = self.solve(board, follower.start)
            changes = follower.change_to(dict(fault.marks)) if fault else []
            verb = Verb.CASE if fault else Verb.END
            recording.add(Step(verb, 0, NOWHERE, NOWHERE, changes), None)
        else:
            assert isinstance(board, int)
            watch, outcome = self.watch(board, budget)
            recording = watch.recording
            if fault:
                cause = cause_of([self.watch(it, DIAGNOSIS)[0] for it in TELLING_SIZES], None)
                reply = {"cause": cause, "mistake": asdict(first_mistake(watch, cause, (), True))}
        return reply | {"board": board, "recording": recording.as_json(outcome.failure)}


def attempt(name: str, given: str, source: str, board: Board, length: str) -> dict[str, object]:
    """`board` is the one to solve if the function is right."""
    exercise = EXERCISES[name]
    learner, passed = Attempt(exercise, given, source), 0
    if exercise.function not in (getattr(it, "name", "") for it in learner.tree.body):
        return {"failure": asdict(Failure("unnamed", 0, exercise.function))}
    for case in exercise.cases(Random(1)):
        fault, outcome = learner.check(case)
        if fault:
            fault, outcome = learner.check(learner.shrunk(case))
        if outcome.failure:
            return {"failure": asdict(outcome.failure), "output": outcome.output[-OUTPUT_SHOWN:]}
        if fault:
            words = {field: getattr(fault, field) for field in ("key", "call", "got", "wanted")}
            told = {"fault": words, "output": outcome.output[-OUTPUT_SHOWN:]}
            return learner.record(fault.board, fault, BUDGETS["usual"]) | told
        passed += 1
    return learner.record(board, None, BUDGETS[length]) | {"passed": passed}
