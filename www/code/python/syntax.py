"""What can be told of a program without running it."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

MUTATORS = {"append", "appendleft", "add", "pop", "remove", "discard", "insert", "extend", "clear"}
REPEATS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All below a node, but for the insides of the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef):
            yield from own_nodes(child)


def name_of(node: ast.AST) -> str:
    """The last word of `board` or `self.board`, or of a call of it."""
    if isinstance(node, ast.Call):
        return name_of(node.func)
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def called_in(node: ast.AST) -> set[str]:
    return {name_of(call) for call in own_nodes(node) if isinstance(call, ast.Call)}


def functions_of(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def reach_of(tree: ast.AST) -> dict[str, set[str]]:
    """For each function, all that it calls, directly or not."""
    reach: dict[str, set[str]] = {}
    for function in functions_of(tree):
        reach.setdefault(function.name, set()).update(called_in(function))
    for through, further in reach.items():
        for reached in reach.values():
            if through in reached:
                reached |= further
    return reach


def _has_effect(node: ast.AST) -> bool:
    if isinstance(node, ast.Subscript | ast.Attribute):
        return not isinstance(node.ctx, ast.Load)
    if isinstance(node, ast.Call):
        return name_of(node) in MUTATORS
    return isinstance(node, ast.Global | ast.Nonlocal | ast.Yield | ast.YieldFrom)


@dataclass(frozen=True)
class Loop:
    """A `for` over one variable."""

    line: int
    variable: str
    first: int
    last: int


@dataclass(frozen=True)
class Write:
    """A statement such as `board[row] = column`."""

    target: CodeType
    """Gives the list and the index."""
    clears: bool


def _write_of(node: ast.AST, swaps: list[str]) -> Write | None:
    if not isinstance(node, ast.Assign | ast.AugAssign):
        return None
    target = node.targets[0] if isinstance(node, ast.Assign) else node.target
    clears = isinstance(node, ast.Assign) and not any(map(name_of, ast.walk(node.value)))
    if isinstance(target, ast.Tuple) and target.elts:
        # The second of two like swaps undoes the first.
        swap = str(sorted(map(ast.unparse, target.elts)))
        clears = swap in swaps
        swaps.append(swap)
        target = target.elts[0]
    if not isinstance(target, ast.Subscript) or called_in(target):
        return None
    if isinstance(target.slice, ast.Slice):
        return None
    text = f"({ast.unparse(target.value)}), ({ast.unparse(target.slice)})"
    return Write(compile(text, "<index>", "eval"), clears)


class Facts:
    def __init__(self, tree: ast.Module) -> None:
        reach, functions = reach_of(tree), functions_of(tree)
        self.recursive = {name for name, reached in reach.items() if name in reached}
        nodes = sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0))
        repeated: list[ast.AST] = [it for it in nodes if isinstance(it, REPEATS)]
        repeated += [it for it in functions if it.name in self.recursive]
        often = set().union(*map(called_in, repeated))
        often |= set().union(*(reach.get(name, ()) for name in often))
        active = self.recursive | {
            it.name for it in functions if any(map(_has_effect, own_nodes(it)))
        }
        searching = {"permutations", "product", "combinations"}

        self.tests = {
            it.name: any(isinstance(node, ast.While) for node in ast.walk(it))
            for it in functions
            if it.name in often and not ({it.name} | reach[it.name]) & (active | searching)
        }
        """The helpers that change nothing, and so need no watching, and whether each may hang."""

        self.searching_lines = {
            line
            for it in nodes
            if isinstance(it, ast.GeneratorExp) and called_in(it) & (active | searching)
            for line in range(it.lineno, (it.end_lineno or it.lineno) + 1)
        }
        """Those of the generator expressions that are part of the search."""

        self.loops = [
            Loop(it.lineno, it.target.id, it.body[0].lineno, it.body[-1].end_lineno or 0)
            for it in nodes
            if isinstance(it, ast.For) and isinstance(it.target, ast.Name)
            if it.body[0].lineno > it.lineno
        ]
        self.yields = {it.lineno for it in nodes if isinstance(it, ast.Yield | ast.YieldFrom)}
        self.effects = {getattr(it, "lineno", 0) for it in nodes if _has_effect(it)}
        self.effects |= {it.lineno for it in nodes if isinstance(it, ast.AugAssign)}
        swaps: list[str] = []
        self.writes = {
            getattr(it, "lineno", 0): write for it in nodes if (write := _write_of(it, swaps))
        }
