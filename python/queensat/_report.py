"""A verdict and its evidence."""

from typing import Any, NamedTuple, Optional

from ._board import Board
from ._formula import warnings_of
from ._native import SVG, TEXT, Handle, Validation, lib, text_of, written

_VERDICTS = ("inconclusive", "exact", "wrong")
_TRUTHS = (None, True, False)
_KINDS = ("squares", "binary", "order")
_SOURCES = ("stated", "comments", "names", "clauses")


class Culprit(NamedTuple):
    """A clause that helps to reject a solution. `number` counts clauses from 1, or else the lines of a file."""

    number: int
    clause: str
    meaning: str


def _optional(raw: Optional[bytes]) -> Optional[str]:
    return text_of(raw) if raw else None


class Report:
    """What `validate` found. It is true if the verdict is "exact", and prints as the command's diagnosis."""

    def __init__(self, validation: Handle, cnf: Handle, strict: bool) -> None:
        self._validation = validation
        self._forms: dict[int, str] = {}  # that have been written
        found = Validation.from_address(validation.address())
        self.verdict: str = _VERDICTS[found.verdict]
        self.sound: Optional[bool] = _TRUTHS[found.sound]
        self.complete: Optional[bool] = _TRUTHS[found.complete]
        self.problem = Board._of(validation, None, found.problem)
        self.n = self.problem.n
        self.numbering = text_of(found.assumed)
        self.reading = {"kind": _KINDS[found.reading_kind], "source": _SOURCES[found.reading_source]}
        self.spurious = Board._of(validation, self.problem, found.spurious) if found.spurious else None
        self.reason = _optional(found.fault.reason)
        self.mend = _optional(found.mend)
        self.advice = _optional(found.advice)
        self.lost = Board._of(validation, self.problem, found.lost) if found.lost else None
        self.culprits = [
            Culprit(each.line, text_of(each.clause), text_of(each.meaning))
            for each in found.culprits[: found.culprit_count]
        ]
        self.cause = _optional(found.root_cause or found.cause)
        self.solutions: Optional[int] = found.solutions if found.counted else None
        self.kept: Optional[int] = found.kept if found.counted else None
        self.warnings = warnings_of(cnf)
        self.form_fault = _optional(lib.qs_cnf_form_fault(cnf))
        self.well_formed = self.form_fault is None
        self._passes = self.verdict == "exact" and (self.well_formed or not strict)

    def __bool__(self) -> bool:
        return self._passes

    def __str__(self) -> str:
        return self._written(TEXT)

    def __repr__(self) -> str:
        faults = [self.reason and f"admits a board where {self.reason}", "loses a solution" if self.lost else None]
        if self.verdict == "exact" and not self:
            faults.append("solvers reject its form")
        return f"<Report {self.n}x{self.n}: {'; '.join(filter(None, [self.verdict, *faults]))}>"

    def _repr_svg_(self) -> str:
        return self._written(SVG)

    def _written(self, form: int) -> str:
        if form not in self._forms:
            self._forms[form] = written(lib.qs_validation_write, self._validation.address(), form)
        return self._forms[form]

    def __getstate__(self) -> dict[str, Any]:
        """A copy has all that the library would write, and no part of the library's object."""
        forms = {form: self._written(form) for form in (TEXT, SVG)}
        return {**vars(self), "_validation": None, "_forms": forms}
