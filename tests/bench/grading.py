"""Measures `queensat grade` on a class of Python programs, against only running them."""

import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[2] / "sample-class"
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


def grade_all(python, programs, threads):
    flags = ["--run", f"'{python}' {{program}} {{n}}", "--sizes", f"1-{LARGEST}", "--format", "csv", f"-j{threads}"]
    done = subprocess.run(["queensat", "grade", *programs, *flags], capture_output=True, text=True)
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
