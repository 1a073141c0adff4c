"""Records a given program by its calls of `guess`, `deduce`, `undo`, `dead_end` and `record`."""

from collections.abc import Callable
from types import FrameType

from ..recording import NOWHERE, Budget, Change, Recording, Step, Verb
from ..running import GIVEN, PROGRAM, Guard, Names, Trace

VERBS = {
    "guess": Verb.GUESS,
    "deduce": Verb.DEDUCE,
    "undo": Verb.UNDO,
    "dead_end": Verb.DEAD_END,
    "record": Verb.SOLUTION,
}


class Follower(Guard):
    def __init__(
        self, marks: Callable[[Names], dict[int, str]], blank: str, budget: Budget
    ) -> None:
        super().__init__(budget.seconds)
        self.read, self.blank = marks, blank
        self.recording = Recording(budget.steps)
        self.marks: dict[int, str] = {}
        self.depth = 0
        self._answered: FrameType | None = None
        """The learner's call that has just returned, to whose line a deduction is owed."""

    def change_to(self, marks: dict[int, str]) -> list[Change]:
        before, self.marks, blank = self.marks, marks, self.blank
        after = dict.fromkeys(before, blank) | marks
        return [(at, mark) for at, mark in after.items() if before.get(at, blank) != mark]

    def start(self, frame: FrameType, _event: str, _value: object) -> Trace | None:
        self.tick()
        file, name = frame.f_code.co_filename, frame.f_code.co_name
        if file == GIVEN and name.endswith("_rule"):
            self._answered = None
        if file == GIVEN and name in VERBS:
            return self._given
        return self._own if file == PROGRAM else None

    def _own(self, frame: FrameType, event: str, _value: object) -> Trace:
        self.tick()
        self._answered = frame if event == "return" else None
        return self._own

    def _given(self, frame: FrameType, event: str, _value: object) -> Trace | None:
        if event == "exception":
            frame.f_trace = None
            return None
        if event == "return":
            verb, changes = VERBS[frame.f_code.co_name], self.change_to(self.read(frame.f_globals))
            self.depth += (verb == Verb.GUESS) - (verb == Verb.UNDO)
            owed = self._answered if verb in (Verb.DEDUCE, Verb.DEAD_END) else None
            if changes or verb != Verb.DEDUCE:
                at = changes[0][0] if verb == Verb.GUESS and changes else NOWHERE
                self.recording.add(
                    Step(verb, self.depth, at, NOWHERE, changes), owed or frame.f_back
                )
        return self._given
