"""Python's values as C's. ctypes alone would wrap a large number round, and cut a string at a NUL."""

import ctypes
import operator
import os
import reprlib
from array import array
from typing import Any, Callable, Iterable, Union

from ._errors import InputError

Path = Union[str, "os.PathLike[str]"]
PATH_TYPES = (str, os.PathLike)
LARGEST = 2**31 - 1


def is_truth_value(value: Any) -> bool:
    """NumPy's is no subclass of bool. It is named bool_ before NumPy 2, and bool since."""
    return type(value).__name__ in ("bool", "bool_")


def integer(value: Any, what: str, least: int = -LARGEST, most: int = LARGEST) -> int:
    """Takes whatever can be an index, such as NumPy's integers, but no truth value."""
    try:
        if is_truth_value(value):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be an integer, not {described(value)}") from None
    if not least <= number <= most:
        shown = number if number.bit_length() < 200 else "a longer number"
        raise InputError(f"{what} must be from {least} to {most}, not {shown}")
    return number


def described(value: Any) -> str:
    return f"the {type(value).__name__} {reprlib.repr(value)}"


def items_of(values: Any, what: str) -> Iterable[Any]:
    """Refuses the iterables whose items would only look like what was meant."""
    if not isinstance(values, (str, bytes, bytearray, dict)):
        try:
            return iter(values)  # type: ignore[no-any-return]
        except TypeError:
            pass
    raise TypeError(f"{what} must be a list or the like, not {described(values)}")


def c_integers(values: list[Any], name_at: Callable[[int], str]) -> "ctypes.Array[ctypes.c_int32]":
    """`name_at` names the value at an index, for a message."""
    try:
        packed = array("i", values) if set(map(type, values)) <= {int} else None
    except OverflowError:
        packed = None
    if packed is None:
        packed = array("i")
        for index, value in enumerate(values):
            try:
                packed.append(integer(value, ""))
            except (TypeError, InputError) as error:
                raise type(error)(f"{name_at(index)}{error}") from None
    return (ctypes.c_int32 * len(packed)).from_buffer(packed)


def c_string(text: Any, what: str) -> bytes:
    if not isinstance(text, PATH_TYPES):
        raise TypeError(f"{what} must be a string or a path, not {described(text)}")
    raw = os.fsencode(text)
    if b"\0" in raw:
        raise InputError(f"{what} cannot hold a NUL character")
    return raw
