"""Measures queensat against its peers in one run, and prints a Markdown table."""

import argparse
import os
import random
import shlex
import tempfile
from pathlib import Path

import constraints
import formulas
import grading
import plot
from counters import counters
from decoding import decoding
from formulas import read_cnf, write_cnf
from hard_boards import hard
from measure import TUNED_CLASP, picosat_share, race, run, side_by_side
from models import against, models
from table import cost, figure, memory, row, seconds_text, speed

PYTHON = "/usr/bin/python3"  # Debian's, which has its pycosat
ENCODINGS = "pairwise sequential ladder binary commander product bimander".split()


def export(size, amo="pairwise"):
    """Our export without its comments."""
    path = f"{size}-{amo}.cnf"
    if not os.path.exists(path):
        run(f"queensat encode {size} --amo {amo} | grep -v ^c >{path}")
    return path


def solve(size, flags="-j1"):
    return f"queensat solve {size} --format line -o /dev/null {flags}"


def listing(options):
    quiet = {"tuned clasp": f"{TUNED_CLASP} {export(13)}"}
    printing = {"tuned clasp, printing too": f"{TUNED_CLASP.replace(' -q', '')} {export(13)} >/dev/null"}
    against(quiet, "`models --count`, N = 13", f"models {export(13)} --count", 73712, options)
    against(printing, "`models`, N = 13", f"models {export(13)} >/dev/null", None, options)
    against(quiet, "`solve 13 --format line`", "solve 13 --format line -o /dev/null", 73712, options)
    times = race(["queensat count 14 --engine sat -j1", f"{TUNED_CLASP} {export(14)}"], 3, 365596)
    speed("`count 14 --engine sat`", "tuned clasp, no symmetry", *times)
    projected_encodings()
    speed("`solve 13 --format line`", "`clasp -n0 -q`", *race([solve(13), f"clasp -n0 -q {export(13)}"], 3, 73712))
    speed("`solve 11`", "`picosat --all -n`", *race([solve(11), f"picosat --all -n {export(11)}"], 3, 2680))

    small, large = race([solve(12), solve(14)], 3)
    growth = large / 365596 / (small / 14200)
    row("`solve 14`, per solution", "`solve 12`", seconds_text(large, small), f"{figure(growth)}× the time")
    memory("`solve 14 -j2`", solve(14, "-j2"))


def projected_encodings():
    for amo in ENCODINGS:
        write_cnf("projected.cnf", read_cnf(export(12, amo)), "project " + " ".join(map(str, range(1, 145))))
        ours = "queensat models projected.cnf --project 1-144 --count -j1"
        times = race([ours, f"{TUNED_CLASP} --project --parse-ext projected.cnf"], 3, 14200)
        speed(f"`models --count --project`, N = 12, {amo}", "tuned clasp", *times)


def threads(_):
    """Two runs side by side share nothing but the machine, so half of their time is the best that -j2 can do."""
    jobs = {
        "`models --count -j2`, N = 13": (f"queensat models {export(13)} --count", 73712),
        "`count 14 --engine sat -j2`": ("queensat count 14 --engine sat", 365596),
        "`count 18 -j2`": ("queensat count 18", 666090624),
        "`count 17 --cut 1 -j2`": ("queensat count 17 --cut 1", 95815104),
    }
    for job, (command, answer) in jobs.items():
        one, two, pair = race([f"{command} -j1", f"{command} -j2", side_by_side(f"{command} -j1")], 7, answer)
        speed(job, "`-j1`", two, one)
        speed(job, "half of two `-j1` side by side", two, pair / 2)


def shares(_):
    jobs = {
        "`solve 12`": solve(12),
        "`solve 14`": solve(14),
        "`models --count`, N = 13": f"queensat models {export(13)} --count -j1",
        "`solve 18`, one shard": solve(18, "-j1 --shard 7/4000"),
        "`count 14 --engine sat --check none`": "queensat count 14 --engine sat --check none -j1",
        "`count 14 --engine sat`, with the backtracker": "queensat count 14 --engine sat -j1",
    }
    for job, command in jobs.items():
        found = picosat_share(command)
        share = "perf cannot sample here" if found is None else f"{found:.0f}%"
        row(f"{job}, time in PicoSAT", "", "", share)


def first_solution(options):
    _, amo = min((run(f"picosat -n {export(200, amo)}", limit=15)[0], amo) for amo in ENCODINGS[1:])
    times = race([solve(200, "--limit 1 -j1"), f"picosat -n {export(200, amo)}"], 3)
    speed("`solve 200 --limit 1`", f"`picosat`, {amo} (its best)", *times)
    if not options.boards:
        return
    times = []
    for board in sorted(options.boards.glob("*.param")):
        run(f"queensat encode --board {board} -o board.cnf")
        seconds, answer = run("picosat -n board.cnf")
        expected = "0 solutions" if "UNSAT" in answer else "1 solution"
        times.append((*race([f"queensat solve --board {board} --limit 1 -j1"], 1, expected), seconds))
    cost("`solve --limit 1`, blocked boards", "`picosat` on the exports", *map(sum, zip(*times)))


