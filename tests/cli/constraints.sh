#!/usr/bin/env bash
# validate and grade against counts and other formulas, and --strength.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cardinality() { "$root/build/venv/bin/python" -B "$root/tests/support/cardinality.py" "$@"; }
write_amo() { "$BUILD/tests/write_amo" "$@"; }

cardinality adder at-most 3 8 >adder.cnf
expect 0 queensat validate adder.cnf --at-most 3 --strength --format json
holds '.verdict == "exact" and .n == 8 and .one_to_one and .propagates == false'
holds '.weak == {assume: [1, 2, 3], missed: -4}'
expect 0 queensat validate adder.cnf --at-most 3 --format json
holds 'has("weak") | not'
expect 1 queensat validate adder.cnf --exactly 3 --format json
holds '.sound == false and .complete and .lost == null and (.spurious.inputs | length < 3)'
holds '.cause == "It is an exact encoding of \"at most 3\" instead."'
expect 1 queensat validate adder.cnf --at-most 4
shows "Is a bound off by one?"
expect 1 queensat validate adder.cnf --at-least 5
shows "Are the inputs negated?"
expect 1 queensat validate adder.cnf --at-most 2 --format svg
shows "It wrongly admits these true inputs: 1 2 3"

# The empty witness is a witness, and the guilty lines are the file's.
printf 'p cnf 4 4\n-1 -2 0\nc\n1 2 4 0\n-4 1 0\n-1 -2 0\n' >forced.cnf
expect 1 queensat validate forced.cnf --at-most 1 --inputs 1-2 --format json
holds '.lost.inputs == [] and .lost.lines == [4, 5] and .lost.minimal'
expect 1 queensat validate forced.cnf adder.cnf --at-most 1 --inputs 1,2
shows "forced.cnf: wrong (at most 1 of inputs 1-2). It is an exact encoding of"
shows "admits values where 2 inputs are true, which is too many"

# Sizes at which no method that lists the solutions would end.
for name in seqcounter totalizer kmtotalizer sortnetwrk cardnetwrk adder; do
    cardinality "$name" exactly 9 20 >"$name-20.cnf"
