"""One case from a seed: a file as an author wrote it, its flags, and the results that are acceptable."""

from dataclasses import dataclass
from math import isqrt
from random import Random

from encoders import ENCODERS, Formula, Reading
from numbering import NUMBERINGS, names, number
from rules import DIAGONALS, LOOP_SLIPS, Rules, correct_rules, make_slip
from truth import Board, Boards, all_solutions, diagonal_clashes, parse, same_but_for_order, solutions, turned, turns

SIZES = {1: 4, 2: 6, 3: 7, 4: 24, 5: 18, 6: 15, 7: 8, 8: 18}
CODED = ("binary", "order")
WITH_COUNTERS = ("by-hand", "pysat-at-most", "pysat-equals")
ROW_SLIPS = ("rows-forgotten", "demands-forgotten", "last-demanded")
NUMBERING_SLIPS = ("from-zero", "shared-variables", "auxiliaries-over-squares")


@dataclass
class Case:
    name: str
    flags: list[str]
    truth: str  # exact or wrong, under the author's reading
    accepted: list[str]  # of exact, wrong and none
    doubts: list[str]  # why more than the truth is accepted
    sizes: list[int]  # the author's, and then any other that is asked for or as likely
    tags: list[str]  # the encoding, numbering, slips and so on
    queens: list[int]
    blocked: list[int]
    reading: Reading


def weighted(random: Random, weights: dict[str, int]) -> str:
    return random.choices(list(weights), list(weights.values()))[0]


def choose_slips(random: Random, n: int, encoding: str, has_givens: bool) -> list[str]:
    weights = dict.fromkeys(LOOP_SLIPS, 2) | {
        "one-direction": 5, "leftover-unit": 5, "leftover-blocking": 3, "flipped-sign": 4, "dropped-minus": 3,
        "missing-zero": 3, "from-zero": 3, "shared-variables": 3, "symmetry-breaking": 1}
    weights |= {"wrong-given": 16, "given-forgotten": 4} if has_givens else {"fixed-size": 3}
    if encoding in WITH_COUNTERS:
        weights |= {"reused-auxiliaries": 8, "auxiliaries-over-squares": 6}
    if encoding.startswith("tseitin") or encoding == "indicators":
        weights |= {"auxiliaries-over-squares": 3}
    if encoding in (*CODED, "direct-and-order"):
        weights |= dict.fromkeys((*ROW_SLIPS, "diagonal-demand", "shared-variables"), 0)
    if encoding == "pysat-total":
        weights["last-demanded"] = 0
    if encoding == "binary" and n not in (2, 4, 8):
        weights["range-forgotten"] = 10
    if encoding.startswith("pysat") and encoding != "pysat-total":
        weights["self-pair"] = 0
    return sorted({weighted(random, weights) for _ in range(random.choices([0, 1, 2], [40, 50, 10])[0])})


def choose_givens(random: Random, n: int) -> tuple[list[int], list[int]]:
    if n < 4 or random.random() < 0.75:
        return [], []
    solution = sorted(random.choice(all_solutions(n)))
    queen_count, blocked_count = random.choice([(1, 0), (1, 0), (1, 0), (2, 0), (0, 1), (0, 3), (1, 2)])
    queens = random.sample(solution, queen_count)
    if queen_count == 1 and random.random() < 0.15:
        queens = [random.randrange(n * n)]
    return queens, random.sample([square for square in range(n * n) if square not in queens], blocked_count)


