"""Why a board has no solution, and what a formula says."""

from typing import NamedTuple, Optional

from . import _native
from ._board import Board, Solution
from ._native import Handle, lib, text_of
from ._page import Page


class Explanation(Page):
    """A solution, or else a reason: with just `queens` and `blocked`, the `lines` cannot all have a queen."""

    _write = lib.qs_explanation_write

    def __init__(self, handle: Handle, problem: Board) -> None:
        super().__init__(handle)
        found = _native.Explanation.from_address(handle.address())
        self.problem = problem
        self.solvable = bool(found.solution)
        marks = Board._of(handle, None, found.solution or found.reason)
        self.solution = Solution._of((column for _, column in marks.queens), problem) if self.solvable else None
        self.queens = [] if self.solvable else marks.queens
        self.blocked = [] if self.solvable else marks.blocked
        self.lines: list[tuple[str, int]] = [
            ("column" if line.is_column else "row", line.index) for line in found.lines[: found.line_count]
        ]
        self.words = None if self.solvable else text_of(found.words)
        self.minimal: Optional[bool] = None if self.solvable else found.minimal
        self.rechecked: Optional[bool] = None if self.solvable else found.rechecked

    def __repr__(self) -> str:
        answer = "solvable" if self.solvable else "no solution"
        if self.minimal is False or self.rechecked is False:
            answer += "; the reason is unfinished"
        return f"<Explanation {self.problem.n}x{self.problem.n}: {answer}>"


class Gloss(NamedTuple):
    """A clause in words. `number` counts clauses from 1, or else the lines of a file."""

    number: int
    clause: str
    meaning: str
    words: str
    kind: str
    alike: int


class Glossary(Page):
    """What a formula, or one line or variable of it, says about the board. It proves nothing."""

    _write = lib.qs_glossary_write

    def __init__(self, handle: Handle) -> None:
        super().__init__(handle)
        found = _native.Glossary.from_address(handle.address())
        self.n: int = found.size
        self.numbering = text_of(found.reading)
        self.doubt = text_of(found.doubt) if found.doubt else None
        self.words = text_of(found.words)
        self.clauses = [
            Gloss(
                each.line,
                text_of(each.clause),
                text_of(each.meaning),
                text_of(each.words),
                text_of(each.kind),
                each.alike,
            )
            for each in found.clauses[: found.clause_count]
        ]

    def __repr__(self) -> str:
        return f"<Glossary {self.n}x{self.n}: {self.words}>"
