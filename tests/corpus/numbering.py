"""Ways to number a formula's variables and to name them in comments."""

from itertools import count

from encoders import Formula

# Each with its weight among users' files.
NUMBERINGS = {"by-rows": 36, "by-columns": 8, "bottom-up": 2, "offset": 6, "stride": 5, "decimal": 7,
              "interleaved": 5, "row-by-row": 3, "squares-last": 4, "pool": 12, "shuffled": 8}
NAMES = ("c {v} q_{r}_{c}", "c varname {v} x({R},{C})", "c q[{r}][{c}] = {v}", "c var {v} -> Q({r}, {c})",
         "c {v} Q{R}{C}", "c {v} row {R} col {C}", "c {v} {file}{rank}")


def number(f: Formula, numbering: str) -> dict[int, int]:
    """The final number of each provisional variable, slips of numbering included."""
    n, width, random = f.n, len(f.grid[0]), f.random
    auxiliaries = list(range(n * width + 1, f.top + 1))
    if numbering in ("pool", "shuffled"):
        used = [abs(literal) for clause in f.clauses for literal in clause]
        ordered = list(dict.fromkeys(used + list(range(1, f.top + 1))))
        if numbering == "shuffled":
            random.shuffle(ordered)
        return {variable: i + 1 for i, variable in enumerate(ordered)}

    gap = random.randint(1, 3)
    first, down, right = {
        "by-rows": (1, width, 1),
        "by-columns": (1, 1, n),
        "bottom-up": (1 + (n - 1) * width, -width, 1),
        "offset": (random.choice([2, n + 1, n + 2, 11, 100, 101]), width, 1),
        "stride": random.choice([(width + 2, width + 1, 1), (1, width + gap, 1), (1, 16, 1), (101, 100, 1)]),
        "decimal": (random.choice([11, 11, 1]), 10, 1),
        "interleaved": (random.choice([1, gap + 1]), width * (gap + 1), gap + 1),
        "row-by-row": (1, 2 * width - 1, 1),
        "squares-last": (len(auxiliaries) + 1, width, 1),
    }[numbering]
    if "from-zero" in f.slips:
        first = 0
    if "shared-variables" in f.slips:
        down = random.choice([width - 1, width - 1, 1])
    final = {f.grid[r][c]: first + r * down + c * right for r in range(n) for c in range(width)}
    taken = set(final.values())
    if "auxiliaries-over-squares" in f.slips:
        start, taken = random.choice([max(taken), max(taken), n + 1, 1]), set()
    else:
        start = 1 if numbering in ("interleaved", "row-by-row", "squares-last") else max(taken) + 1
    return final | dict(zip(auxiliaries, (v for v in count(start) if v not in taken)))


def names(f: Formula, final: dict[int, int], encoding: str) -> list[str]:
    form = {"binary": "c {v} col{r}_bit{c}", "order": "c {v} order_{r}_{c}"}.get(encoding) or f.random.choice(NAMES)
    return [form.format(v=final[v], r=r, c=c, R=r + 1, C=c + 1, file=chr(ord("a") + c), rank=f.n - r)
            for r, row in enumerate(f.grid) for c, v in enumerate(row)]
