"""Runs the program with the size in place of the number that it assigns to one of the size's names."""

from __future__ import annotations

import _ast as ast  # the node classes, without the slow imports of ast
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

NAMES = os.environ["QUEENSAT_SIZE_VARIABLES"].split(",")
PROGRAM = os.path.realpath(os.environ["QUEENSAT_PROGRAM"])
MODULE = dict.fromkeys(NAMES)  # a scope maps each name to the function or class that owns it, or to None


def children(node: Any) -> list[Any]:
    fields = (field if isinstance(field, list) else [field] for field in vars(node).values())
    return [child for field in fields for child in field if isinstance(child, ast.AST)]


def reads(node: Any, name: str) -> bool:
    return node.id == name if isinstance(node, ast.Name) else any(reads(child, name) for child in children(node))


def assignments(parent: Any, scope: dict[str, Any], outer: dict[str, Any]) -> Iterator[tuple[Any, str, Any]]:
    """Yields the owner, the name and the value. The value of `n += 1` is that whole statement."""
    for node in children(parent):
        pairs: list[tuple[Any, Any]] = []
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            yield from assignments(node, dict.fromkeys(NAMES, node), scope)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.update({name: outer.get(name) if isinstance(node, ast.Nonlocal) else None for name in node.names})
        elif isinstance(node, ast.Assign):
            pairs = [(target, node.value) for target in node.targets]
        elif isinstance(node, (ast.AnnAssign, ast.AugAssign, ast.NamedExpr)) and node.value:
            pairs = [(node.target, node if isinstance(node, ast.AugAssign) else node.value)]
        else:
            yield from assignments(node, scope, outer)
        for target, value in pairs:
            if isinstance(target, ast.Tuple):
                is_paired = isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts)
                pairs += zip(target.elts, value.elts if is_paired else [node] * len(target.elts))
            elif isinstance(target, ast.Name) and target.id in NAMES:
                yield scope[target.id], target.id, value


def resized(path: str) -> Any:
    """The file's code with the size put in, or None if it is not the program's or states no size."""
    real = os.path.realpath(path)
    if not f"{real}/".startswith(f"{PROGRAM}/") or "site-packages" in real[len(PROGRAM) :]:
        return None
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
    found = list(assignments(tree, dict(MODULE), MODULE))
    counters = {(owner, name) for owner, name, value in found if reads(value, name)}
    numbers = [
        (owner, name, value)
        for owner, name, value in found
        if isinstance(value, ast.Constant) and type(value.value) is int and (owner, name) not in counters
        if value.value >= (4 if owner else 1)
    ]
    sizes = [each for each in numbers if each[2].value >= 4] or numbers
    sizes = [each for each in sizes if each[0] is None] or sizes
    stated = {value.value for _, _, value in sizes}
    if len(stated) > 1 and len({(owner, name) for owner, name, _ in sizes}) > 1:
        places = ", ".join(f"{name} = {value.value} on line {value.lineno}" for _, name, value in sizes)
        __import__("queensat_formula").refuse(f"cannot tell which --size-variable is the size: {places}")
    for _, _, value in numbers:
        if value.value in stated:
            value.value = int(os.environ["QUEENSAT_SIZE"])
    return compile(tree, path, "exec", dont_inherit=True) if sizes else None


def run_instead(frame: Any, event: str, _: Any) -> None:
    """No import loads the main script. This profile function sees it start, and runs the new code in its place."""
    if frame.f_globals.get("__name__") != "__main__":
        return
    sys.setprofile(None)
    code = resized(frame.f_code.co_filename)
    if code:
        try:
            sys.call_tracing(exec, (code, frame.f_globals))
        except Exception as error:
            trace = error.__traceback__ and error.__traceback__.tb_next  # without this function
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            sys.exit(1)
        sys.exit(0)


def install() -> None:
    loader: Any = type(__spec__.loader)  # type: ignore[name-defined]
    real_get_code = loader.get_code
    loader.get_code = lambda self, name: resized(self.path) or real_get_code(self, name)
    sys.setprofile(run_instead)
