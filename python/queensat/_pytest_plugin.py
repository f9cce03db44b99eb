"""Adds the whole diagnosis to a failed assertion on a report, whose repr pytest would cut short."""

from typing import Any, Generator

import pytest

from ._report import Report


def _failed_reports(entry: Any, message: str) -> list[Report]:
    """Those that the message shows. A report that has no name is in one of pytest's own locals."""
    values = [*entry.locals.values(), *entry.frame.f_globals.values()]
    reports = dict.fromkeys(value for value in values if type(value) is Report and not value)
    return [report for report in reports if repr(report) in message]


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(call: Any) -> Generator[None, Any, None]:
    outcome = yield
    failure = outcome.get_result().longrepr
    if call.excinfo and call.excinfo.errisinstance(AssertionError) and hasattr(failure, "addsection"):
        for report in _failed_reports(call.excinfo.traceback[-1], call.excinfo.exconly()):
            failure.addsection("queensat", str(report))
