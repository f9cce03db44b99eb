"""Clauses to the library, and back."""

from bisect import bisect_left
from ctypes import byref, c_int32
from dataclasses import dataclass
from typing import Any, Iterable, Iterator, Protocol, Union

from ._board import Board
from ._errors import InputError
from ._job import Job
from ._native import BuilderHandle, CnfHandle, Handle, call, lib, text_of
from ._values import PATH_TYPES, Path, c_integers, c_string, integer, items_of

NAME = "formula"
# Literals go over in batches, which bounds the copy and keeps each step short for Ctrl-C.
BATCH = 1 << 16


class HasClauses(Protocol):
    @property
    def clauses(self) -> Iterable[Iterable[int]]:
        ...


Source = Union[Iterable[Iterable[int]], HasClauses, Path]


@dataclass(repr=False, eq=False)
class Formula:
    """An encoding of `problem`, with `nv` variables. Square (row, column) is variable row * n + column + 1."""

    clauses: list[list[int]]
    nv: int
    problem: Board

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.clauses)

    def __repr__(self) -> str:
        return f"<Formula for size {self.problem.n}: {self.nv} variables, {len(self.clauses)} clauses>"


def _add_batch(builder: Handle, literals: list[Any], ends: list[int], earlier: int) -> None:
    """`ends` has the index of each clause's closing 0, and `earlier` clauses came before."""

    def clause_at(index: int) -> str:
        return f"{NAME}: clause {earlier + bisect_left(ends, index) + 1}"

    packed = c_integers(literals, lambda index: f"{clause_at(index)}: a literal")
    if literals.count(0) != len(ends):
        stray = min({index for index, literal in enumerate(packed) if literal == 0}.difference(ends))
        raise InputError(f"{clause_at(stray)} holds a 0; variables start at 1, and a list needs no closing 0")
    call(lib.qs_builder_add_all, builder, packed, len(packed))


def _add_clauses(builder: Handle, clauses: Iterable[Any]) -> None:
    literals: list[Any] = []
    ends: list[int] = []
    earlier = 0
    for clause in clauses:
        if type(clause) is not list and type(clause) is not tuple:
            clause = items_of(clause, f"{NAME}: clause {earlier + len(ends) + 1}")
        literals.extend(clause)
        end = len(literals)
        ends.append(end)
        literals.append(0)
        if end > BATCH:
            _add_batch(builder, literals, ends, earlier)
            literals, ends, earlier = [], [], earlier + len(ends)
    _add_batch(builder, literals, ends, earlier)


def cnf_of(source: Source, job: Job, name: str = NAME) -> Handle:
    cnf = CnfHandle()
    if isinstance(source, PATH_TYPES):
        job.run(lib.qs_cnf_read, c_string(source, "the path"), job.options, byref(cnf))
        return cnf
    if getattr(source, "atmosts", None):
        raise InputError("the formula has native at-most constraints; encode them as clauses first")
    builder = BuilderHandle()
    call(lib.qs_builder_new, name.encode(), byref(builder))
    _add_clauses(builder, items_of(getattr(source, "clauses", source), "the clauses"))
    job.run(lib.qs_builder_finish, byref(builder), integer(getattr(source, "nv", 0), "nv", 0), byref(cnf))
    return cnf


def clauses_of(cnf: Handle) -> list[list[int]]:
    literals = (c_int32 * lib.qs_cnf_literals(cnf, None, 0))()
    lib.qs_cnf_literals(cnf, literals, len(literals))
    clauses: list[list[int]] = []
    clause: list[int] = []
    for literal in memoryview(literals).cast("B").cast("i"):
        if literal:
            clause.append(literal)
        else:
            clauses.append(clause)
            clause = []
    return clauses


def warnings_of(cnf: Handle) -> list[str]:
    found: list[str] = []
    while warning := lib.qs_cnf_warning(cnf, len(found)):
        found.append(text_of(warning))
    return found
