"""The text of an export, and the keywords that vary an encoding."""

import subprocess

import pytest

import queensat


@pytest.mark.parametrize("form", ["dimacs", "opb", "smt2"])
@pytest.mark.parametrize(
    "keywords, flags",
    [
        ({}, ""),
        ({"annotate": True}, "--annotate"),
        ({"demand": "rows", "blocked": "a1"}, "--demand rows --block a1"),
        ({"break_symmetry": True}, "--break-symmetry"),
    ],
)
def test_an_export_is_the_commands(form, keywords, flags):
    text = subprocess.check_output(f"queensat encode 5 --format {form} {flags}".split(), text=True)
    assert queensat.export(5, format=form, **keywords) == text


def test_the_clauses_vary_too():
    rows, both = queensat.encode(6, demand="rows"), queensat.encode(6)
    assert len(both.clauses) - len(rows.clauses) == 6
    assert queensat.validate(rows)
    broken = queensat.encode(8, break_symmetry=True)
    assert len(list(queensat.models(broken))) == 12
    assert queensat.validate(broken, up_to_symmetry=True)


@pytest.mark.parametrize(
    "call, kind, message",
    [
        (lambda: queensat.encode(4, annotate=True), TypeError, "call export"),
        (lambda: queensat.encode(4, format="opb"), TypeError, "call export"),
        (lambda: queensat.export(4, format="cnf"), ValueError, "dimacs, opb, smt2"),
        (lambda: queensat.export(4, format="opb", amo="ladder"), ValueError, "no use for the encoding"),
        (lambda: queensat.export(4, unique=True), TypeError, "has no option"),
        (lambda: queensat.export(300, amo="pairwise", time_limit=0.001), TimeoutError, "out of time"),
    ],
)
def test_what_cannot_be_heeded_is_refused(call, kind, message):
    with pytest.raises(kind, match=message):
        call()
