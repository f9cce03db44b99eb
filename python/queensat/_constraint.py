"""Validating against a count or another formula, in place of a board."""

from ctypes import byref
from typing import Any, Iterable, Mapping, Optional

from ._formula import Formula, cnf_of
from ._job import Job
from ._native import ValidationHandle, lib
from ._report import Report
from ._values import PATH_TYPES, c_integers, integer, items_of

_RELATIONS = ("at_most", "at_least", "exactly")  # in the library's order


def _inputs_of(inputs: Optional[Iterable[int]], n: Optional[int], formulas: Iterable[Any]) -> Optional[list[int]]:
    """None leaves them to the comments of a file."""
    if inputs is not None and n is not None:
        raise TypeError("n stands for the inputs 1 to n; give n or inputs, not both")
    if inputs is not None:
        return list(items_of(inputs, "inputs"))
    if n is not None:
        return list(range(1, integer(n, "n", 1) + 1))
    for formula in formulas:
        if isinstance(formula, Formula):
            return list(range(1, formula.problem.n**2 + 1))  # as an export's comments would say
    if not any(isinstance(formula, PATH_TYPES) for formula in formulas):
        raise TypeError("the inputs are missing; give inputs, or n for the variables 1 to n")
    return None


def validate_constraint(
    clauses: Any, stated: Mapping[str, Any], inputs: Optional[Iterable[int]], n: Optional[int], options: dict[str, Any]
) -> Report:
    """`stated` has those of at_most, at_least, exactly and against that were given."""
    is_range = set(stated) == {"at_least", "at_most"}
    if len(stated) != 1 and not is_range:
        raise TypeError(f"give one of at_most, at_least, exactly and against, not {' and '.join(stated) or 'none'}")
    keyword, value = next(iter(stated.items()))
    job = Job("validate", options)
    chosen = _inputs_of(inputs, n, (clauses, value))
    literals = None if chosen is None else c_integers(chosen, lambda index: f"input {index + 1}")
    cnf, validation = cnf_of(clauses, job), ValidationHandle()
    rest = (literals, len(chosen or ()), job.options, byref(validation))
    if is_range:
        bounds = (integer(stated[each], each, 0) for each in ("at_least", "at_most"))
        job.run(lib.qs_validate_range, cnf, *bounds, *rest)
    elif keyword == "against":
        job.run(lib.qs_validate_against, cnf, cnf_of(value, job, "the other formula"), *rest)
    else:
        job.run(lib.qs_validate_count, cnf, _RELATIONS.index(keyword), integer(value, keyword, 0), *rest)
    return Report(validation, cnf)
