"""What a file really admits, by a SAT solver, and what it should, by permutations."""

from collections.abc import Iterable
from functools import cache
from itertools import permutations
from math import isqrt

from pysat.solvers import Minisat22

from encoders import Clause, Reading

Board = frozenset[int]  # the squares with a queen, counted by rows from 0


@cache
def all_solutions(n: int) -> list[Board]:
    return [frozenset(r * n + c for r, c in enumerate(columns)) for columns in permutations(range(n))
            if len({c + r for r, c in enumerate(columns)}) == len({c - r for r, c in enumerate(columns)}) == n]


def solutions(n: int, queens: Iterable[int], blocked: Iterable[int]) -> set[Board]:
    return {board for board in all_solutions(n) if board.issuperset(queens) and board.isdisjoint(blocked)}


def diagonal_clashes(n: int) -> list[Board]:
    """Placings of rooks that, between them, put two on each pair of squares of a diagonal."""
    return [frozenset(r * n + (start + step * r) % n for r in range(n)) for start in range(n) for step in (1, -1)]


@cache
def turns(n: int) -> list[list[int]]:
    """Where each rotation or reflection takes each square. The first leaves them in place."""
    up, down = range(n), range(n)[::-1]
    return [[c * n + r if swap else r * n + c for r in rows for c in columns]
            for swap in (False, True) for rows in (up, down) for columns in (up, down)]


def turned(boards: Iterable[Board], turn: list[int]) -> set[Board]:
    return {frozenset(turn[square] for square in board) for board in boards}


def parse(text: str) -> list[Clause]:
    """The clauses as a lenient solver reads them, whatever the author meant."""
    clauses: list[Clause] = [[]]
    for line in text.splitlines():
        for literal in map(int, [] if line.startswith(("c", "p")) else line.split()):
            if literal:
                clauses[-1].append(literal)
            else:
                clauses.append([])
    return clauses if clauses[-1] else clauses[:-1]


class Boards:
    """The boards that clauses admit under a reading. Variable 0 cannot be written, so nothing constrains it."""

    def __init__(self, clauses: list[Clause], reading: Reading) -> None:
        self.n = isqrt(len(reading))
        self.top = max(abs(literal) for clause in clauses + reading for literal in clause)
        self.squares = range(self.top + 2, self.top + 2 + len(reading))
        self.solver = Minisat22()
        for square, cube in zip(self.squares, reading):
            cube = [literal or self.top + 1 for literal in cube]
            self.solver.append_formula([[-square, literal] for literal in cube])
            self.solver.add_clause([square, *(-literal for literal in cube)])
        for clause in clauses:
            self.solver.add_clause(clause)

    def literals(self, board: Board) -> list[int]:
        return [variable if i in board else -variable for i, variable in enumerate(self.squares)]

    def admits(self, board: Board) -> bool:
        return bool(self.solver.solve(self.literals(board)))

    def forces(self, literal: int) -> bool:
        return not self.solver.solve([-literal])

    def drain(self) -> set[Board]:
        """Lists and blocks them, stopping once there are more than the empty board has solutions."""
        found: set[Board] = set()
        while len(found) <= len(all_solutions(self.n)) and self.solver.solve():
            model = self.solver.get_model()
            board = frozenset(i for i, variable in enumerate(self.squares) if model[variable - 1] > 0)
            found.add(board)
            self.solver.add_clause([-literal for literal in self.literals(board)])
        return found


def same_but_for_order(boards: set[Board], wanted: set[Board], n: int) -> bool:
    """Whether some order of the squares makes the boards those wanted. Only a few can match by chance."""
    def columns(rows: Iterable[Board]) -> list[list[bool]]:
        return sorted([square in board for board in rows] for square in range(n * n))

    return len(boards) == len(wanted) <= 4 and any(columns(rows) == columns(wanted) for rows in permutations(boards))


def harms(mend: Clause, clauses: list[Clause], reading: Reading, wanted: set[Board]) -> bool:
    """Whether the clause rejects a solution, alone or with the file's help."""
    for base in (clauses[:0], clauses):
        before, after = Boards(base, reading), Boards(base + [mend], reading)
        if any(before.admits(board) and not after.admits(board) for board in wanted):
            return True
    return False
