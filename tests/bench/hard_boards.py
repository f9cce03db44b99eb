"""Measures the backtracker and the cross-check on hard blocked boards, against CaDiCaL."""

import statistics

from measure import race, run
from table import cost, row, speed

GENERATED = 24  # boards of each size
SIZES = (28, 48)


def generate(size, seed):
    path = f"{size}-{seed}.board"
    run(f"queensat generate {size} --seed {seed} -o {path}")
    return path


def cadical(board):
    """Its seconds on our export, and whether it finds a solution."""
    run(f"queensat encode --board '{board}' -o board.cnf")
    seconds, printed = run("cadical -q -n board.cnf", (10, 20))
    return seconds, "UNSATISFIABLE" not in printed


def size_of(board):
    return int(run(f"queensat encode -q --board '{board}' | sed -n 's/^c queensat size //p'")[1])


def times_of(board, solvable):
    """The backtracker's first solution and its count, and the SAT path with its check and without."""
    first = f"queensat solve --board '{board}' --limit 1 -j1"
    verdict = "1 solution" if solvable else "0 solutions"
    return [
        *race([f"{first} --engine backtrack"], 3, verdict),
        *race([f"queensat count --board '{board}' -j1"], 3, r"[1-9]\d* solutions?" if solvable else verdict),
        *race([first], 1, f"{verdict}.*the backtracker agrees"),
        *race([f"{first} --check none"], 1, verdict),
    ]


def spread(times):
    return f"median {statistics.median(times):.2g} s, {min(times):.2g} to {max(times):.2g} s"


def hard(options):
    """Without --boards, generated ones stand in for the published."""
    generated = {size: [generate(size, seed) for seed in range(1, GENERATED + 1)] for size in SIZES}
    published = sorted(options.boards.glob("*.param")) if options.boards else []
    boards = published or generated[28][:12] + generated[48][:4]
    peer = {board: cadical(board) for board in dict.fromkeys([*boards, *sum(generated.values(), [])])}

    theirs = sum(peer[board][0] for board in boards)
    first, count, checked, unchecked = map(sum, zip(*(times_of(board, peer[board][1]) for board in boards)))
    which = f"{len(boards)} {'published' if published else 'generated'} boards"
    speed(f"`solve --limit 1 --engine backtrack`, {which}", "`cadical`", first, theirs)
    speed(f"`count`, {which}", "`cadical`, one model", count, theirs)
    cost(f"`solve --limit 1`, {which}", "`--check none`", checked, unchecked)

    for size, ours in generated.items():
        solvable = sum(peer[board][1] for board in ours)
        others = [peer[board][0] for board in published if size_of(board) == size]
        row(
            f"`cadical` on `generate {size}`, {solvable} of {len(ours)} solvable",
            f"{len(others)} published: {spread(others)}" if others else "",
            "",
            spread([peer[board][0] for board in ours]),
        )
