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


LARGE = {
    "seqcounter": "PySAT's sequential counter",
    "totalizer": "PySAT's totalizer",
    "mtotalizer": "PySAT's modulo totalizer",
    "kmtotalizer": "PySAT's k-modulo totalizer",
    "cardnetwrk": "PySAT's cardinality network",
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


def verdict_seconds(arguments):
    return race([f"queensat validate {arguments}"], 1, "exact")[0]


def large_jobs():
    """Each job's words, what it is held against, its times, and its result."""
    for name, words in LARGE.items():
        times = [verdict_seconds(write(name, "at-most", k, n)) for k, n in ((5, 100), (24, 48), (32, 64), (50, 100))]
        shown = ", ".join(f"{each:.2g} s" for each in times)
        yield f"at most 5 of 100, 24 of 48, 32 of 64 and 50 of 100, {words}", "", shown, f"{max(times):.2g} s"

    counts = [write("sequential", "at-most", 1, n) for n in (20000, 2000)]
    itself = ["{0} --against {0}".format(each.split()[0]) for each in counts]
    for words, both in (("`--at-most 1`", counts), ("`--against` itself", itself)):
        large, small = race([f"queensat validate {each}" for each in both], 5, "exact")
        job = f"a sequential at-most-one of 20,000 inputs, {words}"
        yield job, "2,000 inputs", f"{large:.2g} s, {small:.2g} s", f"{large / small:.1f}× the time"

    n = 2000000
    with open("chain.cnf", "w") as file:
        print("p cnf", 2 * n, 3 * (n - 1), file=file)
        file.writelines(f"-{i} {n + i} 0\n-{n + i} {n + i + 1} 0\n-{n + i} -{i + 1} 0\n" for i in range(1, n))
    command = f"queensat validate chain.cnf --at-most 1 --inputs 1-{n} --time-limit"
    late = max(run(f"{command} {limit}", (0, 3))[0] - limit for limit in (1, 2, 3, 4))
    yield "2,000,000 inputs, past a `--time-limit` of 1 to 4 s", "", "", f"{max(late, 0):.2g} s"
