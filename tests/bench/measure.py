"""Timing commands."""

import itertools
import math
import re
import shlex
import subprocess
import time

SOLVER_STATUSES = (0, 10, 20, 30)
TUNED_CLASP = "clasp -n0 -q --configuration=frumpy --heuristic=Vsids --restarts=no --sign-def=pos --del-max=200"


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


def race(commands, rounds, answer=None, limit=None):
    """The best time of each command. They take turns, so a slow spell of the machine hits all.
    One that is past the limit in the first round takes forever."""
    best = [math.inf] * len(commands)
    for turn, (index, command) in itertools.product(range(rounds), enumerate(commands)):
        if turn > 0 and best[index] == math.inf:
            continue
        seconds, printed = run(command, limit=limit)
        if answer is not None and seconds < math.inf and not re.search(rf"\b{answer}\b", printed):
            raise RuntimeError(f"{command} does not give {answer}: {printed[-300:]}")
        best[index] = min(best[index], seconds)
    return best


def side_by_side(command):
    """A command that runs this one twice at once, and fails if either does."""
    return "sh -c " + shlex.quote(f"{command} & {command} && wait $!")


def megabytes(command):
    return int(run(f"/usr/bin/time -f %M {command}")[1].split()[-1]) / 1024


def picosat_share(command):
    """The percentage of the CPU time in PicoSAT's own code, not counting its system calls, or None without perf."""
    try:
        run(f"perf record -q -e cpu-clock -o perf.data {command}")
        report = run("perf report -i perf.data --stdio --sort dso")[1]
    except RuntimeError:
        return None
    shares = re.findall(r"([\d.]+)%\s+(\S+)", report)
    return sum(float(share) for share, name in shares if "libpicosat" in name)
