"""Every answer and witness for counts and other formulas, held against trying all values of the inputs."""

import os
import random
import subprocess
from itertools import combinations, islice, product

import cardinality
import pycosat
import pytest

import queensat

SCALE = int(os.environ.get("QUEENSAT_TEST_SCALE", 1))
AT_MOST_ONE = ("pairwise", "sequential", "ladder", "binary", "commander", "product", "bimander")
HOLDS = {"at-most": int.__le__, "at-least": int.__ge__, "exactly": int.__eq__}


def built_in(name, n):
    lines = subprocess.run(["write_amo", name, str(n)], capture_output=True, text=True, check=True).stdout.splitlines()
    return [[int(word) for word in line.split()[:-1]] for line in lines[1:]]


def models(clauses, inputs, trues):
    """How many there are with just these inputs true: 0, 1 or 2 for more."""
    units = [[x if x in trues else -x] for x in inputs]
    return len(list(islice(pycosat.itersolve(clauses + units), 2)))


def propagate(clauses, literals):
    """The literals that are then true, or None for a conflict."""
    true, size = set(literals), -1
    while len(true) > size:
        size = len(true)
        for clause in clauses:
            left = {x for x in clause if -x not in true}
            if not left:
                return None
            if len(left) == 1:
                true |= left
    return true


def subsets(inputs):
    return [frozenset(some) for size in range(len(inputs) + 1) for some in combinations(inputs, size)]


def missed(clauses, inputs, counts, assumed):
    """What propagation should find from these literals, and does not. `counts` are the allowed ones."""
    trues, others = sum(x in inputs for x in assumed), [x for x in inputs if x not in assumed and -x not in assumed]
    reachable = [count - trues for count in counts if 0 <= count - trues <= len(others)]
    forced = {(): [0], (0,): [-x for x in others], (len(others),): others}.get(tuple(reachable), [])
    found = propagate(clauses, assumed) if forced else None
    return [] if found is None else [x for x in forced if x not in found]


def check_verdict(report, clauses, inputs, solutions):
    admitted = {trues for trues in subsets(inputs) if models(clauses, inputs, trues)}
    assert (report.sound, report.complete) == (admitted <= solutions, admitted >= solutions)
    assert report.verdict == ("exact" if admitted == solutions else "wrong")
    assert report.spurious is None if report.sound else frozenset(report.spurious) in admitted - solutions
    assert report.lost is None if report.complete else frozenset(report.lost) in solutions - admitted
    if not report.complete:
        guilty = [clauses[culprit.number - 1] for culprit in report.culprits]
        assert not models(guilty, inputs, report.lost)
        assert all(models(list(rest), inputs, report.lost) for rest in combinations(guilty, len(guilty) - 1))
    return admitted


def check_count(clauses, inputs, relation, k):
    report = queensat.validate(clauses, inputs=inputs, strength=True, **{relation.replace("-", "_"): k})
    counts = [count for count in range(len(inputs) + 1) if HOLDS[relation](count, k)]
    solutions = {trues for trues in subsets(inputs) if len(trues) in counts}
    admitted = check_verdict(report, clauses, inputs, solutions)
    if report.mend:
        mend = [int(word) for word in report.mend.split()[:-1]]
        assert not models([mend], inputs, report.spurious) and all(models([mend], inputs, each) for each in solutions)
    if report.cause:
        other_relation, other_k = report.cause.split('"')[1].rsplit(" ", 1)
        holds = HOLDS[other_relation.replace(" ", "-")]
        assert admitted == {trues for trues in subsets(inputs) if holds(len(trues), int(other_k))}

    top = max((abs(x) for clause in clauses for x in clause), default=0)
    below = {abs(x) for x in inputs} | set(range(1, top + 1))
    declared = clauses + [[x, -x] for x in below]
    dense = {x: i + 1 for i, x in enumerate(sorted(below))}
    assert report.one_to_one == all(models(*renamed(dense, declared, inputs, each)) == 1 for each in solutions)

    partial = [[x for x in some if x] for some in product(*[(0, x, -x) for x in inputs])]
    weak = next((some for some in sorted(partial, key=len) if missed(clauses, inputs, counts, some)), None)
    assert report.propagates == (weak is None) == (report.weak is None)
    if report.weak:
        assert len(report.weak.assume) == len(weak)
        assert report.weak.missed in missed(clauses, inputs, counts, report.weak.assume)
    return report


def renamed(names, clauses, *lists):
    def of(literals):
        return [names[x] if x > 0 else -names[-x] for x in literals]

    return [of(clause) for clause in clauses], *map(of, lists)


def disguised(clauses, n, chance):
    """With other numbers and signs for all variables, and the clauses in another order."""
    variables = sorted({abs(x) for clause in clauses for x in clause} | set(range(1, n + 1)))
    numbers = chance.sample(range(1, len(variables) + 1), len(variables))
    names = {x: chance.choice((1, -1)) * number for x, number in zip(variables, numbers)}
    return renamed(names, chance.sample(clauses, len(clauses)), range(1, n + 1))


