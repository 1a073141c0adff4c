"""The clue rule, the dot rule, union-find, and backtracking."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import product
from random import Random

from ..recording import Change, place
from ..running import Names
from .exercise import Exercise, Fault, call_of, shown, without_each

Edge = tuple[str, int, int]
Cell = tuple[int, int]
Local = tuple[int | None, list[str]]
"""A clue, or None for a dot, and the marks of its four edges."""

MARKS = ("unknown", "line", "cross")
DOT: list[Edge] = [("v", 0, 1), ("h", 1, 1), ("v", 1, 1), ("h", 1, 0)]
SIDE = 3


def _round(row: int, column: int) -> list[Edge]:
    return [("h", row, column), ("v", row, column + 1), ("h", row + 1, column), ("v", row, column)]


def _ends(edge: Edge) -> tuple[Cell, Cell]:
    kind, row, column = edge
    return (row, column), (row + (kind == "v"), column + (kind == "h"))


def _drawn(edges: Iterable[Edge], marks: Iterable[str] = ()) -> list[Change]:
    given = iter(marks)
    return [(place(row, column, kind), next(given, "line")) for kind, row, column in edges]


def _locals(clues: Iterable[int | None], random: Random) -> list[Local]:
    cases = [(clue, list(marks)) for clue in clues for marks in product(MARKS, repeat=4)]
    return random.sample(cases, len(cases))


def _fewer_marks(local: Local) -> Iterator[Local]:
    clue, marks = local
    for at in (at for at, mark in enumerate(marks) if mark != "unknown"):
        yield clue, [*marks[:at], "unknown", *marks[at + 1 :]]


def _check_rule(names: Names, local: Local) -> Fault | None:
    """What follows is what all the ways to fill in the edges agree on."""
    clue, marks = local
    lines, unknown = marks.count("line"), marks.count("unknown")
    counts = (0, 2) if clue is None else (clue,)
    ways = [it for it in product(MARKS[1:], repeat=unknown) if lines + it.count("line") in counts]
    agreed = {mark for way in ways for mark in way}
    wanted = "broken" if not ways else agreed.pop() if len(agreed) == 1 else None
    function, first = ("dot_rule", ()) if clue is None else ("clue_rule", (clue,))
    got = names[function](*first, marks.copy())
    # With no edge left to mark, either mark does as little as None.
    if got == wanted or (ways and not unknown and got in MARKS[1:]):
        return None
    board, edges = (["..", ".."], DOT) if clue is None else ([str(clue)], _round(0, 0))
    key, call = f"{function[:-5]}.{wanted or 'open'}", call_of(function, *first, marks)
    return Fault(key, board, _drawn(edges, marks), call, shown(got), shown(wanted))


def _line_lists(random: Random) -> Iterator[list[Edge]]:
    edges = sorted({edge for cell in product(range(SIDE), repeat=2) for edge in _round(*cell)})
    for _ in range(200):
        yield random.sample(edges, random.randint(1, len(edges)))


def _root(parent: list[int], dot: int) -> int | None:
    for _ in parent:
        if parent[dot] == dot:
            return dot
        dot = parent[dot]
    return None


def _check_union(names: Names, lines: list[Edge]) -> Fault | None:
    dots = range((SIDE + 1) ** 2)
    parent, size, groups = list(dots), [1 for _ in dots], [{dot} for dot in dots]
    for count, line in enumerate(lines, 1):
        a, b = (row * (SIDE + 1) + column for row, column in _ends(line))
        call, wanted = call_of("union", parent, size, a, b), b not in groups[a]
        larger = max(a, b, key=lambda dot: len(groups[dot]))
        top = _root(parent, larger) if len(groups[a]) != len(groups[b]) else None
        got = names["union"](parent, size, a, b)
        joined = groups[a] | groups[b]
        groups = [joined if dot in joined else groups[dot] for dot in dots]
        roots = [_root(parent, dot) for dot in dots]
        root = roots[a]
        if got is None:
            key = "no-answer"
        elif bool(got) != wanted:
            key = "union.apart" if wanted else "union.closes"
        elif root is None or any((roots[dot] == root) != (dot in joined) for dot in dots):
            key, got = "union.roots", parent
        elif size[root] != len(joined):
            key, got = "union.size", size[root]
        elif top not in (None, root):
            key = "union.smaller"
        else:
            continue
        expected = str(len(joined) if key == "union.size" else wanted)
        marks = _drawn(lines[:count])
        return Fault(key, ["." * SIDE] * SIDE, marks, call, shown(got), expected, marks[-1][0])
    return None


@cache
def _loops(rows: int, columns: int) -> list[frozenset[Edge]]:
    """Every loop on a small board, as the border of some set of cells."""
    cells, loops = list(product(range(rows), range(columns))), []
    for chosen in range(1, 2 ** len(cells)):
        sides = Counter(
            it for at, cell in enumerate(cells) if chosen >> at & 1 for it in _round(*cell)
        )
        border = frozenset(edge for edge, count in sides.items() if count == 1)
        reached = set(_ends(min(border)))
        for _ in border:
            reached.update(*(ends for ends in map(_ends, border) if not reached.isdisjoint(ends)))
        if len(reached) == len(border):
            loops.append(border)
    return loops


def _puzzles(random: Random) -> Iterator[list[str]]:
    for _ in range(40):
        rows, columns = random.randint(2, SIDE), random.randint(2, SIDE)
        loop = random.choice(_loops(rows, columns))
        clues = [str(len(loop & set(_round(*at)))) for at in product(range(rows), range(columns))]
        text = "".join(random.choice([clue, clue, clue, ".", ".", ".", "2"]) for clue in clues)
        yield [text[row * columns :][:columns] for row in range(rows)]


def _smaller_puzzles(rows: list[str]) -> Iterator[list[str]]:
    if len(rows) > 1:
        yield from without_each(rows)
    if len(rows[0]) > 1:
        yield from ([row[:at] + row[at + 1 :] for row in rows] for at in range(len(rows[0])))
    for at, row in enumerate(rows):
        for column in (column for column, clue in enumerate(row) if clue != "."):
            yield [*rows[:at], f"{row[:column]}.{row[column + 1 :]}", *rows[at + 1 :]]


def _check_search(names: Names, rows: list[str]) -> Fault | None:
    clues = {(r, c): int(it) for r, row in enumerate(rows) for c, it in enumerate(row) if it != "."}
    wanted = [
        loop
        for loop in _loops(len(rows), len(rows[0]))
        if all(len(loop & set(_round(*cell))) == clue for cell, clue in clues.items())
    ]
    names["solve"](rows)
    found = list(map(frozenset, names["solutions"]))
    faults = {
        "wrong": [it for it in found if it not in wanted],
        "twice": [it for it in found if found.count(it) > 1],
        "not-undone": [it for it in wanted if it not in found and names["history"]],
        "missing": [it for it in wanted if it not in found],
    }
    for key, loops in faults.items():
        if loops:
            counts = str(len(found)), str(len(wanted))
            return Fault(f"search.{key}", rows, _drawn(loops[0]), "", *counts, plays_first=True)
    return None


def _marks(names: Names) -> dict[int, str]:
    return dict(_drawn(names["marks"], names["marks"].values()))


_exercise: Callable[..., Exercise] = partial(Exercise, marks=_marks, blank="unknown")

EXERCISES = {
    "clue": _exercise("clue_rule", partial(_locals, range(5)), _fewer_marks, _check_rule),
    "dot": _exercise("dot_rule", partial(_locals, [None]), _fewer_marks, _check_rule),
    "union": _exercise("union", _line_lists, without_each, _check_union),
    "search": _exercise("search", _puzzles, _smaller_puzzles, _check_search),
}
