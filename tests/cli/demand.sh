#!/usr/bin/env bash
# --demand reaches the formulas of solve and compare.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

for amo in pairwise sequential ladder binary commander product bimander; do
    expect 0 queensat solve 8 --queen b4 --amo "$amo" --demand rows
    prints "$(queensat solve 8 --queen b4 --engine backtrack -q)"
done
expect 0 queensat solve 8 --demand rows --certificate proof
expect 0 grep -F 'The first 736 clauses' proof/blocked.cnf
expect 0 queensat compare 8 --demand rows --format json
holds '.[0].clauses == 736 and all(.verdict == "exact" and .solutions == 92)'
