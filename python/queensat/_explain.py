"""The two forms of `explain`: of a problem, and of a formula."""

import os
import warnings
from ctypes import byref
from typing import Optional, Union, overload

from ._board import BoardSource, Squares
from ._explanation import Explanation, Glossary
from ._formula import Formula, Source, cnf_of, warnings_of
from ._job import Option
from ._native import ExplanationHandle, GlossaryHandle, Question, lib
from ._problem import Statement, Variable
from ._values import PATH_TYPES, Path, integer


def _bytes_of(formula: Source) -> Optional[bytes]:
    """They show what else a line holds than the clauses that begin on it. A pipe cannot be read again."""
    if not isinstance(formula, PATH_TYPES) or not os.path.isfile(formula):
        return None
    with open(formula, "rb") as file:
        return file.read()


@overload
def explain(
    n: Optional[int] = None,
    *,
    formula: None = None,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> Explanation:
    ...


@overload
def explain(
    n: Optional[int] = None,
    *,
    formula: Source,
    variable: Union[int, Variable, None] = None,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    **options: Option,
) -> Glossary:
    ...


def explain(  # type: ignore[misc]  # the overloads leave the plain keywords to **options
    n: Optional[int] = None,
    *,
    formula: Optional[Source] = None,
    line: Optional[int] = None,
    variable: Union[int, Variable, None] = None,
    queens: Squares = None,
    blocked: Squares = None,
    board: BoardSource = None,
    map: Optional[Path] = None,
    first_var: Optional[int] = None,
    row_stride: Optional[int] = None,
    column_stride: Optional[int] = None,
    **options: Option,
) -> Union[Explanation, Glossary]:
    """A solution of the problem, or a minimal reason why it has none. With `formula`, that formula in words.

    `line` asks about a line of its file, or a clause of its list, from 1. A number as `variable` asks about that
    variable, and a function states the reading, as for `validate`.
    """
    of_layout = (first_var, row_stride, column_stride)
    columns = options.get("columns")
    if formula is None and any(given is not None for given in (line, variable, map, columns, *of_layout)):
        raise TypeError("line, variable and the arguments of a reading need a formula")
    stated = Statement("explain", n, queens, blocked, board, options)
    job = stated.job
    if formula is None:
        problem, explanation = stated.problem(), ExplanationHandle()
        job.run(lib.qs_explain_board, problem, job.options, byref(explanation))
        return Explanation(explanation, problem)

    question = Question(line=0 if line is None else integer(line, "line", 1))
    if variable is not None and not callable(variable):
        question.variable = integer(variable, "variable", 1)
    cnf = cnf_of(formula, job)
    for warning in warnings_of(cnf):
        warnings.warn(f"{formula}: {warning}", stacklevel=2)
    if line is not None and (text := _bytes_of(formula)) is not None:
        question.bytes, question.byte_count = text, len(text)

    reading = stated.stated_reading(variable if callable(variable) else None, map, columns, *of_layout)
    if reading is None:
        if isinstance(formula, Formula):
            stated.settle(formula.problem.n, "the formula")
        reading = stated.inferred_reading(cnf, stated.layout(*of_layout))
        problem = stated.problem_of(formula, cnf)
        job.run(lib.qs_numbering_orient, byref(reading), cnf, problem)
    elif stated.has_marks:
        raise TypeError("queens, blocked and board only help to infer a reading; drop them, since it is stated")
    glossary = GlossaryHandle()
    job.run(lib.qs_explain_formula, cnf, reading, question, job.options, byref(glossary))
    return Glossary(glossary)
