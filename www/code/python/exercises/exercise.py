"""One function of a given program, for a learner to write, and the cases that check it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..recording import NOWHERE, Change
from ..running import Names

Board = int | list[str]
"""N for the queens, or else the rows of clues or regions."""


@dataclass
class Fault:
    """What is wrong on one case, and how to draw it."""

    key: str
    board: Board
    marks: list[Change]
    call: str = ""
    got: str = ""
    wanted: str = ""
    at: int = NOWHERE
    by: int = NOWHERE
    plays_first: bool = field(default=False, kw_only=True)
    """The drawing comes at the end of the whole program's run on that board."""


@dataclass
class Exercise:
    function: str
    cases: Callable[[Random], Iterable[Any]]
    smaller: Callable[[Any], Iterable[Any]]
    """The cases that are one move simpler than this one."""
    check: Callable[[Names, Any], Fault | None]
    marks: Callable[[Names], dict[int, str]] | None = None
    """The board, from the program's variables. Without this, it is found as in any program."""
    blank: str = "empty"


def without_each(items: list[Any]) -> list[list[Any]]:
    return [items[:at] + items[at + 1 :] for at in range(len(items))]


def call_of(function: str, *arguments: object) -> str:
    return f"{function}({', '.join(map(repr, arguments))})"


def shown(value: object) -> str:
    return repr(value)[:120]
