"""The formulas that the benchmark needs besides our own."""

import itertools
import random


def write_cnf(path, clauses, comment=None):
    variables = max(abs(literal) for clause in clauses for literal in clause)
    with open(path, "w") as file:
        print("p cnf", variables, len(clauses), file=file)
        if comment:
            print("c", comment, file=file)
        for clause in clauses:
            print(*clause, 0, file=file)


def read_cnf(path):
    with open(path) as file:
        return [[int(word) for word in line.split()[:-1]] for line in file if line[0] not in "cp"]


def exactly_one(variables):
    return [list(variables)] + [[-a, -b] for a, b in itertools.combinations(variables, 2)]


def langford(pairs):
    """Each k from 1 to `pairs` stands twice in a row of slots, with k slots between."""
    places = [(k, at) for k in range(1, pairs + 1) for at in range(2 * pairs - k - 1)]
    groups = {}
    for variable, (k, at) in enumerate(places, 1):
        for group in (-k, at, at + k + 1):
            groups.setdefault(group, []).append(variable)
    return [clause for group in groups.values() for clause in exactly_one(group)]


def chain(variables):
    return [[v, v + 1] for v in range(1, variables)]


def random_edges(vertices, count):
    return random.Random(1).sample(list(itertools.combinations(range(vertices), 2)), count)


def grid_edges(side):
    cells = range(side * side)
    return [(v, v + 1) for v in cells if (v + 1) % side] + [(v, v + side) for v in cells[:-side]]


def colouring(vertices, edges, colours):
    clauses = [c for v in range(vertices) for c in exactly_one(range(v * colours + 1, (v + 1) * colours + 1))]
    return clauses + [[-(a * colours + c), -(b * colours + c)] for a, b in edges for c in range(1, colours + 1)]


def domino_tilings(side):
    places = list(enumerate(grid_edges(side), 1))
    return [c for cell in range(side * side) for c in exactly_one([v for v, edge in places if cell in edge])]


def random_3cnf(variables, clauses):
    """Seeded clauses of three different variables each."""
    choose = random.Random(1)
    return [[v * choose.choice((-1, 1)) for v in choose.sample(range(1, variables + 1), 3)] for _ in range(clauses)]


def scrambled(clauses):
    """The same formula with its variables, clauses and literals in a seeded random order."""
    choose = random.Random(1)
    count = max(abs(literal) for clause in clauses for literal in clause)
    names = choose.sample(range(1, count + 1), count)
    renamed = [0] + names + [-name for name in reversed(names)]
    return [[renamed[x] for x in choose.sample(clause, len(clause))] for clause in choose.sample(clauses, len(clauses))]


def clashes(n, upper, lower):
    """The columns in which queens on two rows attack each other."""
    return [(a, a + gap) for a in range(n) for gap in (0, upper - lower, lower - upper) if 0 <= a + gap < n]


def columns_in_binary(n):
    bits = (n - 1).bit_length()

    def elsewhere(row, column):
        return [(-1 if column >> k & 1 else 1) * (row * bits + k + 1) for k in range(bits)]

    return [elsewhere(row, column) for row in range(n) for column in range(n, 1 << bits)] + [
        elsewhere(upper, a) + elsewhere(lower, b)
        for upper, lower in itertools.combinations(range(n), 2)
        for a, b in clashes(n, upper, lower)
    ]


def columns_in_order(n, less_than=False):
    """With `less_than`, a difference is kept apart from a gap by two auxiliary variables, as Sugar does it."""

    def at_most(row, column):
        return [row * (n - 1) + column + 1] if 0 <= column < n - 1 else []

    def above(row, column):
        return [-variable for variable in at_most(row, column)]

    def elsewhere(row, column):
        return at_most(row, column - 1) + above(row, column)

    clauses = [above(row, column) + at_most(row, column + 1) for row in range(n) for column in range(n - 2)]
    fresh = itertools.count(n * (n - 1) + 1)
    for upper, lower in itertools.combinations(range(n), 2):
        if not less_than:
            clauses += [elsewhere(upper, a) + elsewhere(lower, b) for a, b in clashes(n, upper, lower)]
            continue
        for gap in (0, upper - lower, lower - upper):
            sides = {next(fresh): (upper, lower, gap), next(fresh): (lower, upper, -gap)}
            clauses.append(list(sides))
            for less, (left, right, shift) in sides.items():  # left + shift < right
                columns = range(max(0, -shift), n)
                clauses += [[-less] + at_most(left, a - 1) + above(right, a + shift) for a in columns]
    return clauses


def lex_leader(n, clauses):
    """Adds that no image of the board comes earlier, through a chain of "equal so far" variables for each."""
    fresh = itertools.count(n * n + 1)
    clauses = list(clauses)
    for swap, flip_rows, flip_columns in list(itertools.product((False, True), repeat=3))[1:]:
        differs = []
        for row, column in itertools.product(range(n), repeat=2):
            r, c = (column, row) if swap else (row, column)
            own = row * n + column + 1
            image = (n - 1 - r if flip_rows else r) * n + (n - 1 - c if flip_columns else c) + 1
            if own != image:
                equal = next(fresh)
                clauses += [differs + [-own, image], differs + [-own, equal], differs + [image, equal]]
                differs = [-equal]
    return clauses
