#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cases=$root/tests/cases

declare -A status_of=([exact]=0 [wrong]=1 [unreadable]=2)
while IFS=$'\t' read -r file n verdict sound complete _; do
    expect "${status_of[$verdict]}" queensat validate "$cases/$file" --format json
    holds ".verdict == \"$verdict\""
    [[ $verdict == unreadable ]] || holds ".n == $n and .sound == $sound and .complete == $complete and
        (.spurious == null) == .sound and (.lost == null) == .complete"
done < <(tail -n +2 "$cases/expected.tsv")

diagnoses() {
    expect 1 queensat validate "$cases/$1.cnf"
    tr -s ' \n' ' ' <"$out" | grep -qF -- "$2" || fail "$1 should be diagnosed as: $2"
}
diagnoses auxiliary-overlap 'also used as an auxiliary variable'
diagnoses diagonals-wrap 'wraps round the edge'
diagnoses diagonal-at-least-one 'demands a queen on a diagonal'
diagnoses one-solution-blocked 'blocking clause'
diagnoses one-solution-blocked 'keeps 3 of the 4'
diagnoses given-queen '--queen r1c3'
diagnoses long-diagonals-only '79 more pairs are unguarded, all on diagonals'
diagnoses no-at-least-one 'No clause demands a queen'

expect 0 queensat validate "$cases/given-queen.cnf" --queen r1c3
expect 1 queensat validate "$cases/given-queen.cnf" --queen r1c4
refuses 'rows become columns; give --orientation any' validate "$cases/given-queen.cnf" --queen r3c1
expect 0 queensat validate "$cases/given-queen.cnf" --queen r3c1 --row-stride 1 --column-stride 10
expect 1 queensat validate "$cases/given-queen.cnf" --queen r3c1 --row-stride 10
expect 0 queensat validate "$cases/header-counts-rows.cnf" --format json
holds '.warnings | length == 1'

expect 0 queensat validate "$root/tests/stored/export-1.cnf" --format json
holds '.n == 5 and .solutions == 1 and (.numbering | test("comments"))'
expect 1 queensat validate "$root/tests/stored/export-1.cnf" --queen a5

# The squares of a 4x4 board in no usual order.
map='7 2 11 16 1 9 14 4 12 5 3 10 15 8 13 6'
queensat encode 4 | grep -v '^c' | awk -v map="$map" 'BEGIN { split(map, to) }
    !/^p/ { for (i = 1; i < NF; i++) $i = $i < 0 ? -to[-$i] : to[$i] } 1' >shuffled.cnf
xargs -n 4 <<<"$map" >shuffled.map
expect 0 queensat validate shuffled.cnf --map shuffled.map
refuses '--size' validate - <<<$'p cnf 3 2\n1 -3 0\n2 3 -1 0'

expect 2 queensat validate "$cases"/*.cnf absent.cnf -j4
diff <(cut -d: -f1 "$out") <(printf '%s\n' "$cases"/*.cnf absent.cnf '17 files')
shows '6 exact, 8 wrong, 0 inconclusive, 3 unreadable'

# Names stay text wherever they are written.
name=$'<b>&"it\'s"\n\e[31m\xff é.cnf'
cp "$cases/long-diagonals-only.cnf" "$name"
expect 1 queensat validate "$name" --format json
holds '.file == "<b>&\"it'\''s\"\n\u001b[31m\\xFF é.cnf"'
expect 2 queensat validate "$name" "no $name" --format svg
xmllint --noout "$out"
shows '<line '
expect 2 queensat validate "$name" "no $name"
[[ $(wc -l <"$out") == 3 && $(wc -l <"$err") == 1 && $(cat "$out" "$err") != *$'\e'* ]]
queensat solve 4 --limit 1 -q -o "$name"
queensat encode --board "$name" | expect 0 queensat validate -
refuses 'cannot tell' validate - <<<$'p cnf 64 1\n28 0'
expect 1 queensat validate - --size 8 <<<$'p cnf 64 1\n28 0'
shows 'wrong (8x8'

# Clauses that break symmetry are no slip, with our comments or without.
for size in 5 6 8; do
    queensat encode "$size" --break-symmetry -o broken.cnf
    grep -v ^c broken.cnf >bare.cnf
    for file in broken.cnf bare.cnf; do
        expect 1 queensat validate "$file" --format json
        holds '.lost.flags == "--up-to-symmetry" and (.cause | contains("symmetry"))'
    done
done

expect 1 queensat validate - --size 8 <<<$'p cnf 1 1\n1 0'
shows 'too few models: only 1'

# A flag that states the problem leaves nothing to the file's comments.
queensat encode 8 --queen b4 -o b4.cnf
expect 0 queensat validate b4.cnf
expect 0 queensat validate b4.cnf --size 8 --queen b4
expect 1 queensat validate b4.cnf --size 8 --format json
holds '.verdict == "wrong" and .queens == [] and .solutions == 92 and .kept == 8'
expect 1 queensat validate b4.cnf --block a1 --format json
holds '.queens == [] and .blocked == ["r8c1"]'