def mutant(clauses, n, chance):
    top = max([n] + [abs(x) for clause in clauses for x in clause])
    stray = [chance.choice((1, -1)) * chance.randint(1, top) for _ in range(chance.randint(1, 3))]
    if not clauses:
        return [stray]
    at = chance.randrange(len(clauses))
    old = clauses[at]
    new = chance.choice([[], [old, stray], [old[1:]], [old + stray[:1]], [[-x for x in old[:1]] + old[1:]]])
    return clauses[:at] + new + clauses[at + 1 :]


def draw(chance, largest):
    n = chance.randint(1, largest)
    if chance.random() < 0.25:
        return built_in(chance.choice(AT_MOST_ONE), n), n, "at-most", 1
    relation, k = chance.choice(cardinality.RELATIONS), chance.randint(0, n + 1)
    return cardinality.encode(chance.choice(cardinality.ENCODINGS), relation, k, n), n, relation, k


def test_counts_and_their_mutants():
    chance, outcomes = random.Random(1), set()
    for _ in range(250 * SCALE):
        clauses, n, relation, k = draw(chance, 6)
        for _ in range(chance.choice((0, 1, 1, 2))):
            clauses = mutant(clauses, n, chance)
        inputs = list(range(1, n + 1))
        if chance.random() < 0.5:
            clauses, inputs = disguised(clauses, n, chance)
        report = check_count(clauses, inputs, relation, max(0, k + chance.choice((0,) * 8 + (-1, 1))))
        outcomes |= {(key, getattr(report, key)) for key in ("sound", "complete", "one_to_one", "propagates")}
    assert len(outcomes) == 8


def test_mutants_large_enough_for_branches_to_merge():
    chance, verdicts = random.Random(2), set()
    for name in cardinality.ENCODINGS * SCALE:
        relation, k = chance.choice(cardinality.RELATIONS), chance.randint(4, 6)
        clauses = mutant(cardinality.encode(name, relation, k, 11), 11, chance)
        inputs = range(1, 12)
        solutions = {trues for trues in subsets(inputs) if HOLDS[relation](len(trues), k)}
        other = cardinality.encode("seqcounter", relation, k, 11)
        report = queensat.validate(clauses, 11, **{relation.replace("-", "_"): k})
        check_verdict(report, clauses, inputs, solutions)
        forth, back = queensat.validate(clauses, 11, against=other), queensat.validate(other, 11, against=clauses)
        assert (report.sound, report.complete) == (forth.sound, forth.complete) == (back.complete, back.sound)
        verdicts.add(report.verdict)
    assert "wrong" in verdicts


def test_one_formula_against_another():
    chance, outcomes = random.Random(3), set()
    for _ in range(150 * SCALE):
        first, n, relation, k = draw(chance, 6)
        second = cardinality.encode(chance.choice(cardinality.ENCODINGS), relation, k, n)
        first, second = (mutant(each, n, chance) if chance.random() < 0.6 else each for each in (first, second))
        inputs = range(1, n + 1)
        report = queensat.validate(first, n, against=second)
        check_verdict(report, first, inputs, {trues for trues in subsets(inputs) if models(second, inputs, trues)})
        outcomes.add((report.sound, report.complete))
    assert len(outcomes) == 4


@pytest.mark.parametrize("relation", cardinality.RELATIONS)
@pytest.mark.parametrize("k", range(1, 5))
def test_what_tools_write(relation, k):
    inputs = list(range(1, 6))
    for name in cardinality.OF_PYSAT:
        assert check_count(cardinality.by_pysat(name, relation, k, 5), inputs, relation, k)
    assert check_count(cardinality.by_z3(relation, k, 5), inputs, relation, k)
    for method in ("-cb", "-ca", "-cs"):
        check_count(cardinality.by_minisat_plus(relation, k, 5, method), inputs, relation, k)


def test_propagation_where_the_choices_are_too_many_to_try():
    chance, n, k = random.Random(4), 24, 8
    clauses, inputs = cardinality.encode("sequential", "at-most", k, n), range(1, n + 1)
    assert queensat.validate(clauses, n, at_most=k, strength=True).propagates
    for _ in range(10 * SCALE):
        # This says the same as the clause, but propagates only once all of its literals are false.
        at, spare = chance.randrange(len(clauses)), max(max(clause) for clause in clauses) + 1
        lazy = clauses[:at] + [clauses[at] + [spare], clauses[at] + [-spare]] + clauses[at + 1 :]
        needed = not queensat.validate(clauses[:at] + clauses[at + 1 :], n, at_most=k)
        report = queensat.validate(lazy, n, at_most=k, strength=True)
        assert report and report.propagates == (not needed)
        assert not needed or report.weak.missed in missed(lazy, inputs, range(k + 1), report.weak.assume)
