"""Validating counts."""

import sys
from pathlib import Path

from measure import race, run

sys.path.append(str(Path(__file__).resolve().parents[1] / "support"))
import cardinality  # noqa: E402

COUNTERS = {
    "seqcounter": "PySAT's sequential counter",
    "totalizer": "PySAT's totalizer",
    "sortnetwrk": "PySAT's sorting network",
    "adder": "adder",
}


def write(name, relation, k, n):
    path = f"{name}-{relation}-{k}-{n}.cnf"
    Path(path).write_text(cardinality.dimacs(cardinality.encode(name, relation, k, n), n))
    return f"{path} --{relation} {k}"


def seconds(arguments):
    """The verdict alone, and with --strength, which exits 3 if it leaves a question open."""
    return race([f"queensat validate {arguments} {flag}" for flag in ("", "--strength")], 1, "exact")


def jobs(encodings):
    """Each job's words, and its two times."""
    times = []
    for amo in encodings:
        Path("line.cnf").write_text(run(f"write_amo {amo} 1000")[1])
        times.append(seconds("line.cnf --at-most 1 --inputs 1-1000"))
    yield "at most 1 of 1,000, the slowest of our encodings", *map(max, zip(*times))
    for name, words in COUNTERS.items():
        times = [seconds(write(name, relation, k, 20)) for relation in cardinality.RELATIONS for k in range(21)]
        yield f"all 63 counts of 20 inputs together, {words}", *map(sum, zip(*times))
    for name, words in COUNTERS.items():
        yield f"at most 3 of 100, {words}", *seconds(write(name, "at-most", 3, 100))
