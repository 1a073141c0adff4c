"""The safety test, the recursion, and forward checking."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random

from ..mistakes import solutions
from ..readings import Square, attacks
from ..recording import NOWHERE, marked, place
from ..running import Names
from .exercise import Exercise, Fault, call_of, shown

Test = tuple[list[int], int]
"""The queens so far, and a column of the next row."""
Pruning = tuple[dict[int, set[int]], int, int]


def _line(one: Square, other: Square) -> str:
    if one[1] == other[1]:
        return "column"
    return "falling" if one[0] - one[1] == other[0] - other[1] else "rising"


def _tests(random: Random) -> Iterator[Test]:
    for _ in range(400):
        size = random.randint(4, 8)
        queens = [column for _, column in random.choice(solutions(size))]
        yield queens[: random.randrange(size)], random.randrange(size)


def _smaller_tests(test: Test) -> Iterator[Test]:
    queens, column = test
    if queens:
        yield from ((queens[1:], column), (queens[:-1], column))
    moved = [[*queens, column]] * (len(queens) + 1)
    moved = [[it - (at == which) for at, it in enumerate(row)] for which, row in enumerate(moved)]
    for *others, last in [[it - 1 for it in (*queens, column)], *moved]:
        squares = list(enumerate(others))
        is_sound = not any(attacks(a, b) for a in squares for b in squares if a < b)
        if is_sound and min([*others, last]) >= 0:
            yield others, last


def _check_test(names: Names, test: Test) -> Fault | None:
    queens, square = test[0], (len(test[0]), test[1])
    by = next((queen for queen in enumerate(queens) if attacks(queen, square)), None)
    handed = queens.copy()
    size = names["n"] = max(square[0], square[1], *queens) + 1
    got = names["is_safe"](handed, *square)
    if handed != queens:
        key = "changes-argument"
    elif got is None:
        key = "no-answer"
    elif bool(got) == (by is None):
        return None
    else:
        key = f"safety.{_line(by, square)}" if by else "safety.safe"
    call, marks = call_of("is_safe", queens, *square), marked(enumerate(queens), "queen")
    attacker = place(*by) if by else NOWHERE
    return Fault(key, size, marks, call, shown(got), str(not by), place(*square), attacker)


def _check_search(names: Names, size: int) -> Fault | None:
    names["solve"](size)
    found, wanted = names["solutions"], [[column for _, column in it] for it in solutions(size)]
    if sorted(found) == wanted:
        return None
    is_wrong = any(it not in wanted for it in found)
    key = "wrong" if is_wrong else "missing" if any(it not in found for it in wanted) else "twice"
    return Fault(
        f"recursion.{key}", size, [], "", str(len(found)), str(len(wanted)), plays_first=True
    )


def _prunings(random: Random) -> Iterator[Pruning]:
    for _ in range(300):
        size = random.randint(3, 8)
        rows = sorted(random.sample(range(size), random.randint(1, size)))
        free = {row: set(random.sample(range(size), random.randint(1, size))) for row in rows}
        row = random.choice(rows)
        yield free, row, random.choice(sorted(free[row]))


def _smaller_prunings(pruning: Pruning) -> Iterator[Pruning]:
    free, row, column = pruning
    for other, columns in free.items():
        if other != row:
            yield {at: it for at, it in free.items() if at != other}, row, column
        for gone in sorted(columns - ({column} if other == row else set())):
            if len(columns) > 1:
                yield free | {other: columns - {gone}}, row, column
    if min(free) > 0:
        yield {at - 1: it for at, it in free.items()}, row - 1, column
    if min(map(min, free.values())) > 0:
        yield {at: {it - 1 for it in left} for at, left in free.items()}, row, column - 1


def _check_pruning(names: Names, pruning: Pruning) -> Fault | None:
    free, queen = pruning[0], pruning[1:]
    wanted = {
        row: {column for column in columns if not attacks(queen, (row, column))}
        for row, columns in free.items()
        if row != queen[0]
    }
    handed = deepcopy(free)
    got = names["prune"](handed, *queen)
    if got == wanted and handed == free:
        return None
    size = max(*free, *map(max, free.values())) + 1
    squares = [(row, column) for row in range(size) for column in range(size)]
    marks = marked((at for at in squares if at[1] not in free.get(at[0], ())), "blocked")
    call = call_of("prune", *pruning)
    fault = Fault(
        "forward.rows", size, marks + marked([queen], "queen"), call, shown(got), shown(wanted)
    )
    if got is None:
        fault.key = "no-answer"
    elif handed != free:
        fault.key = "changes-argument"
    elif isinstance(got, dict) and got.keys() == wanted.keys():
        for row, column in squares:
            if row in got and (column in got[row]) != (column in wanted[row]):
                fault.at, fault.key = place(row, column), "forward.safe"
                if column in got[row]:
                    is_attacked = attacks(queen, (row, column))
                    fault.by = place(*queen) if is_attacked else NOWHERE
                    fault.key = "forward.kept" if is_attacked else "forward.returned"
    return fault


def _forward_marks(names: Names) -> dict[int, str]:
    first, queens = names["history"][0], names["queens"]
    marks = {
        place(row, column): "attacked"
        for row, columns in names["history"][-1].items()
        for column in first[row] - set(columns)
    }
    return marks | {place(*queen): "queen" for queen in queens.items()}


EXERCISES = {
    "safety": Exercise("is_safe", _tests, _smaller_tests, _check_test),
    "recursion": Exercise("place", lambda _: range(1, 8), lambda _: (), _check_search),
    "forward": Exercise("prune", _prunings, _smaller_prunings, _check_pruning, _forward_marks),
}
