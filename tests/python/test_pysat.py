"""PySAT's own objects."""

import random
from itertools import combinations, product

import pytest
from pysat.card import CardEnc, EncType
from pysat.formula import CNF, ITE, PYSAT_FALSE, PYSAT_TRUE, WCNF, And, Atom, CNFPlus, Equals, Formula, IDPool
from pysat.formula import Implies, Neg, Or, WCNFPlus, XOr
from pysat.solvers import Solver

import queensat

ENCODINGS = [name for name in vars(EncType) if not name.startswith("_") and name != "native"]
# Each way in which a formula reaches the library.
USES = [
    queensat.validate,
    queensat.models,
    lambda formula: queensat.validate(formula, 3, at_most=1),
    lambda formula: queensat.validate([[1]], 3, against=formula),
    lambda formula: queensat.explain(formula=formula),
    lambda formula: queensat.decode([1], formula=formula),
]


@pytest.fixture(autouse=True)
def forget_formulas():
    Formula.cleanup()


def lines_of(n):
    """The rows and columns, and then the diagonals."""

    def lines_by(key):
        squares = list(product(range(n), repeat=2))
        return [[s for s in squares if key(*s) == value] for value in sorted({key(*s) for s in squares})]

    diagonals = lines_by(lambda r, c: r - c) + lines_by(lambda r, c: r + c)
    return lines_by(lambda r, c: r) + lines_by(lambda r, c: c), [line for line in diagonals if len(line) > 1]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_queens_from_a_pool_and_an_encoder(encoding):
    pool, cnf = IDPool(), CNF()
    full, diagonals = lines_of(6)
    for line in full + diagonals:
        encoder = CardEnc.equals if line in full else CardEnc.atmost
        cnf.extend(encoder([pool.id(s) for s in line], 1, vpool=pool, encoding=getattr(EncType, encoding)))

    def variable(row, column):
        return pool.id((row, column))

    assert queensat.validate(cnf, 6, variable=variable) and queensat.validate(cnf)
    assert len(list(queensat.models(cnf, project=[pool.id(s) for line in full for s in line]))) == 4
    with Solver(bootstrap_with=cnf) as solver:
        assert solver.solve()
        assert queensat.decode(solver.get_model(), 6, variable=variable) in list(queensat.solutions(6))


@pytest.mark.parametrize("clausified", [False, True])
def test_queens_as_a_formula(clausified):
    full, diagonals = lines_of(5)
    queen = {s: Atom(f"q{s}") for line in full for s in line}
    rules = [Or(*map(queen.get, line)) for line in full]
    rules += [~(queen[a] & queen[b]) for line in full + diagonals for a, b in combinations(line, 2)]
    formula = And(*rules)
    if clausified:
        formula.clausify()
    assert queensat.validate(formula, 5, variable=lambda row, column: queen[row, column].name)
    assert queensat.validate(formula)
    assert len(list(queensat.models(formula))) == 10
    rooks = And(*rules[: len(full) * 11])  # for each line, its demand and its ten pairs
    assert len(list(queensat.models(rooks))) == 120
    assert queensat.validate(rooks, 5, variable=lambda row, column: queen[row, column].name).sound is False


def random_formula(chance, depth):
    """A formula, and the function of the true atoms that it stands for."""
    if depth == 0:
        name = chance.choice("abcde")
        return Atom(name), lambda trues: name in trues
    connective, arity, function = chance.choice(
        [
            (Neg, 1, lambda x: not x),
            (And, 2, lambda x, y: x and y),
            (Or, 2, lambda x, y: x or y),
            (Implies, 2, lambda x, y: y or not x),
            (Equals, 2, lambda x, y: x == y),
            (XOr, 2, lambda x, y: x != y),
            (ITE, 3, lambda x, y, z: y if x else z),
        ]
    )
    parts, functions = zip(*(random_formula(chance, chance.randrange(depth)) for _ in range(arity)))
    return connective(*parts), lambda trues: function(*(each(trues) for each in functions))


def test_the_models_of_a_formula_are_those_of_its_atoms():
    chance = random.Random(1)
    for _ in range(200):  # all from one pool of variables
        formula, holds = random_formula(chance, 3)
        found = list(queensat.models(formula))
        atoms = {atom.name: atom.object for atom in formula.atoms()}
        every = [list(model) for model in product(*((-x, x) for x in sorted(atoms)))]
        assert sorted(found) == [model for model in every if holds({atoms[x] for x in model if x > 0})]


def test_a_formula_with_constants_or_a_cnf_in_it():
    one, other = Atom(1), Atom("other")
    (Atom(2) | Atom("unrelated")).clausify()
    assert sorted(queensat.models(one | PYSAT_TRUE)) == [[-1], [1]]
    assert list(queensat.models(one & PYSAT_FALSE)) == []
    assert len(list(queensat.models(other | CNF(from_clauses=[[1], [2]])))) == 5


def test_a_cnf_keeps_its_unused_variables():
    cnf = CNF(from_clauses=[[1, 2]])
    cnf.nv = 3
    assert len(list(queensat.models(cnf))) == 6


def test_pysat_takes_our_formulas():
    formula = queensat.encode(6)
    assert CNF(from_string=queensat.export(6)).clauses == CNF(from_clauses=formula).clauses == formula.clauses
    with Solver(bootstrap_with=formula) as solver:
        assert sorted(queensat.decode(model, 6) for model in solver.enum_models()) == list(queensat.solutions(6))


@pytest.mark.parametrize("use", USES)
def test_more_than_clauses_is_refused(use):
    native, weighted, both = CNFPlus(), WCNF(), WCNFPlus()
    for formula in (native, weighted, both):
        formula.append([1, 2])
    native.append([[1, 2, 3], 1], is_atmost=True)
    both.append([[1, 2, 3], 1], is_atmost=True)
    weighted.append([-1], weight=2)
    for formula in (native, both, CardEnc.atmost([1, 2, 3], 1, encoding=EncType.native)):
        with pytest.raises(queensat.InputError, match="native at-most"):
            use(formula)
    with pytest.raises(queensat.InputError, match="weighted"):
        use(weighted)
    with pytest.raises(TypeError, match="clause 2"):
        use(list(native))
