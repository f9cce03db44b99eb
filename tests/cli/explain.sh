#!/usr/bin/env bash
# Why a board has no solution.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 0 queensat explain 8 --queen b4 --format json
holds '.solvable and (.solution | length == 8 and index("r5c2")) and .queens + .blocked + .lines == []'
expect 0 queensat explain 5
shows 'here is a solution'

expect 0 queensat explain 3 --queen a1 --format json
holds '.solvable == false and .queens == [] and (.lines | length == 3) and .minimal and .rechecked'
expect 0 queensat explain 8 --queen a1,b3 --block h8,c5 --format json
holds '.queens == ["r6c2", "r8c1"] and .blocked == [] and .steps == []'

expect 0 queensat explain 8 --queen a1,b2,h5
shows 'b2 and a1 share a diagonal'
shows '!Q at fault'
shows 'It uses 2 of the board'

expect 0 queensat explain 5 --queen a1 --block c2,d2 --format json
holds '(.steps | length > 1) and .steps[0].queen != null and .steps[-1].queen == null'
expect 0 queensat explain 5 --queen a1 --block c2,d2 --format svg -o picture
says_nothing
xmllint --noout picture
grep -q 'needs its queen on' picture
expect 0 queensat explain 8 --queen a1,c2,e3,g4,b5
shows 'does not refute this reason, but it does refute the board'
shows 'Column h has no square left'

# A local reason comes quickly on a large board, whether or not propagation finds it.
expect 0 queensat explain 300 --queen r1c1,r300c300,r2c7 --format json
holds '.queens == ["r1c1", "r300c300"] and .lines == [] and .minimal'
expect 0 queensat explain 120 --block "r9c9,$(seq -s , -f r1c%g 3 120),$(seq -s , -f r2c%g 3 120)" --format json
holds '(.blocked | length == 236) and .lines == ["r1", "r2"] and .minimal and .rechecked'
expect 0 queensat explain 120 --queen r1c1,r2c2
shows 'too large to draw'

# pigeons SIZE ROWS COLUMNS: the first rows are confined to the first columns.
pigeons() {
    for ((row = 1; row <= $1; row++)); do
        printf "%0$1d\n" 0 | tr 0 . | if ((row <= $2)); then sed "s/./x/$(($3 + 1))g"; else cat; fi
    done >pigeons
}
pigeons 30 14 13
expect 3 queensat explain --board pigeons --block r30c1,r1c1 --format json --time-limit 2
holds '.lines == [range(1; 15) | "r\(.)"] and (.blocked | length == 14 * 17) and .minimal == false and .rechecked'
pigeons 20 5 4
expect 0 queensat explain --board pigeons
shows 'these 5 rows have open squares in only 4'
pigeons 30 21 20
expect 3 queensat explain --board pigeons --time-limit 2
shows 'These 10 columns have open squares in only 9 rows'
shows 'not minimal, or not known to be'

# There are columns enough here but too few diagonals, which no search finds out in time.
pigeons 60 30 30
expect 3 queensat explain --board pigeons --time-limit 0.1 -o unborn
says 'before it was known'
[[ ! -e unborn ]]

# Five squares in six are blocked. The verdict takes a moment, and a minimal reason very long.
random=1
for square in {1..1296}; do
    random=$(((random * 1103515245 + 12345) % 2 ** 31))
    if ((random / 2 ** 16 % 100 < 84)); then printf x; else printf .; fi
    ((square % 36)) || echo
done >dense
expect 3 queensat explain --board dense --time-limit 0.7 --format json
says 'the reason is not minimal'
holds '.solvable == false and .minimal == false and .blocked != []'

expect 3 queensat explain 2000 --memory-limit 1
says memory
refuses 'needs a size' explain

# The command that a search points to can be pasted, whatever the file is called.
pasted() { bash -c "$(sed -n 's/^to see why: //p' "$err") --format json" >"$out"; }
expect 0 queensat count 8 --queen 'a1, b3' --block h8
prints 0
pasted
holds '.queens == ["r6c2", "r8c1"]'
name=$'it\'s $(touch planted) \\x41\n\e[31m\xff é'
printf 'Q...\n....\n....\n....\n' >"$name"
expect 0 queensat solve --board "$name"
prints ''
[[ $(<"$err") != *$'\e'* ]]
pasted
holds '.queens == ["r1c1"]'
[[ ! -e planted ]]
expect 0 queensat solve --board - <"$name"
says 'give the same board to queensat explain'
for flags in 'solve 4' 'solve 3 -q' 'count 3 --shard 1/2'; do
    # shellcheck disable=SC2086
    expect 0 queensat $flags
    [[ $(<"$err") != *explain* ]]
done
