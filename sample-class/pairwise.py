#!/usr/bin/python3
"""A correct encoder: a queen in every row, and no two that attack each other."""

import itertools
import sys

n = int(sys.argv[1])
squares = list(itertools.product(range(n), repeat=2))
variable = {square: number for number, square in enumerate(squares, 1)}

clauses = [[variable[row, column] for column in range(n)] for row in range(n)]
for (r, c), (s, d) in itertools.combinations(squares, 2):
    if r == s or c == d or abs(r - s) == abs(c - d):
        clauses.append([-variable[r, c], -variable[s, d]])

print("p cnf", n * n, len(clauses))
for clause in clauses:
    print(*clause, 0)
