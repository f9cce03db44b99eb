"""A search that runs beside the interpreter, as an iterator."""

import _thread
import os
import threading
import weakref
from ctypes import POINTER, byref, c_int32, c_size_t, c_void_p
from typing import Any, Callable, Iterator, NamedTuple, Optional, TypeVar

from ._job import GRACE_SECONDS, POLL_SECONDS, Job
from ._native import call, lib

Item = TypeVar("Item")
_POLL_MILLISECONDS = int(POLL_SECONDS * 1000)
# In the library's order.
_ENGINES = ("default", "sat", "backtrack")
_AGREEMENTS = ("skipped", "agrees", "differs", "unfinished")
_COVERAGES = ("nothing", "boards", "work items", "total")


class Result(NamedTuple):
    """What a search did, as in the command's --report. `check` is what the cross-check found, of `checked`."""

    solutions: int
    complete: bool
    engine: str
    check: str
    checked: str
    sat_calls: int
    seconds: float


def _result_of(stream: c_void_p) -> Optional[Result]:
    pointer = lib.qs_stream_result(stream)
    if not pointer:
        return None
    found = pointer.contents
    engine, check, checked = _ENGINES[found.engine], _AGREEMENTS[found.check], _COVERAGES[found.checked]
    return Result(found.solutions, found.complete, engine, check, checked, found.sat_calls, found.seconds)


def _free(stream: c_void_p, process: int, *borrowed: object) -> None:
    """A very large search can take seconds to stop, so it may be left to do that on another thread."""
    address, stream.value = stream.value, None
    if os.getpid() != process:  # a fork has none of the stream's threads to wait for
        return
    running = threading.Lock()
    running.acquire()

    def free(*held: object) -> None:
        lib.qs_stream_free(address)
        running.release()

    try:
        _thread.start_new_thread(free, borrowed)  # threading's own locks are not safe in a finalizer
    except RuntimeError:  # the system has no thread to give, but the search must end before what it borrows
        free()
    running.acquire(timeout=GRACE_SECONDS)


class Search(Iterator[Item]):
    """Closing or dropping it stops the search. Only one that has given every item raises StopIteration.

    `result` is None until the search has ended by itself, with its last item or with a failure.
    """

    def __init__(self, start: Any, subject: object, job: Job, make: Callable[[list[int]], Item]) -> None:
        self.result: Optional[Result] = None
        self._make = make
        self._stream = c_void_p()
        self._values = POINTER(c_int32)()
        self._count = c_size_t()
        self._process = os.getpid()
        self._lock = threading.RLock()
        self._busy = self._closed = self._exhausted = False
        # Unlike __del__, this keeps what the stream borrows out of any garbage cycle, so the stream goes first.
        self._free = weakref.finalize(self, _free, self._stream, self._process, subject, job)
        self._free.atexit = False
        call(start, subject, job.options, byref(self._stream))

    def __next__(self) -> Item:
        if os.getpid() != self._process:
            raise RuntimeError("a search cannot go on in a forked process")
        with self._lock:
            if self._busy:  # as from a signal handler
                raise ValueError("the search is already being read")
            try:
                self._busy = True
                item = None if self._exhausted else self._take()
            except BaseException:  # an item may be lost, so the rest must not pass for all
                self._closed = True
                raise
            finally:
                self._busy = False
                if self._closed or self._exhausted:
                    self._free()
        if item is None:
            raise StopIteration
        return item

    def _take(self) -> Optional[Item]:
        while self._stream and not self._closed:
            if lib.qs_stream_wait(self._stream, _POLL_MILLISECONDS):
                try:
                    call(lib.qs_stream_next, self._stream, byref(self._values), byref(self._count))
                finally:
                    if not self._values:
                        self.result = _result_of(self._stream)
                self._exhausted = not self._values
                return None if self._exhausted else self._make(self._values[: self._count.value])
        raise ValueError("the search was stopped before its end")

    def close(self) -> None:
        """Stops the search and frees it. Any thread may call this."""
        self._closed = True
        with self._lock:
            if not self._busy:
                self._free()

    def __enter__(self) -> "Search[Item]":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> Any:
        raise TypeError("a search cannot be copied or pickled")
