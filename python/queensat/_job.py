"""The options of one job, and running its long calls so that Ctrl-C ends them."""

import threading
from numbers import Integral, Real
from typing import Any, Callable, Mapping, TypeVar, Union

from ._errors import InputError, OutOfMemory
from ._native import call, lib
from ._values import PATH_TYPES, Path, c_string, described, is_truth_value

Option = Union[bool, int, float, Path, None]
Value = TypeVar("Value")

# Python handles a signal only between calls, so no wait is longer than this.
POLL_SECONDS = 0.05
# For a cancelled search to end, and remove its unfinished files.
GRACE_SECONDS = 0.5
# These name what is written, so no other value may pass for a name.
_PATH_KEYWORDS = ("journal", "certificate")


def _text_of(value: Option, name: str) -> bytes:
    if name in _PATH_KEYWORDS or isinstance(value, PATH_TYPES):
        return c_string(value, name)
    if is_truth_value(value):
        return b"yes" if value else b"no"
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a bool, a number or a string, not {described(value)}")
    return str(int(value) if isinstance(value, Integral) else float(value)).encode()


class Job:
    def __init__(self, name: str, keywords: Mapping[str, Option]) -> None:
        self.options = lib.qs_options_new()
        self._monitor = lib.qs_monitor_new()
        self._texts: list[bytes] = []  # which the options borrow
        if not self.options or not self._monitor:
            raise OutOfMemory("out of memory")
        lib.qs_options_set_monitor(self.options, self._monitor)
        for keyword, value in keywords.items():
            flag = keyword.replace("_", "-")
            option = (self.options, name.encode(), c_string(flag, "a keyword"))
            try:
                call(lib.qs_options_set, *option, None)
            except InputError as error:
                raise TypeError(str(error).replace("-", "_")) from None
            if value is not None:
                self._texts.append(_text_of(value, keyword))
                try:
                    call(lib.qs_options_set, *option, self._texts[-1])
                except InputError as error:
                    raise InputError(str(error).replace(flag, keyword, 1)) from None

    def run(self, function: Any, *arguments: Any) -> None:
        """As `call`, but Ctrl-C ends it."""
        self.wait_for(lambda: call(function, *arguments))

    def wait_for(self, task: Callable[[], Value]) -> Value:
        """Does the task on another thread. That holds the job and the task, so it may be left behind."""
        done = threading.Event()
        values: list[Value] = []
        failures: list[BaseException] = []
        try:
            threading.Thread(target=self._work, args=(task, done, values, failures), daemon=True).start()
            while not done.wait(POLL_SECONDS):
                pass
        except BaseException:
            lib.qs_monitor_cancel(self._monitor)
            done.wait(GRACE_SECONDS)
            raise
        if failures:
            raise failures.pop()
        return values.pop()

    def _work(self, task: Any, done: threading.Event, values: list[Any], failures: list[BaseException]) -> None:
        try:
            values.append(task())
        except BaseException as failure:
            failures.append(failure.with_traceback(None))
        finally:
            done.set()
