"""Encodings of "at most, at least or exactly K of the variables 1 to n", as people and tools write them.

cardinality.py ENCODING RELATION K N prints one as DIMACS.
"""

import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

RELATIONS = ("at-most", "at-least", "exactly")


class Clauses(list):
    def __init__(self, n):
        super().__init__()
        self.top = n

    def fresh(self):
        self.top += 1
        return self.top

    def gate(self, inputs, function):
        """A new variable that is equal to the function, by its whole truth table."""
        output = self.fresh()
        for values in product((0, 1), repeat=len(inputs)):
            self.append([-x if v else x for x, v in zip(inputs, values)] + [output if function(values) else -output])
        return output


def sequential(out, xs, k):
    counts = []  # counts[j] is true if more than j of the inputs so far are
    for x in xs:
        if len(counts) == k:
            out.append([-x] + [-c for c in counts[-1:]])
        after = [out.fresh() for _ in range(min(len(counts) + 1, k))]
        out += [[-old, new] for old, new in zip(counts, after)]
        out += [[-x] + ([-counts[j - 1]] if j else []) + [new] for j, new in enumerate(after)]
        counts = after


def unary_sum(out, xs):
    if len(xs) == 1:
        return xs
    left, right = (unary_sum(out, half) for half in (xs[: len(xs) // 2], xs[len(xs) // 2 :]))
    total = [out.fresh() for _ in xs]
    for i, j in product(range(len(left) + 1), range(len(right) + 1)):
        if i + j > 0:
            out.append([-x for x in left[:i][-1:] + right[:j][-1:]] + [total[i + j - 1]])
        if i + j < len(total):
            out.append(left[i:][:1] + right[j:][:1] + [-total[i + j]])
    return total


def full_totalizer(out, xs, k):
    """It has clauses both ways, which PySAT's has not."""
    out += [[-x] for x in unary_sum(out, xs)[k:][:1]]


def adder(out, xs, k):
    bits, column = [], list(xs)
    while column:
        carries = []
        while len(column) > 1:
            taken, column = column[:3], column[3:]
            column.append(out.gate(taken, lambda values: sum(values) % 2))
            carries.append(out.gate(taken, lambda values: sum(values) > 1))
        bits, column = bits + column, carries
    for i, bit in enumerate(bits):
        if not k >> i & 1 and k < len(xs):
            out.append([-bit] + [-higher for j, higher in enumerate(bits) if j > i and k >> j & 1])


BY_HAND = {f.__name__: f for f in (sequential, full_totalizer, adder)}  # as in cnf-samples/counts
OF_PYSAT = ("seqcounter", "totalizer", "mtotalizer", "kmtotalizer", "sortnetwrk", "cardnetwrk")
ENCODINGS = (*BY_HAND, *OF_PYSAT)


def by_hand(name, relation, k, n):
    """At least K are true if at most n - K are false."""
    out, xs = Clauses(n), list(range(1, n + 1))
    if relation != "at-least":
        BY_HAND[name](out, xs, k)
    if relation != "at-most":
        BY_HAND[name](out, [-x for x in xs], n - k)
    return list(out)


def by_pysat(name, relation, k, n):
    from pysat.card import CardEnc, EncType

    encoder = {"at-most": CardEnc.atmost, "at-least": CardEnc.atleast, "exactly": CardEnc.equals}[relation]
    return encoder(list(range(1, n + 1)), k, encoding=getattr(EncType, name)).clauses


def encode(name, relation, k, n):
    if relation != "at-most" and k > n:  # which PySAT refuses
        return [[]]
    return (by_hand if name in BY_HAND else by_pysat)(name, relation, k, n)


def numbered(clauses, inputs):
    """Gives the inputs the numbers from 1, and the other variables those after them."""
    numbers = {name: i + 1 for i, name in enumerate(inputs)}
    return [[sign * numbers.setdefault(name, len(numbers) + 1) for sign, name in clause] for clause in clauses]


def by_z3(relation, k, n):
    import z3

    xs = z3.Bools([f"x{i}" for i in range(n)])
    goal = z3.Goal()
    goal.add({"at-most": z3.PbLe, "at-least": z3.PbGe, "exactly": z3.PbEq}[relation]([(x, 1) for x in xs], k))
    (result,) = z3.Then("simplify", "card2bv", "simplify", "bit-blast", "tseitin-cnf")(goal)
    clauses = [[] if z3.is_false(c) else c.children() if z3.is_or(c) else [c] for c in result]
    signed = [[(-1, x.arg(0).get_id()) if z3.is_not(x) else (1, x.get_id()) for x in c] for c in clauses]
    return numbered(signed, [x.get_id() for x in xs])


def by_minisat_plus(relation, k, n, method="-cb"):
    """Its export leaves out the inputs that it has fixed, so for some K it is no encoding of them."""
    sign = {"at-most": "<=", "at-least": ">=", "exactly": "="}[relation]
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "in.opb"), Path(folder, "out.cnf")
        source.write_text(" ".join(f"+1 x{i + 1}" for i in range(n)) + f" {sign} {k} ;\n")
        subprocess.run(["minisat+", source, method, f"-cnf={result}"], capture_output=True)
        lines = result.read_text().splitlines()
    return [[int(word) for word in line.split()[:-1]] for line in lines if line[0] not in "cp"]


def dimacs(clauses, n):
    top = max([n] + [abs(x) for clause in clauses for x in clause])
    lines = [f"c ind {' '.join(map(str, range(1, n + 1)))} 0", f"p cnf {top} {len(clauses)}"]
    return "\n".join(lines + [" ".join(map(str, [*clause, 0])) for clause in clauses]) + "\n"


if __name__ == "__main__":
    bound, size = map(int, sys.argv[3:])
    print(dimacs(encode(sys.argv[1], sys.argv[2], bound, size), size), end="")
