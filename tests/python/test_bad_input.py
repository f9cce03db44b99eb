import pickle
from pathlib import Path

import numpy
import pytest

import queensat


@pytest.mark.parametrize("earlier", [0, 2, 70000])
@pytest.mark.parametrize(
    "clause, kind",
    [
        ([1, 0, 2], ValueError),
        ([1, 0], ValueError),
        ([numpy.int8(0)], ValueError),
        ([2**31], ValueError),
        ([-(2**31)], ValueError),
        ([2**32 + 1], ValueError),
        ([10**5000], ValueError),
        ([numpy.uint64(2**63)], ValueError),
        ([True], TypeError),
        ([numpy.True_], TypeError),
        ([1.0], TypeError),
        (["1"], TypeError),
        ([None], TypeError),
        ([[1]], TypeError),
        ("", TypeError),
        (b"12", TypeError),
        ({1: 2}, TypeError),
        (7, TypeError),
        (None, TypeError),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_bad_clause_is_named(earlier, clause, kind):
    with pytest.raises(kind, match=rf"clause {earlier + 1}\b"):
        queensat.validate([[-1]] * earlier + [clause, [3]])


@pytest.mark.parametrize(
    "call, kind, message",
    [
        (lambda: queensat.validate(None), TypeError, "the clauses must be"),
        (lambda: queensat.validate("absent.cnf"), FileNotFoundError, "cannot open absent.cnf"),
        (lambda: queensat.count(board="absent.txt"), queensat.FileError, "cannot open absent.txt"),
        (lambda: queensat.validate("a\0b"), ValueError, "NUL"),
        (lambda: queensat.validate([[1]], variable=max), TypeError, "needs the size"),
        (lambda: queensat.validate([[1]], 2, variable=max, first_var=3), TypeError, "whole reading"),
        (lambda: queensat.validate([[1]], 2, variable=lambda r, c: r + c + 1), ValueError, "share variable 2"),
        (lambda: queensat.validate([[1]], 2, variable=lambda r, c: 2 * r + c), ValueError, "has the literal 0"),
        (lambda: queensat.validate([[1]], 2, variable=lambda r, c: r or None), TypeError, r"variable\(0, 0\) must"),
        (lambda: queensat.validate([[1]], 2, variable=lambda r, c: 1 // r), ZeroDivisionError, "zero"),
        (lambda: queensat.count(), TypeError, "give the size"),
        (lambda: queensat.count(8, diagonals=0), TypeError, "needs a board file"),
        (lambda: queensat.validate([[1]], 1, at_most=1, diagonals=2), TypeError, "has no board"),
        (lambda: queensat.validate([[1]], 1, at_most=1, columns="order"), TypeError, "has no board"),
        (lambda: queensat.generate(8, -1), ValueError, "seed must be from 0"),
        (lambda: queensat.generate(8, 2**64), ValueError, "seed must be from 0"),
        (lambda: queensat.generate(8, 1, 65), ValueError, "65"),
        (lambda: queensat.count(0), ValueError, "n must be from 1"),
        (lambda: queensat.count(2**32 + 8), ValueError, "n must be from 1"),
        (lambda: queensat.count(2001), ValueError, "limit"),
        (lambda: queensat.count(8.0), TypeError, "n must be an integer"),
        (lambda: queensat.count(8, size=8), TypeError, "the same argument"),
        (lambda: queensat.count(8, time_limt=1), TypeError, "did you mean time_limit"),
        (lambda: queensat.count(8, time_limit=numpy.nan), ValueError, "^time_limit must be"),
        (lambda: queensat.count(8, threads=-1), ValueError, "threads must be"),
        (lambda: queensat.count(8, queens="z9"), ValueError, "off the 8x8 board"),
        (lambda: queensat.count(8, queens=[(0, 8)]), ValueError, "off the"),
        (lambda: queensat.count(8, queens=[(1, 2, 3)]), TypeError, "a name or"),
        (lambda: queensat.count(25, time_limit=0.01), TimeoutError, "out of time"),
        (lambda: queensat.encode(8, unique=True), TypeError, "encode has no option"),
        (lambda: queensat.encode(8, amo="produce"), ValueError, "product"),
        (lambda: queensat.encode(150, amo="pairwise", memory_limit=1), MemoryError, "out of memory"),
        (lambda: queensat.models([[1]], project=[0]), ValueError, "cannot project on 0"),
        (lambda: next(queensat.models([[2**31 - 1]])), ValueError, "past the limit"),
        (lambda: queensat.decode(None, 8), TypeError, "the model must be"),
        (lambda: queensat.decode([1, "2"], 8), TypeError, "literal 2 of the model"),
        (lambda: queensat.decode([1, -1], 8), ValueError, "both true and false"),
        (lambda: queensat.decode([1], 8, columns="binary"), TypeError, "needs the formula"),
        (lambda: queensat.Solution([9]).board, ValueError, "off the"),
        (lambda: queensat.Board(), TypeError, "come from"),
    ],
)
def test_a_bad_argument_says_what_is_wrong(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


@pytest.mark.parametrize("path", ["absent", ".", "file/below", "loop", "x" * 300])
@pytest.mark.parametrize("call", [queensat.validate, lambda path: queensat.count(board=path)])
def test_a_file_fails_as_it_does_for_open(path, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    Path("loop").symlink_to("loop")
    with pytest.raises(OSError) as expected:
        open(path)
    with pytest.raises(queensat.FileError) as caught:
        call(path)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert isinstance(error, expected.type) and error.errno == expected.value.errno
        assert isinstance(error, queensat.MissingFile) == (path == "absent")
        assert str(error).startswith("cannot ") and path in str(error)


def test_an_output_fails_with_its_errno(tmp_path):
    with pytest.raises(FileNotFoundError):
        queensat.count(6, journal=tmp_path / "absent" / "journal")
    (tmp_path / "file").touch()
    with pytest.raises(NotADirectoryError):
        list(queensat.solutions(6, certificate=tmp_path / "file" / "below"))


def test_a_forbidden_file_is_a_permission_error(tmp_path, script):
    (tmp_path / "private.cnf").touch(mode=0)
    assert "True" == script(
        f"""
        import os
        os.chdir({str(tmp_path)!r})
        if os.geteuid() == 0:  # root may read anything
            os.seteuid(65534)
        try:
            queensat.validate("private.cnf")
        except PermissionError as error:
            print(isinstance(error, queensat.FileError))
        """
    )
