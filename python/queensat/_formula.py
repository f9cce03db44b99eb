"""Clauses to the library, and back."""

from bisect import bisect_left
from ctypes import byref, c_int32
from dataclasses import dataclass
from typing import Any, Iterable, Iterator, Optional, Protocol, Union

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


def _is_pysat_formula(source: Source) -> bool:
    """A tree of connectives, as against PySAT's CNF, which is its subclass."""
    return hasattr(source, "clausify") and not hasattr(source, "nv")


def _clauses_in(source: Source) -> Iterable[Any]:
    """Refuses an object that holds more than clauses, since its clauses alone would be another formula."""
    if getattr(source, "atmosts", None) or getattr(source, "atms", None):
        raise InputError("the formula has native at-most constraints; encode them as clauses first")
    if hasattr(source, "soft") and hasattr(source, "hard"):
        raise InputError("the formula is weighted, for MaxSAT; give its .hard if only the hard clauses are meant")
    # The attribute of a PySAT Formula has at most the clauses of its root.
    return items_of(source if _is_pysat_formula(source) else getattr(source, "clauses", source), "the clauses")


def cnf_of(source: Source, job: Job, name: str = NAME) -> Handle:
    cnf = CnfHandle()
    if isinstance(source, PATH_TYPES):
        job.run(lib.qs_cnf_read, c_string(source, "the path"), job.options, byref(cnf))
        return cnf
    builder = BuilderHandle()
    call(lib.qs_builder_new, name.encode(), byref(builder))
    _add_clauses(builder, _clauses_in(source))
    job.run(lib.qs_builder_finish, byref(builder), integer(getattr(source, "nv", 0), "nv", 0), byref(cnf))
    return cnf


def projection_of(source: Any) -> Optional[Iterable[int]]:
    """The variables that an object is about, as the comments of a file would say."""
    if isinstance(source, Formula):
        return range(1, source.problem.n**2 + 1)
    if not _is_pysat_formula(source):
        return None
    # PySAT numbers all its formulas from one pool, so the numbers that this one skips are not its own.
    used = {abs(literal) for clause in source for literal in clause}
    atoms = source.atoms()  # those of a CNF within it are numbers: all up to its highest
    return {atom.name for atom in atoms if not isinstance(atom, int)} | used.intersection(atoms)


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