def add_givens(f: Formula, queens: list[int], blocked: list[int]) -> None:
    """Writes the given squares, and the slips that look like them."""
    n, random = f.n, f.random
    givens = [(square, True) for square in queens] + [(square, False) for square in blocked]
    if "given-forgotten" in f.slips:
        givens.pop(0)
    if "wrong-given" in f.slips and givens:
        r, c = divmod(givens[0][0], n)
        r, c = random.choice([(r, c + 1), (r, c - 1), (r + 1, c + 1), (c, r), (n - 1 - r, c)])
        givens[0] = (r % n * n + c % n, givens[0][1])
    if "leftover-unit" in f.slips:
        givens.append((random.choice([0, random.randrange(n * n), random.randrange(n * n)]), random.random() < 0.6))
    if "symmetry-breaking" in f.slips:
        givens += [(c, False) for c in range((n + 1) // 2, n)]
    rules, f.clauses = f.clauses, []
    for square, is_queen in givens:
        if is_queen:
            f.clauses += [[literal] for literal in f.reading[square]]
        else:
            f.forbid(divmod(square, n))
    f.clauses = f.clauses + rules if random.random() < 0.3 else rules + f.clauses
    if "leftover-blocking" in f.slips and all_solutions(n):
        board = random.choice(all_solutions(n))
        if len(f.grid[0]) == n and all(len(cube) == 1 for cube in f.reading) and random.random() < 0.4:
            f.add(*(-cube[0] if square in board else cube[0] for square, cube in enumerate(f.reading)))
        else:
            f.forbid(*(divmod(square, n) for square in sorted(board)))


def slip_signs(f: Formula) -> None:
    if "dropped-minus" in f.slips:
        how = f.random.choice(["all", "all", "second", "late"])
        for clause in f.clauses[len(f.clauses) // 2 if how == "late" else 0 :]:
            start = 1 if how == "second" else 0
            clause[start:] = [abs(literal) for literal in clause[start:]]
    if "flipped-sign" in f.slips and any(f.clauses):
        clause = f.random.choice([clause for clause in f.clauses if clause])
        clause[f.random.randrange(len(clause))] *= -1


def write(f: Formula, final: dict[int, int], comments: list[str]) -> str:
    random = f.random
    minus_zero = random.choice(["-0", "0"])
    rows = [[str(final[v]) if v > 0 else str(-final[-v]) if final[-v] else minus_zero for v in clause] + ["0"]
            for clause in f.clauses]
    if "missing-zero" in f.slips and rows:
        longest = max(map(len, rows))
        for row in random.choice([[random.choice(rows)], [row for row in rows if len(row) == longest]]):
            row.pop()
    top = max(abs(v) for v in final.values()) + ("from-zero" in f.slips)
    title: list[str] = random.choice([[], [], ["c N-Queens"], [f"c {f.n} queens problem"]])
    body = [" ".join(row) for row in rows]
    return "\n".join([*title, *comments, f"p cnf {top} {len(rows)}", *body]) + "\n"


def effects(rules: Rules, text: str, case: Case) -> list[str]:
    """What is plainly so of the file, whichever slip made it so."""
    def unguarded(*kinds: str) -> bool:
        return all(len(line) < 2 for kind in kinds for line in rules.apart[kind])

    squares = {abs(literal) for cube in case.reading for literal in cube}
    stated = {literal for square in case.queens for literal in case.reading[square]}
    stated |= {-case.reading[square][0] for square in case.blocked}
    units = {clause[0] for clause in parse(text) if len(set(clause)) == 1 and abs(clause[0]) in squares}
    facts = {"no-diagonals": unguarded(*DIAGONALS), "bishops": unguarded("rows", "columns"),
             "stray-unit": bool(units - stated)}
    return [fact for fact, holds in facts.items() if holds and fact not in case.tags and "slipped" in case.tags]


def apparent_turns(case: Case) -> list[list[int]]:
    """The turns that take the author's board to one that a reader of the file could take as upright."""
    n = case.sizes[0]
    if "order" in case.tags:
        return turns(n)
    if "named" in case.tags or "binary" in case.tags or n == 1:
        return turns(n)[:1]
    numbers = [abs(cube[0]) for cube in case.reading]
    down, right = numbers[n] - numbers[0], numbers[1] - numbers[0]
    if numbers == [numbers[0] + r * down + c * right for r in range(n) for c in range(n)]:
        for turn in turns(n):
            if [v for _, v in sorted(zip(turn, numbers))] == sorted(numbers):
                return [turn]
    return turns(n)


def symptoms(n: int, wanted: set[Board], boards: set[Board], probe: Boards) -> list[str]:
    """What is so of the admitted boards, whichever slip made it so."""
    found = []
    if boards < wanted and set().union(*(turned(boards, turn) for turn in turns(n))) >= wanted:
        found.append("symmetry-breaking")
    if n > 1 and boards - wanted and all(map(probe.admits, diagonal_clashes(n))):
        found.append("no-diagonals")
    return found


def decide(case: Case, text: str, other_readings: list[Reading]) -> None:
    """Finds the truth, and each reason why a fair reader could say otherwise."""
    n, clauses = case.sizes[0], parse(text)
    wanted = solutions(n, case.queens, case.blocked)
    boards: set[Board] = Boards(clauses, case.reading).drain()
    probe = Boards(clauses, case.reading)
    case.truth = "exact" if boards == wanted and "fixed-size" not in case.tags else "wrong"
    case.tags += ["unsound"] * bool(boards - wanted) + ["no-model"] * (not boards)
    case.tags += ["incomplete"] * (boards != wanted and not all(map(probe.admits, wanted)))
    case.tags += symptoms(n, wanted, boards, probe)
    accepted = {case.truth}

    def doubt(reason: str, *results: str) -> None:
        case.doubts.append(reason)
        accepted.update(results)

    named = "named" in case.tags
    used = {abs(literal) for clause in clauses for literal in clause}
    if "missing-zero" in case.tags and not any(line.split()[-1:] == ["0"] for line in text.splitlines()):
        doubt("no-clause-ends", "none")
    if "sized" not in case.tags and not named:
        if not boards:
            doubt("no-model-no-size", "none")
        elif n < 4:
            doubt("tiny-no-size", "none")
        if n == 1 and (side := isqrt(probe.top)) > 1 and side * side == probe.top and len(used) <= 1:
            doubt("spare-variables", "wrong", "none")  # as likely a larger board that has hardly a clause
            case.sizes.append(side)
    only_false = boards == {frozenset()} and not named  # just as in a correct file whose queen is false
    if n == 1 and (case.reading[0][0] < 0 or "flipped-sign" in case.tags or only_false) and boards:
        doubt("lone-negated-square", "exact", "wrong", "none")
    if "fixed-size" in case.tags:
        if not boards and not all_solutions(case.sizes[1]):
            doubt("no-model-as-asked", "exact", "none")
    elif case.truth == "exact":
        if not any(turned(boards, turn) == wanted for turn in apparent_turns(case)):
            doubt("numbered-turned", "none")
        if "from-zero" in case.tags:
            doubt("right-by-accident", "wrong", "none")
    elif boards:
        if any(turned(boards, turn) == wanted for turn in apparent_turns(case)):
            doubt("side-unknown", "exact", "none")
        elif any(turned(boards, turn) == wanted for turn in turns(n)):
            doubt("exact-if-turned", "none")
        elif "givens" not in case.tags and not named and same_but_for_order(boards, wanted, n):
            doubt("exact-if-reordered", "exact", "none")
        for reading in [] if named else other_readings:
            others = Boards(clauses, reading).drain()
            if any(turned(others, turn) == wanted for turn in turns(n)) and others != boards:
                doubt("second-board-exact", "exact", "none")
        if n == 1 and not named:
            plain = case.reading[0][0]
            if any(probe.forces(v) or (v != plain and probe.forces(-v)) for v in range(1, probe.top + 1)):
                doubt("other-lone-square", "exact", "none")
    case.accepted = sorted(accepted)


def make_case(seed: int, index: int) -> tuple[Case, str]:
    random = Random(f"{seed}/{index}")
    encoding = weighted(random, {name: weight for name, (_, weight) in ENCODERS.items()})
    n = random.choices(list(SIZES), list(SIZES.values()))[0]
    if encoding == "pysat-total":
        n = min(n, 6)  # beyond that, brute force meets a hard pigeonhole problem
    queens, blocked = choose_givens(random, n)
    slips = choose_slips(random, n, encoding, bool(queens or blocked))

    demands = random.choice([("rows",)] * 4 + [("rows", "columns")] * 5 + [("columns",)])
    rules = correct_rules(n, demands)
    if len(demands) == 1 and random.random() < 0.1 and encoding not in (*CODED, "direct-and-order", "pysat-total"):
        rules.apart[demands[0]] = []  # the other lines imply these
    for slip in slips:
        make_slip(rules, slip, n, random)
    f = Formula(n, random, slips)
    ENCODERS[encoding][0](f, rules)
    add_givens(f, queens, blocked)
    slip_signs(f)

    numbering = "by-rows" if set(slips) & set(NUMBERING_SLIPS) else weighted(random, NUMBERINGS)
    if encoding in CODED and numbering in ("shuffled", "bottom-up"):
        numbering = "by-rows"
    final = number(f, numbering)
    tags = [f"n{n}", encoding, numbering, "demands-" + "-".join(demands), *slips] + ["slipped"] * bool(slips)
    comments = []
    if random.random() < 0.15:
        tags.append("named")
        comments = names(f, final, encoding)
    elif random.random() < 0.06 and encoding not in CODED and not set(slips) & {"dropped-minus", *NUMBERING_SLIPS}:
        tags.append(random.choice(["negated", "negated", "some-negated"]))
        for [square] in f.reading:
            final[square] *= -1 if "negated" in tags or random.random() < 0.5 else 1
    if random.random() < (0.6 if numbering == "shuffled" else 0.05):
        tags.append("clauses-shuffled")
        random.shuffle(f.clauses)
    text = write(f, final, comments)

    sizes = [n] + [random.choice([size for size in SIZES if size != n])] * ("fixed-size" in slips)
    flags = []
    if "fixed-size" in slips or random.random() < (0.85 if queens or blocked else 0.7 if n < 4 else 0.45):
        tags.append("sized")
        flags += ["--size", str(sizes[-1])]
    for flag, squares in (("--queen", queens), ("--block", blocked)):
        if squares:
            flags += [flag, ",".join(f"r{square // n + 1}c{square % n + 1}" for square in squares)]
    tags += ["givens"] * bool(queens or blocked)

    readings = [[[final[v] if v > 0 else -final[-v] for v in cube] for cube in reading]
                for reading in [f.reading, *f.other_readings]]
    case = Case(f"{index:05}.cnf", flags, "", [], [], sizes, tags, queens, blocked, readings[0])
    case.tags += effects(rules, text, case)
    decide(case, text, readings[1:])
    assert slips or case.truth == "exact", f"the generator itself slipped: {case}"
    return case, text
