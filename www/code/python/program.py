"""An N-Queens program as it was written: how it is given N, and how its answer is taken."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from types import CodeType

from .running import PROGRAM, Names, Outcome, Trace, run, tidied
from .sizes import SIZE_NAME, has_size, resized, stated_sizes
from .syntax import Facts, called_in, functions_of, name_of, own_nodes, reach_of

LEETCODE = ("solveNQueens", "totalNQueens")
TALLY = re.compile(r"solutions|sols|results?|res$|ans|count|cnt|total|ways|found|^all", re.I)


def _required(function: ast.FunctionDef) -> list[str]:
    names = [it.arg for it in function.args.posonlyargs + function.args.args]
    names = names[: len(names) - len(function.args.defaults)]
    return [name for name in names if name not in ("self", "cls")]


def _arguments(function: ast.FunctionDef) -> str | None:
    """What to call it with, if it needs nothing but N, and perhaps a first row."""
    required = _required(function)
    if len(required) == 1 and not re.match("board|grid|sol|queens$|state|row|col", required[0]):
        return "{0}"
    if not required:
        sized = [it.arg for it in function.args.args if SIZE_NAME.fullmatch(it.arg)]
        return f"{sized[0]}={{0}}" if sized else ""
    known = ["{0}" if SIZE_NAME.fullmatch(it) else "0" for it in required]
    starts = all(SIZE_NAME.fullmatch(it) or it in ("row", "r", "col", "k") for it in required)
    return ", ".join(known) if starts else None


def _entries(tree: ast.Module) -> Iterator[tuple[ast.FunctionDef, str, str]]:
    """Each function that could be called, the object that it belongs to, and its arguments."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and (arguments := _arguments(node)) is not None:
            yield node, "", arguments
        if isinstance(node, ast.ClassDef):
            methods = {it.name: it for it in node.body if isinstance(it, ast.FunctionDef)}
            fields = [it for it in node.body if isinstance(it, ast.AnnAssign)]
            made = _arguments(methods["__init__"]) if "__init__" in methods else ""
            made = "{0}" if fields and node.decorator_list else made
            for name, method in methods.items():
                arguments = _arguments(method)
                if made is not None and arguments is not None and not name.startswith("__"):
                    yield method, f"{node.name}({made})", arguments


def _best_entry(tree: ast.Module) -> tuple[str, str] | None:
    """The object to make, if any, and the call that runs the whole search."""
    reach, facts = reach_of(tree), Facts(tree)

    def merit(entry: tuple[ast.FunctionDef, str, str]) -> tuple[object, ...]:
        function, owner, arguments = entry
        inner = {it.name for it in functions_of(function)} | reach[function.name]
        return (
            function.name == LEETCODE[0],
            function.name in LEETCODE,
            "{0}" in owner + arguments,
            not re.match("test|check|verify|print|show|draw|display|is_", function.name),
            bool(inner & (facts.recursive | {"permutations"})),
            any(isinstance(it, ast.Return | ast.Yield) and it.value for it in own_nodes(function)),
            len(inner & set(reach)),
        )

    best = max(_entries(tree), key=merit, default=None)
    return best and (best[1], f"{best[0].name}({best[2]})")


def _is_demonstration(statement: ast.stmt, own: set[str]) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    return bool(called_in(statement) & (own | {"print", "input", "main"}))


def _definitions(tree: ast.Module, own: set[str]) -> ast.Module:
    """Without what the program does when it is run, or anything that follows from that."""
    body: list[ast.stmt] = []
    lost: set[str] = set()
    for statement in tree.body:
        names = [it for it in own_nodes(statement) if isinstance(it, ast.Name)]
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        if _is_demonstration(statement, own) or not is_definition and lost & {*map(name_of, names)}:
            lost |= {it.id for it in names if isinstance(it.ctx, ast.Store)}
        else:
            body.append(statement)
    return ast.Module(body, [])


def _tries_many_sizes(tree: ast.Module, own: set[str]) -> bool:
    """As does `for n in range(4, 9): print(solve(n))`, or a list of tests."""
    drivers = [tree, *(it for it in functions_of(tree) if it.name == "main")]
    nodes = [node for driver in drivers for node in own_nodes(driver)]
    for loop in nodes:
        if isinstance(loop, ast.For | ast.comprehension):
            names = {name_of(it) for it in ast.walk(loop.target)}
            is_literal = not {name_of(it) for it in ast.walk(loop.iter)} - {"", "range"}
            if is_literal and any(map(SIZE_NAME.fullmatch, names)):
                return True
    calls = [it for it in nodes if isinstance(it, ast.Call) and name_of(it) in own]
    passed = [it.args[0].value for it in calls if it.args and isinstance(it.args[0], ast.Constant)]
    is_checked = any(
        isinstance(it, ast.Assert) and re.search(r"== \d\d", ast.unparse(it)) for it in nodes
    )
    return is_checked or len({it for it in passed if type(it) is int and it > 0}) > 1


