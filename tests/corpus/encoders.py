"""Ways to turn rules into clauses. Variables here are provisional: numbering.py gives the final ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations, permutations
from random import Random

from pysat.card import CardEnc, EncType

from rules import DIAGONALS, Line, Rules, Square

Clause = list[int]
Reading = list[list[int]]  # for each square by rows, the literals that together put a queen on it

PYSAT = ("seqcounter", "ladder", "bitwise", "totalizer", "mtotalizer", "kmtotalizer", "sortnetwrk", "cardnetwrk")


@dataclass
class Formula:
    n: int
    random: Random
    slips: list[str]
    top: int = 0
    clauses: list[Clause] = field(default_factory=list)
    grid: list[list[int]] = field(default_factory=list)  # the variables of each row
    reading: Reading = field(default_factory=list)
    other_readings: list[Reading] = field(default_factory=list)  # a second copy of the board

    def fresh(self) -> int:
        self.top += 1
        return self.top

    def fresh_grid(self, width: int) -> list[list[int]]:
        return [[self.fresh() for _ in range(width)] for _ in range(self.n)]

    def add(self, *literals: int) -> None:
        self.clauses.append(list(literals))

    def cube(self, square: Square) -> list[int]:
        return self.reading[square[0] * self.n + square[1]]

    def forbid(self, *squares: Square) -> None:
        self.add(*(-literal for square in squares for literal in self.cube(square)))

    def use_squares(self) -> None:
        self.grid = self.fresh_grid(self.n)
        self.reading = [[variable] for row in self.grid for variable in row]

    def on(self, line: Line) -> list[int]:
        return [self.grid[r][c] for r, c in line]


AtMostOne = Callable[[Formula, list[int]], None]


def pairs(f: Formula, literals: list[int]) -> None:
    for a, b in combinations(literals, 2):
        f.add(-a, -b)


def pairs_both_ways(f: Formula, literals: list[int]) -> None:
    for a, b in permutations(literals, 2):
        f.add(-a, -b)


def sequential(f: Formula, literals: list[int]) -> None:
    seen = [f.fresh() for _ in literals[1:]]
    for i, register in enumerate(seen):
        f.add(-literals[i], register)
        f.add(-register, -literals[i + 1])
        if i > 0:
            f.add(-seen[i - 1], register)


def commander(f: Formula, literals: list[int]) -> None:
    if len(literals) <= 3:
        return pairs(f, literals)
    groups = {f.fresh(): literals[i : i + 3] for i in range(0, len(literals), 3)}
    for head, group in groups.items():
        pairs(f, group)
        f.add(-head, *group)
        for literal in group:
            f.add(-literal, head)
    pairs(f, list(groups))


def count(f: Formula, relation: str, literals: list[int], bound: int, name: str) -> None:
    encoded = getattr(CardEnc, relation)(literals, bound=bound, top_id=f.top, encoding=getattr(EncType, name))
    f.clauses += encoded.clauses
    f.top = max(f.top, encoded.nv)


def by_lines(f: Formula, rules: Rules, at_most_one: AtMostOne, exactly_one: AtMostOne | None = None) -> None:
    base = highest = f.top
    demands_first = f.random.random() < 0.5 and not exactly_one
    demanded = {kind: list(found) for kind, found in rules.demanded.items()}
    if demands_first:
        f.clauses += [f.on(line) for kind in rules.demanded for line in demanded.pop(kind)]
    for kind, found in rules.apart.items():
        for line in found:
            encode = at_most_one
            if line in demanded.get(kind, []):
                demanded[kind].remove(line)
                if exactly_one and len(line) > 1:
                    encode = exactly_one
                else:
                    f.add(*f.on(line))
            if "reused-auxiliaries" in f.slips:
                f.top = base
            if len(line) > 1:
                encode(f, f.on(line))
            highest = max(highest, f.top)
    f.top = highest
    f.clauses += [f.on(line) for found in demanded.values() for line in found]


def attacking_pairs(rules: Rules) -> list[tuple[Square, Square]]:
    return sorted({pair for found in rules.apart.values() for line in found for pair in combinations(line, 2)})


def demands(rules: Rules) -> list[Line]:
    return [line for found in rules.demanded.values() for line in found]


def pairwise(f: Formula, rules: Rules) -> None:
    f.use_squares()
    by_lines(f, rules, f.random.choice([pairs, pairs, pairs, pairs_both_ways]))


def by_squares(f: Formula, rules: Rules) -> None:
    f.use_squares()
    f.clauses += map(f.on, demands(rules))
    for pair in attacking_pairs(rules):
        f.forbid(*pair)


def by_hand(f: Formula, rules: Rules) -> None:
    f.use_squares()
    by_lines(f, rules, f.random.choice([sequential, sequential, commander]))


def pysat_at_most(f: Formula, rules: Rules) -> None:
    f.use_squares()
    name = f.random.choice(PYSAT + PYSAT[:1] * 3)
    by_lines(f, rules, lambda f, line: count(f, "atmost", line, 1, name))


def pysat_equals(f: Formula, rules: Rules) -> None:
    f.use_squares()
    name = f.random.choice(PYSAT + PYSAT[:1] * 3)
    by_lines(f, rules, lambda f, line: count(f, "atmost", line, 1, name),
             lambda f, line: count(f, "equals", line, 1, name))


def pysat_total(f: Formula, rules: Rules) -> None:
    """No line demands a queen. One count asks for N of them."""
    f.use_squares()
    by_lines(f, Rules(rules.apart, {kind: rules.demanded.get(kind, []) for kind in DIAGONALS}), pairs)
    if "demands-forgotten" not in f.slips:
        name = f.random.choice(["seqcounter", "totalizer", "sortnetwrk"])
        count(f, f.random.choice(["atleast", "equals"]), list(range(1, f.n * f.n + 1)), f.n, name)


def channelled(f: Formula, rules: Rules) -> None:
    """A second board, numbered by columns, carries the rules of the columns."""
    f.use_squares()
    second = f.fresh_grid(f.n)
    f.other_readings.append([[second[c][r]] for r in range(f.n) for c in range(f.n)])
    for table, is_demand in ((rules.demanded, True), (rules.apart, False)):
        for kind, found in table.items():
            for line in found:
                literals = [second[c][r] for r, c in line] if kind == "columns" else f.on(line)
                if is_demand:
                    f.add(*literals)
                else:
                    pairs(f, literals)
    for [a], [b] in zip(f.reading, f.other_readings[0]):
        f.add(-a, b)
        f.add(a, -b)


def indicators(f: Formula, rules: Rules) -> None:
    """Each diagonal has a variable that says that it is taken."""
    pairwise(f, rules)
    two_way = f.random.random() < 0.5
    for line in (line for kind in DIAGONALS for line in rules.apart[kind]):
        taken = f.fresh()
        for literal in f.on(line):
            f.add(-literal, taken)
        if two_way:
            f.add(-taken, *f.on(line))


def circuit(f: Formula, rules: Rules, two_way: bool) -> None:
    def gate(inputs: list[int], is_and: bool) -> int:
        output = f.fresh()
        sign = 1 if is_and else -1
        if two_way or is_and:
            f.clauses += [[-sign * output, sign * literal] for literal in inputs]
        if two_way or not is_and:
            f.add(sign * output, *(-sign * literal for literal in inputs))
        return output

    def at_most_one(line: list[int]) -> list[int]:
        if style == "pairs":
            return [gate([-a, -b], False) for a, b in combinations(line, 2)]
        if style == "implications":
            return [gate([-a, gate([-b for b in line[i + 1 :]], True)], False) for i, a in enumerate(line[:-1])]
        checks, none_yet = [], -line[0]
        for literal in line[1:]:
            checks.append(gate([none_yet, -literal], False))
            none_yet = gate([none_yet, -literal], True)
        return checks

    f.use_squares()
    style = f.random.choice(["pairs", "implications", "chain"])
    parts = [gate(f.on(line), False) for line in demands(rules)]
    for line in (line for found in rules.apart.values() for line in found if len(line) > 1):
        parts.append(gate(at_most_one(f.on(line)), True))
    for output in [gate(parts, True)] if f.random.random() < 0.7 else parts:
        f.add(output)


def between_rows(f: Formula, rules: Rules) -> None:
    for a, b in attacking_pairs(rules):
        if a[0] != b[0] or a == b:
            f.forbid(a, b)


def binary(f: Formula, rules: Rules) -> None:
    width = max(1, (f.n - 1).bit_length())
    f.grid = f.fresh_grid(width)
    weights = f.random.choice([range(width), range(width)[::-1]])
    for row in f.grid:
        cubes = [[v if value >> bit & 1 else -v for v, bit in zip(row, weights)] for value in range(1 << width)]
        f.reading += cubes[: f.n]
        if "range-forgotten" not in f.slips:
            f.clauses += [[-literal for literal in cube] for cube in cubes[f.n :]]
    between_rows(f, rules)


def ladders(f: Formula) -> tuple[list[list[int]], Reading]:
    """Variable k of a row says "the column is at most k", or else "is above k"."""
    sign = f.random.choice([1, 1, -1])
    grid = f.fresh_grid(f.n if f.n == 1 or f.random.random() < 0.3 else f.n - 1)
    reading = []
    for row in grid:
        at_most = [sign * variable for variable in row]
        f.clauses += [[-a, b] for a, b in zip(at_most, at_most[1:])] + [[last] for last in at_most[f.n - 1 :]]
        reading += [at_most[c : c + 1] + ([-at_most[c - 1]] if c else []) for c in range(f.n)]
    return grid, reading


def order(f: Formula, rules: Rules) -> None:
    f.grid, f.reading = ladders(f)
    between_rows(f, rules)


def direct_and_order(f: Formula, rules: Rules) -> None:
    f.use_squares()
    f.other_readings.append(ladders(f)[1])
    for [square], cube in zip(f.reading, f.other_readings[0]):
        f.clauses += [[-square, literal] for literal in cube] + [[square, *(-literal for literal in cube)]]
    between_rows(f, rules)


# Each with its weight among users' files.
ENCODERS: dict[str, tuple[Callable[[Formula, Rules], None], int]] = {
    "pairwise": (pairwise, 26),
    "by-squares": (by_squares, 10),
    "by-hand": (by_hand, 9),
    "pysat-at-most": (pysat_at_most, 10),
    "pysat-equals": (pysat_equals, 10),
    "pysat-total": (pysat_total, 2),
    "channelled": (channelled, 4),
    "indicators": (indicators, 4),
    "tseitin-one-way": (lambda f, rules: circuit(f, rules, False), 4),
    "tseitin-two-way": (lambda f, rules: circuit(f, rules, True), 6),
    "binary": (binary, 6),
    "order": (order, 5),
    "direct-and-order": (direct_and_order, 4),
}
