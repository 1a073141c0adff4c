from itertools import product

Edge = tuple[str, int, int]  # "h" is the top of a cell, and "v" its left side.
UNKNOWN, LINE, CROSS, BROKEN = "unknown", "line", "cross", "broken"

rows = columns = 0
clues: dict[tuple[int, int], int] = {}
marks: dict[Edge, str] = {}
history: list[dict[Edge, str]] = []  # The marks before each guess.
solutions: list[set[Edge]] = []


def clue_rule(clue: int, edges: list[str]) -> str | None:
    lines, unknown = edges.count(LINE), edges.count(UNKNOWN)
    if not lines <= clue <= lines + unknown:
        return BROKEN
    if unknown and lines == clue:
        return CROSS
    return LINE if unknown and lines + unknown == clue else None


def dot_rule(edges: list[str]) -> str | None:
    lines, unknown = edges.count(LINE), edges.count(UNKNOWN)
    if lines > 2 or (lines == 1 and not unknown):
        return BROKEN
    if unknown == 1 or (unknown and lines == 2):
        return LINE if lines == 1 else CROSS
    return None


def union(parent: list[int], size: list[int], a: int, b: int) -> bool:
    while parent[a] != a:
        a = parent[a]
    while parent[b] != b:
        b = parent[b]
    if a == b:
        return False
    if size[a] < size[b]:
        a, b = b, a
    parent[b] = a
    size[a] += size[b]
    return True


def search() -> None:
    if not propagate():
        return
    edge = undecided()
    if edge is None:
        return record()
    for mark in (LINE, CROSS):
        guess(edge, mark)
        search()
        undo()


def propagate() -> bool:
    """Marks all that follows. False means that a rule is broken."""
    before = None
    while before != marks:
        before = marks.copy()
        for (r, c), clue in clues.items():
            edges = [("h", r, c), ("v", r, c + 1), ("h", r + 1, c), ("v", r, c)]
            if not follow(clue_rule(clue, [marks[edge] for edge in edges]), edges):
                return False
        for r, c in product(range(rows + 1), range(columns + 1)):
            edges = [("v", r - 1, c), ("h", r, c), ("v", r, c), ("h", r, c - 1)]
            if not follow(dot_rule([marks.get(edge, CROSS) for edge in edges]), edges):
                return False
        if before == marks and not follow(loop_rule(), list(marks)):
            return False
    return True


def loop_rule() -> str | None:
    """Once a loop has closed, there can be no other line."""
    dots = (rows + 1) * (columns + 1)
    parent, size = list(range(dots)), [1] * dots
    lines = [edge for edge in marks if marks[edge] == LINE]
    for kind, r, c in lines:
        dot = r * (columns + 1) + c
        if not union(parent, size, dot, dot + (1 if kind == "h" else columns + 1)):
            return CROSS if max(size) == len(lines) else BROKEN
    return None if undecided() else BROKEN


def follow(finding: str | None, edges: list[Edge]) -> bool:
    if finding == BROKEN:
        dead_end()
    elif finding:
        deduce([edge for edge in edges if marks.get(edge) == UNKNOWN], finding)
    return finding != BROKEN


def undecided() -> Edge | None:
    return next((edge for edge in marks if marks[edge] == UNKNOWN), None)


def deduce(edges: list[Edge], mark: str) -> None:
    marks.update(dict.fromkeys(edges, mark))


def guess(edge: Edge, mark: str) -> None:
    history.append(marks.copy())
    marks[edge] = mark


def undo() -> None:
    """Takes back the last guess, and all that followed from it."""
    marks.update(history.pop())


def dead_end() -> None:
    """A rule is broken."""


def record() -> None:
    solutions.append({edge for edge in marks if marks[edge] == LINE})


def solve(board: list[str]) -> None:
    global rows, columns
    rows, columns = len(board), len(board[0])
    for r, c in product(range(rows + 1), range(columns + 1)):
        if c < columns:
            marks["h", r, c] = UNKNOWN
        if r < rows:
            marks["v", r, c] = UNKNOWN
        if r < rows and c < columns and board[r][c].isdigit():
            clues[r, c] = int(board[r][c])
    search()
