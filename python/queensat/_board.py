"""Boards and solutions, which draw themselves."""

from ctypes import byref, c_void_p
from itertools import product
from typing import Any, Iterable, Optional, Union

from ._errors import InputError
from ._native import BLOCKED, QUEEN, SVG, TEXT, BoardHandle, Handle, Square, call, lib, written
from ._values import Path, c_string, described, integer, items_of

Squares = Union[str, Iterable[Union[str, tuple[int, int]]], None]


def new_board(size: int) -> Handle:
    handle = BoardHandle()
    call(lib.qs_board_new, size, byref(handle))
    return handle


def mark(board: Handle, squares: Squares, kind: int, what: str) -> None:
    if squares is None:
        return
    for square in [squares] if isinstance(squares, str) else items_of(squares, what):
        if isinstance(square, str):
            call(lib.qs_board_mark_named, board, c_string(square, what), kind)
            continue
        pair = list(items_of(square, f"a square of {what}"))
        if len(pair) != 2:
            raise TypeError(f"a square of {what} is a name or (row, column), not {described(square)}")
        row, column = integer(pair[0], f"a row of {what}", 0), integer(pair[1], f"a column of {what}", 0)
        call(lib.qs_board_mark, board, Square(row, column), kind)


class Board:
    """A problem, or a placing of queens that is held against one. Squares are (row, column), from 0."""

    _address: Optional[int]
    _owner: Handle
    _problem: Optional["Board"]

    def __init__(self) -> None:
        raise TypeError("boards come from queensat's functions")

    @classmethod
    def _of(cls, owner: Handle, problem: Optional["Board"] = None, address: Optional[int] = None) -> "Board":
        """`address` is that of a board within the owner."""
        self = cls.__new__(cls)
        self._owner, self._problem, self._address = owner, problem, address
        return self

    @property
    def _as_parameter_(self) -> c_void_p:
        """What ctypes passes for the board."""
        own = self._owner.address()
        return c_void_p(self._address or own)

    @property
    def n(self) -> int:
        return int(lib.qs_board_size(self._as_parameter_))

    @property
    def queens(self) -> list[tuple[int, int]]:
        return self._marked(QUEEN)

    @property
    def blocked(self) -> list[tuple[int, int]]:
        return self._marked(BLOCKED)

    def _marked(self, kind: int) -> list[tuple[int, int]]:
        board, squares = self._as_parameter_, product(range(self.n), range(self.n))
        return [square for square in squares if lib.qs_board_at(board, Square(*square)) == kind]

    def _written(self, form: int) -> str:
        return written(lib.qs_board_write, self._as_parameter_, self._problem, form)

    def __str__(self) -> str:
        return self._written(TEXT)

    def __repr__(self) -> str:
        return f"<Board {self.n}x{self.n}, queens {self.queens}>"

    def _repr_svg_(self) -> str:
        return self._written(SVG)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return self.n == other.n and self.queens == other.queens and self.blocked == other.blocked

    def __hash__(self) -> int:
        return hash((self.n, tuple(self.queens), tuple(self.blocked)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _board_of, (self.n, self.queens, self.blocked, self._problem)


BoardSource = Union[Board, Path, None]


def marked_board(size: int, queens: Squares, blocked: Squares) -> Handle:
    handle = new_board(size)
    mark(handle, queens, QUEEN, "queens")
    mark(handle, blocked, BLOCKED, "blocked")
    return handle


def _board_of(size: int, queens: Squares, blocked: Squares, problem: Optional[Board]) -> Board:
    return Board._of(marked_board(size, queens, blocked), problem)


class Solution(tuple[int, ...]):
    """The column of each row's queen, from 0."""

    _problem: Optional[Board] = None

    @classmethod
    def _of(cls, columns: Iterable[int], problem: Board) -> "Solution":
        self = cls(columns)
        self._problem = problem
        return self

    @property
    def board(self) -> Board:
        return _board_of(len(self), enumerate(self), None, self._problem or Board._of(new_board(len(self))))

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()


class NotASolution(InputError):
    """A model is a board that breaks a rule."""

    board: Board
