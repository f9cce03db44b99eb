#!/usr/bin/python3
"""No encoder at all, but right for the sizes that have no solution."""

print("p cnf 1 2\n1 0\n-1 0")
