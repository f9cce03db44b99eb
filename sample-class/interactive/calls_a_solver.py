"""A correct encoder that writes no DIMACS: it has the size as a constant, and hands its clauses to pycosat."""

from itertools import combinations

import pycosat  # type: ignore

N = 8
clauses = [[N * row + column + 1 for column in range(N)] for row in range(N)]
for a, b in combinations(range(N * N), 2):
    if a // N == b // N or a % N == b % N or b // N - a // N == abs(a % N - b % N):
        clauses.append([-a - 1, -b - 1])

print(pycosat.solve(clauses))
