"""Records pycosat's solve and itersolve."""

from __future__ import annotations

from queensat_formula import check_literals, record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def wrap(pycosat: Any) -> None:
    real_solve = pycosat.solve

    def solve(clauses: Any, vars: int = -1, verbose: int = 0, prop_limit: int = 0) -> None:
        given = [list(clause) for clause in clauses]
        check_literals((literal for clause in given for literal in clause), lambda: real_solve(given))
        record(given, vars)

    pycosat.solve = pycosat.itersolve = solve