def counting(_):
    kernels = [kernel for kernel in ("avx512", "avx2", "portable") if run(f"bench_kernel {kernel} 4", (0, 2))[1]]
    for size, answer, rounds in ((16, 14772512, 5), (17, 95815104, 2)):
        baseline, *times = race(
            [f"bench_baseline {size}"] + [f"bench_kernel {k} {size}" for k in kernels], rounds, answer
        )
        for kernel, seconds in zip(kernels, times):
            speed(f"`count {size} --cut 1`, {kernel}", "recursive bitmasks", seconds, baseline)
    one, unique = race([f"queensat count 17 {flags}" for flags in ("-j1", "-j1 --unique")], 7)
    speed("`count 17`", "recursive bitmasks", one, baseline)
    cost("`count 17 --unique`", "`count 17`", unique, one)
    memory("`count 18 -j2`", "queensat count 18 -j2")


def long_runs(_):
    for job, rounds in (("count 18", 7), ("count 14 --engine sat", 5)):
        fresh = f"sh -c 'rm -f journal; exec queensat {job} -j1 %s'"
        cost(f"`{job} --journal`", "no journal", *race([fresh % "--journal journal", fresh % ""], rounds))
    for engine, rounds in (("backtrack", 15), ("sat", 1)):
        times = race([f"queensat count 16 --engine {engine} -j1 --shard {i}/16" for i in range(1, 17)], rounds)
        cost(f"Slowest of 16 shards, N = 16, {engine}", "their mean", max(times), sum(times) / 16)
    cost("`solve 12 --certificate`", "no certificate", *race([solve(12, "-j1 --certificate proof"), solve(12)], 7))


