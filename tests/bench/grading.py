"""Measures `queensat grade` on a class of Python programs, against only running them."""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "sample-class"
MIXTURE = ["pairwise.py", "short_diagonals.py", "pairwise.py", "fixed_table.py"]
LARGEST = 12


def make_class(folder, count):
    """Half are correct, a quarter are wrong from size 6, and a quarter crash from size 9."""
    return [shutil.copy(SAMPLES / MIXTURE[i % len(MIXTURE)], f"{folder}/{i}.py") for i in range(count)]


def run_all(python, programs, threads):
    def run(command):
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run, ([python, program, str(n)] for n in range(1, LARGEST + 1) for program in programs)))


def grade_all(queensat, python, programs, threads):
    flags = ["--run", f"'{python}' {{program}} {{n}}", "--sizes", f"1-{LARGEST}", "--format", "csv", f"-j{threads}"]
    done = subprocess.run([queensat, "grade", *programs, *flags], capture_output=True, text=True)
    verdicts = [line.split(",")[1] for line in done.stdout.splitlines()[1:]]
    if verdicts != [("exact", "wrong", "exact", "crashed")[i % len(MIXTURE)] for i in range(len(programs))]:
        raise RuntimeError(f"grade gives {verdicts}: {done.stderr}")


def seconds(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - start


def measure(queensat, python, count, threads, rounds):
    """The best times of grading and of running. They take turns, so a slow spell of the machine hits both."""
    with tempfile.TemporaryDirectory() as folder:
        work = (python, make_class(folder, count), threads)
        times = [(seconds(grade_all, queensat, *work), seconds(run_all, *work)) for _ in range(rounds)]
    return tuple(map(min, zip(*times)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=int, nargs="?", default=100, help="how many (default: 100)")
    parser.add_argument("--queensat", default="queensat", help="the command to measure")
    parser.add_argument("--python", default="/usr/bin/python3", help="the programs' interpreter")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    ours, theirs = measure(options.queensat, options.python, options.programs, options.threads, options.rounds)
    print(
        f"| `grade`, {options.programs} Python programs at sizes 1 to {LARGEST}, `-j{options.threads}` "
        f"| only running them | {ours:.3g} s, {theirs:.3g} s | {ours / theirs:.2f}× the time |"
    )


if __name__ == "__main__":
    main()
