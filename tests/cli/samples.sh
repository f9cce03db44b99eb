#!/usr/bin/env bash
# cnf-samples is what the program makes today, and its table is true.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

QUEENSAT=queensat "$root/scripts/make-samples" .
expect 0 diff -r --exclude README.md . "$root/cnf-samples"

for file in *.cnf; do
    IFS='|' read -r _ _ _ models verdict _ < <(grep -F "| \`$file\` |" "$root/cnf-samples/README.md") ||
        fail "$file is not in the table"
    { queensat validate "$file" --format json || true; } >../verdict.json
    holds ".verdict == \"${verdict// /}\"" ../verdict.json
    expect 0 queensat models "$file" --count --project "1-$(jq '.n * .n' ../verdict.json)"
    prints "${models// /}"
done

for file in counts/*.cnf; do
    IFS='|' read -r _ _ _ answers < <(grep -F "| \`$file\` |" "$root/cnf-samples/README.md") ||
        fail "$file is not in the table"
    { queensat validate "$file" --at-most 3 --strength --format json -q || true; } >../verdict.json
    expect 0 jq -j '.sound, .complete, .one_to_one, .propagates | if . then "yes|" else "no|" end' ../verdict.json
    prints "${answers// /}"
done
