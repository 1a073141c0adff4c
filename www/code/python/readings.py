"""The ways in which a variable may hold queens."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

Square = tuple[int, int]
Position = tuple[Square, ...]

SEQUENCES = (list, tuple, deque)
CONTAINERS = (*SEQUENCES, set, frozenset, dict, str)
BLANKS = (0, None, "", " ", ".", "-", "_", "0")
LONGEST = 200


def attacks(one: Square, other: Square) -> bool:
    down, across = one[0] - other[0], one[1] - other[1]
    return not down or not across or abs(down) == abs(across)


def is_peaceful(position: Iterable[Square]) -> bool:
    return not any(attacks(*pair) for pair in combinations(position, 2))


def copy_of(value: Any) -> Any:
    """A copy that equals the value until that changes. None if the value cannot be a board."""
    if not isinstance(value, CONTAINERS) or len(value) > LONGEST:
        return None
    if type(value) is list:
        return [item[:] if type(item) is list else item for item in value]
    return value.copy() if hasattr(value, "copy") else value


def _pair(item: Any) -> Square | None:
    if hasattr(item, "__dict__") and not isinstance(item, tuple):
        item = [part for part in vars(item).values() if type(part) is int][:2]
    is_pair = isinstance(item, SEQUENCES) and len(item) == 2
    return (item[0], item[1]) if is_pair and type(item[0]) is type(item[1]) is int else None


def _cells(value: Any, size: int) -> Iterator[tuple[int, int, Any]]:
    if isinstance(value, dict):
        yield from ((*at, sign) for key, sign in value.items() if (at := _pair(key)))
    elif isinstance(value, SEQUENCES) and value and isinstance(value[0], (*SEQUENCES, str)):
        if len(value) == size * size > 1:
            yield from ((*divmod(at, size), sign) for at, sign in enumerate(value))
            return
        for row, signs in enumerate(value):
            if isinstance(signs, (*SEQUENCES, str)):
                yield from ((row, column, sign) for column, sign in enumerate(signs))
    elif isinstance(value, SEQUENCES) and len(value) == size * size:
        yield from ((*divmod(at, size), sign) for at, sign in enumerate(value))


@dataclass(frozen=True)
class Reading:
    shape: str
    """`columns` or `bits`, with one for each row; `pairs`; or `matrix`."""
    first_row: int = 0
    first_column: int = 0
    is_stale: bool = False
    """What lies past the entry that was last written is left over from earlier tries."""
    queen: object = None
    """In a matrix. None stands for any sign that is not blank."""

    def _squares(self, value: Any, written: int | None, size: int) -> Iterable[Square]:
        if self.shape == "matrix":
            cells = _cells(value, size)
            if self.queen is None:
                return [(row, column) for row, column, sign in cells if sign not in BLANKS]
            return [(row, column) for row, column, sign in cells if sign == self.queen]
        if self.shape == "pairs":
            pairs = [at for item in value if (at := _pair(item))]
            return sorted(pairs) if isinstance(value, set | frozenset) else pairs
        if isinstance(value, str):
            value = list(map(int, value)) if value.isdecimal() else []
        if isinstance(value, set | frozenset):
            return ()
        entries = value.items() if isinstance(value, dict) else enumerate(value)
        squares = [(row, it) for row, it in entries if type(it) is type(row) is int]
        if self.is_stale:
            squares = [at for at in squares if at[0] < (written or 0)]
        if self.shape == "bits":
            return [(row, it.bit_length() - 1) for row, it in squares if it.bit_count() == 1]
        return squares

    def position(self, value: Any, written: int | None, size: int) -> Position:
        """`written` is one more than the index that was last given a queen."""
        if value is None:
            return ()
        squares = self._squares(value, written, size)
        moved = [(row - self.first_row, column - self.first_column) for row, column in squares]
        return tuple(dict.fromkeys(at for at in moved if 0 <= at[0] < size and 0 <= at[1] < size))


def _origins(values: list[Any], numbers: set[int], size: int) -> list[Square]:
    """What a list of columns may call the first row and column, the likeliest first."""
    if isinstance(values[0], dict):
        skips_first = not any(0 in it for it in values if isinstance(it, dict))
    else:
        skips_first = len(values[0]) > size
    if skips_first:
        return [(1, 1), (0, 0), (1, 0)] if len(values[0]) <= size + 1 else [(0, 0), (1, 1), (0, 1)]
    counts_from_one = 0 not in numbers or (size in numbers and -1 not in numbers)
    return [(0, 0), (0, 1)] if counts_from_one else [(0, 0)]


def readings_for(values: list[Any], is_written: bool, size: int) -> Iterator[Reading]:
    """Those worth trying on a variable that has had these values, the plainest first."""
    items = [item for it in values for item in (it.values() if isinstance(it, dict) else it)]
    digits = [it for it in items if isinstance(it, str) and len(it) == 1 and it.isdecimal()]
    if numbers := {it for it in items if type(it) is int} | set(map(int, digits)):
        for is_stale in {False, is_written}:
            yield from (Reading("columns", *it, is_stale) for it in _origins(values, numbers, size))
            if all(it.bit_count() <= 1 for it in numbers):
                yield Reading("bits", is_stale=is_stale)
    sample = values[:: len(values) // 8 + 1] + values[:4]
    if pairs := [at for it in sample for item in it if (at := _pair(item))]:
        first = int(min(map(min, pairs)) > 0)
        yield Reading("pairs", first, first)
    cells = [cell for it in sample for cell in _cells(it, size)]
    if cells and all(isinstance(sign, int | str | None) for _, _, sign in cells):
        signs = [sign for sign in dict.fromkeys(sign for _, _, sign in cells) if sign not in BLANKS]
        firsts = (0, 1) if max(row for row, _, _ in cells) >= size else (0,)
        for first, queen in product(firsts, [*signs[:4], None]):
            yield Reading("matrix", first, first, queen=queen)
