#!/usr/bin/env bash
# Runs tests/python on the package, with this build's library in it. Arguments go to pytest.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"

cp -r "$root/python/queensat" .
cp "$BUILD/libqueensat.so" queensat
PATH=$BUILD/tests:$PATH PYTHONPATH=$PWD:$root/tests/support PYTHONDONTWRITEBYTECODE=1 \
    "$root/build/venv/bin/python" -m pytest -q "$root/tests/python" "$@"
