"""Where a wrong N-Queens program first parts from the truth, and what its search says of why."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

from .readings import Position, Square, attacks
from .recording import QueensRecording, Verb
from .watching import Watch

TELLING_SIZES = (4, 5, 6)
"""Large enough to tell the usual bugs apart."""

Overlooks = Callable[[Square, Square], bool]

BLIND_SPOTS: dict[str, Overlooks] = {
    "falling": lambda a, b: a[0] - a[1] == b[0] - b[1],
    "rising": lambda a, b: sum(a) == sum(b),
    "column": lambda a, b: a[1] == b[1],
    "row": lambda a, b: a[0] == b[0],
    "first-row": lambda a, b: a[0] == 0,
    "first-column": lambda a, b: a[1] == 0,
    "row-above": lambda a, b: abs(a[0] - b[0]) == 1,
    "diagonals": lambda a, b: a[0] != b[0] and a[1] != b[1],
    "near-only": lambda a, b: abs(a[0] - b[0]) > 1,
    "first-only-checked": lambda a, b: a[0] > 0,
    "no-test": lambda a, b: True,
}
"""What a faulty safety test lets through, the narrowest first. The older queen comes first."""

LINES: tuple[Callable[[Square], int], ...] = (
    lambda at: at[0],
    lambda at: at[1],
    lambda at: at[0] - at[1],
    lambda at: at[0] + at[1],
)


@dataclass
class Mistake:
    kind: str
    step: int
    """Counted from one, as on the timeline."""
    squares: list[Square] = field(default_factory=list)
    """The square that it is about, and then any queen that attacks it."""
    missed: Position = ()


@cache
def solutions(size: int) -> list[Position]:
    found: list[Position] = [()]
    for row in range(size):
        squares = [(row, column) for column in range(size)]
        found = [
            (*queens, at)
            for queens in found
            for at in squares
            if not any(attacks(queen, at) for queen in queens)
        ]
    return found


def _steps(recording: QueensRecording, *verbs: Verb) -> Iterator[tuple[int, Square, Position]]:
    """The index of each such step, its square, and the position after it."""
    for index, step in enumerate(recording.steps):
        if step.verb in verbs:
            yield index, divmod(step.at, 256), recording.positions[index]


def _is_kept(recording: QueensRecording, index: int) -> bool:
    """Whether the search goes on from the queen of that step. Some put her down to test her."""
    following = recording.steps[index + 1 : index + 2]
    return bool(following) and following[0].verb not in (Verb.LIFT, Verb.END)


def _blind_spot(recordings: list[QueensRecording]) -> str | None:
    pairs = {
        (queen, at)
        for recording in recordings
        for index, at, position in _steps(recording, Verb.PUT_ATTACKED)
        if _is_kept(recording, index)
        for queen in position[:-1]
        if attacks(queen, at)
    }
    fits = (name for name, spot in BLIND_SPOTS.items() if all(spot(*pair) for pair in pairs))
    return next(fits) if pairs else None


def _why_it_misses(recordings: list[QueensRecording]) -> str | None:
    """For a search that keeps no attacked queen."""
    largest = recordings[-1]
    size, puts = largest.size, list(_steps(largest, Verb.PUT))
    tried = [at for _, at, _ in _steps(largest, *list(Verb)[: Verb.LIFT])]
    found = [len(list(_steps(it, Verb.SOLUTION))) for it in recordings]
    refused = any(True for it in recordings for _ in _steps(it, Verb.PASS))
    has_lifted = any(True for _ in _steps(largest, Verb.LIFT))
    if found == [len(solutions(it.size)) for it in recordings]:
        return "lost"
    if set(found) == {1}:
        return "first-only"
    if not puts:
        return "too-strict" if refused else None
    # The axis along which the loop runs is the one on which the first queens differ most.
    filled = 0 if all(at[0] == len(position) - 1 for _, at, position in puts) else 1
    along = {at[1 - filled] for at in tried}
    if has_lifted and size - 1 not in along and 0 in along and len(along) == size - 1:
        return "short-loop"
    if has_lifted and 0 not in along and len(along) == size - 1:
        return "late-loop"
    if not any(found) and not refused and max(at[filled] for at in tried) == size - 2:
        if len({position[0] for _, _, position in puts}) == size:
            return "short-rows"
    if len({len(position) for _, _, position in puts}) == len(puts) and not refused:
        return "first-square"
    is_used_once = any(len({line(at) for _, at, _ in puts}) == len(puts) for line in LINES)
    if has_lifted and is_used_once:
        return "still-marked"
    return "too-strict" if refused else None


def cause_of(watches: list[Watch], judged: str | None, aliasing: str | None = None) -> str | None:
    """`judged` is what its answers alone suggest. The search is better evidence, if it has any."""
    recordings = [watch.recording for watch in watches]
    if aliasing == "shared-rows":
        return aliasing
    if any(watch.left_behind for watch in watches):
        return "never-lifted"
    if aliasing or judged in ("same-list", "any-order", "fundamental", "half", "one-square"):
        return aliasing or judged
    spot = _blind_spot(recordings)
    if spot in ("no-test", "diagonals") and judged:
        return judged
    return spot or _why_it_misses(recordings) or judged


def _kept_attack(recording: QueensRecording, cause: str | None, shown: Position) -> Mistake | None:
    overlooks = BLIND_SPOTS.get(cause or "")
    for index, at, position in _steps(recording, Verb.PUT_ATTACKED):
        attackers = [queen for queen in position[:-1] if attacks(queen, at)]
        if cause == "no-test" or not overlooks:
            is_wrong = set(position) <= set(shown) if shown else _is_kept(recording, index)
        else:
            pairs = [pair for pair in combinations(position, 2) if attacks(*pair)]
            is_wrong = all(overlooks(*pair) for pair in pairs)
            is_wrong &= len(position) == recording.size or _is_kept(recording, index)
        if is_wrong:
            return Mistake("attacked", index + 1, [at, attackers[0]])
    return None


def _given_up(recording: QueensRecording, missed: Position) -> Mistake:
    """The step that leaves the position which came nearest to that solution."""
    wanted, nearest = set(missed), 0
    mistake = Mistake("ended", len(recording.steps), missed=missed)
    before: Position = ()
    for index, (step, after) in enumerate(zip(recording.steps, recording.positions, strict=True)):
        at = divmod(step.at, 256)
        if len(before) >= nearest and wanted.issuperset(before):
            if step.verb == Verb.PASS and at in wanted:
                nearest, mistake = len(before) + 1, Mistake("refused", index + 1, [at], missed)
            elif step.verb == Verb.LIFT:
                nearest, mistake = len(before), Mistake("given-up", index + 1, [at], missed)
        before = after
    return mistake


def first_mistake(watch: Watch, cause: str | None, shown: Position, seeks_all: bool) -> Mistake:
    """`shown` is a wrong board that the program gave as an answer, if it gave one."""
    recording = watch.recording
    reached = {
        frozenset(position): index for index, _, position in _steps(recording, Verb.SOLUTION)
    }
    missed = [it for it in solutions(recording.size) if frozenset(it) not in reached]
    found = [_kept_attack(recording, cause, shown)]
    if watch.left_behind:
        found.append(Mistake("left-behind", watch.left_behind[0], [watch.left_behind[1]]))
    if not any(found) and (seeks_all or not reached):
        found += [_given_up(recording, solution) for solution in missed[:100]]
    if not any(found) and reached:
        found.append(Mistake("lost", min(reached.values()) + 1))
    ending = Mistake("answer", len(recording.steps))
    return min(filter(None, found), key=lambda it: it.step, default=ending)
