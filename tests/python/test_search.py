"""Laziness, threads, signals and the end of the interpreter."""

import copy
import json
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import queensat

# Pigeons in too few holes: no model, and no proof of that in any time that a test has.
HARD = """
hard = [[p * 20 + h for h in range(1, 21)] for p in range(21)]
hard += [[-p * 20 - h, -q * 20 - h] for h in range(1, 21) for p in range(21) for q in range(p)]
"""


@pytest.fixture
def hard_script(script):
    return lambda *lines: script("\n".join(["import gc, os, signal, threading, time", HARD, *lines]))


def threads():
    return set(os.listdir("/proc/self/task"))


@pytest.mark.parametrize("n, closes", [(20, False), (20, True), (40, False)])
def test_an_endless_search_is_lazy_and_ends_with_its_iterator(n, closes):
    before = threads()
    search = queensat.solutions(n, threads=2)
    first = {next(search) for _ in range(100)}
    assert len(first) == 100
    for columns in first:
        assert all(len({column + slope * row for row, column in enumerate(columns)}) == n for slope in (-1, 0, 1))
    assert threads() - before
    if closes:
        search.close()
        with pytest.raises(ValueError, match="stopped before its end"):
            next(search)
    else:
        del search
    for _ in range(100):  # the system lists a thread for a moment after it is joined
        time.sleep(0.05 if threads() - before else 0)
    assert not threads() - before


def test_only_a_whole_listing_just_ends():
    with queensat.solutions(6) as search:
        assert len(list(search)) == 4
    assert list(search) == []
    search = queensat.solutions(20, time_limit=0.05)
    with pytest.raises(queensat.OutOfTime):
        list(search)
    with pytest.raises(ValueError, match="stopped before its end"):
        list(search)
    with pytest.raises(TypeError):
        copy.copy(search)


@pytest.mark.parametrize(
    "keywords, check",
    [
        ({}, "agrees"),
        ({"limit": 3}, "agrees"),
        ({"shard": "1/2"}, "agrees"),
        ({"check": "none"}, "skipped"),
        ({"engine": "backtrack"}, "skipped"),
    ],
)
def test_a_search_ends_with_the_commands_report(tmp_path, keywords, check):
    flags = [f"--{name}={value}" for name, value in {"threads": 1, **keywords}.items()]
    subprocess.run(["queensat", "solve", "8", "--report", tmp_path / "report", *flags], capture_output=True)
    expected = json.loads((tmp_path / "report").read_text())
    search = queensat.solutions(8, threads=1, **keywords)
    next(search)
    assert search.result is None
    assert 1 + len(list(search)) == search.result.solutions
    assert search.result == queensat.Result(**expected)._replace(seconds=search.result.seconds)
    assert search.result.check == check


def test_a_result_tells_that_the_cross_check_gave_up():
    """The last two rows can only clash, which SAT sees at once and a search from the top never does."""
    search = queensat.solutions(31, blocked=[(row, column) for row in (29, 30) for column in range(2, 31)], limit=1)
    assert list(search) == []
    assert (search.result.complete, search.result.check, search.result.checked) == (True, "unfinished", "nothing")


def test_a_result_tells_a_search_that_fell_short():
    search = queensat.solutions(20, time_limit=0.05)
    with pytest.raises(queensat.OutOfTime):
        list(search)
    assert not search.result.complete
    with queensat.solutions(6) as search:
        next(search)
    assert search.result is None
    search = queensat.models([[1, 2]], limit=2)
    assert len(list(search)) == search.result.solutions == 2 and not search.result.complete


def test_threads_share_an_iterator():
    search = queensat.solutions(11)
    with ThreadPoolExecutor(4) as pool:
        parts = list(pool.map(list, [search] * 4))
    assert sorted(sum(parts, [])) == list(queensat.solutions(11, engine="backtrack"))


@pytest.mark.parametrize(
    "call",
    [
        "queensat.count(26)",
        "next(queensat.models(hard))",
        "queensat.validate(hard, 4, first_var=500, row_stride=4)",
        "queensat.validate(f'/dev/fd/{os.pipe()[0]}')",
    ],
)
def test_another_thread_runs_and_interrupts(hard_script, call):
    assert "interrupted" == hard_script(
        "signal.signal(signal.SIGINT, signal.default_int_handler)",
        "threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()",
        f"try: {call}",
        "except KeyboardInterrupt: print('interrupted')",
        "lasting = 1 + ('libtsan' in os.getenv('LD_PRELOAD', ''))  # the sanitizer has a thread of its own",
        "while len(os.listdir('/proc/self/task')) > lasting: time.sleep(0.01)",
    )


@pytest.mark.parametrize(
    "meddle, message",
    [
        ("threading.Timer(0.2, search.close).start()", "stopped before its end"),
        ("signal.signal(signal.SIGALRM, lambda *_: search.close())", "stopped before its end"),
        ("signal.signal(signal.SIGALRM, lambda *_: next(search))", "already being read"),
    ],
)
def test_meddling_with_a_waiting_iterator(hard_script, meddle, message):
    assert message in hard_script(
        "search = queensat.models(hard)",
        "signal.signal(signal.SIGALRM, signal.SIG_IGN)",
        meddle,
        "signal.setitimer(signal.ITIMER_REAL, 0.3)",
        "try: next(search)",
        "except ValueError as error: print(error)",
    )


def test_the_interpreter_exits_during_searches(hard_script):
    hard_script(
        "cycle = [queensat.solutions(14), queensat.models(hard)]",
        "cycle.append(cycle)",
        "threading.Thread(target=queensat.count, args=[26], daemon=True).start()",
        "threading.Thread(target=next, args=[queensat.models(hard)], daemon=True).start()",
        "next(cycle[0])",
    )


def test_a_finalizer_cannot_reach_freed_memory(hard_script):
    assert ["freed", "freed", "end"] == hard_script(
        "class Keeper:",
        "    def __del__(self): global kept; kept = self",
        "keeper = Keeper()",
        "keeper.me, keeper.search = keeper, queensat.models(hard)",
        "keeper.report = queensat.validate(queensat.encode(4))",
        "del keeper",
        "gc.collect()",
        "for use in (kept.report.__str__, kept.report.problem.__str__, kept.search.__next__):",
        "    try: use()",
        "    except ValueError as error: print(str(error).split()[-1])",
    ).split()


def test_a_fork_leaves_the_search_to_its_parent(hard_script):
    assert ["refused", "0", "2680"] == hard_script(
        "import warnings; warnings.simplefilter('ignore')",
        "search = queensat.solutions(11)",
        "if os.fork() == 0:",
        "    try: next(search)",
        "    except RuntimeError: print('refused', flush=True)",
        "    del search",
        "    os._exit(0)",
        "print(os.wait()[1], len(list(search)))",
    ).split()
