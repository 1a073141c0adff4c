Free = dict[int, set[int]]  # For each row with no queen yet, the columns that it has left.

queens: dict[int, int] = {}
solutions: list[dict[int, int]] = []
history: list[Free] = []


def prune(free: Free, row: int, column: int) -> Free:
    return {
        other: columns - {column, column + (other - row), column - (other - row)}
        for other, columns in free.items()
        if other != row
    }


def search() -> None:
    free = history[-1]
    if not free:
        return record()
    row = min(free, key=lambda row: len(free[row]))  # The row with the least room.
    if not free[row]:
        return dead_end()
    for column in sorted(free[row]):
        guess(row, column)
        deduce(prune(free, row, column))
        search()
        undo()


def guess(row: int, column: int) -> None:
    queens[row] = column


def deduce(free: Free) -> None:
    history.append(free)


def undo() -> None:
    queens.popitem()
    history.pop()


def dead_end() -> None:
    """A row has no square left."""


def record() -> None:
    solutions.append(queens.copy())


def solve(n: int) -> None:
    history.append({row: set(range(n)) for row in range(n)})
    search()
