#!/usr/bin/env bash
# Runs tests/python on the package, with this build's library in it. Arguments go to pytest.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"

cp -r "$root/python/queensat" .
cp "$BUILD/libqueensat.so" queensat

# Python is built with no sanitizer, so the library's must be loaded ahead of it, and with it the
# C++ runtime, whose exceptions it watches. Python does not free all that it holds when it exits.
sanitizer=$(ldd "$BUILD/libqueensat.so" | awk '/lib[at]san/ { print $3, "libstdc++.so.6" }')
# A sanitizer is an allocator too, and a process can have only one.
[[ -z $sanitizer ]] || set -- -k 'not test_a_preloaded_allocator' "$@"
LD_PRELOAD=$sanitizer ASAN_OPTIONS=detect_leaks=0 \
    PATH=$BUILD/tests:$PATH PYTHONPATH=$PWD:$root/tests/support PYTHONDONTWRITEBYTECODE=1 \
    "$root/build/venv/bin/python" -m pytest -q "$root/tests/python" "$@"
