"""Finds the size that is written into a program, so that it can be run on others."""

import ast
import copy
import re
from collections import Counter
from typing import TypeGuard

from .syntax import functions_of, name_of

SIZE_NAME = re.compile(
    r"_*(n|dim\w*|side|\w*size|(n|num|number|no)?_?(of_)?queens?(_?(count|num))?|board_\w+|num)",
    re.IGNORECASE,
)
SIZES = range(4, 33)


def _is_size(node: ast.AST | None) -> TypeGuard[ast.Constant]:
    return isinstance(node, ast.Constant) and type(node.value) is int and node.value in SIZES


def _bindings(tree: ast.AST) -> list[tuple[str, ast.AST | None]]:
    """Each name with what it is set to, by an assignment, a default or a keyword."""
    found: list[tuple[str, ast.AST | None]] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            for target in node.targets:
                if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                    found += zip(map(name_of, target.elts), node.value.elts, strict=False)
                found.append((name_of(target), node.value))
        elif isinstance(node, ast.AnnAssign):
            found.append((name_of(node.target), node.value))
        elif isinstance(node, ast.keyword):
            found.append(("n" if node.arg == "default" else node.arg or "", node.value))
        elif isinstance(node, ast.arguments):
            found += zip([it.arg for it in node.args[::-1]], node.defaults[::-1], strict=False)
    return found


def _extents(tree: ast.AST) -> list[ast.AST]:
    """The 8 of `range(8)` and of `[0] * 8`."""
    found: list[ast.AST] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and name_of(node) == "range":
            found += node.args[:2]
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for one, other in (node.left, node.right), (node.right, node.left):
                found += [other] if isinstance(one, ast.List) else []
    return found


def stated_sizes(tree: ast.AST) -> list[ast.Constant]:
    """The numbers that are named as a size, or handed to the program's own functions."""
    own = {it.name for it in ast.walk(tree) if isinstance(it, ast.FunctionDef | ast.ClassDef)}
    bound = [(name, value) for name, value in _bindings(tree) if _is_size(value)]
    calls = [it for it in ast.walk(tree) if isinstance(it, ast.Call) and name_of(it) in own]
    passed = [value for call in calls for value in call.args]
    extents = {name_of(part) for it in _extents(tree) + passed for part in ast.walk(it)}
    named = [value for name, value in bound if SIZE_NAME.fullmatch(name)]
    named = named or [value for name, value in bound if name in extents]
    return [*named, *filter(_is_size, passed)]


def has_size(tree: ast.AST) -> bool:
    return bool(stated_sizes(tree)) or any(map(_is_size, _extents(tree)))


def _resize_lists(tree: ast.AST, own: int, size: int) -> None:
    """An empty board may be written out in full."""
    for node in reversed(list(ast.walk(tree))):
        if isinstance(node, ast.List) and len(set(map(ast.dump, node.elts))) == 1:
            length = {own: size, own + 1: size + 1, 2 * own - 1: 2 * size - 1}.get(len(node.elts))
            node.elts = node.elts[:1] * length if length else node.elts
        elif isinstance(node, ast.Constant) and node.value == "." * own:
            node.value = "." * size


def resized(tree: ast.Module, size: int) -> ast.Module:
    """A copy in which the program's own size is `size`."""
    tree = copy.deepcopy(tree)
    stated, extents = stated_sizes(tree), list(filter(_is_size, _extents(tree)))
    counts = Counter(it.value for it in stated or extents)
    if not counts:
        return tree
    own = counts.most_common(1)[0][0]
    assert isinstance(own, int)
    sites, values = stated + extents, {own: size}
    takes_size = any(SIZE_NAME.fullmatch(it.arg) for f in functions_of(tree) for it in f.args.args)
    if not stated and not takes_size:
        # With no name for it, 8 also shows as 7, 9, 14, 15 and 16, and in a mask of bits.
        own = 8 if 8 in counts else own
        sites = [it for it in ast.walk(tree) if isinstance(it, ast.Constant)]
        values = {2**own - 1: 2**size - 1, own * own: size * size}
        values |= {2 * own + by: 2 * size + by for by in (-2, -1, 0, 1)}
        values |= {own + by: size + by for by in (-1, 0, 1)}
    for site in {id(it): it for it in sites}.values():
        if type(site.value) is int:
            site.value = values.get(site.value, site.value)
    _resize_lists(tree, own, size)
    return tree
