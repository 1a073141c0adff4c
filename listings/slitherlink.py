"""Slitherlink by propagation, union-find and backtracking.

    python3 slitherlink.py 212/1.1/212
    python3 slitherlink.py 212/1.1/212 clues,loops    (without those layers)

It prints each solution, with 1 for a cell inside the loop, and the work so far.
"""

from __future__ import annotations

import sys
from itertools import product

# A "cell", the "dot" at its top left, its top edge "h" or its left edge "v".
Place = tuple[str, int, int]
UNKNOWN, LINE, CROSS = "unknown", "line", "cross"

board: list[str] = (sys.argv[1] if len(sys.argv) > 1 else "212/1.1/212").split("/")
without: list[str] = sys.argv[2].split(",") if len(sys.argv) > 2 else []
rows, cols = len(board), len(board[0])
cells: list[Place] = list(product(["cell"], range(rows), range(cols)))
clues: dict[Place, int] = {cell: int(d) for cell, d in zip(cells, "".join(board)) if d.isdigit()}
marks: dict[Place, str] = dict.fromkeys(product("h", range(rows + 1), range(cols)), UNKNOWN)
marks |= dict.fromkeys(product("v", range(rows), range(cols + 1)), UNKNOWN)

trail: list[Place] = []  # The decided edges, oldest first.
due: list[Place] = cells[::-1]  # The cells and dots to look at, the next one last.
parent: dict[Place, Place] = {}  # The union-find over dots. A root has no parent.
size: dict[Place, int] = dict.fromkeys(product(["dot"], range(rows + 1), range(cols + 1)), 1)
joined: list[Place | None] = []  # For each line: the root that it hung under another, if any.
counts: dict[str, int] = dict.fromkeys(["deductions", "guesses", "conflicts", "backtracks"], 0)


def search() -> None:
    if not propagate():  # line: propagate
        counts["conflicts"] += 1
    elif None in joined:  # A line has closed the loop.
        record()  # line: solution
    else:
        edge = next(edge for edge in marks if marks[edge] == UNKNOWN)
        start = len(trail)
        for mark in (LINE, CROSS):
            counts["guesses"] += 1
            put(edge, mark)  # line: guess
            search()  # line: recurse
            undo(start)  # line: undo
            counts["backtracks"] += 1


def propagate() -> bool:
    """Marks all that follows. False means that a rule is broken."""
    while True:
        while due:
            node = due.pop()
            lines, unknown = count(node, LINE), count(node, UNKNOWN)
            if node in clues:
                clue = clues[node]
                if not lines <= clue <= lines + unknown:
                    return False  # line: clue-broken
                if unknown and clue in (lines, lines + unknown) and "clues" not in without:
                    deduce(around(node), CROSS if lines == clue else LINE)  # line: clue
            elif node[0] == "dot":
                if lines > 2 or (lines == 1 and unknown == 0):
                    return False  # line: dot-broken
                if unknown and (lines == 2 or unknown == 1) and "vertices" not in without:
                    deduce(around(node), LINE if lines == 1 else CROSS)  # line: dot
        if None in joined or UNKNOWN not in marks.values():
            if not is_answer(drawn()):
                return False  # line: loop-broken
            return True
        edge = None if "loops" in without else early_loop()
        if edge is None:
            return True
        deduce([edge], CROSS)  # line: early-loop


def early_loop() -> Place | None:
    """An edge that would close a loop which is not the answer, on the newest path first."""
    gaps = {}
    for edge in marks:
        a, b = ends(edge)
        if marks[edge] == UNKNOWN and count(a, LINE) == count(b, LINE) == 1 and find(a) == find(b):
            gaps[find(a)] = edge
    for line in reversed(drawn()):
        gap = gaps.pop(path(line), None)
        if gap and not is_answer(drawn() + [gap]):
            return gap
    return None


def is_answer(lines: list[Place]) -> bool:
    """Whether these lines hang together and meet every clue."""
    return len({path(line) for line in lines}) == 1 and all(
        sum(edge in lines for edge in around(cell)) == clue for cell, clue in clues.items()
    )


def find(dot: Place) -> Place:
    while dot in parent:
        dot = parent[dot]
    return dot


def union(first: Place, second: Place) -> Place | None:
    """Hangs the smaller tree under the larger. No path is compressed, so it can be undone."""
    root, child = find(first), find(second)
    if root == child:
        return None
    if size[root] < size[child]:
        root, child = child, root
    parent[child] = root
    size[root] += size[child]
    return child


def put(edge: Place, mark: str) -> None:
    marks[edge] = mark
    trail.append(edge)
    due.extend(around(edge))
    if mark == LINE:
        joined.append(union(*ends(edge)))


def deduce(edges: list[Place], mark: str) -> None:
    counts["deductions"] += 1
    for edge in edges:
        if marks.get(edge) == UNKNOWN:
            put(edge, mark)


def undo(start: int) -> None:
    due.clear()
    while len(trail) > start:
        edge = trail.pop()
        if marks[edge] == LINE and (child := joined.pop()):
            size[parent.pop(child)] -= size[child]
        marks[edge] = UNKNOWN


def around(place: Place) -> list[Place]:
    """The four neighbours, clockwise from the top. Some may be off the board."""
    kind, r, c = place
    if kind == "cell":
        return [("h", r, c), ("v", r, c + 1), ("h", r + 1, c), ("v", r, c)]
    if kind == "dot":
        return [("v", r - 1, c), ("h", r, c), ("v", r, c), ("h", r, c - 1)]
    if kind == "h":
        return [("cell", r - 1, c), ("dot", r, c + 1), ("cell", r, c), ("dot", r, c)]
    return [("dot", r, c), ("cell", r, c), ("dot", r + 1, c), ("cell", r, c - 1)]


def ends(edge: Place) -> list[Place]:
    return sorted(place for place in around(edge) if place[0] == "dot")


def path(edge: Place) -> Place:
    return find(ends(edge)[0])


def count(node: Place, mark: str) -> int:
    return sum(marks.get(edge) == mark for edge in around(node))


def drawn() -> list[Place]:
    return [edge for edge in trail if marks[edge] == LINE]


def record() -> None:
    """A cell is inside if an odd number of lines lie to its left."""

    def inside(r: int, c: int) -> str:
        return str(sum(marks["v", r, left] == LINE for left in range(c + 1)) % 2)

    report("/".join("".join(inside(r, c) for c in range(cols)) for r in range(rows)))


def report(what: str) -> None:
    print(f"{what}:", ", ".join(f"{name} = {count}" for name, count in counts.items()))


sys.setrecursionlimit(len(marks) + 1000)
search()
report("end")
