"""write_encoding.py KIND N: prints N-Queens as a tool writes it, or as a person gets it wrong."""

import subprocess
import sys
import tempfile
from itertools import combinations, count
from pathlib import Path

kind, n = sys.argv[1], int(sys.argv[2])
squares = [(r, c) for r in range(n) for c in range(n)]


def lines_by(key):
    return [[s for s in squares if key(*s) == value] for value in sorted({key(*s) for s in squares})]


rows, columns = lines_by(lambda r, c: r), lines_by(lambda r, c: c)
diagonals = [line for line in lines_by(lambda r, c: r - c) + lines_by(lambda r, c: r + c) if len(line) > 1]
lines = rows + columns + diagonals


def plain(square):
    return square[0] * n + square[1] + 1


def pairs(some_lines):
    return [pair for line in some_lines for pair in combinations(line, 2)]


def direct(demanded=rows, apart=pairs(lines), variable=plain):
    return [[variable(s) for s in line] for line in demanded] + [[-variable(a), -variable(b)] for a, b in apart]


def dimacs(clauses):
    header = f"p cnf {max(abs(literal) for clause in clauses for literal in clause)} {len(clauses)}"
    return "\n".join([header] + [" ".join(map(str, [*clause, 0])) for clause in clauses])


def reused_auxiliaries():
    clauses = direct(apart=[])
    for line in lines:
        for square, following, seen in zip(line, line[1:], count(n * n + 1)):
            clauses += [[-plain(square), seen], [-seen, -plain(following)]]
            clauses += [[-seen, seen + 1]] * (following != line[-1])
    return clauses


def channelled():
    """The columns' rules stand on a second board, which the first one implies."""
    second = {s: n * n + plain(s[::-1]) for s in squares}
    clauses = direct(apart=pairs(rows + diagonals)) + [[-plain(s), second[s]] for s in squares]
    return clauses + direct(columns, pairs(columns), second.get)


def safe_squares():
    """A queen implies a gate, which holds if all that she attacks is empty."""
    clauses = direct(apart=[])
    for square, gate in zip(squares, count(n * n + 1)):
        attacked = [plain(other) for line in lines if square in line for other in line if other != square]
        clauses += [[-gate, -other] for other in attacked] + [[gate, *attacked], [-plain(square), gate]]
    return clauses


def named():
    name = "Q{0[0]}{0[1]}".format
    text = [" ".join(name((r + 1, c + 1)) for r, c in row) for row in rows]
    return "\n".join(text + [" ".join("-" + name((r + 1, c + 1)) for r, c in pair) for pair in pairs(lines)])


def from_z3():
    import z3

    queen = {s: z3.Bool("q_%d_%d" % s) for s in squares}
    goal = z3.Goal()
    if kind == "z3-pairs":
        goal.add([z3.Or([queen[s] for s in row]) for row in rows])
        goal.add([z3.Not(z3.And(queen[a], queen[b])) for a, b in pairs(lines)])
    elif kind == "z3-cardinality":
        goal.add([z3.PbEq([(queen[s], 1) for s in line], 1) for line in rows + columns])
        goal.add([z3.AtMost(*(queen[s] for s in line), 1) for line in diagonals])
    else:
        column = [z3.BitVec(f"column{row}", n.bit_length() + 1) for row in range(n)]
        goal.add([z3.ULT(each, n) for each in column])
        goal.add([column[a] - column[b] != gap for a, b in combinations(range(n), 2) for gap in (0, a - b, b - a)])
    return z3.Then("simplify", "card2bv", "simplify", "bit-blast", "tseitin-cnf")(goal)[0].dimacs()


def from_sympy():
    from sympy import And, Or, Symbol
    from sympy.assumptions.cnf import CNF, EncodedCNF

    queen = {s: Symbol("q%d_%d" % s) for s in squares}
    rules = [Or(*(queen[s] for s in row)) for row in rows] + [~queen[a] | ~queen[b] for a, b in pairs(lines)]
    encoded = EncodedCNF()
    encoded.from_cnf(CNF.from_prop(And(*rules)))
    return dimacs(encoded.data)


def from_minisat_plus():
    with tempfile.TemporaryDirectory() as folder:
        sums = [
            " ".join(f"+1 x{plain(s)}" for s in line) + (" <= 1" if line in diagonals else " = 1") for line in lines
        ]
        Path(folder, "in.opb").write_text("".join(f"{text} ;\n" for text in sorted(sums)))
        subprocess.run(["minisat+", "in.opb", "-cnf=out.cnf"], cwd=folder, capture_output=True)
        return Path(folder, "out.cnf").read_text()


by_hand = {
    "channelled": channelled,
    "safe-squares": safe_squares,
    "digits-joined": lambda: direct(variable=lambda s: int(f"{s[0] + 1}{s[1] + 1}")),
    "reused-auxiliaries": reused_auxiliaries,
    "last-left-out": lambda: direct(apart=pairs(line[:-1] for line in lines)),
    "short-rows": lambda: direct(demanded=[row[:-1] for row in rows]),
    "one-way-scattered": lambda: direct(
        apart=pairs(rows + columns + lines_by(lambda r, c: r - c)), variable=lambda s: pow(2, plain(s), 1019)
    ),
    "rooks": lambda: direct(apart=pairs(rows + columns)),
    "bishops": lambda: direct(apart=pairs(diagonals)),
    "neighbours": lambda: direct(apart=pairs(rows + columns) + [p for line in diagonals for p in zip(line, line[1:])]),
}
writers = {"named": named, "sympy": from_sympy, "minisat+": from_minisat_plus}
print(dimacs(by_hand[kind]()) if kind in by_hand else writers.get(kind, from_z3)())
