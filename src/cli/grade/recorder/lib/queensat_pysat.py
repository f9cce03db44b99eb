"""Records PySAT's solver classes.

Solver hands its work to one of them. Their constructors and append_formula call add_clause and add_atmost, and
enum_models calls solve.
"""

from __future__ import annotations

from queensat_formula import check_literals, record, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class Given:
    """What one solver has been given. Each method stands in for the solver's own, which is `real`."""

    def __init__(self) -> None:
        self.clauses: list[list[int]] = []
        self.at_mosts: list[tuple[list[int], int]] = []

    def add_clause(self, real: Any, solver: Any, clause: Any, *rest: Any, **named: Any) -> Any:
        clause = list(clause)  # it may be a generator, or be changed later
        result = real(solver, clause, *rest, **named)
        check_literals(clause)
        self.clauses.append(clause)
        return result

    def add_atmost(self, real: Any, solver: Any, lits: Any, k: int, *rest: Any, **named: Any) -> Any:
        lits = list(lits)
        result = real(solver, lits, k, *rest, **named)
        check_literals(lits)
        if len(set(map(abs, lits))) < len(lits) or k < 0:  # the solvers differ on these
            refuse("cannot record add_atmost with a repeated variable or a negative bound")
        self.at_mosts.append((lits, k))
        return result

    def add_xor_clause(self, real: Any, *rest: Any, **named: Any) -> None:
        real(*rest, **named)
        refuse(f"cannot record {real.__name__}, whose constraints are not clauses")

    connect_propagator = add_xor_clause  # also CaDiCaL's way to add_atmost, and the only one with weights

    def solve(self, real: Any, solver: Any, assumptions: Any = (), *rest: Any, **named: Any) -> None:
        is_ignored = real.__qualname__.startswith("Kissat")  # it takes no assumptions
        units = [] if is_ignored else list(assumptions)
        check_literals(units, lambda: real(solver, units, *rest, **named))
        clauses = self.clauses + [[unit] for unit in units]
        top = 0
        if self.at_mosts:
            from pysat.card import CardEnc, EncType

            top = max((abs(lit) for lits in clauses + [lits for lits, _ in self.at_mosts] for lit in lits), default=0)
            for lits, k in self.at_mosts:
                if k < len(lits):
                    encoded = CardEnc.atmost(lits, k, top, encoding=EncType.pairwise if k == 1 else EncType.seqcounter)
                    clauses += encoded.clauses
                    top = max(top, encoded.nv)
        record(clauses, top)

    solve_limited = solve

    def delete(self, real: Any, solver: Any) -> None:
        solver.queensat_given = None
        real(solver)


def stand_in(name: str, real: Any) -> Callable[..., Any]:
    def method(solver: Any, *rest: Any, **named: Any) -> Any:
        if name == "new":
            solver.queensat_given = solver.queensat_given or Given()
        elif solver.queensat_given:  # a deleted solver ignores all calls
            return getattr(solver.queensat_given, name)(real, solver, *rest, **named)
        return real(solver, *rest, **named)

    return method


def wrap(solvers: Any) -> None:
    for kind in vars(solvers).values():
        if hasattr(kind, "add_clause") and hasattr(kind, "solve") and kind is not solvers.Solver:
            kind.queensat_given = None
            for name in ("new", *vars(Given)):
                if hasattr(kind, name) and not name.startswith("_"):
                    setattr(kind, name, stand_in(name, getattr(kind, name)))
