"""libqueensat through ctypes, which releases the GIL for each call.

The library's structures grow only at their end, so each is declared as far as it is read.
"""

import ctypes
import os
import sys
from ctypes import POINTER, Structure, byref, c_bool, c_char, c_char_p, c_int, c_int32, c_size_t, c_uint32, c_uint64
from ctypes import c_double, c_void_p
from typing import Any, ClassVar, NoReturn

from ._errors import error_of


def _library_path() -> str:
    """An editable install gives the package two folders: the source, and what was built."""
    for folder in sys.modules["queensat"].__path__:
        if os.path.exists(path := os.path.join(folder, "libqueensat.so")):
            return path
    raise ImportError("queensat's library has not been built; install the package with pip")


lib = ctypes.CDLL(_library_path())

QUEEN, BLOCKED = 1, 2
TEXT, SVG = 0, 1


class Failure(Structure):
    _fields_ = [("status", c_int), ("error_number", c_int), ("line", c_uint64), ("message", c_char * 2048)]


class Square(Structure):
    _fields_ = [("row", c_uint32), ("column", c_uint32)]


class Fault(Structure):
    _fields_ = [("kind", c_int), ("first", Square), ("second", Square), ("reason", c_char * 96)]


class Layout(Structure):
    _fields_ = [(name, c_uint32) for name in ("size", "first_variable", "row_stride", "column_stride")]


class Result(Structure):
    _fields_ = [
        ("solutions", c_uint64),
        ("complete", c_bool),
        ("fraction", c_double),
        ("engine", c_int),
        ("check", c_int),
        ("disputed", c_void_p),
        ("amo", c_char_p),
        ("sat_calls", c_uint64),
        ("resumed", c_uint64),
        ("seconds", c_double),
        ("checked", c_int),
    ]


class Culprit(Structure):
    _fields_ = [("line", c_uint64), ("clause", c_char_p), ("meaning", c_char_p)]


class Literals(Structure):
    _fields_ = [("literals", POINTER(c_int32)), ("count", c_size_t)]


class Strength(Structure):
    _fields_ = [
        ("one_to_one", c_int),
        ("ambiguity", c_char_p),
        ("propagates", c_int),
        ("weakness", c_char_p),
        ("assume", POINTER(Literals)),
        ("missed", c_int32),
    ]


class Validation(Structure):
    _fields_ = [
        ("verdict", c_int),
        ("sound", c_int),
        ("complete", c_int),
        ("problem", c_void_p),
        ("assumed", c_char_p),
        ("spurious", c_void_p),
        ("fault", Fault),
        ("mend", c_char_p),
        ("advice", c_char_p),
        ("unguarded", c_uint64),
        ("lost", c_void_p),
        ("culprits", POINTER(Culprit)),
        ("culprit_count", c_size_t),
        ("minimal", c_bool),
        ("cause", c_char_p),
        ("counted", c_bool),
        ("solutions", c_uint64),
        ("kept", c_uint64),
        ("flags", c_char_p),
        ("reading_kind", c_int),
        ("reading_source", c_int),
        ("root_cause", c_char_p),
        ("spurious_literals", c_char_p),
        ("lost_literals", c_char_p),
        ("name", c_char_p),
        ("by_clause", c_bool),
        ("up_to_symmetry", c_bool),
        ("strict_fault", c_char_p),
        ("input_count", c_size_t),
        ("spurious_inputs", POINTER(Literals)),
        ("lost_inputs", POINTER(Literals)),
        ("reason", c_char_p),
        ("warnings", POINTER(c_char_p)),
        ("warning_count", c_size_t),
        ("strength", POINTER(Strength)),
        ("cut_short", c_char_p),
        ("causes", POINTER(c_char_p)),
        ("cause_count", c_size_t),
        ("uncertified", c_char_p),
        ("certificate_status", c_int),
    ]


class BoardLine(Structure):
    _fields_ = [("is_column", c_bool), ("index", c_uint32)]


class Explanation(Structure):
    _fields_ = [
        ("problem", c_void_p),
        ("solution", c_void_p),
        ("reason", c_void_p),
        ("lines", POINTER(BoardLine)),
        ("line_count", c_size_t),
        ("words", c_char_p),
        ("minimal", c_bool),
        ("rechecked", c_bool),
    ]


class Question(Structure):
    _fields_ = [("line", c_uint64), ("variable", c_int32), ("bytes", c_char_p), ("byte_count", c_size_t)]


class Gloss(Structure):
    _fields_ = [
        ("line", c_uint64),
        ("clause", c_char_p),
        ("meaning", c_char_p),
        ("words", c_char_p),
        ("kind", c_char_p),
        ("alike", c_size_t),
    ]


class Glossary(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("by_clause", c_bool),
        ("size", c_uint32),
        ("reading", c_char_p),
        ("reading_kind", c_int),
        ("reading_source", c_int),
        ("doubt", c_char_p),
        ("grid", c_void_p),
        ("mentioned", c_void_p),
        ("words", c_char_p),
        ("clauses", POINTER(Gloss)),
        ("clause_count", c_size_t),
    ]


class Handle(c_void_p):
    """Owns an object of the library. A call fills it in directly, so no interrupt can lose the object."""

    free: ClassVar[Any]

    def address(self) -> int:
        if self.value is None:  # a finalizer in the same garbage cycle can still reach the handle
            raise ValueError("the object has been freed")
        return self.value

    def __reduce__(self) -> NoReturn:
        raise TypeError("an object of the library has one owner, and cannot be copied")

    # At exit, a search may still be reading the object.
    def __del__(self, is_finalizing: Any = sys.is_finalizing) -> None:
        if not is_finalizing():
            self.free(self)
            self.value = None


