import ast
import copy
import json
import pickle
import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pytest

import queensat


def command(*arguments):
    return subprocess.run(["queensat", *map(str, arguments)], capture_output=True, text=True).stdout


def renumbered(clauses, number):
    return [[number(literal) if literal > 0 else -number(-literal) for literal in clause] for clause in clauses]


@pytest.mark.parametrize(
    "shape",
    [
        list,
        lambda clauses: (iter(clause) for clause in clauses),
        lambda clauses: {frozenset(clause) for clause in clauses},
        lambda clauses: [numpy.array(clause, dtype=numpy.int64) for clause in clauses],
        lambda clauses: namedtuple("Encoding", "clauses nv")(clauses, 36),
    ],
)
def test_clauses_come_in_any_shape(shape):
    report = queensat.validate(shape(queensat.encode(6).clauses))
    assert report and (report.verdict, report.n, report.solutions) == ("exact", 6, 4)


def test_a_generator_may_reuse_its_list():
    def clauses(shared=[]):
        for shared[:] in queensat.encode(5):
            yield shared

    assert queensat.validate(clauses())


@pytest.mark.parametrize("name", ["nauck", "half-board", "faulty-missing-diagonals", "faulty-wrapped-diagonals"])
def test_a_file_gets_the_commands_diagnosis(root, name):
    path = root / "cnf-samples" / f"{name}.cnf"
    report = queensat.validate(path)
    assert str(report).split("\n  In Python, ")[0] + "\n" == command("validate", path)
    assert report._repr_svg_() + "\n" == command("validate", path, "--format", "svg")
    expected = json.loads(command("validate", path, "--format", "json"))
    for key in "verdict n sound complete numbering reading solutions kept cause warnings well_formed cut_short".split():
        assert getattr(report, key) == expected[key]
    assert report.causes == expected["causes"]
    assert name != "faulty-wrapped-diagonals" or report.causes == ["wrapped-diagonal"]
    spurious, lost = expected["spurious"] or {}, expected["lost"] or {}
    assert (report.reason, report.mend, report.advice) == tuple(map(spurious.get, ("reason", "mend", "advice")))
    assert [culprit.number for culprit in report.culprits] == lost.get("lines", [])
    assert bool(report) == (expected["verdict"] == "exact")


@pytest.mark.parametrize("keywords", [{"queens": "b4,d5"}, {"blocked": "a8"}, {"break_symmetry": True}])
def test_a_suggested_flag_comes_with_its_keyword(keywords):
    clauses = queensat.encode(8, **keywords).clauses
    ((keyword, value),) = re.findall(r"In Python, --\S+ is (\w+)=(.*)\.", str(queensat.validate(clauses)))
    assert queensat.validate(clauses, **{keyword: ast.literal_eval(value)})


def test_a_culprit_is_named_by_its_number():
    clauses = queensat.encode(4).clauses
    clauses.insert(6, [-2, -8])
    report = queensat.validate(clauses)
    lost = report.lost
    assert not report and report.culprits == [(7, "-2 -8 0", "not b4 or not d3")]
    assert "clause 7: -2 -8 0" in str(report)
    del report
    assert lost.queens == [(0, 1), (1, 3), (2, 0), (3, 2)]


def test_a_formula_keeps_its_problem_and_can_be_edited():
    formula = queensat.encode(8, amo="product", queens="b4,d5")
    assert queensat.validate(formula).solutions == 2
    assert queensat.validate(formula.clauses, queens=["b4", (3, 3)])
    assert not queensat.validate(formula, strict=True)
    formula.clauses.pop()
    assert queensat.validate(formula).sound is False


def test_the_reading_can_be_stated(tmp_path):
    clauses = renumbered(queensat.encode(6, queens="b6").clauses, lambda variable: -(variable * 7 % 37))
    report = queensat.validate(
        clauses, n=6, queen="b6", variable=lambda row, column: -((row * 6 + column + 1) * 7 % 37)
    )
    assert report and report.reading["source"] == "stated"

    shifted = renumbered(queensat.encode(4).clauses, lambda variable: variable + 10)
    (tmp_path / "map").write_text("11 12 13 14\n15 16 17 18\n19 20 21 22\n23 24 25 26\n")
    assert queensat.validate(shifted, map=tmp_path / "map")
    assert queensat.validate(shifted, size=4, first_var=11, row_stride=4)
    assert not queensat.validate(shifted, size=4, first_var=10, row_stride=4)


def test_keywords_follow_the_flags(root):
    half = root / "cnf-samples" / "half-board.cnf"
    assert queensat.validate(half, up_to_symmetry=True, time_limit=30, threads=None)
    assert not queensat.validate(half, up_to_symmetry=False)
    assert queensat.validate(root / "tests/readings/columns-in-order.cnf", columns="order").reading["kind"] == "order"
    trailer = root / "tests/cases/percent-trailer.cnf"
    assert queensat.validate(trailer)
    report = queensat.validate(trailer, strict=True)
    assert not report and "solvers reject its form" in str(report)


def test_an_unclear_formula_gets_no_verdict():
    with pytest.raises(queensat.UnsureError, match="cannot tell which variables"):
        queensat.validate([[1, 2], [-2, 3]])


def test_a_files_name_stays_text_in_a_drawing(root, tmp_path):
    path = tmp_path / "<script>&.cnf"
    path.write_bytes((root / "cnf-samples" / "faulty-missing-diagonals.cnf").read_bytes())
    assert f"{path}: wrong" in "".join(ElementTree.fromstring(queensat.validate(str(path))._repr_svg_()).itertext())


