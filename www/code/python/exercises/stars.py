"""The test of whether a cell may take a star."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ..readings import Square
from ..recording import NOWHERE, marked, place
from ..running import Names
from .exercise import Exercise, Fault, call_of, shown, without_each

Test = tuple[list[Square], list[str], Square]


def _regions(size: int, random: Random) -> list[str]:
    cells = [(row, column) for row, column in product(range(size), repeat=2)]
    letters = dict(zip(random.sample(cells, size), "ABCDEFGH", strict=False))
    while len(letters) < len(cells):
        row, column = random.choice(list(letters))
        down, across = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if (row + down, column + across) in cells:
            letters.setdefault((row + down, column + across), letters[row, column])
    return ["".join(letters[row, column] for column in range(size)) for row in range(size)]


def _broken_rule(star: Square, cell: Square, regions: list[str]) -> str | None:
    rules = {
        "row": star[0] == cell[0],
        "column": star[1] == cell[1],
        "touching": max(abs(star[0] - cell[0]), abs(star[1] - cell[1])) == 1,
        "region": regions[star[0]][star[1]] == regions[cell[0]][cell[1]],
    }
    return next((rule for rule, is_broken in rules.items() if is_broken), None)


def _tests(random: Random) -> Iterator[Test]:
    for size in (4, 5, 6, 7):
        for regions in (_regions(size, random) for _ in range(5)):
            cells = [(row, column) for row, column in product(range(size), repeat=2)]
            stars: list[Square] = []
            for cell in random.sample(cells, size):
                if not any(_broken_rule(star, cell, regions) for star in stars):
                    stars.append(cell)
            yield from ((stars, regions, cell) for cell in cells if cell not in stars)


def _fewer_stars(test: Test) -> list[Test]:
    return [(stars, *test[1:]) for stars in without_each(test[0])]


def _check(names: Names, test: Test) -> Fault | None:
    stars, regions, cell = test
    by = next((star for star in stars if _broken_rule(star, cell, regions)), None)
    handed = stars.copy()
    got = names["can_place"](handed, regions.copy(), *cell)
    if handed != stars:
        key = "changes-argument"
    elif got is None:
        key = "no-answer"
    elif bool(got) == (by is None):
        return None
    else:
        key = f"star.{_broken_rule(by, cell, regions) if by else 'free'}"
    call, marks = call_of("can_place", stars, regions, *cell), marked(stars, "star")
    other = place(*by) if by else NOWHERE
    return Fault(key, regions, marks, call, shown(got), str(not by), place(*cell), other)


def _marks(names: Names) -> dict[int, str]:
    return dict(marked(names["stars"], "star"))


EXERCISES = {
    "star": Exercise("can_place", _tests, _fewer_stars, _check, _marks, "unknown"),
}
