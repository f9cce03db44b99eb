#!/usr/bin/python3
"""An encoder that crashes above size 8, since its table of variables has 8 rows."""

import sys

n = int(sys.argv[1])
table = [[row * n + column + 1 for column in range(n)] for row in range(8)]
rows = [table[row] for row in range(n)]
pairs = [
    (-rows[r][c], -rows[s][d])
    for r in range(n) for c in range(n) for s in range(r, n) for d in range(n)
    if (r, c) < (s, d) and (r == s or d - c in (0, s - r, r - s))
]
print("p cnf", n * n, n + len(pairs))
for clause in rows + pairs:
    print(*clause, 0)