def _declare(name: str, result: Any, *arguments: Any) -> Any:
    function = getattr(lib, name)
    function.restype = result
    function.argtypes = arguments
    return function


def _fallible(name: str, *arguments: Any) -> None:
    _declare(name, c_int, *arguments, POINTER(Failure))


def _handle(kind: str) -> type[Handle]:
    return type(kind, (Handle,), {"free": _declare(f"qs_{kind}_free", None, c_void_p)})


BoardHandle = _handle("board")
BuilderHandle = _handle("builder")
CnfHandle = _handle("cnf")
ExplanationHandle = _handle("explanation")
GlossaryHandle = _handle("glossary")
MonitorHandle = _handle("monitor")
NumberingHandle = _handle("numbering")
OptionsHandle = _handle("options")
ResultHandle = _handle("result")
ValidationHandle = _handle("validation")

_P = c_void_p
_declare("qs_version", c_char_p)
_declare("qs_options_new", OptionsHandle)
_fallible("qs_options_set", _P, c_char_p, c_char_p, c_char_p)
_declare("qs_options_set_monitor", None, _P, _P)
_declare("qs_monitor_new", MonitorHandle)
_declare("qs_monitor_cancel", None, _P)
_fallible("qs_board_new", c_uint32, _P)
_fallible("qs_board_read", c_char_p, c_uint32, _P, _P)
_fallible("qs_board_generate", c_uint32, c_uint64, c_uint64, _P)
_declare("qs_threshold_blocks", c_uint64, c_uint32)
_fallible("qs_board_mark", _P, Square, c_int)
_fallible("qs_board_mark_named", _P, c_char_p, c_int)
_declare("qs_board_size", c_uint32, _P)
_declare("qs_board_at", c_int, _P, Square)
_fallible("qs_board_write", _P, _P, c_int, _P)
_fallible("qs_builder_new", c_char_p, _P)
_fallible("qs_builder_add_all", _P, _P, c_size_t)
_fallible("qs_builder_finish", _P, c_int32, _P)
_fallible("qs_cnf_read", c_char_p, _P, _P)
_fallible("qs_cnf_check_whole", _P)
_fallible("qs_cnf_problem", _P, _P)
_fallible("qs_cnf_project", _P, _P, c_size_t)
_declare("qs_cnf_literals", c_size_t, _P, _P, c_size_t)
_declare("qs_cnf_variables", c_int32, _P)
_declare("qs_cnf_warning", c_char_p, _P, c_size_t)
_declare("qs_cnf_form_fault", c_char_p, _P)
_fallible("qs_encode_cnf", _P, _P, _P)
_fallible("qs_encode_as", _P, _P, c_int, _P)
_fallible("qs_decode_model", _P, c_size_t, _P, _P, _P, POINTER(Fault))
_fallible("qs_numbering_new", Layout, _P)
_fallible("qs_numbering_from_literals", c_uint32, _P, _P)
_fallible("qs_numbering_read", c_char_p, _P, _P)
_fallible("qs_numbering_infer", _P, Layout, _P, _P)
_fallible("qs_numbering_orient", _P, _P, _P)
_declare("qs_numbering_size", c_uint32, _P)
_fallible("qs_validate", _P, _P, _P, _P, _P)
_fallible("qs_validate_range", _P, c_uint32, c_uint32, _P, c_size_t, _P, _P)
_fallible("qs_validate_count", _P, c_int, c_uint32, _P, c_size_t, _P, _P)
_fallible("qs_validate_against", _P, _P, _P, c_size_t, _P, _P)
_fallible("qs_validation_write", _P, c_int, _P)
_fallible("qs_explain_board", _P, _P, _P)
_fallible("qs_explanation_write", _P, c_int, _P)
_fallible("qs_explain_formula", _P, _P, Question, _P, _P)
_fallible("qs_glossary_write", _P, c_int, _P)
_fallible("qs_count", _P, _P, _P)
_fallible("qs_stream_solutions", _P, _P, _P)
_fallible("qs_stream_models", _P, _P, _P)
_fallible("qs_stream_next", _P, _P, _P)
_declare("qs_stream_result", POINTER(Result), _P)
_declare("qs_stream_wait", c_bool, _P, c_uint32)
_declare("qs_stream_free", None, _P)

# Looked up in the whole process, as a C program's are. A lookup in `lib` would miss a preloaded allocator's free.
_process = ctypes.CDLL(None)
_open_memstream = ctypes.CFUNCTYPE(_P, _P, _P)(("open_memstream", _process))
_fclose = ctypes.CFUNCTYPE(c_int, _P)(("fclose", _process))
_free = ctypes.CFUNCTYPE(None, _P)(("free", _process))


def text_of(raw: bytes) -> str:
    return raw.decode(errors="backslashreplace")


def call(function: Any, *arguments: Any) -> None:
    """Calls a function that ends in a qs_error, and raises what it reports."""
    failure = Failure()
    status = function(*arguments, failure)
    if status != 0:
        raise error_of(status, failure.error_number, text_of(failure.message))


def written(function: Any, *arguments: Any) -> str:
    """What a function writes to its FILE."""
    start, size = c_void_p(), c_size_t()
    file = _open_memstream(byref(start), byref(size))
    if not file:
        raise MemoryError
    try:
        call(function, *arguments, file)
        text = (c_char * size.value).from_address(start.value or 0)  # string_at would stop at 2 GiB
        return text_of(text.raw).rstrip("\n")
    finally:
        _fclose(file)
        _free(start)
