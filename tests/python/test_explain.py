"""Explaining a problem and a formula."""

import gzip
import json
import pickle
import subprocess

import pytest

import queensat


def command(flags, form="text"):
    return subprocess.check_output(f"queensat explain -q {flags} --format {form}".split(), text=True).rstrip("\n")


@pytest.mark.parametrize(
    "keywords, flags",
    [
        ({"n": 3}, "3"),
        ({"n": 6, "blocked": "a1"}, "6 --block a1"),
        ({"n": 8, "queens": "a1,c3"}, "8 --queen a1,c3"),
        ({"n": 5, "queens": "a1", "blocked": "c2,d2"}, "5 --queen a1 --block c2,d2"),
    ],
)
def test_a_problem_is_explained_as_by_the_command(keywords, flags):
    found, expected = queensat.explain(**keywords), json.loads(command(flags, "json"))
    for each in (found, pickle.loads(pickle.dumps(found))):
        assert (str(each), each._repr_svg_()) == (command(flags), command(flags, "svg"))
    for key in ("solvable", "words", "minimal", "rechecked"):
        assert getattr(found, key) == expected[key]
    assert [f"{kind[0]}{index + 1}" for kind, index in found.lines] == expected["lines"]
    for key in ("queens", "blocked"):
        assert [f"r{row + 1}c{column + 1}" for row, column in getattr(found, key)] == expected[key]


def test_a_solution_or_a_reason_that_holds_alone():
    assert queensat.explain(4, blocked="b4").solution == (2, 0, 3, 1)
    found = queensat.explain(8, queens="a1,b3", blocked="a8")
    assert (found.solution, found.blocked, repr(found)) == (None, [], "<Explanation 8x8: no solution>")
    assert queensat.count(8, queens=found.queens) == 0


@pytest.mark.parametrize("question", [{}, {"line": 1}, {"line": 20}, {"variable": 18}, {"line": 20, "variable": 3}])
def test_a_file_is_explained_as_by_the_command(tmp_path, question):
    path = tmp_path / "four.cnf.gz"
    path.write_bytes(gzip.compress(queensat.export(4, amo="sequential").encode()))
    flags = " ".join([f"--formula {path}", *(f"--{name} {value}" for name, value in question.items())])
    found, expected = queensat.explain(formula=path, **question), json.loads(command(flags, "json"))
    assert (str(found), found._repr_svg_()) == (command(flags), command(flags, "svg"))
    for key in ("n", "numbering", "doubt", "words"):
        assert getattr(found, key) == expected[key]
    keys = ("line", "clause", "meaning", "words", "kind", "alike")
    assert found.clauses == [tuple(clause[key] for key in keys) for clause in expected["clauses"]]


def test_clauses_in_memory_under_a_reading():
    formula = queensat.encode(4, queens="b4")
    number = formula.clauses.index([-1, -2]) + 1
    assert queensat.explain(formula=formula, line=number).clauses[0].meaning == "not a4 or not b4"
    for reading in ({"variable": lambda row, column: 4 * column + row + 1}, {"row_stride": 1, "column_stride": 4}):
        (gloss,) = queensat.explain(4, formula=formula.clauses, line=number, **reading).clauses
        assert (gloss.number, gloss.meaning) == (number, "not a4 or not a3")


@pytest.mark.parametrize(
    "keywords, kind, message",
    [
        ({"line": 1}, TypeError, "need a formula"),
        ({"variable": 1}, TypeError, "need a formula"),
        ({"columns": "binary"}, TypeError, "need a formula"),
        ({"first_var": 2}, TypeError, "need a formula"),
        ({"strict": True}, TypeError, "explain has no option"),
        ({"formula": [[1]], "line": 0}, ValueError, "line must be from 1"),
        ({"formula": [[1]], "variable": "1"}, TypeError, "variable must be an integer"),
        ({"formula": queensat.encode(4), "line": 85}, ValueError, "85"),
        ({"formula": queensat.encode(5)}, ValueError, "has size 4"),
        ({"formula": [[1]], "variable": lambda r, c: 4 * r + c + 1, "queens": "a1"}, TypeError, "it is stated"),
        ({"formula": "absent.cnf", "line": 1}, queensat.MissingFile, "absent.cnf"),
    ],
)
def test_what_cannot_be_heeded_is_refused(keywords, kind, message):
    with pytest.raises(kind, match=message):
        queensat.explain(4, **keywords)