def validating(_):
    growth = []
    for amo in ENCODINGS:
        ours, theirs = race([f"queensat validate {export(100, amo)}", f"picosat -n {export(100, amo)}"], 3)
        cost(f"`validate`, N = 100, {amo}", "`picosat`, one model", ours, theirs)
        larger = race([f"queensat validate {export(200, amo)}"], 3)[0]
        growth.append(larger / ours / (os.path.getsize(export(200, amo)) / os.path.getsize(export(100, amo))))
    row(
        "`validate`, time per byte at N = 200",
        "N = 100",
        "seven encodings",
        f"{min(growth):.1f}× to {max(growth):.1f}×",
    )

    choose = random.Random(1)
    times = []
    for amo in ENCODINGS:
        clauses = read_cnf(export(60, amo))
        for _ in range(3):
            gone = choose.randrange(len(clauses) * 2 // 3, len(clauses))
            extra = [-choose.choice(choose.choice(clauses)) for _ in range(2)]
            for mutant in (clauses[:gone] + clauses[gone + 1 :], clauses + [extra]):
                write_cnf("mutant.cnf", mutant)
                times.append(run("queensat validate mutant.cnf", (0, 1))[0])
    row("`validate`, N = 60, a clause more or less", "", f"slowest of {len(times)}", f"{max(times):.2g} s")
    chains()
    memory("`encode 1000 --amo product`", "queensat encode 1000 --amo product -o /dev/null")


def chains():
    """A witness that needs every link of a chain of implications, and a file that is only the chain."""
    def guilty(length):
        return read_cnf(export(8)) + [[-1, 65], *([-v, v + 1] for v in range(65, 64 + length)), [-64 - length]]

    def bare(length):
        return [[-v, v + 1] for v in range(1, length + 1)]

    for job, make, length, status in (("guilty clauses", guilty, 5000, 1), ("implications, refused", bare, 10000, 2)):
        times = []
        for each in (length, length // 10):
            write_cnf("chain.cnf", make(each))
            times.append(min(run("queensat validate chain.cnf", (status,))[0] for _ in range(3)))
        cost(f"`validate`, a chain of {length:,} {job}", f"{length // 10:,}", *times)


def readings(_):
    for amo in ENCODINGS:
        write_cnf("scrambled.cnf", formulas.scrambled(read_cnf(export(100, amo))))
        times = race(["queensat validate scrambled.cnf", f"queensat validate {export(100, amo)}"], 5, "exact")
        cost(f"`validate`, N = 100, {amo}, scrambled", "in order", *times)
    jobs = {
        "N = 30, columns in binary": (formulas.columns_in_binary(30), ""),
        "N = 30, columns in order": (formulas.columns_in_order(30), ""),
        "N = 30, the same with Sugar's variables": (formulas.columns_in_order(30, less_than=True), ""),
        "N = 13, up to symmetry": (formulas.lex_leader(13, read_cnf(export(13))), "--up-to-symmetry"),
    }
    for job, (clauses, flags) in jobs.items():
        write_cnf("other.cnf", clauses)
        row(f"`validate`, {job}", "", "", f"{race([f'queensat validate other.cnf {flags}'], 1, 'exact')[0]:.2g} s")


def counts(_):
    for job, verdict, with_strength in constraints.jobs(ENCODINGS):
        row(f"`validate`, {job}", "", f"{with_strength:.2g} s with `--strength`", f"{verdict:.2g} s")
    for job, *figures in constraints.large_jobs():
        row(f"`validate`, {job}", *figures)


def python(_):
    folder = Path(__file__).resolve().parent
    run(f"{PYTHON} -m venv --without-pip --system-site-packages env")
    root = shlex.quote(str(folder.parents[1]))
    run(f"env/bin/python -m pip install --no-index --find-links {root}/build/venv/wheels {root}")
    print(run(f"env/bin/python -B {shlex.quote(str(folder / 'package.py'))}")[1], end="", flush=True)


def grade(_):
    for threads in (1, 2):
        job = f"`grade -j{threads}`, 100 Python programs at sizes 1 to {grading.LARGEST}"
        cost(job, "only running them", *grading.measure(PYTHON, 100, threads, 1))


def encodings(_):
    jobs = {"`solve 12`": lambda amo: solve(12, f"-j1 --amo {amo}")}
    for size in (30, 50, 100, 200, 400):
        jobs[f"`solve {size} --limit 1`"] = lambda amo, size=size: solve(size, f"--limit 1 --amo {amo}")
    for size in (30, 50, 100):
        jobs[f"`picosat`, N = {size}"] = lambda amo, size=size: f"picosat -n {export(size, amo)}"
    print()
    row("Seconds", *ENCODINGS)
    row(*["---"] * (len(ENCODINGS) + 1))
    for job, command in jobs.items():
        cells = []
        for amo in ENCODINGS:
            seconds, printed = run(command(amo), (0, 2, 10), limit=10)
            seconds = (
                min(seconds, *race([command(amo)], 2)) if seconds < 1 and "past the limit" not in printed else seconds
            )
            cells.append("too large" if "past the limit" in printed else "> 10" if seconds > 10 else f"{seconds:.2f}")
        row(job, *cells)


def draw_plot(path):
    curves = [
        ("picosat --all", "#777", True, 11, lambda n: f"picosat --all -n {export(n)}"),
        ("tuned clasp", "#c0231b", True, 14, lambda n: f"{TUNED_CLASP} {export(n)}"),
        ("solve", "#c0231b", False, 14, solve),
        ("count --engine sat", "#d98200", False, 15, lambda n: f"queensat count {n} --engine sat -j1"),
        ("recursive bitmasks", "#1d4ea3", True, 16, lambda n: f"bench_baseline {n}"),
        ("count", "#1d4ea3", False, 20, lambda n: f"queensat count {n} -j1"),
    ]
    path.write_text(
        plot.draw(
            [
                (name, colour, peer, {n: race([command(n)], 3 if n < last else 1)[0] for n in range(8, last + 1)})
                for name, colour, peer, last, command in curves
            ]
        )
    )


def main():
    sections = {
        f.__name__: f
        for f in (
            listing,
            models,
            decoding,
            shares,
            threads,
            first_solution,
            hard,
            counting,
            counters,
            long_runs,
            validating,
            readings,
            counts,
            python,
            grade,
            encodings,
        )
    }
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"some of: {' '.join(sections)} (default: all)")
    parser.add_argument("--build", type=os.path.abspath, required=True, help=argparse.SUPPRESS)
    parser.add_argument(
        "--boards", type=lambda text: Path(text).resolve(), help="a folder of CSPLib blocked-queens .param files"
    )
    parser.add_argument(
        "--plot", type=lambda text: Path(text).resolve(), help="also draw time against N into this SVG file"
    )
    parser.add_argument(
        "--previous", type=os.path.abspath, help="another queensat, to race in the sections listing and models"
    )
    options = parser.parse_args()
    if not set(options.sections) <= set(sections):
        parser.error(f"the sections are: {' '.join(sections)}")

    os.environ["PATH"] = f"{options.build}:{options.build}/tests:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        row("Job", "Against", "Ours, theirs", "Result")
        row(*["---"] * 4)
        for name in options.sections or sections:
            sections[name](options)
        if options.plot:
            draw_plot(options.plot)


if __name__ == "__main__":
    main()
