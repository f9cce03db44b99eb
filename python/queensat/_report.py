"""A verdict and its evidence."""

from typing import Any, NamedTuple, Optional, Union

from ._board import Board
from ._formula import warnings_of
from ._native import Handle, Strength, Validation, lib, text_of
from ._page import Page

_VERDICTS = ("inconclusive", "exact", "wrong")
_TRUTHS = (None, True, False)
_KINDS = ("squares", "binary", "order")
_SOURCES = ("stated", "comments", "names", "clauses")


class Culprit(NamedTuple):
    """A clause that helps to reject a solution. `number` counts clauses from 1, or else the lines of a file."""

    number: int
    clause: str
    meaning: str


class Weakness(NamedTuple):
    """From the literals `assume`, unit propagation does not set `missed`, or finds no conflict if that is 0."""

    assume: list[int]
    missed: int


def _list_at(pointer: Any) -> list[int]:
    return list(pointer.contents.literals[: pointer.contents.count])


def _optional(raw: Optional[bytes]) -> Optional[str]:
    return text_of(raw) if raw else None


def _as_keyword(flags: Optional[str]) -> Optional[str]:
    """Translates the flag that a diagnosis suggests."""
    if flags is None:
        return None
    flag, _, value = flags.partition(" ")
    keyword = {"--queen": "queens", "--block": "blocked"}.get(flag, flag[2:].replace("-", "_"))
    return f"{flag} is {keyword}={value or True!r}"


class Report(Page):
    """What `validate` found. It is true if the verdict is "exact", and prints as the command's diagnosis."""

    _write = lib.qs_validation_write

    def __init__(self, validation: Handle, cnf: Handle) -> None:
        super().__init__(validation)
        found = Validation.from_address(validation.address())
        self.verdict: str = _VERDICTS[found.verdict]
        self.sound: Optional[bool] = _TRUTHS[found.sound]
        self.complete: Optional[bool] = _TRUTHS[found.complete]
        self.problem = Board._of(validation, None, found.problem) if found.problem else None
        self.n: int = self.problem.n if self.problem else found.input_count
        self.numbering = text_of(found.assumed)
        reading = {"kind": _KINDS[found.reading_kind], "source": _SOURCES[found.reading_source]}
        self.reading = reading if self.problem else None
        self.spurious = self._witness(found.spurious, found.spurious_inputs)
        self.reason = _optional(found.reason or found.fault.reason)
        self.mend = _optional(found.mend)
        self.advice = _optional(found.advice)
        self.lost = self._witness(found.lost, found.lost_inputs)
        self.culprits = [
            Culprit(each.line, text_of(each.clause), text_of(each.meaning))
            for each in found.culprits[: found.culprit_count]
        ]
        self.cause = _optional(found.root_cause or found.cause)
        self.causes = [text_of(found.causes[i]) for i in range(found.cause_count)]
        self._advised = _as_keyword(_optional(found.flags))
        self.solutions: Optional[int] = found.solutions if found.counted else None
        self.kept: Optional[int] = found.kept if found.counted else None
        self.warnings = warnings_of(cnf) + [text_of(found.warnings[i]) for i in range(found.warning_count)]
        self.form_fault = _optional(lib.qs_cnf_form_fault(cnf))
        self.cut_short = found.cut_short is not None
        self.well_formed = self.form_fault is None
        self.uncertified = _optional(found.uncertified)
        self._is_rejected = found.strict_fault is not None
        self._passes = self.verdict == "exact" and not self._is_rejected and self.uncertified is None
        strength = found.strength.contents if found.strength else Strength()
        self.one_to_one: Optional[bool] = _TRUTHS[strength.one_to_one]
        self.propagates: Optional[bool] = _TRUTHS[strength.propagates]
        self.weak = Weakness(_list_at(strength.assume), strength.missed) if strength.assume else None

    def _witness(self, board: Optional[int], inputs: Any) -> Union[Board, list[int], None]:
        if board:
            return Board._of(self._handle, self.problem, board)
        return _list_at(inputs) if inputs else None

    def __bool__(self) -> bool:
        return self._passes

    def __str__(self) -> str:
        lacking = f"\n  It has no certificate: {self.uncertified}." if self.uncertified else ""
        return super().__str__() + lacking + (f"\n  In Python, {self._advised}." if self._advised else "")

    def __repr__(self) -> str:
        subject, witness = (f"{self.n}x{self.n}", "a board") if self.problem else (self.numbering, "values")
        faults = ["may be cut short"] if self.cut_short else []
        if self.reason:
            faults.append(f"admits {witness} where {self.reason}")
        if self.complete is False:
            faults.append("loses a solution")
        if self.uncertified:
            faults.append(f"no certificate: {self.uncertified}")
        if self.verdict == "exact" and self._is_rejected:
            faults.append("solvers reject its form")
        return f"<Report {subject}: {'; '.join([self.verdict, *faults])}>"
