#!/usr/bin/env bash
# What Yosys, ABC and z3 write for N-Queens is exact at size 8, with no names and no flags, and never wrong.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
"$root/tests/tools/make.sh" 5 6 8

failed=0
for file in *.cnf; do
    n=${file##*-}
    queensat validate "$file" --format json >"$out" 2>"$err" || true
    jq -es ".[0] | .verdict == \"exact\" and .n == ${n%.cnf}" "$out" >/dev/null && continue
    # The 4 solutions of size 6, or a few of size 5, would fit the gates of any circuit by chance.
    [[ $n != 8.cnf ]] && jq -es '.[0].verdict == "unreadable"' "$out" >/dev/null && continue
    echo "$file: $(jq -r '"\(.verdict): \(.numbering // .error)"' "$out" | cut -c 1-200)" >&2
    failed=$((failed + 1))
done
((failed == 0)) || { echo "$failed files are not exact" >&2 && exit 1; }
