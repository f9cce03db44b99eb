#!/usr/bin/python3
"""A faulty encoder: its queens see only four squares along a diagonal."""

import sys

n = int(sys.argv[1])
steps = [(0, k) for k in range(1, n)] + [(k, 0) for k in range(1, n)]
steps += [(k, side * k) for k in range(1, 5) for side in (-1, 1)]

lines = [" ".join(str(r * n + c + 1) for c in range(n)) for r in range(n)]
for r in range(n):
    for c in range(n):
        for down, right in steps:
            if r + down < n and 0 <= c + right < n:
                lines.append(f"-{r * n + c + 1} -{(r + down) * n + c + right + 1}")

print(f"p cnf {n * n} {len(lines)}")
print(" 0\n".join(lines), 0)
