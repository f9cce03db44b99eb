"""Certificates, and counts with two bounds."""

from pathlib import Path

import queensat

ONE_OR_TWO = [[-1, 2, -3], [1, -2, 3]]


def test_both_bounds_hold_at_once() -> None:
    assert queensat.validate(ONE_OR_TWO, inputs=[-1, 2, -3], at_least=1, at_most=2)
    assert queensat.validate(ONE_OR_TWO, inputs=[-1, 2, -3], at_least=1, at_most=3).lost == [-1, 2, -3]


def test_there_may_be_no_inputs() -> None:
    assert queensat.validate(ONE_OR_TWO, inputs=[], at_most=0)
    assert queensat.validate(ONE_OR_TWO, inputs=[], at_least=1).spurious == []


def test_an_exact_formula_gets_a_certificate(tmp_path: Path) -> None:
    report = queensat.validate(queensat.encode(5), certificate=tmp_path / "proof")
    assert report and report.uncertified is None
    assert "\nboard 5 rows\n" in (tmp_path / "proof" / "claim.txt").read_text()


def test_a_report_without_its_certificate_is_false(tmp_path: Path) -> None:
    report = queensat.validate(queensat.encode(5), up_to_symmetry=True, certificate=tmp_path / "proof")
    assert report.verdict == "exact" and not report
    assert report.uncertified in str(report) and "symmetry" in repr(report)
    assert not (tmp_path / "proof").exists()
