#!/usr/bin/env bash
# The two counters: which one runs, and what journals, shards and limits make of each.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# takes_cut CUT ARGUMENT...: the journal's header tells, so the count need not finish.
takes_cut() {
    rm -f journal
    queensat count "${@:2}" --journal journal --time-limit 0.05 >"$out" 2>"$err" || (($? == 3))
    [[ -s journal ]] || queensat count "${@:2}" --journal journal --time-limit 2 >"$out" 2>"$err" || (($? == 3))
    grep -q "^cut $1 " journal || fail "expected cut $1 for: ${*:2}"
}
takes_cut 1 8
takes_cut 2 18
takes_cut 2 20 --queen r1c2 --block r5c5 --unique
takes_cut 1 18 --queen r1c2,r2c4,r3c6,r4c8,r5c10
takes_cut 2 18 --shard 1/2
takes_cut 2 18 --shard 1/2 --memory-limit 1 -j1
takes_cut 1 18 --shard 1/2 --cut 1
takes_cut 1 18 --shard 1/2 --engine sat
takes_cut 1 12 --shard 1/2
takes_cut 2 8 --shard 1/2 --cut 2
takes_cut 1 18 --cut 1
takes_cut 1 16 --engine sat
takes_cut 1 16 --memory-limit 1 -j1
takes_cut 2 21 --memory-limit 4
takes_cut 1 27 --queen r1c2,r2c4,r3c6

refuses 'use cut 1' count 27 --cut 2 --time-limit 1
refuses 'use cut 1' count 8 --cut 2 --engine sat
refuses 'cannot be' count 8 --cut 3
expect 0 queensat count 15 --cut 2 --limit 7
prints 7

# Threads that would not fit are not started.
for cut in 1 2; do
    expect 0 queensat count 14 --cut "$cut" -j 64 --memory-limit 4
    prints 365596
done
expect 3 queensat count 22 --cut 2 --memory-limit 1
says memory
prints ''
expect 3 queensat count 26 --cut 2 -j1 --time-limit 0.1 --report report.json
holds '.complete == false' report.json

# An existing journal keeps its cut.
for cut in 1 2; do
    expect 0 queensat count 11 --cut "$cut" --journal "$cut.whole"
    sed -i '$d' "$cut.whole"
    expect 0 queensat count 11 --cut $((3 - cut)) --journal "$cut.whole"
    prints 2680
    says "keeps its own cut, $cut"
    says resumed
done
refuses 'has cut 2, but 1.whole has cut 1' merge 1.whole 2.whole
refuses 'engine backtrack' count 11 --engine sat --journal 2.whole

# shards_add_up TOTAL ARGUMENT...: and the plain lister finds in each item what its definition says.
shards_add_up() {
    rm -f ./*.journal
    for shard in 3 1 2; do
        expect 0 queensat count "${@:2}" --cut 2 --check full --shard "$shard/3" --journal "$shard.journal"
        says 'agrees on each work item'
    done
    expect 0 queensat merge ./*.journal --report report.json
    prints "$1"
    holds '[.check, .checked] == ["agrees", "total"]' report.json
}
shards_add_up 724 10
shards_add_up 341 11 --unique
shards_add_up 92 10 --unique
for marks in --block={r1c2,r2c3+r9c8,r2c3+r3c2,r4c1+r4c10} --queen=r2c1; do
    shards_add_up "$(queensat count 10 --cut 1 -q "${marks/+/,}")" 10 "${marks/+/,}"
done
expect 3 queensat merge {1,3}.journal
says 'run again with cut 2 and shard 2/3'

# A full check runs the other counter.
for cut in 1 2; do
    for words in "count 11 --cut $cut" "count 12 --cut $cut --unique --block a1" "merge $cut.whole"; do
        # shellcheck disable=SC2086
        expect 0 queensat $words --check full --report report.json
        says "a second count, with cut $((3 - cut)), agrees"
        holds '[.check, .checked] == ["agrees", "total"]' report.json
    done
done
expect 0 queensat count 27 --check full --queen "$(for row in {1..20}; do echo "r${row}c$((2 * row % 29))"; done | grep -v c28 | paste -sd,)"
says 'by another search'

# A symmetric sparse board is counted undivided, and agrees with its work items and its recount.
awk 'BEGIN { for (r = 0; r < 18; r++) { left = right = ""
    for (c = 0; c < 9; c++) { x = (x * 75 + 74) % 65537; s = x % 100 < 44 ? "." : "x"; left = left s; right = s right }
    print left right } }' >mirrored
for flag in --check=full --unique; do
    expect 0 queensat count --board mirrored --cut 1 "$flag"
    by_items=$(<"$out")
    ((by_items > 0)) || fail "the board has no solution"
    expect 0 queensat count --board mirrored --check full "$flag"
    prints "$by_items"
    says agrees
done
queensat generate 36 --seed 1 -o hard
expect 0 queensat count --board hard --check full
says 'the SAT engine agrees'
