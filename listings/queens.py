"""N-Queens by backtracking.

python3 queens.py 8
python3 queens.py ..Q./..../x.../....    (Q is a fixed queen, x a blocked square)
"""

import sys

text: str = sys.argv[1] if len(sys.argv) > 1 else "8"
n: int = int(text) if text.isdigit() else len(text.split("/"))
queens: list[int] = [-1] * n  # The column of each row's queen, or -1.
solutions: list[list[int]] = []


def place(row: int) -> None:
    if row == n:
        solutions.append(queens.copy())  # line: solution
        return
    for column in range(n):
        if attacked(row, column):
            continue  # line: skip
        queens[row] = column  # line: put
        place(row + 1)  # line: recurse
        queens[row] = -1  # line: lift


def attacked(row: int, column: int) -> bool:
    return any(c == column or abs(c - column) == row - r for r, c in enumerate(queens[:row]))


class Completion:
    """The same search round fixed queens and blocked squares, with a count of its work."""

    def __init__(self, board: list[str]) -> None:
        self.board = board
        self.queens = [squares.find("Q") for squares in board]  # Each row's column, or -1.
        self.counts = {"guesses": 0, "conflicts": 0, "backtracks": 0}

    def place(self, row: int) -> None:
        if row == n:
            solutions.append(self.queens.copy())  # line: solution
            return
        for column in range(n):
            if self.board[row][column] == "x" or self.attacked(row, column):
                self.counts["conflicts"] += 1  # line: skip
                continue
            self.counts["guesses"] += 1
            self.queens[row] = column  # line: put
            self.place(self.next_row(row + 1))  # line: recurse
            self.queens[row] = -1  # line: lift
            self.counts["backtracks"] += 1

    def attacked(self, row: int, column: int) -> bool:
        placed = ((r, c) for r, c in enumerate(self.queens) if c >= 0)
        return any(c == column or abs(c - column) == abs(r - row) for r, c in placed)

    def next_row(self, row: int) -> int:
        """Passes over the rows that have a fixed queen."""
        while row < n and self.queens[row] >= 0:
            row += 1
        return row


if text.isdigit():
    place(0)
    total = "sum"
else:
    search = Completion(text.split("/"))
    search.place(search.next_row(0))
    total = "".join(f"{name} = {count}, " for name, count in search.counts.items()) + "solutions"
for solution in solutions:
    print(*solution)
print(total, "=", len(solutions))
