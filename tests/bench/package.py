"""Measures the installed Python package against pycosat and against a file, and prints rows of a Markdown table."""

import math
import os
import tempfile
import time

import pycosat
import queensat

from formulas import write_cnf
from table import cost, speed


def best_times(rounds, *jobs):
    """Each job is a function and its right answer. They take turns, so a slow spell of the machine hits all."""
    best = [math.inf] * len(jobs)
    for _ in range(rounds):
        for index, (job, expected) in enumerate(jobs):
            start = time.perf_counter()
            answer = job()
            best[index] = min(best[index], time.perf_counter() - start)
            if answer != expected:
                raise RuntimeError(f"got {answer}, not {expected}")
    return best


def listing(size, rounds):
    clauses = queensat.encode(size, amo="pairwise").clauses
    total = queensat.count(size)
    (ours,) = best_times(rounds, (lambda: sum(1 for _ in queensat.solutions(size, threads=1)), total))
    (theirs,) = best_times(1, (lambda: sum(1 for _ in pycosat.itersolve(clauses)), total))
    speed(f"Python's `solutions({size})`", "pycosat's `itersolve`", ours, theirs)


def validating(size, rounds):
    clauses = queensat.encode(size, amo="pairwise").clauses
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "formula.cnf")
        write_cnf(path, clauses)
        times = best_times(
            rounds,
            (lambda: queensat.validate(clauses).verdict, "exact"),
            (lambda: queensat.validate(path).verdict, "exact"),
        )
    cost(f"Python's `validate`, a list of {len(clauses):,} clauses", "the same from a file", *times)


if __name__ == "__main__":
    validating(85, 3)
    listing(12, 3)
