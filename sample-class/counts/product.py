"""At most one of the variables 1 to n, by the product encoding. It has a fault that shows at some n."""

import sys
from itertools import combinations
from math import isqrt

n = int(sys.argv[1])
width = isqrt(n - 1) + 1
height = max(round(n / width), width - 1, 1)  # should round up
rows = range(n + 1, n + 1 + height)
columns = range(rows.stop, rows.stop + width)

clauses = [[-a, -b] for line in (rows, columns) for a, b in combinations(line, 2)]
for index in range(n):
    clauses += [[-index - 1, rows.start + index // width], [-index - 1, columns.start + index % width]]

print(f"p cnf {columns[-1]} {len(clauses)}")
for clause in clauses:
    print(*clause, 0)
