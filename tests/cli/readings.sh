#!/usr/bin/env bash
# validate reads encodings as people write them, and names what is wrong with them.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
readings=$root/tests/readings

declare -A status_of=([exact]=0 [wrong]=1)
while IFS='|' read -r file flags n verdict _; do
    # shellcheck disable=SC2086
    expect "${status_of[$verdict]}" queensat validate "$readings/$file" $flags --format json
    holds ".verdict == \"$verdict\" and .n == $n"
done < <(tail -n +2 "$readings/expected.tsv" | tr '\t' '|')

expect 0 queensat validate "$readings"/{names-in-comments,scattered,columns-in-{binary,order}}.cnf "$root/cnf-samples/nauck.cnf" --format json
[[ $(jq -r '.reading | .kind + "/" + .source' "$out" | xargs) == 'squares/names squares/clauses binary/clauses order/clauses squares/comments' ]]

# diagnoses WORDS ARGUMENT...
diagnoses() {
    expect 1 queensat validate "${@:2}"
    tr -s ' \n' ' ' <"$out" | grep -qF -- "$1" || fail "expected the diagnosis: $1"
}
diagnoses 'k11 (r1c11) and a10 (r2c1) are both variable 11' "$readings/stride-of-ten.cnf"
diagnoses 'counts its variables from 0' "$readings/counts-from-zero.cnf"
diagnoses 'an exact 6x6' "$readings/ignores-the-size.cnf" --size 9
diagnoses 'an exact 6x6' "$readings/ignores-the-size.cnf" --size 1
diagnoses 'an exact 6x6' "$readings/ignores-the-size.cnf" --size 5
diagnoses 'Minus signs were dropped' "$readings/minus-signs-dropped.cnf"
diagnoses 'A 0 is missing at the end of line 2' "$readings/zero-missing.cnf"
diagnoses 'also used as an auxiliary variable' "$readings/scattered-overlap.cnf"
diagnoses '(x(' "$readings/varname-comments.cnf"
diagnoses 'row 5 (a5 to e5) is empty' "$root/tests/cases/no-at-least-one.cnf"
diagnoses 'exact under another' "$readings/scattered.cnf" --size 7 --first-var 1 --row-stride 7
diagnoses 'However it is read' - --size 8 <<<$'1 0\n-1 0'

scatter() { awk '{ for (i = 1; i < NF; i++) $i = ($i < 0 ? -1 : 1) * (($i < 0 ? -$i : $i) * 397 % 1019) } 1'; }
written() { /usr/bin/python3 -B "$root/tests/support/write_encoding.py" "$@"; }
diagnoses 'are both variable 111' <(written digits-joined 11)
diagnoses 'reused between lines' <(written reused-auxiliaries 6)
diagnoses 'last square of each line' <(written last-left-out 7)
diagnoses 'leaves out one square of its row' <(written short-rows 7)
for size in 5 6 9; do diagnoses 'all on diagonals that run down' <(written one-way-scattered $size); done
queensat encode 7 --amo sequential | grep -E '^-' | scatter >no-demands.cnf
diagnoses 'No clause demands a queen' no-demands.cnf --size 7
diagnoses 'rooks, not queens' <(written rooks 6)
diagnoses 'bishops, not queens' <(written bishops 6)
diagnoses 'Only neighbouring squares' <(written neighbours 6)

for only in '11 0' '-3 0' '-1 0' 'p cnf 0 0'; do expect 0 queensat validate - --size 1 <<<"$only"; done
expect 1 queensat validate - --size 1 --block a1 <<<'p cnf 0 0'
expect 1 queensat validate - --size 1 <<<$'p cnf 0 1\n0'
refuses 'Name the squares in comments' validate - <<<$'1 -3 0\n2 3 -1 0'
refuses 'too few to be a board' validate "$root/tests/cases/named-variables.cnf"

# A second board, or gates, can look like a larger board whose squares share variables.
for size in 4 6 11; do expect 0 queensat validate <(written channelled $size); done
for size in 2 3; do
    written safe-squares $size >tiny.cnf
    queensat validate tiny.cnf >verdict 2>&1 || grep -qF 'state the size' verdict || fail "$(cat verdict)"
    for stated in 2 3; do expect 0 queensat validate tiny.cnf --size $stated; done