@pytest.mark.parametrize("check", ["assert validate(clauses)", "report = validate(clauses); assert report"])
def test_pytest_shows_the_whole_diagnosis(tmp_path, check):
    clauses = queensat.encode(6).clauses[:-20]
    Path(tmp_path, "test_mine.py").write_text(
        f"from queensat import validate\nclauses = {clauses}\nother = validate(clauses + [[-2]])\n"
        f"def test():\n    {check}\n"
    )
    arguments = [sys.executable, "-m", "pytest", "-p", "queensat._pytest_plugin"]
    shown = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True).stdout
    assert str(queensat.validate(clauses)) in shown
    assert "It loses" not in shown


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda report: pickle.loads(pickle.dumps(report))])
def test_a_copied_report_outlives_its_original(duplicate):
    report = queensat.validate(queensat.encode(6).clauses + [[-2, -10]])
    expected = str(report), report._repr_svg_(), report.lost.queens
    other = duplicate(report)
    del report
    assert (str(other), other._repr_svg_(), other.lost.queens) == expected
    assert not other


@pytest.mark.parametrize("keywords", [{"journal": False}, {"journal": 3}, {"shard": (1, 4)}])
def test_a_value_of_the_wrong_type_names_no_file(keywords, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TypeError):
        queensat.count(6, **keywords)
    assert not list(tmp_path.iterdir())


@pytest.fixture(params=["file", "formula"])
def encoded(request, tmp_path):
    """Either kind of formula that states its own problem."""

    def export(*arguments, **keywords):
        (tmp_path / "export.cnf").write_text(queensat.export(*arguments, **keywords))
        return tmp_path / "export.cnf"

    return export if request.param == "file" else queensat.encode


@pytest.mark.parametrize("marks", [{"queens": "b4"}, {"blocked": "b4"}])
def test_a_stated_problem_takes_nothing_from_the_formula(encoded, marks):
    formula = encoded(8, **marks)
    assert queensat.validate(formula) and queensat.validate(formula, 8, **marks)
    for stated in ({"n": 8}, {"size": 8}, {"queens": []}, {"n": 8, "variable": lambda r, c: 8 * r + c + 1}):
        report = queensat.validate(formula, **stated)
        assert (report.verdict, report.problem.queens, report.problem.blocked) == ("wrong", [], [])


@pytest.mark.parametrize("marks, cause", [({"queens": "b4"}, "b4"), ({"blocked": "a8"}, "blocked")])
def test_decode_holds_a_model_against_its_formulas_problem(encoded, marks, cause):
    model = [1, 13, 24, 30, 35, 47, 50, 60]
    assert queensat.decode(model, formula=encoded(8))
    with pytest.raises(queensat.NotASolution, match=cause):
        queensat.decode(model, formula=encoded(8, **marks))
    for stated in ({"n": 8}, {"queens": "a8"}):
        assert queensat.decode(model, formula=encoded(8), **stated)
        with pytest.raises(ValueError, match="not the formula's own"):
            queensat.decode(model, formula=encoded(8, **marks), **stated)


def test_a_file_that_is_cut_short_is_judged_but_not_listed(tmp_path):
    path = tmp_path / "cut.cnf"
    path.write_text("".join(queensat.export(8).splitlines(keepends=True)[:600]))
    report = queensat.validate(path)
    assert report.cut_short and "wrong; may be cut short" in repr(report)
    for call in (lambda: queensat.models(path), lambda: queensat.validate(queensat.encode(8), against=path)):
        with pytest.raises(queensat.InputError, match="header"):
            call()


def test_a_strict_failure_shows_in_the_repr(tmp_path):
    path = tmp_path / "miscounted.cnf"
    path.write_text("p cnf 1 2\n1 0\n")
    assert "reject" in repr(queensat.validate(path, strict=True))
    assert "reject" not in repr(queensat.validate(path))


def test_a_count_has_inputs_in_place_of_boards():
    report = queensat.validate([[1, 2], [-1, -2], [-1, -3]], 3, at_most=1, strength=True)
    assert (report.n, report.spurious, report.lost, report.problem) == (3, [2, 3], [], None)
    assert (report.one_to_one, report.propagates, report.weak) == (False, False, ([2], -3))
    assert "at most 1 of inputs 1-3" in repr(report) and "True inputs: 2 3" in str(report)
    assert queensat.validate([[1, 2]], inputs=[-1, -2], at_most=1)
    assert "input 3 occurs in no clause" in queensat.validate([[1, 2]], 3, at_least=1).warnings[0]


def test_two_formulas_from_encode_are_compared_on_their_squares():
    assert queensat.validate(queensat.encode(6, amo="binary"), against=queensat.encode(6, amo="ladder"))
    assert queensat.validate(queensat.encode(6).clauses, against=queensat.encode(6, queens="b6")).complete


@pytest.mark.parametrize(
    "keywords, error, cause",
    [
        ({"at_most": 1}, TypeError, "inputs are missing"),
        ({"inputs": [1]}, TypeError, "give one of"),
        ({"n": 2, "at_most": 1, "exactly": 1}, TypeError, "not at_most and exactly"),
        ({"n": 2, "at_most": 1, "queens": "a1"}, TypeError, "no board"),
        ({"n": 2, "at_most": -1}, queensat.InputError, "at_most must be from 0"),
        ({"inputs": [0], "at_most": 1}, queensat.InputError, "no literal"),
        ({"inputs": [1, -1], "at_most": 1}, queensat.InputError, "twice"),
        ({"n": 2, "at_most": 1, "up_to_symmetry": True}, queensat.InputError, "for boards"),
        ({"n": 2, "against": [[1]], "strength": True}, queensat.InputError, "strength"),
    ],
)
def test_a_faulty_request_for_a_count_names_its_cause(keywords, error, cause):
    with pytest.raises(error, match=cause):
        queensat.validate([[1, 2]], **keywords)
