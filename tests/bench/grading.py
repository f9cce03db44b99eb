"""Measures `queensat grade` on a class of Python programs, against only running them.

As a script, it measures one build against another: grading.py NEW_QUEENSAT OLD_QUEENSAT [PROGRAMS]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "sample-class"
MIXTURE = ["pairwise.py", "short_diagonals.py", "pairwise.py", "fixed_table.py"]
LARGEST = 12
# `grade` withholds most variables, and some, such as PYTHONUNBUFFERED, would slow only its rival.
ENVIRONMENT = ("PATH", "HOME", "TMPDIR", "LANG")


def environment():
    return {name: os.environ[name] for name in ENVIRONMENT if name in os.environ}


def make_class(folder, count):
    """Half are correct, a quarter are wrong from size 6, and a quarter crash from size 9."""
    return [shutil.copy(SAMPLES / MIXTURE[i % len(MIXTURE)], f"{folder}/student_{i}.py") for i in range(count)]


def run_all(python, programs, threads):
    def run(command):
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment())

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run, ([python, program, str(n)] for n in range(1, LARGEST + 1) for program in programs)))


def grade_all(python, programs, threads, queensat="queensat"):
    flags = ["--run", f"'{python}' {{program}} {{n}}", "--sizes", f"1-{LARGEST}", "--format", "csv", f"-j{threads}"]
    done = subprocess.run([queensat, "grade", *programs, *flags], capture_output=True, text=True, env=environment())
    verdicts = [line.split(",")[1] for line in done.stdout.splitlines()[1:]]
    if verdicts != [("exact", "wrong", "exact", "crashed")[i % len(MIXTURE)] for i in range(len(programs))]:
        raise RuntimeError(f"grade gives {verdicts}: {done.stderr}")


def seconds(job, *arguments):
    start = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - start


def measure(python, count, threads, rounds):
    """The best times of grading and of running. They take turns, so a slow spell of the machine hits both."""
    with tempfile.TemporaryDirectory() as folder:
        work = (python, make_class(folder, count), threads)
        times = [(seconds(grade_all, *work), seconds(run_all, *work)) for _ in range(rounds)]
    return tuple(map(min, zip(*times)))


def measure_builds(builds, python, count, threads, rounds):
    """The best time of each build, in turns likewise."""
    with tempfile.TemporaryDirectory() as folder:
        work = (python, make_class(folder, count), threads)
        times = [[seconds(grade_all, *work, build) for build in builds] for _ in range(rounds)]
    return tuple(map(min, zip(*times)))


def main(new, old, count="24"):
    for threads in (1, 2):
        ours, theirs = measure_builds((new, old), "/usr/bin/python3", int(count), threads, 3)
        print(f"grade -j{threads}, {count} programs: {ours:.3g} s, {theirs:.3g} s, {ours / theirs:.2f}× the time")


if __name__ == "__main__":
    main(*sys.argv[1:])
