"""Prints N-Queens as a BLIF netlist with an input a square, and a truth table a line. Usage: blif.py N"""

import sys
from collections import defaultdict

n = int(sys.argv[1])
lines = defaultdict(list)
for r in range(n):
    for c in range(n):
        for line in (f"row{r}", f"column{c}", f"rising{r + c}", f"falling{r - c + n}"):
            lines[line].append(f"q{r}_{c}")

print(".model queens")
print(".inputs", *(square for r in range(n) for square in lines[f"row{r}"]))
print(".outputs ok")
for line, squares in lines.items():
    print(".names", *squares, line)
    for queen in range(len(squares)):
        print(("0" * queen + "1").ljust(len(squares), "0"), 1)
    if line.startswith(("rising", "falling")):
        print("0" * len(squares), 1)
print(".names", *lines, "ok")
print("1" * len(lines), 1)
print(".end")
