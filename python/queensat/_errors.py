"""What a failure of the library becomes. Each is also the built-in exception of its kind."""

import errno
import os


class Error(Exception):
    """Any failure that libqueensat reports."""


class InputError(Error, ValueError):
    """A bad argument or a bad file, or one past a limit."""


class UnsureError(InputError):
    """The formula does not settle which variables are the board."""


class FileError(Error, OSError):
    """A file could not be read or written."""


class MissingFile(FileError, FileNotFoundError):
    """A file, or the folder that it is to be in, does not exist."""


class OutOfTime(Error, TimeoutError):
    """The time limit passed before the answer was whole."""


class OutOfMemory(Error, MemoryError):
    """The memory limit, or the system's, was reached."""


class CheckFailed(Error):
    """The engines differ, or an answer failed its recheck."""


# By qs_status.
BY_STATUS: dict[int, type[Error]] = {
    3: OutOfTime,
    4: OutOfMemory,
    5: InputError,
    6: InputError,
    7: InputError,
    8: FileError,
    9: CheckFailed,
    11: UnsureError,
}


def error_of(status: int, message: str) -> Error:
    kind = BY_STATUS.get(status, Error)
    # The library reports no errno, but ends such a message with the system's words for it.
    if kind is FileError and message.endswith(f": {os.strerror(errno.ENOENT)}"):
        kind = MissingFile
    return kind(message)
