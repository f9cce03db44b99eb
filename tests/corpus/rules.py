"""What an author means to forbid and demand, and the slips of the loops that list it."""

from dataclasses import dataclass
from random import Random

Square = tuple[int, int]
Line = list[Square]

DIAGONALS = ("down-right", "down-left")
LOOP_SLIPS = (
    "one-direction", "no-diagonals", "short-diagonals", "half-diagonals", "main-diagonals", "rows-forgotten",
    "columns-forgotten", "bishops", "demands-forgotten", "last-line", "last-square", "last-demanded", "neighbours",
    "wrap-round", "self-pair", "diagonal-demand",
)


@dataclass
class Rules:
    apart: dict[str, list[Line]]  # for each kind of line, those that hold at most one queen
    demanded: dict[str, list[Line]]  # and those that hold at least one


def lines(n: int, kind: str, wrap: bool = False) -> list[Line]:
    found: dict[int, Line] = {}
    for r in range(n):
        for c in range(n):
            key = {"rows": r, "columns": c, "down-right": c - r, "down-left": c + r}[kind]
            found.setdefault(key % n if wrap else key, []).append((r, c))
    return [found[key] for key in sorted(found)]


def correct_rules(n: int, demands: tuple[str, ...]) -> Rules:
    return Rules({kind: lines(n, kind) for kind in ("rows", "columns", *DIAGONALS)},
                 {kind: lines(n, kind) for kind in demands})


def make_slip(rules: Rules, slip: str, n: int, random: Random) -> None:
    apart, demanded = rules.apart, rules.demanded
    some_diagonals = random.choice([DIAGONALS, DIAGONALS, DIAGONALS[:1], DIAGONALS[1:]])
    some_kinds = random.choice([tuple(apart), tuple(apart), DIAGONALS, ("rows", "columns"), ("columns",)])
    match slip:
        case "one-direction":
            apart[random.choice(DIAGONALS)] = []
        case "no-diagonals":
            apart["down-right"], apart["down-left"] = [], []
        case "short-diagonals":
            shortest = random.choice([3, 3, 4])
            for kind in some_diagonals:
                apart[kind] = [line for line in apart[kind] if len(line) >= shortest]
        case "half-diagonals":
            for kind in some_diagonals:
                apart[kind] = [line for line in apart[kind] if line and line[0][0] == 0]
        case "main-diagonals":
            for kind in DIAGONALS:
                apart[kind] = [line for line in apart[kind] if len(line) == n]
        case "rows-forgotten" | "columns-forgotten":
            kind = slip.removesuffix("-forgotten")
            apart[kind] = []
            demanded.pop(kind, None)
        case "bishops":
            apart["rows"], apart["columns"] = [], []
        case "demands-forgotten":
            demanded.clear()
        case "last-line":
            for kind in ("rows", "columns"):
                apart[kind] = apart[kind][:-1]
            if random.random() < 0.7:
                demanded.update({kind: found[:-1] for kind, found in demanded.items()})
        case "last-square":
            for kind in some_kinds:
                apart[kind] = [line[:-1] for line in apart[kind]]
        case "last-demanded":
            demanded.update({kind: [line[:-1] for line in found] for kind, found in demanded.items()})
        case "neighbours":
            for kind in DIAGONALS:
                apart[kind] = [line[i : i + 2] for line in apart[kind] for i in range(len(line) - 1)]
        case "wrap-round":
            by_modulus = random.random() < 0.5
            for kind in some_diagonals:
                step = n + 1 if kind == "down-right" else max(n - 1, 1)
                stepped = [[divmod(i, n) for i in range(first, n * n, step)] for first in range(step)]
                apart[kind] = lines(n, kind, wrap=True) if by_modulus else stepped
        case "self-pair":
            kind = random.choice(list(apart))
            apart[kind] = apart[kind] + [[square, square] for line in apart[kind] for square in line]
        case "diagonal-demand":
            shortest = random.choice([1, 2, n, n])
            for kind in some_diagonals:
                demanded[kind] = [line for line in lines(n, kind) if len(line) >= shortest]
