"""What a failure of the library becomes. Each is also the built-in exception of its kind."""


class Error(Exception):
    """Any failure that libqueensat reports."""


class InputError(Error, ValueError):
    """A bad argument or a bad file, or one past a limit."""


class UnsureError(InputError):
    """The formula does not settle which variables are the board."""


class FileError(Error, OSError):
    """A file could not be read or written. `errno` is None if no system call failed."""

    def __str__(self) -> str:
        return self.strerror or super().__str__()


class MissingFile(FileError, FileNotFoundError):
    """A file, or the folder that it is to be in, does not exist."""


class _ForbiddenFile(FileError, PermissionError):
    pass


class _ExistingFile(FileError, FileExistsError):
    pass


class _Directory(FileError, IsADirectoryError):
    pass


class _NotADirectory(FileError, NotADirectoryError):
    pass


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
    12: UnsureError,
}


def error_of(status: int, error_number: int, message: str) -> Error:
    if error_number == 0:
        return BY_STATUS.get(status, Error)(message)
    built_in = type(OSError(error_number, message))  # the one that open() would raise
    kinds = (FileError, MissingFile, _ForbiddenFile, _ExistingFile, _Directory, _NotADirectory)
    return next((kind for kind in kinds if issubclass(kind, built_in)), FileError)(error_number, message)