def _is_tally(node: ast.AST) -> bool:
    """As are `count += 1` and `solutions.append(board)`."""
    if isinstance(node, ast.AugAssign):
        name = name_of(node.target) or name_of(getattr(node.target, "value", node))
    elif isinstance(node, ast.Call) and name_of(node) in ("append", "add"):
        name = name_of(getattr(node.func, "value", node))
    else:
        return False
    return bool(TALLY.search(name)) and not re.search("step|node|call|tr[iy]|back", name)


def _plain(value: object) -> object:
    """A board or a list of them, in lists and tuples."""
    if isinstance(value, dict):
        return [_plain(it) for _, it in sorted(value.items())]
    if isinstance(value, set | frozenset):
        return sorted(map(_plain, value), key=repr)
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, Iterable) and not isinstance(value, str):
        # Each is copied as it comes, since a generator may yield the same list again.
        return [_plain(it) for it in value]
    return value


class Program:
    def __init__(self, source: str) -> None:
        self.tree = tree = ast.parse(tidied(source), PROGRAM)
        compile(tree, PROGRAM, "exec")
        self.facts = Facts(tree)
        own = {it.name for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.ClassDef)}
        words = {name_of(it) for it in ast.walk(tree)}
        is_script = any(_is_demonstration(it, own) for it in tree.body)
        entry = _best_entry(tree)
        is_leetcode = bool(entry and entry[0] and entry[1].startswith(LEETCODE))
        has_flags = any(
            isinstance(it, ast.Call) and name_of(it) == "add_argument" and it.args
            and ast.unparse(it.args[0]).startswith("'-")
            and any(word.arg == "type" for word in it.keywords)
            for it in ast.walk(tree)
        )  # fmt: skip
        reads = bool(words & {"input", "stdin", "argv"} or "parse_args" in words and not has_flags)

        self.entry = None
        """What is called once the program's definitions have been run."""
        if not is_script or is_leetcode or _tries_many_sizes(tree, own):
            self.entry = entry
        elif not reads and not has_size(tree):
            self.entry = entry
        if self.entry:
            self.tree = _definitions(tree, own)
        self.is_runnable = is_script or bool(self.entry)
        takes_size = "{0}" in "".join(self.entry) if self.entry else reads
        self.has_flags = has_flags
        self.is_resized = not takes_size or bool(stated_sizes(self.tree)) and not self.entry
        self.compiled: dict[int, CodeType] = {}

    def seeks_all(self) -> bool:
        """Whether it gathers or counts solutions, as opposed to looking for one."""
        if self.entry and self.entry[1].startswith(LEETCODE):
            return True
        searches = [
            *self._recursions(),
            *(it for it in ast.walk(self.tree) if isinstance(it, ast.While)),
        ]
        tests = [it for search in searches for it in ast.walk(search) if isinstance(it, ast.If)]
        # The base case is what tests for the last row.
        ends = [it for it in tests if re.search("==|>", ast.unparse(it.test))]
        return any(_is_tally(node) for it in ends for part in it.body for node in ast.walk(part))

    def _recursions(self) -> list[ast.FunctionDef]:
        return [it for it in functions_of(self.tree) if it.name in self.facts.recursive]

    def _code(self, size: int) -> CodeType:
        key = size if self.is_resized else 0
        if key not in self.compiled:
            tree = resized(self.tree, size) if self.is_resized else self.tree
            self.compiled[key] = compile(tree, PROGRAM, "exec")
        return self.compiled[key]

    def _call(self, names: Names, size: int, owner: str, call: str) -> None:
        holder = eval(owner.format(size), names) if owner else None
        value = eval(("holder." if owner else "") + call.format(size), names, {"holder": holder})
        if value is None or isinstance(value, bool):
            if sys.stdout.tell():
                return
            # It neither returns nor prints its answer, so it must have kept it.
            kept = getattr(holder, "__dict__", names)
            tallies = [it for name, it in kept.items() if TALLY.search(name) and not callable(it)]
            boards = [it for name, it in kept.items() if value and re.match("board|queens", name)]
            value = next(iter(tallies + boards), None)
        elif not isinstance(value, int) and not isinstance(value, Iterator):
            sys.stdout.seek(0)
            sys.stdout.truncate()
        value = _plain(value)
        print("no solution" if value in (None, [], ()) else value)

    def run(self, size: int, trace: Trace | None) -> Outcome:
        code = self._code(size)

        def action(names: Names) -> None:
            if self.has_flags:
                sys.argv.pop()
            exec(code, names)
            if self.entry:
                self._call(names, size, *self.entry)

        outcome = run(action, trace, str(size))
        failure = outcome.failure
        # Written for its own size, it may show a first solution without asking if there is one.
        if failure and failure.kind == "error" and self.is_resized and size in (2, 3):
            spans = [range(it.lineno, (it.end_lineno or 0) + 1) for it in self._recursions()]
            if not any(failure.line in span for span in spans):
                return Outcome(f"{outcome.output}no solution\n", None)
        return outcome
