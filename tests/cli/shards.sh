#!/usr/bin/env bash
# Journals, shards and merge.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
RANDOM=1

# timeout can return before its victim has let go of the journal, which must do no harm.
# survives_kills TOTAL ARGUMENT...: each run lives a little longer, until one finishes.
survives_kills() {
    local total=$1 kills=0 step=$((${SANITIZED:-0} ? 300 : 15)) # milliseconds
    shift
    rm -f journal
    until timeout -s KILL "$((kills * step + 5 + RANDOM % 20))e-3" \
        queensat count "$@" --journal journal -j $((1 + RANDOM % 3)) >"$out" 2>"$err"; do
        (($? == 137 && ++kills < 100)) || fail "count $* failed after $kills kills"
    done
    prints "$total"
    expect 0 queensat merge journal
    prints "$total"
}
survives_kills 2279184 15 --cut 1
survives_kills 2279184 15 --cut 2
survives_kills 14200 12 --engine sat
says 'the backtracker agrees'

rm journal
expect 2 capped -f 2 queensat count 13 --journal journal
says 'cannot write the journal'
prints ''
expect 0 queensat count 13 --journal journal
prints 73712
says resumed
cp journal copy
refuses 'another count' count 12 --journal journal
refuses 'overwrite' count 13 --journal journal -o journal
cmp journal copy
sed 's/$/\r/' journal | gzip | expect 0 queensat merge -
prints 73712

queensat count 22 --journal busy -q &
until [[ -s busy ]]; do sleep 0.05; done
refuses 'in use' count 22 --journal busy
kill $!

for shard in 4 1 5 3; do queensat count 11 --shard "$shard/5" --journal "$shard.journal" -q >/dev/null; done
expect 3 queensat merge ./*.journal
says 'shard 2/5'
prints ''
queensat count 11 --shard 2/5 --journal 2.journal -q >/dev/null
expect 0 queensat merge {3,5,1,1,2,4,3}.journal
prints 2680
sed -i '$d' 4.journal
expect 3 queensat merge ./*.journal
says 'shard 4/5'
refuses 'another count' merge 1.journal journal
queensat count 11 --shard 1/2 --journal other -q >/dev/null
refuses 'one of 2 shards' merge 1.journal other

for unique in --unique --; do
    for shard in 3 1 2; do
        expect 0 queensat solve --format line --shard "$shard/3" --block r1c1,r9c9 "$unique" 9
        says 'the backtracker agrees'
        sort -c "$out"
        cat "$out"
    done | sort | cmp - <(queensat solve --format line -q --block r1c1,r9c9 "$unique" 9)
done

# The job-array script, with the variables that Slurm would set.
for task in 2 1; do SLURM_ARRAY_TASK_ID=$task expect 0 "$root/scripts/cluster/count.slurm" 2 10; done
expect 0 queensat merge shard-{1,2}.journal
prints 724

refuses 'drop the limit' count 8 --shard 1/3 --limit 1000
refuses overwrite count 8 --journal new -o ./new
expect 0 queensat count 8 --engine sat --check none --journal unchecked
expect 0 queensat count 8 --engine sat --check full --journal unchecked
says 'the backtracker agrees'
expect 0 queensat merge unchecked
says 'the backtracker agrees'

# A check says just what it covered.
covers() {
    expect 0 queensat "${@:3}" --report report.json
    holds "[.check, .checked] == [$1]" report.json
    says "$2"
}
covers '"agrees", "total"' 'the backtracker agrees' count 9 --engine sat --shard 1/1
covers '"agrees", "work items"' 'items was not checked' count 9 --engine sat --shard 1/2
covers '"agrees", "work items"' 'items was not checked' count 9 --check full --unique --shard 1/2
covers '"agrees", "work items"' 'items was not checked' solve 9 --shard 1/2
covers '"agrees", "boards"' 'agrees on those' solve 9 --limit 3
covers '"agrees", "total"' 'a second count' count 11 --check full --block a1
covers '"agrees", "total"' 'the SAT engine agrees' solve 8 --engine backtrack --check full
covers '"agrees", "total"' 'the backtracker agrees' merge unchecked
covers '"skipped", "nothing"' solutions count 9
expect 3 queensat count 19 --check full --time-limit 0.3
prints ''

# Only the work items resume, and the message must not promise more.
queensat count 17 --journal 17.journal -q >/dev/null
for words in 'count 17 --journal' merge; do
    # shellcheck disable=SC2086
    expect 3 queensat $words 17.journal -j1 --check full --time-limit 0.25
    says 'starts afresh'
    prints ''
done
expect 3 queensat count 22 --journal 22.journal --check full --time-limit 0.2
says 'the same command resumes it'

queensat count 9 --unique --journal classes -q >/dev/null
covers '"skipped", "nothing"' '46 solutions up to symmetry' merge classes
covers '"agrees", "total"' 'a second count' merge classes --check full
covers '"agrees", "work items"' 'items was not checked' merge unchecked --check none
