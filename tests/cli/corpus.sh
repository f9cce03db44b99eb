#!/usr/bin/env bash
# On generated files with a known truth, validate says nothing false, and nearly always gives a verdict.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

corpus() { "$root/build/venv/bin/python" -B "$root/tests/corpus/corpus.py" "$@" --jobs 2; }
corpus generate cases --count $((1500 * ${QUEENSAT_TEST_SCALE:-1}))
corpus judge cases
