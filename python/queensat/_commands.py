"""A function for each command. Further keywords are that command's flags, with _ for -."""

import warnings
from ctypes import byref
from typing import Iterable, Optional

from ._board import Board, BoardSource, NotASolution, Solution, Squares
from ._constraint import validate_constraint
from ._errors import InputError
from ._formula import Formula, Source, clauses_of, cnf_of, projection_of, warnings_of
from ._job import Job, Option
from ._native import BoardHandle, CnfHandle, Fault, NumberingHandle, Result, ResultHandle, ValidationHandle
from ._native import call, lib, text_of, written
from ._problem import Statement, Variable
from ._report import Report
from ._search import Search
from ._values import Path, c_integers, described, integer, items_of

_EXPORT_FORMATS = ("dimacs", "opb", "smt2")  # in the library's order


def validate(
    clauses: Source,
    n: Optional[int] = None,
    *,
    variable: Optional[Variable] = None,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    map: Optional[Path] = None,
    first_var: Optional[int] = None,
    row_stride: Optional[int] = None,
    column_stride: Optional[int] = None,
    strict: bool = False,
    at_most: Optional[int] = None,
    at_least: Optional[int] = None,
    exactly: Optional[int] = None,
    against: Optional[Source] = None,
    inputs: Optional[Iterable[int]] = None,
    **options: Option,
) -> Report:
    """Decides whether the clauses, an object with .clauses or a DIMACS file encode the problem exactly.

    The size and the reading are inferred unless stated. `variable(row, column)` is the literal of a square, from 0.
    With a count or another formula there is no board, and the inputs are the literals `inputs`, or else 1 to n.
    """
    constraint = {"at_most": at_most, "at_least": at_least, "exactly": exactly, "against": against}
    constraint = {keyword: value for keyword, value in constraint.items() if value is not None}
    if constraint or inputs is not None:
        of_reading = (variable, map, first_var, row_stride, column_stride, options.get("columns"))
        if any(given is not None for given in (queens, blocked, board, options.get("diagonals"), *of_reading)):
            raise TypeError("a count or another formula has no board; drop the arguments that state one")
        return validate_constraint(clauses, constraint, inputs, n, {"strict": strict, **options})
    stated = Statement("validate", n, queens, blocked, board, {"strict": strict, **options})
    cnf = cnf_of(clauses, stated.job)
    layout = stated.layout(first_var, row_stride, column_stride)
    reading = stated.stated_reading(variable, map, first_var, row_stride, column_stride, options.get("columns"))
    reading = reading or stated.inferred_reading(cnf, layout)
    problem = stated.problem() if strict else stated.problem_of(clauses, cnf)
    validation = ValidationHandle()
    stated.job.run(lib.qs_validate, cnf, reading, problem, stated.job.options, byref(validation))
    return Report(validation, cnf)