done
expect 0 queensat validate ./*-20.cnf --exactly 9
expect 0 queensat validate ./*-20.cnf --against totalizer-20.cnf
cardinality totalizer exactly 12 40 >forty.cnf
expect 0 queensat validate forty.cnf --exactly 12 --strength
shows "Propagates:"
cardinality adder at-most 60 120 >huge.cnf
awk '/^[cp]/ { print; next } { clauses[n++] = $0 } END { while (n--) print clauses[n] }' huge.cnf >reversed.cnf
expect 0 queensat validate reversed.cnf --against huge.cnf
expect 3 queensat validate huge.cnf --at-most 60 --time-limit 0.2
shows "inconclusive"

# A chain whose lowest input is in the middle.
cardinality sequential at-most 8 60 |
    awk '/^[cp]/ { print; next } { for (i = 1; i < NF; i++) if ($i < 0 && $i >= -60) $i = -((-$i * 7 + 30) % 60 + 1); print }' >turned.cnf
expect 0 queensat validate turned.cnf --at-most 8

# Counters whose auxiliary variables are negated: all of them, or about half.
for name in seqcounter totalizer cardnetwrk; do
    for share in 101 50; do
        cardinality "$name" at-most 20 50 | awk -v share="$share" '/^[cp]/ { print; next }
            { for (i = 1; i < NF; i++) if ($i * $i > 2500 && $i * $i * 37 % 101 < share) $i = -$i; print }' >negated.cnf
        expect 0 queensat validate negated.cnf --at-most 20
    done
done

# Two counters amid other clauses, which would keep their branches apart.
for name in seqcounter totalizer; do
    { cardinality "$name" at-most 6 144 && queensat encode 12 | grep '^-'; } | grep -v '^p' >"few-$name.cnf"
done
expect 0 queensat validate few-seqcounter.cnf --against few-totalizer.cnf

# Variants of the puzzle, whose auxiliary variables clash by number.
queensat encode 6 --amo sequential -o sequential.cnf
queensat encode 6 --amo product -o product.cnf
expect 0 queensat validate sequential.cnf --against product.cnf
python3 -B "$root/tests/support/write_encoding.py" rooks 6 >rooks.cnf
expect 1 queensat validate rooks.cnf --against product.cnf --format json
holds '.complete and (.spurious.inputs | length == 6) and .spurious.reason == "product.cnf has no model"'
expect 1 queensat validate product.cnf --against rooks.cnf --format json
holds '.sound and (.lost.inputs | length == 6)'

for amo in pairwise:true sequential:false ladder:true binary:false commander:true product:false bimander:false; do
    queensat encode 9 --amo "${amo%:*}" -o board.cnf
    expect 0 queensat validate board.cnf --strength --format json
    holds ".one_to_one == ${amo#*:} and .propagates and .weak == null"
    write_amo "${amo%:*}" 60 >line.cnf
    expect 0 queensat validate line.cnf --at-most 1 --inputs 1-60 --strength --format json
    holds ".one_to_one == ${amo#*:} and .propagates"
done
{ queensat encode 5 | grep -v '^[cp]' | grep -vx -e '-1 -7 0' && echo '-1 -7 26 0 -1 -7 -26 0'; } >lazy.cnf
expect 0 queensat validate lazy.cnf --strength --format json
holds '.weak == {assume: [1], missed: -7} and .one_to_one == false'
queensat encode 4 | sed 's/^p cnf 16/p cnf 17/' >spare.cnf
expect 0 queensat validate spare.cnf --strength
shows "variable 17 is in no clause"

write_amo pairwise 4 >four.cnf
expect 1 queensat validate four.cnf --at-most 1 --inputs 1-6
says "inputs 5-6 occur in no clause"
expect 1 queensat validate four.cnf --at-least 5 --inputs 1-4
says '"at least 5" never holds'
refuses "variable 3 is among the inputs twice" validate four.cnf --at-most 1 --inputs 1-4,3
refuses "the inputs are missing" validate four.cnf --at-most 1
refuses "takes nothing from the file's comments" validate adder.cnf --at-most 3 --strict
refuses "name different variables" validate adder.cnf --against forty.cnf
refuses "--inputs must list variables" validate four.cnf --at-most 1 --inputs 0-3
refuses "--at-most must be a whole number" validate four.cnf --at-most -1
refuses "--at-most and --exactly" validate adder.cnf --at-most 1 --exactly 1
refuses "--queen is for boards" validate adder.cnf --at-most 1 --queen a1
refuses "--inputs needs" validate adder.cnf --inputs 1-8
refuses "--strength is for boards and counts" validate adder.cnf --against adder.cnf --strength
refuses "cannot be both" validate - --against -
refuses "would overwrite" validate four.cnf --against adder.cnf -o adder.cnf

# shellcheck disable=SC2016  # the programs expand these
{
    program right "$BUILD"'/tests/write_amo product $1'
    program late "$BUILD"'/tests/write_amo product $(($1 == 7 ? 6 : $1))'
}
expect 1 queensat grade right late --at-most 1 --sizes 1-9 --strength --format json
holds '.first_failure == (if .program == "late" then 7 else null end) and .sizes[5].propagates'
expect 0 queensat grade right --at-most 1 --sizes 1
says "these sizes say little"
for n in 6 7; do write_amo ladder "$n" >"old-$n.cnf"; done
expect 1 queensat grade right late --against 'old-{n}.cnf' --inputs '1-{n}' --sizes 6-7 --format csv
shows "right,exact"
shows "late,wrong,7"
refuses "one formula fits one size" grade right --against old-6.cnf
refuses "old-5.cnf" grade right --against 'old-{n}.cnf' --sizes 5-6
refuses "the size is the number of inputs" grade right --at-most 1 --inputs 1-8

cp adder.cnf 8.cnf
# shellcheck disable=SC2016  # the program expands it
program adders '[ $1 -le 3 ] || cat '"$PWD/8.cnf"
expect 0 queensat grade adders --at-most 3 --sizes 2,3,8 --strength
shows "adders: one-to-one; weak, first at size 8"
shows "Size 8: from 1 2 3, unit propagation does not set -4."
expect 1 queensat grade adders right --at-most 3 --sizes 1,8 --strength --format csv
shows "reason,first_not_one_to_one,first_weak"
shows "adders,exact,,exact,exact,,,8"
expect 1 queensat grade adders --at-least 1 --sizes 2
shows "it printed nothing"
expect 1 queensat grade adders --at-most 3 --sizes 9
shows "lines name 1-8, but the inputs are 1-9"
refuses "--at-most is given as both 1 and 2" validate adder.cnf --at-most 1 --at-most 2
