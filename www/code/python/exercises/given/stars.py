Cell = tuple[int, int]

stars: list[Cell] = []
solutions: list[list[Cell]] = []


def can_place(stars: list[Cell], regions: list[str], row: int, column: int) -> bool:
    for r, c in stars:
        if r == row or c == column or regions[r][c] == regions[row][column]:
            return False
        if abs(r - row) == abs(c - column) == 1:
            return False
    return True


def search(regions: list[str], row: int) -> None:
    if row == len(regions):
        return record()
    free = [c for c in range(len(regions)) if can_place(stars, regions, row, c)]
    if not free:
        dead_end()
    for column in free:
        guess(row, column)
        search(regions, row + 1)
        undo()


def guess(row: int, column: int) -> None:
    stars.append((row, column))


def undo() -> None:
    stars.pop()


def dead_end() -> None:
    """No cell of the row can take a star."""


def record() -> None:
    solutions.append(stars.copy())


def solve(regions: list[str]) -> None:
    search(regions, 0)