done
diagnoses 'The stated numbering does not fit' <(written z3-bit-vectors 5 | grep -v '^c') --size 5 --first-var 1
diagnoses 'Check the one that you stated' <(written z3-bit-vectors 6 | grep -v '^c') --size 6 --first-var 1

written named 6 >named.txt
expect 0 queensat validate named.txt
says 'solvers will not read'
diagnoses 'add "-Q11 -Q22"' <(grep -vx -e '-Q11 -Q22' named.txt)
expect 1 queensat validate named.txt --strict --format json
holds '.verdict == "exact" and .well_formed == false'
expect 0 queensat validate "$root/tests/cases/header-counts-rows.cnf"
expect 1 queensat validate "$root/tests/cases/header-counts-rows.cnf" --strict
shows 'solvers reject its form'
expect 0 queensat validate "$root/cnf-samples/queens-8.cnf" --strict --format json
holds '.well_formed and .queens == [] and .reading.source == "clauses"'
own=$root/tests/misreads/sets-its-own-problem.cnf
expect 0 queensat validate "$own"
[[ $(head -n 1 "$out") == *'with given queens b3,a1'* ]]
expect 0 queensat validate "$own" --format json
holds '.queens == ["r6c2", "r8c1"] and .blocked == []'
expect 1 queensat validate "$own" --strict

# Given queens say which way up a recovered board lies, to decode as well.
queensat encode 8 --queen b4,d5 | grep -v '^c' | awk '!/^p/ { for (i = 1; i < NF; i++) $i = ($i < 0 ? 1 : -1) * ($i * $i) ^ 0.5 * 29 % 67 } 1' |
    sed 's/^p cnf 64/p cnf 66/' | sort >turned.cnf
expect 0 queensat validate turned.cnf --queen b4,d5
expect 1 queensat validate turned.cnf --queen b4,d6
queensat models turned.cnf -q | queensat decode --formula turned.cnf --queen b4,d5 --format line -q | sort -u |
    cmp - <(queensat solve 8 --queen b4,d5 --format line -q)
for file in queen-is-false scattered columns-in-binary columns-in-order; do
    queensat models "$readings/$file.cnf" --limit 3 -q -o answer
    expect 0 queensat decode 7 answer --formula "$readings/$file.cnf"
    [[ $(grep -c Q "$out") == 21 ]] || fail "expected three boards"
done
expect 0 queensat decode 7 answer --columns order
refuses 'for size 7' decode 8 answer --formula "$readings/scattered.cnf"
refuses overwrite decode answer --formula turned.cnf -o answer
refuses overwrite decode answer --formula turned.cnf -o turned.cnf
seq 0 6 | awk '{ print "int q_" $1 + 1, 6 * $1 + 1, "1..7" }' >sugar.map
expect 0 queensat validate "$readings/columns-in-order.cnf" --map sugar.map

# What real tools write, with their comments and without.
for tool in z3-pairs z3-cardinality sympy minisat+; do
    for size in 5 8; do
        written "$tool" $size >tool.cnf
        grep -v '^c' tool.cnf >bare.cnf
        expect 0 queensat validate tool.cnf bare.cnf --format json
        holds ".n == $size"
    done
done

# z3 scatters the bits of a number, so its names show the rows, or else its models. Its other variables
# have such names too, and are no board. The two models of size 4 would match almost anything.
for size in 4 8; do
    written z3-bit-vectors $size >tool.cnf
    expect 0 queensat validate tool.cnf --format json
    holds ".n == $size and .reading == {kind: \"binary\", source: \"names\"}"
    grep -v '^c' tool.cnf >bare.cnf
    { cat bare.cnf && seq 121 | awk '{ print "c", $1, "k!" $1 - 1 }'; } >misnamed.cnf
    for file in bare.cnf misnamed.cnf; do
        expect $((size == 4 ? 2 : 0)) queensat validate $file --format json
        holds '.verdict == "unreadable" or (.n == 8 and .reading.source == "clauses")'
    done
done
