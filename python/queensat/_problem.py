"""The keywords that state a problem and a reading."""

from ctypes import byref
from itertools import product
from typing import Any, Callable, Optional

from ._board import Board, BoardSource, Squares, mark, marked_board, new_board
from ._errors import InputError, UnsureError
from ._formula import Formula, Source
from ._job import Job
from ._native import BLOCKED, QUEEN, BoardHandle, Handle, Layout, NumberingHandle, call, lib
from ._values import Path, c_integers, c_string, integer

Variable = Callable[[int, int], int]


def _either(value: Any, keyword: str, flag: str, options: dict[str, Any]) -> Any:
    other = options.pop(flag, None)
    if value is not None and other is not None:
        raise TypeError(f"{keyword} and {flag} are the same argument; drop one")
    return other if value is None else value


class Statement:
    """What the caller says of the problem. Its size is 0 until something settles it."""

    def __init__(
        self,
        job: str,
        n: Optional[int],
        queens: Squares,
        blocked: Squares,
        board: BoardSource,
        options: dict[str, Any],
    ) -> None:
        n = _either(n, "n", "size", options)
        self._queens = _either(queens, "queens", "queen", options)
        self._blocked = _either(blocked, "blocked", "block", options)
        self.has_marks = any(given is not None for given in (self._queens, self._blocked, board))
        self._is_stated = self.has_marks or n is not None
        self.job = Job(job, options)
        self.size = 0
        self._board: Optional[Handle] = None
        if options.get("diagonals") is not None and (board is None or isinstance(board, Board)):
            raise TypeError("diagonals needs a board file that lists excluded diagonals")
        if isinstance(board, Board):  # a copy takes the further marks, since boards never change
            self._board, self.size = marked_board(board.n, board.queens, board.blocked), board.n
        elif board is not None:
            self._board = BoardHandle()
            size = 0 if n is None else integer(n, "n", 1)
            self.job.run(lib.qs_board_read, c_string(board, "board"), size, self.job.options, byref(self._board))
            self.size = lib.qs_board_size(self._board)
        if n is not None:
            self.settle(integer(n, "n", 1), "n")

    def settle(self, size: int, source: str) -> None:
        if self._board is None:
            self._board, self.size = new_board(size), size
        elif size != self.size:
            raise InputError(f"the problem has size {self.size}, but {source} says {size}")

    def problem(self) -> Board:
        if self._board is None:
            raise TypeError("give the size n, or a board file")
        mark(self._board, self._queens, QUEEN, "queens")
        mark(self._board, self._blocked, BLOCKED, "blocked")
        return Board._of(self._board)

    def problem_of(self, source: Source, cnf: Handle) -> Board:
        """The caller's problem. Only if none is stated does a formula from `encode` or an export give its own."""
        if self._is_stated:
            return self.problem()
        if isinstance(source, Formula):
            own = source.problem
        else:
            commented = BoardHandle()
            call(lib.qs_cnf_problem, cnf, byref(commented))
            if not commented:
                return self.problem()
            own = Board._of(commented)
        return own if own.n == self.size else self.problem()

    def layout(self, first_var: Optional[int], row_stride: Optional[int], column_stride: Optional[int]) -> Layout:
        given = {"first_var": first_var, "row_stride": row_stride, "column_stride": column_stride}
        return Layout(self.size, *(0 if value is None else integer(value, name, 1) for name, value in given.items()))

    def stated_reading(self, variable: Optional[Variable], path: Optional[Path], *rivals: Any) -> Optional[Handle]:
        """`rivals` are the other arguments that say something of the reading."""
        if variable is None and path is None:
            return None
        if sum(given is not None for given in (variable, path, *rivals)) > 1:
            raise TypeError("variable or map gives the whole reading; drop the other arguments that state one")
        reading = NumberingHandle()
        if variable is None:
            self.job.run(lib.qs_numbering_read, c_string(path, "map"), self.job.options, byref(reading))
            self.settle(lib.qs_numbering_size(reading), "the map")
            return reading
        if self.size == 0:
            raise TypeError("variable needs the size n")
        literals = c_integers(
            [variable(row, column) for row, column in product(range(self.size), range(self.size))],
            lambda index: f"variable{divmod(index, self.size)}",
        )
        call(lib.qs_numbering_from_literals, self.size, literals, byref(reading))
        return reading

    def inferred_reading(self, cnf: Handle, layout: Layout) -> Handle:
        reading = NumberingHandle()
        try:
            self.job.run(lib.qs_numbering_infer, cnf, layout, self.job.options, byref(reading))
        except UnsureError as error:
            raise UnsureError(f"{error} (see the arguments n and variable)") from None
        self.settle(lib.qs_numbering_size(reading), "the formula")
        return reading
