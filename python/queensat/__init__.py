"""N-Queens through SAT: validate an encoding, write one, and list or count solutions and models."""

from . import _native
from ._board import Board, NotASolution, Solution
from ._commands import count, decode, encode, export, generate, models, solutions, validate
from ._errors import CheckFailed, Error, FileError, InputError, MissingFile, OutOfMemory, OutOfTime, UnsureError
from ._explain import explain
from ._explanation import Explanation, Gloss, Glossary
from ._formula import Formula
from ._report import Culprit, Report, Weakness
from ._search import Result, Search

__version__: str = _native.lib.qs_version().decode()

__all__ = [
    "Board",
    "CheckFailed",
    "Culprit",
    "Error",
    "Explanation",
    "FileError",
    "Formula",
    "Gloss",
    "Glossary",
    "InputError",
    "MissingFile",
    "NotASolution",
    "OutOfMemory",
    "OutOfTime",
    "Report",
    "Result",
    "Search",
    "Solution",
    "UnsureError",
    "Weakness",
    "count",
    "decode",
    "encode",
    "explain",
    "export",
    "generate",
    "models",
    "solutions",
    "validate",
]
