n = 8
queens: list[int] = []  # The column of the queen in each row so far.
solutions: list[list[int]] = []


def is_safe(queens: list[int], row: int, column: int) -> bool:
    for other_row, other_column in enumerate(queens):
        if abs(other_column - column) in (0, row - other_row):
            return False
    return True


def place(row: int) -> None:
    if row == n:
        record()
        return
    for column in range(n):
        if is_safe(queens, row, column):
            queens.append(column)
            place(row + 1)
            queens.pop()


def record() -> None:
    solutions.append(queens.copy())


def solve(size: int) -> None:
    global n
    n = size
    place(0)
