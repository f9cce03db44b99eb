"""Prints z3's CNF for N-Queens, without names. Usage: with_z3.py logic|counts|vectors|integers N"""

import sys
from itertools import combinations

import z3

style, n = sys.argv[1], int(sys.argv[2])
goal = z3.Goal()
if style in ("logic", "counts"):
    q = {(r, c): z3.Bool(f"q_{r}_{c}") for r in range(n) for c in range(n)}
    rows = [[q[r, c] for c in range(n)] for r in range(n)]
    columns = [[q[r, c] for r in range(n)] for c in range(n)]
    diagonals = [[q[r, c] for r, c in q if c + slope * r == k] for slope in (1, -1) for k in range(-n, 2 * n)]
    diagonals = [line for line in diagonals if len(line) > 1]
    for line in rows + columns:
        if style == "counts":
            goal.add(z3.PbEq([(square, 1) for square in line], 1))
        else:
            goal.add(z3.Or([z3.And([b if b is a else z3.Not(b) for b in line]) for a in line]))
    for line in diagonals:
        goal.add(z3.AtMost(*line, 1) if style == "counts" else [z3.Not(z3.And(pair)) for pair in combinations(line, 2)])
    tactics = ["simplify", "card2bv"]
else:
    x = [z3.BitVec(f"x{r}", n.bit_length() + 1) if style == "vectors" else z3.Int(f"x{r}") for r in range(n)]
    for column in x:
        goal.add(z3.ULT(column, n) if style == "vectors" else z3.And(column >= 0, column <= n - 1))
    for a, b in combinations(range(n), 2):
        goal.add(x[a] != x[b], x[a] + (b - a) != x[b], x[b] + (b - a) != x[a])
    tactics = ["simplify"] + ["nla2bv"] * (style == "integers")
[cnf] = z3.Then(*tactics, "simplify", "bit-blast", "tseitin-cnf")(goal)
print("\n".join(line for line in cnf.dimacs().splitlines() if not line.startswith("c")))
