"""The two ways in which the recorder ends a run. The program can catch neither."""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterable, NoReturn


def refuse(cause: str) -> NoReturn:
    os.write(2, f"queensat recorder: {' '.join(cause.split())}\n".encode(errors="replace"))
    os._exit(1)


def check_literals(literals: Iterable[Any], call_library: Callable[[], object] = lambda: None) -> None:
    """Refuses what is no literal, unless the library raises its own error for it."""
    for literal in literals:
        if not (isinstance(literal, int) and 0 < abs(literal) < 2**31):
            call_library()
            refuse(f"cannot record {literal!r}: a literal is a 32-bit integer other than 0")


def record(clauses: list[list[int]], variables: int = 0, comments: Iterable[str] = ()) -> NoReturn:
    variables = max(0, variables, *{abs(literal) for clause in clauses for literal in clause})
    path = os.environ["QUEENSAT_FORMULA"]
    draft = f"{path}.{os.getpid()}.{id(clauses)}"  # the run is ended as soon as `path` exists
    try:
        with open(draft, "w", encoding="utf-8") as file:
            file.writelines(f"c {' '.join(comment.split())}\n" for comment in comments)
            file.write("p cnf %d %d\n" % (variables, len(clauses)))
            file.writelines("%d " * len(clause) % tuple(clause) + "0\n" for clause in clauses)
        if not os.path.exists(path):
            os.rename(draft, path)
    except OSError as error:
        refuse(f"cannot record the formula: {error}")
    os._exit(0)
