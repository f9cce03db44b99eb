#!/usr/bin/python3
"""A correct encoder that asks for the size, numbers the squares by columns, and saves a file."""

from collections import defaultdict
from itertools import combinations

n = int(input("Board size: "))
lines = defaultdict(list)
for square in range(n * n):
    column, row = divmod(square, n)
    for line in ("row", row), ("column", column), ("falling", row - column), ("rising", row + column):
        lines[line].append(square + 1)

text = [" ".join(map(str, lines["row", row])) + " 0\n" for row in range(n)]
text += [f"-{a} -{b} 0\n" for line in lines.values() for a, b in combinations(line, 2)]
with open(f"queens{n}.cnf", "w") as file:
    file.writelines([f"p cnf {n * n} {len(text)}\n", *text])
print("Saved", len(text), "clauses")
