"""Records z3's Solver.check, which z3.solve calls too."""

from __future__ import annotations

import os
import re

from queensat_formula import record, refuse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DECLARATION = r"^\(declare-fun (\|[^|]*\||\S+)\s+\((.*?)\)\s+(.*)\)$"  # name, parameters, sort


def record_assertions(z3: Any, solver: Any) -> None:
    if "QUEENSAT_NEEDS_NUMBERS" in os.environ:
        refuse("cannot record z3 for a count or another formula: its variables have no numbers to tell the inputs by")
    names = []
    for name, parameters, sort in re.findall(DECLARATION, solver.sexpr(), re.MULTILINE):
        if parameters or sort != "Bool":
            refuse(f"cannot record z3's {'function' if parameters else sort} {name}: clauses have only Bool variables")
        if not name.startswith("k!"):  # z3 calls Bool(0) k!0, and may reuse that name for a variable of its own
            names.append(name.strip("|"))

    # None of these tactics eliminates a variable, so the models stay the same on the program's variables.
    # The last removes the constants true and false, which dimacs() would write as variables.
    counts = z3.With(z3.Tactic("card2bv", solver.ctx), **{"pb.solver": "circuit"})
    tactics = z3.Then("simplify", counts, "simplify", "bit-blast", "tseitin-cnf", "simplify", ctx=solver.ctx)
    goal = z3.Goal(ctx=solver.ctx)
    goal.add(solver.assertions())
    [cnf] = tactics(goal)
    if not z3.Probe("is-propositional", solver.ctx)(cnf):
        refuse("cannot record z3's assertions: some have arithmetic or quantifiers that z3 cannot turn into clauses")

    text = "p cnf 1 2\n1 0\n-1 0" if cnf.inconsistent() else cnf.dimacs()
    header, *lines = text.split("\n")
    variables, count = map(int, header.split()[2:])
    numbers = {name: int(number) for number, name in re.findall(r"^c (\d+) (.*)$", text, re.MULTILINE)}
    for name in numbers.keys() - names:
        if not re.search(r"!\d+$", name):  # as z3's own variables end
            refuse(f"cannot record z3's {name}, which is not the plain name of a Bool variable")
    for name in names:
        if name not in numbers:  # it was simplified away, so it is free
            numbers[name] = variables = variables + 1
    clauses = [list(map(int, line.split()[:-1])) for line in lines[:count]]
    record(clauses, variables, (f"{numbers[name]} {name}" for name in names))


def wrap(z3: Any) -> None:
    real_track = z3.Solver.assert_and_track

    def check(self: Any, *assumptions: Any) -> None:
        self.add(*assumptions)
        record_assertions(z3, self)

    def assert_and_track(self: Any, a: Any, p: Any) -> None:
        real_track(self, a, p)  # asserts only that p implies a; z3's check would assume p
        self.add(z3.Bool(p, self.ctx) if isinstance(p, str) else p)

    z3.Solver.check = check
    z3.Solver.assert_and_track = assert_and_track
    # The special solvers rewrite their assertions, and may eliminate variables. The general one keeps them.
    z3.SolverFor = lambda logic, ctx=None, logFile=None: z3.Solver(ctx=ctx)
    z3.SimpleSolver = lambda ctx=None, logFile=None: z3.Solver(ctx=ctx)
    z3.Optimize.check = lambda *_: refuse("cannot record z3's Optimize, whose objectives are not clauses")
    if hasattr(z3, "UserPropagateBase"):
        z3.UserPropagateBase.__init__ = lambda *_, **__: refuse("cannot record a z3 propagator, which is not clauses")