def encode(
    n: Optional[int] = None,
    *,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> Formula:
    """The problem as clauses. `amo` names the at-most-one encoding."""
    for keyword in ("annotate", "format"):
        if options.get(keyword):
            raise TypeError(f"encode gives clauses, not text, so it has no use for {keyword}; call export")
    stated = Statement("encode", n, queens, blocked, board, options)
    problem, cnf = stated.problem(), CnfHandle()
    stated.job.run(lib.qs_encode_cnf, problem, stated.job.options, byref(cnf))
    return Formula(clauses_of(cnf), lib.qs_cnf_variables(cnf), problem)


def export(
    n: Optional[int] = None,
    *,
    format: str = "dimacs",
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> str:
    """The text that the command `encode` writes, as "dimacs", "opb" or "smt2". `annotate=True` adds explanations."""
    if format not in _EXPORT_FORMATS:
        raise InputError(f"format must be one of {', '.join(_EXPORT_FORMATS)}, not {described(format)}")
    stated = Statement("encode", n, queens, blocked, board, options)
    arguments = (stated.problem(), stated.job.options, _EXPORT_FORMATS.index(format))
    return stated.job.wait_for(lambda: written(lib.qs_encode_as, *arguments)) + "\n"


def generate(n: int, seed: int, blocks: Optional[int] = None) -> Board:
    """A board with squares blocked at random: by default, so many that about half of the seeds leave a solution."""
    size, board = integer(n, "n", 1), BoardHandle()
    blocks = lib.qs_threshold_blocks(size) if blocks is None else integer(blocks, "blocks", 0)
    call(lib.qs_board_generate, size, integer(seed, "seed", 0, 2**64 - 1), blocks, byref(board))
    return Board._of(board)


def solutions(
    n: Optional[int] = None,
    *,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> Search[Solution]:
    """Each solution once, lazily, as the column of each row's queen."""
    stated = Statement("solve", n, queens, blocked, board, options)
    problem = stated.problem()
    return Search(lib.qs_stream_solutions, problem, stated.job, lambda columns: Solution._of(columns, problem))


def count(
    n: Optional[int] = None,
    *,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> int:
    """The number of solutions."""
    stated = Statement("count", n, queens, blocked, board, options)
    result = ResultHandle()
    stated.job.run(lib.qs_count, stated.problem(), stated.job.options, byref(result))
    return int(Result.from_address(result.address()).solutions)


def models(
    clauses: Source, project: Optional[Iterable[int]] = None, *, no_project: bool = False, **options: Option
) -> Search[list[int]]:
    """Each model once, lazily, as a literal for each variable of `project` in rising order."""
    if no_project and project is not None:
        raise TypeError("give project or no_project, not both")
    job = Job("models", options)
    cnf = cnf_of(clauses, job)
    call(lib.qs_cnf_check_whole, cnf)
    for warning in warnings_of(cnf):
        warnings.warn(f"{clauses}: {warning}", stacklevel=2)
    if project is None:
        project = projection_of(clauses)
    if no_project:
        call(lib.qs_cnf_project, cnf, None, 0)
    elif project is not None:
        variables = c_integers(list(items_of(project, "project")), lambda _: "a variable of project")
        call(lib.qs_cnf_project, cnf, variables, len(variables))
    return Search(lib.qs_stream_models, cnf, job, list)


def decode(
    model: Iterable[int],
    n: Optional[int] = None,
    *,
    variable: Optional[Variable] = None,
    formula: Optional[Source] = None,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    map: Optional[Path] = None,
    first_var: Optional[int] = None,
    row_stride: Optional[int] = None,
    column_stride: Optional[int] = None,
    **options: Option,
) -> Solution:
    """The solution that a list of literals stands for. Raises NotASolution if its board breaks a rule.

    The reading is that of `encode`, unless it is stated or is to be found from `formula`.
    """
    literals = c_integers(list(items_of(model, "the model")), lambda index: f"literal {index + 1} of the model")
    stated = Statement("decode", n, queens, blocked, board, options)
    columns = options.get("columns")
    layout = stated.layout(first_var, row_stride, column_stride)
    reading = stated.stated_reading(variable, map, formula, first_var, row_stride, column_stride, columns)
    if formula is not None:
        cnf = cnf_of(formula, stated.job)
        reading = stated.inferred_reading(cnf, layout)
        problem = stated.problem_of(formula, cnf)
        stated.job.run(lib.qs_numbering_orient, byref(reading), cnf, problem)
    elif columns is not None:
        raise TypeError("columns needs the formula, which settles how they are written")
    else:
        problem = stated.problem()
    if reading is None:
        reading = NumberingHandle()
        call(lib.qs_numbering_new, layout, byref(reading))

    handle, fault = BoardHandle(), Fault()
    call(lib.qs_decode_model, literals, len(literals), problem, reading, byref(handle), fault)
    placed = Board._of(handle, problem)
    if fault.kind != 0:
        error = NotASolution(f"the model is not a solution: {text_of(fault.reason)}")
        error.board = placed
        raise error
    if formula is not None:
        unstated = Statement("decode", None, None, None, None, {})
        unstated.settle(problem.n, "the formula")
        own, held = unstated.problem_of(formula, cnf), set(placed.queens)
        if not held.issuperset(own.queens) or not held.isdisjoint(own.blocked):
            raise ValueError("the model solves the problem in the arguments, but not the formula's own; give only one")
    return Solution._of((column for _, column in placed.queens), problem)
