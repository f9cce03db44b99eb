"""Measures `models` on formulas other than queens, against Ganak and clasp."""

import shlex
import sys
from pathlib import Path

from formulas import chain, colouring, domino_tilings, grid_edges, langford, random_3cnf, random_edges, write_cnf
from measure import TUNED_CLASP, race, run, side_by_side
from pysat.card import CardEnc, EncType
from table import cost, memory, row, seconds_text, speed

GANAK = shlex.join([sys.executable, "-B", str(Path(__file__).resolve().with_name("ganak.py"))])
COUNT = "models formula.cnf --count -q"


def write(clauses, shown=None):
    write_cnf("formula.cnf", clauses, shown and f"p show {' '.join(map(str, shown))} 0")


def against(peers, job, arguments, answer, options):
    """Races the peers, which map names to commands, and the queensat of --previous."""
    if options.previous:
        peers = peers | {"the previous queensat": f"{options.previous} {arguments} -j1"}
    ours, *theirs = race([f"queensat {arguments} -j1", *peers.values()], 3, answer, limit=25)
    for peer, seconds in zip(peers, theirs):
        if seconds > 25:
            row(job, peer, f"{seconds_text(ours)}, over 25 s", "")
        else:
            speed(job, peer, ours, seconds)


def at_most(bound, count, encoding):
    inputs = range(1, count + 1)
    return CardEnc.atmost(list(inputs), bound, encoding=encoding).clauses, inputs


def counting(options):
    grid = colouring(49, grid_edges(7), 3)
    jobs = {
        "a chain of 85 variables": (chain(85), None),
        "the same, projected on its first 80": (chain(85), range(1, 81)),
        "3-colourings of the 7×7 grid": (grid, None),
        "4-colourings, 40 vertices, 110 edges": (colouring(40, random_edges(40, 110), 4), None),
        "domino tilings of the 8×8 board": (domino_tilings(8), None),
        "random 3-CNF, 80 variables, 260 clauses": (random_3cnf(80, 260), None),
        "random 3-CNF, 70 variables, 200 clauses, 30 projected": (random_3cnf(70, 200), range(1, 31)),
        "at most 5 of 30, PySAT's sequential counter": at_most(5, 30, EncType.seqcounter),
        "at most 5 of 30, PySAT's k-modulo totalizer": at_most(5, 30, EncType.kmtotalizer),
    }
    for job, (clauses, shown) in jobs.items():
        write(clauses, shown)
        answer = run(f"queensat {COUNT}")[1].strip()
        against({"Ganak": f"{GANAK} formula.cnf"}, f"`models --count`, {job}", COUNT, answer, options)
    write(grid)
    memory("`models --count`, 3-colourings of the 7×7 grid", f"queensat {COUNT} -j1")
    write(langford(11))
    peers = {"tuned clasp": f"{TUNED_CLASP} formula.cnf"}
    against(peers, "`models --count`, Langford pairs, 11", COUNT, 35584, options)


def listing(options):
    write(random_3cnf(60, 190))
    printing = TUNED_CLASP.replace(" -q", "")
    peers = {
        "tuned clasp, printing too": f"{printing} formula.cnf >/dev/null",
        "tuned clasp, printing nothing": f"{TUNED_CLASP} formula.cnf",
    }
    job = f"`models`, the {int(run(f'queensat {COUNT}')[1]):,} of a random 3-CNF"
    against(peers, job, "models formula.cnf >/dev/null", None, options)
    write([range(1, 20001)])
    (seconds,) = race(["queensat models formula.cnf --limit 64 -j1 -o /dev/null"], 3, "64 models")
    row("`models --limit 64`, one clause of 20,000 literals", "", "", seconds_text(seconds))


def sharing():
    write(random_3cnf(90, 290))
    one = f"queensat {COUNT} -j1"
    alone, two, pair = race([one, f"queensat {COUNT} -j2", side_by_side(one)], 3, run(one)[1].strip())
    job = "`models --count -j2`, random 3-CNF, 90 variables, 290 clauses"
    speed(job, "`-j1`", two, alone)
    speed(job, "half of two `-j1` side by side", two, pair / 2)
    small = race([f"{one} --memory-limit 32"], 1)[0]
    cost("`models --count --memory-limit 32`, the same", "no limit", small, alone)


def models(options):
    counting(options)
    listing(options)
    sharing()
