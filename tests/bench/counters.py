"""Measures the join of quarters (cut 2) against the row-by-row counter (cut 1)."""

from measure import megabytes, race
from table import row, speed

# Size, solutions, rounds, and the number of shards into which cut 1 is divided if it is too long to run.
SIZES = ((17, 95815104, 3, None), (18, 666090624, 1, None), (19, 4968057848, 1, 31), (20, 39029188884, 1, 251))
SAMPLES = 3


def count(size, cut, flags="-j1"):
    return f"queensat count {size} --cut {cut} {flags}"


def estimate(size, cut, shards):
    """The time of a whole count, from a few of its shards. Starting up is not multiplied."""
    start = race([count(size, cut, "-j1 --shard 100000/100000")], 3)[0]
    parts = race([count(size, cut, f"-j1 --shard {1 + i * shards // SAMPLES}/{shards}") for i in range(SAMPLES)], 1)
    return start + (sum(parts) / SAMPLES - start) * shards


def counters(_, sizes=SIZES):
    for size, answer, rounds, shards in sizes:
        if shards:
            ours, theirs = race([count(size, 2)], rounds, answer)[0], estimate(size, 1, shards)
        else:
            ours, theirs = race([count(size, 2), count(size, 1)], rounds, answer)
        peer = f"`--cut 1`, estimated from {SAMPLES} of {shards} shards" if shards else "`--cut 1`"
        speed(f"`count {size} --cut 2`", peer, ours, theirs)

    # The shard has the item that needs the most memory: the first with seven light rows.
    few = megabytes(count(22, 2, "-j1 --shard 49/400"))
    row("`count 22 --cut 2`, memory", "", "3 of 1024 work items", f"{few:.0f} MB")
    many = megabytes(f"sh -c '{count(22, 2, '-j1024 -q --shard 2/18 --time-limit 15')} || test $? = 3'")
    row("`count 22 --cut 2 -j1024`, memory", "", "15 s of one shard", f"{many:.0f} MB")
