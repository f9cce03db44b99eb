"""Timing commands, and the formulas that the benchmark needs besides our own."""

import itertools
import math
import random
import re
import subprocess
import time

SOLVER_STATUSES = (0, 10, 20, 30)


def run(command, statuses=SOLVER_STATUSES, limit=None):
    """Returns the seconds that a shell command takes, and what it prints."""
    start = time.perf_counter()
    try:
        done = subprocess.run(f"exec {command}", shell=True, capture_output=True, text=True, timeout=limit)
    except subprocess.TimeoutExpired:
        return math.inf, ""
    if done.returncode not in statuses:
        raise RuntimeError(f"{command} exits {done.returncode}: {done.stderr}")
    return time.perf_counter() - start, done.stdout + done.stderr


def race(commands, rounds, answer=None):
    """The best time of each command. They take turns, so a slow spell of the machine hits all."""
    best = [math.inf] * len(commands)
    for _, (index, command) in itertools.product(range(rounds), enumerate(commands)):
        seconds, printed = run(command)
        if answer is not None and not re.search(rf"\b{answer}\b", printed):
            raise RuntimeError(f"{command} does not give {answer}: {printed[-300:]}")
        best[index] = min(best[index], seconds)
    return best


def megabytes(command):
    return int(run(f"/usr/bin/time -f %M {command}")[1].split()[-1]) / 1024


def share_of_samples(command):
    """The parts of the CPU time in PicoSAT's code and in the kernel, or None without perf."""
    try:
        run(f"perf record -q -e cpu-clock -o perf.data {command}")
        report = run("perf report -i perf.data --stdio --sort dso")[1]
    except RuntimeError:
        return None
    shares = re.findall(r"([\d.]+)%\s+(\S+)", report)
    return [sum(float(share) for share, name in shares if part in name) for part in ("libpicosat", "kernel")]


def write_cnf(path, clauses):
    variables = max(abs(literal) for clause in clauses for literal in clause)
    with open(path, "w") as file:
        print("p cnf", variables, len(clauses), file=file)
        for clause in clauses:
            print(*clause, 0, file=file)


def read_cnf(path):
    with open(path) as file:
        return [[int(word) for word in line.split()[:-1]] for line in file if line[0] not in "cp"]


def exactly_one(variables):
    return [list(variables)] + [[-a, -b] for a, b in itertools.combinations(variables, 2)]


def langford(pairs):
    """Each k from 1 to `pairs` stands twice in a row of slots, with k slots between."""
    places = [(k, at) for k in range(1, pairs + 1) for at in range(2 * pairs - k - 1)]
    groups = {}
    for variable, (k, at) in enumerate(places, 1):
        for group in (-k, at, at + k + 1):
            groups.setdefault(group, []).append(variable)
    return [clause for group in groups.values() for clause in exactly_one(group)]


def colouring(vertices, edges, colours):
    """The colourings of a seeded random graph."""
    chosen = random.Random(1).sample(list(itertools.combinations(range(vertices), 2)), edges)
    clauses = [c for v in range(vertices) for c in exactly_one(range(v * colours + 1, (v + 1) * colours + 1))]
    return clauses + [[-(a * colours + c), -(b * colours + c)] for a, b in chosen for c in range(1, colours + 1)]
