"""Encoding, listing, counting and decoding."""

import copy
import itertools
import pickle
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import numpy
import pytest

import queensat


def by_brute_force(n):
    return [
        columns
        for columns in itertools.permutations(range(n))
        if len({c + r for r, c in enumerate(columns)}) == len({c - r for r, c in enumerate(columns)}) == n
    ]


@pytest.mark.parametrize("n", range(1, 9))
def test_every_way_gives_the_same_solutions(n):
    expected = by_brute_force(n)
    formula = queensat.encode(n, amo="sequential")
    assert list(queensat.solutions(n)) == expected
    assert queensat.count(n) == len(expected)
    assert sorted(queensat.decode(model, n) for model in queensat.models(formula)) == expected
    assert len(list(queensat.models(formula.clauses, project=range(1, n * n + 1)))) == len(expected)
    assert queensat.validate(formula)


def test_an_encoding_is_the_commands():
    text = subprocess.check_output("queensat encode 7 --amo product --queen b4 --block a1".split(), text=True)
    formula = queensat.encode(7, amo="product", queens="b4", blocked=[(6, 0)])
    assert formula.clauses == [list(map(int, line.split()[:-1])) for line in text.splitlines() if line[0] not in "cp"]
    assert f"p cnf {formula.nv} " in text


def test_keywords_state_the_problem_and_the_search(tmp_path):
    (tmp_path / "board").write_text(".x..\n....\n....\n....\n")
    assert list(queensat.solutions(board=tmp_path / "board")) == [(2, 0, 3, 1)]
    assert list(queensat.solutions(8, limit=3, engine="backtrack")) == by_brute_force(8)[:3]
    assert queensat.count(8, unique=True) == 12
    assert sum(queensat.count(9, shard=f"{part}/3") for part in (1, 2, 3)) == 352


def test_keywords_take_numpys_scalars():
    assert queensat.count(numpy.int8(8), unique=numpy.True_, threads=numpy.uint64(2)) == 12
    assert queensat.count(8, unique=numpy.False_, engine=numpy.str_("sat"), limit=numpy.int16(50)) == 50
    for seconds in (numpy.float16(50.5), numpy.float32(50.5), numpy.float64(50.5), numpy.int32(50), Fraction(101, 2)):
        assert queensat.count(8, time_limit=seconds, queens=numpy.array([[4, 1], [3, 3]])) == 2
    assert not queensat.validate(queensat.encode(4, queens="b4"), strict=numpy.True_)
    assert queensat.decode(numpy.array([2, 8, 9, 15]), numpy.int64(4)) == (1, 3, 0, 2)


def test_models_of_any_formula(tmp_path):
    assert sorted(queensat.models([[1, 3], [-1, -3]], project=[3])) == [[-3], [3]]
    assert list(queensat.models([])) == list(queensat.models([[1, 2]], project=[])) == [[]]
    assert list(queensat.models([[1], []])) == []
    (tmp_path / "f.cnf").write_text("c ind 1 0\np cnf 2 1\n1 2 0\n2 1 0\n")
    with pytest.warns(UserWarning, match="f.cnf: "):
        assert len(list(queensat.models(tmp_path / "f.cnf"))) == 2
        assert len(list(queensat.models(tmp_path / "f.cnf", no_project=True))) == 3


def test_decoding_under_a_reading(root):
    assert queensat.decode([12, 18, 19, 25], 4, first_var=11) == (1, 3, 0, 2)
    assert queensat.decode([1, 13, 20, 32], 4, variable=lambda row, column: 10 * row + column or 99) == (1, 3, 0, 2)
    for name in ("columns-in-binary", "columns-in-order", "queen-is-false"):
        path = root / "tests" / "readings" / f"{name}.cnf"
        solution = queensat.decode(next(queensat.models(path)), formula=path)
        assert solution in by_brute_force(len(solution))


def test_an_invalid_board_is_raised_with_its_picture():
    with pytest.raises(queensat.NotASolution, match="a4 and b3 share a diagonal") as caught:
        queensat.decode([1, 6, 11, 16], 4)
    assert "!Q at fault" in str(caught.value.board)


def test_a_solution_draws_itself_and_can_be_copied():
    solution = next(queensat.solutions(8, queens="b4"))
    for each in (solution, pickle.loads(pickle.dumps(solution)), copy.deepcopy(solution)):
        shapes = [
            use.get("{http://www.w3.org/1999/xlink}href") for use in ElementTree.fromstring(each._repr_svg_())[-1]
        ]
        assert (shapes.count("#queen"), shapes.count("#given")) == (7, 1)
        assert each.board.queens == list(enumerate(solution))
    assert queensat.validate(copy.deepcopy(queensat.encode(5, blocked="c3"))).problem.blocked == [(2, 2)]


def test_boards_are_equal_if_their_size_and_marks_are():
    board = queensat.encode(5, queens="a1", blocked="c3").problem
    assert len({board, queensat.encode(5, queens=[(4, 0)], blocked="r3c3").problem, copy.deepcopy(board)}) == 1
    for n, queens, blocked in ((6, [(4, 0)], [(2, 2)]), (5, None, "c3"), (5, "a1", None), (5, "c3", "a1")):
        assert board != queensat.encode(n, queens=queens, blocked=blocked).problem
    assert board != str(board)


def test_a_board_states_a_problem_and_stays_as_it_is():
    board = queensat.encode(8, queens="b4", blocked="a8").problem
    expected = list(queensat.solutions(8, queens="b4,d5", blocked="a8"))
    assert list(queensat.solutions(board=board, queens="d5")) == expected != []
    assert (board.queens, board.blocked) == ([(4, 1)], [(0, 0)])
    with pytest.raises(queensat.InputError, match="has size 8"):
        queensat.count(9, board=board)


@pytest.mark.parametrize("seed, blocks", [(0, None), (2**40 + 1, 30), (7, 0)])
def test_a_generated_board_is_the_commands(tmp_path, seed, blocks):
    flags = [] if blocks is None else [f"--blocks={blocks}"]
    subprocess.check_call(["queensat", "generate", "9", f"--seed={seed}", "-q", "-o", tmp_path / "board", *flags])
    board = queensat.generate(9, seed, blocks)
    assert board == queensat.encode(board=tmp_path / "board").problem
    assert queensat.count(board=board) == queensat.count(board=tmp_path / "board")


def test_the_examples_in_the_docs(root, script):
    examples = [block.split("```")[0] for block in (root / "docs/python.md").read_text().split("```python\n")[1:]]
    assert examples
    for example in examples:
        promised = [line.split("# ")[1] for line in example.splitlines() if "print(" in line]
        assert script(example).splitlines() == promised
