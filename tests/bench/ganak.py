"""Prints Ganak's count of a DIMACS file, projected on its `c p show` line if it has one."""

import sys

import pyganak

from formulas import read_cnf

counter = pyganak.Counter()
counter.add_clauses(read_cnf(sys.argv[1]))
with open(sys.argv[1]) as file:
    for line in file:
        if line.startswith("c p show"):
            counter.set_sampling_set([int(word) for word in line.split()[3:-1]])
print(counter.count())
