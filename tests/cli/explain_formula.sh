#!/usr/bin/env bash
# A formula's variables and clauses in words.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
readings=$root/tests/readings

# tells WORDS FILE FLAG...: the words are among those of the answer.
tells() {
    expect 0 queensat explain --format json --formula "${@:2}"
    shows "$1"
}

printf '%s\r\n' 'c a small file' 'p cnf 20 12' '' '1 2 3 4 0 -1 -6 0 -1' 'c within' '-7 0' '1 5' '9 13' 0 \
    '1 2 0' '-1 17 0' '-17 -3 0' '5 -5 0' '-2 -5 -16 0' '-8 0' '1 6 11 0' % 0 >small
small=(small --size 4 --first-var 1 --row-stride 4)
tells 'Line 1 is a comment' "${small[@]}" --line 1
holds '.clauses == [] and .doubt == null and .grid[1] == ["5", "6", "7", "8"]'
tells 'is the header' "${small[@]}" --line 2
tells 'is blank' "${small[@]}" --line 3
tells 'holds 3 clauses. No 0 ends the line' "${small[@]}" --line 4
holds '[.clauses[].words] == ["Row 4 has a queen.", "At most one of a4 and b3 has a queen: they share a diagonal.",
    "At most one of a4 and c3 has a queen, though they do not attack each other."]'
tells 'is a comment' "${small[@]}" --line 5
tells 'holds part of a clause. That begins on line 4.' "${small[@]}" --line 6
holds '.squares == ["r1c1", "r2c3"] and .clauses[0].clause == "-1 -7 0"'
for line in 7 8 9; do tells 'Column a has a queen' "${small[@]}" --line $line; done
tells 'only part of row 4' "${small[@]}" --line 10
tells 'If a4 has a queen, then aux 17 is true' "${small[@]}" --line 11
tells 'If aux 17 is true, then c4 stays empty' "${small[@]}" --line 12
tells 'always true' "${small[@]}" --line 13
tells 'If b4 has a queen and a3 has a queen, then d1 stays empty' "${small[@]}" --line 14
tells 'd3 stays empty' "${small[@]}" --line 15
tells 'holds no clause' "${small[@]}" --line 18
refuses 'small has no line 19; its last is 18' explain --formula "${small[@]}" --line 19
gzip <small | tells 'That begins on line 7' - "${small[@]:1}" --line 8

tells 'Variable 6 is true just when b3 has a queen. It is in 2 clauses' "${small[@]}" --variable 6
tells 'a queen on a4 makes it true, and a queen on c4 makes it false' "${small[@]}" --variable 17
tells 'No clause has it' "${small[@]}" --variable 20
refuses 'no variable 21; its highest is 20' explain --formula "${small[@]}" --variable 21

queensat encode 6 --amo pairwise -o own
tells 'from the file' own
holds '.doubt == null and [.clauses[].alike] == [6, 6, 90, 90, 110]'
expect 0 queensat explain --formula own --variable 8
shows '[8]'
shows 'line '

tells 'is false just when' "$readings/queen-is-false.cnf" --variable 1
holds '.doubt | contains("is a guess")'
tells 'stands for k10 and a9 at once' "$readings/stride-of-ten.cnf" --variable 21
tells 'spell no column' "$readings/columns-in-binary.cnf" --columns binary
holds '.grid[0][1] == "1 -2 -3" and [.clauses[].alike] == [147, 182, 7]'
tells 'true just when that is on a6, b6 or c6' "$readings/columns-in-order.cnf" --variable 9
holds '.grid[0][:2] == ["1 .. 6", "-1 2"] and .reading.kind == "order"'
printf 'p cnf 15 3\n1 0\n3 0\n15 0\n' >bits
expect 0 queensat explain --formula bits --columns binary --size 5 --format json --line 2
meanings=$(jq -r '.clauses[].meaning' "$out")
expect 0 queensat explain --formula bits --columns binary --size 5 --format json --line 3
meanings+=/$(jq -r '.clauses[].meaning' "$out")
[[ $meanings == 'none of a5, c5 and e5/none of 4 squares from a5 to d5' ]] || fail "$meanings"
printf '%s\n' '16 15 14 13' '12 11 10 9' '8 7 6 5' '4 3 2 1' >map
tells 'Row 1 has a queen' small --map map --line 4

name=$'<b>&\e[31m.cnf'
cp small "$name"
expect 0 queensat explain --formula "$name" --map map --line 4 --format svg
xmllint --noout "$out"
expect 0 queensat explain --formula "$name" --map map
[[ $(<"$out") != *$'\e'* ]]

queensat encode 4 --amo pairwise -q | grep -v '^c' >sixteen
expect 0 queensat explain --formula sixteen --size 9
says 'too few variables'
expect 0 queensat explain --formula sixteen --size 4
says_nothing

refuses 'need --formula' explain 8 --line 3
refuses '--size N' explain 8 --formula own
refuses overwrite explain --formula own -o own
refuses 'cannot open' explain --formula absent --line 1
refuses 'explain --board own, or --formula' explain own
