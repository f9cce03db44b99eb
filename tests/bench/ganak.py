"""Prints Ganak's count of a DIMACS file, projected on its `c p show` lines if it has any."""

import sys

import pyganak

from formulas import read_cnf

counter = pyganak.Counter()
counter.add_clauses(read_cnf(sys.argv[1]))
with open(sys.argv[1]) as file:
    shown = [int(word) for line in file if line.startswith("c p show") for word in line.split()[3:-1]]
if shown:
    counter.set_sampling_set(shown)
print(counter.count())
