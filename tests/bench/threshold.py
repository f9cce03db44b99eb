"""Measures how many squares `queensat generate` must block so that half of its boards have a solution.

Each trial decides the board of a new seed. The next has more blocks if it was solvable, and fewer if not, so the
trials gather around the threshold. A logistic curve is then fitted to them.
src/board/threshold.c has the results.
"""

import argparse
import math
import subprocess

# Boards for each size. They take about five minutes in all.
TRIALS = {
    **dict.fromkeys((4, 5, 6, 7, 8, 9), 400),
    **dict.fromkeys((10, 11, 12, 14, 16, 20, 24, 28, 32, 36, 40), 1000),
    **{44: 600, 48: 600, 52: 300, 56: 200, 60: 100, 64: 100},
}
FRESH_SEEDS = 1_000_000  # past those that the measurement uses
UNFINISHED = 3  # queensat's exit status


def is_solvable(options, size, seed, blocks=None):
    """None if the time runs out."""
    generate = [options.queensat, "generate", str(size), f"--seed={seed}"]
    generate += [] if blocks is None else [f"--blocks={blocks}"]
    solve = [options.queensat, "solve", "--board=-", "--limit=1", "--engine=backtrack", "--format=line"]
    board = subprocess.check_output(generate)
    done = subprocess.run([*solve, f"--time-limit={options.time_limit}"], input=board, capture_output=True)
    if done.returncode == UNFINISHED:
        return None
    done.check_returncode()
    return bool(done.stdout)


def seeds(options, size):
    return range(1, (options.trials or TRIALS.get(size, 100)) + 1)


def staircase(options, size):
    """The blocks and the verdict of each trial."""
    blocks = max(0, size * (size - 7))
    step = max(1, size // 4)
    for seed in seeds(options, size):
        solvable = is_solvable(options, size, seed, blocks)
        yield blocks, solvable
        if solvable is not None:
            blocks = max(0, blocks + (step if solvable else -step))


def fit(trials):
    """The blocks at which half are solvable, its standard error, and the blocks that lie between 75% and 25%.

    The log of the odds is taken to be level + slope * (blocks - centre). Newton's method finds the likeliest.
    """
    centre = sum(blocks for blocks, _ in trials) / len(trials)
    level = slope = 0.0
    for _ in range(25):
        by_level = by_slope = weight = moment = inertia = 0.0
        for blocks, solvable in trials:
            x = blocks - centre
            chance = 1 / (1 + math.exp(-level - slope * x))
            variance = chance * (1 - chance)
            by_level += solvable - chance
            by_slope += (solvable - chance) * x
            weight += variance
            moment += variance * x
            inertia += variance * x * x
        determinant = weight * inertia - moment**2
        level += (inertia * by_level - moment * by_slope) / determinant
        slope += (weight * by_slope - moment * by_level) / determinant
    half = -level / slope
    error = math.sqrt((inertia - 2 * half * moment + half**2 * weight) / determinant) / -slope
    return centre + half, error, 2 * math.log(3) / -slope


def measure(options):
    print("| N | Boards | Undecided | Free squares at the threshold | From 25% to 75% solvable |")
    print("|---|---|---|---|---|")
    for size in options.sizes:
        trials = list(staircase(options, size))
        decided = [trial for trial in trials if trial[1] is not None]
        blocks, error, width = fit(decided)
        free = f"{size * size - blocks:.1f} ± {1.96 * error:.1f}"
        print(f"| {size} | {len(trials)} | {len(trials) - len(decided)} | {free} | {width:.0f} |", flush=True)


def check_default(options):
    for size in options.sizes:
        verdicts = [is_solvable(options, size, FRESH_SEEDS + seed) for seed in seeds(options, size)]
        print(
            f"{size}: {verdicts.count(True)} of {len(verdicts)} solvable, {verdicts.count(None)} undecided", flush=True
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=list(TRIALS), help="from 4 to 64")
    parser.add_argument("--default", action="store_true", help="try the default number of blocks on other seeds")
    parser.add_argument("--trials", type=int, help="boards for each size, 50 or more")
    parser.add_argument("--time-limit", type=float, default=300, help="seconds for one board")
    parser.add_argument("--queensat", default="queensat", help="the command")
    options = parser.parse_args()
    (check_default if options.default else measure)(options)


if __name__ == "__main__":
    main()
