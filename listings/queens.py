"""N-Queens by backtracking.

    python3 queens.py 8
    python3 queens.py ..Q./..../x.../....    (Q is a fixed queen, x a blocked square)
"""

import sys

text: str = sys.argv[1] if len(sys.argv) > 1 else "8"
board: list[str] = ["." * int(text)] * int(text) if text.isdigit() else text.split("/")
n: int = len(board)
queens: list[int] = [squares.find("Q") for squares in board]  # Each row's column, or -1.
counts: dict[str, int] = {"guesses": 0, "conflicts": 0, "backtracks": 0, "solutions": 0}


def place(row: int) -> None:
    if row == n:
        record()  # line: solution
        return
    for column in range(n):
        if board[row][column] == "x" or attacked(row, column):
            counts["conflicts"] += 1  # line: skip
            continue
        counts["guesses"] += 1
        queens[row] = column  # line: put
        place(next_row(row + 1))  # line: recurse
        queens[row] = -1  # line: lift
        counts["backtracks"] += 1


def attacked(row: int, column: int) -> bool:
    return any(c >= 0 and abs(c - column) in (0, abs(r - row)) for r, c in enumerate(queens))


def next_row(row: int) -> int:
    """Passes over the rows that have a fixed queen."""
    while row < n and queens[row] >= 0:
        row += 1
    return row


def record() -> None:
    counts["solutions"] += 1
    print(*queens)


place(next_row(0))
print(", ".join(f"{name} = {count}" for name, count in counts.items()))
