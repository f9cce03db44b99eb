#!/usr/bin/env bash
# Files that are easy to misread are read right, or refused by name.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cp "$root"/tests/misreads/* .

counts() {
    expect 0 queensat count --board "$2"
    prints "$1"
}
counts 8 empty-cells.csv
counts 4 quoted-cells.csv
counts 1 labelled-board.txt
counts 1 no-letting.param
counts 2 excluded-diagonals.param
counts 0 bracket-cells.txt
says 'read bracket-cells.txt as 4x4 with 1 given queen'
counts 7 short-sheet.csv
says '8x8 with 1 given queen and 1 blocked square'
tail -n +2 short-sheet.csv >untitled.csv
expect 0 queensat count 8 --board untitled.csv
prints 7
queensat encode 8 --board untitled.csv -q | { picosat || true; } | expect 0 queensat decode 8 --board untitled.csv
refuses 'the board has size 8, but the size given is 6' count 6 --board short-sheet.csv
refuses 'the board has size 8, but the size given is 9' count 9 --board empty-cells.csv
echo '2 8 9 15 0' >kept
# shellcheck disable=SC2094
refuses overwrite decode 4 --board zero-one.txt -o kept <kept
queensat encode --board short-sheet.csv -q | expect 0 queensat validate - --size 8 --board untitled.csv
says 'read untitled.csv as 8x8 with 1 given queen and 1 blocked square'
refuses 'too many' count 8 8 --board untitled.csv
expect 0 queensat solve --board zero-one.txt --format line
prints '2 4 1 3'
for format in board line json svg; do
    for size in 1 4 27; do
        queensat solve "$size" --limit 1 --format "$format" -q -o printed
        expect 0 queensat solve --board printed --format line
        prints "$(queensat solve "$size" --limit 1 --format line -q)"
    done
    refuses 'in a file' count --board <(queensat solve 4 --format "$format" -q)
done
queensat explain 4 --queen a1 | grep -E '^ +([1-4] |a b|\+Q)' | expect 0 queensat encode --board -
shows 'queens r4c1'
refuses 'bottom right cell' count --board <(head -n 3 empty-cells.csv)

# What a terminal shows, less its colours, states the board that was drawn.
reads_back() {
    local size=$1 first
    first=$(queensat solve "$@" --limit 1 --format line -q)
    TERM=xterm SHELL=/bin/bash script -qec "stty cols 100; queensat solve $* --limit 1 -q" /dev/null </dev/null |
        sed $'s/\e\\[[0-9;]*[mK]//g' >drawn
    grep -q "^ *$size " drawn || fail "size $size was not drawn"
    expect 0 queensat solve --board drawn --format line
    prints "$first"
}
unset NO_COLOR
reads_back 1
reads_back 8 --queen a1,e7 --block b2
reads_back 26 -j1
reads_back 31 -j1 --queen r1c1 --block r2c2
NO_COLOR=1 reads_back 8 --queen b4,d5
SHELL=/bin/bash NO_COLOR=1 script -qc "stty cols 80; queensat decode 4 --queen c1 --block d1 2>/dev/null <<<'1 11 15 0'" \
    /dev/null </dev/null >drawn || true
grep -q '!Q at fault.*broken.*x blocked' drawn
expect 0 queensat encode --board drawn
shows 'queens r1c1,r3c3,r4c3'
shows 'blocked r4c4'

one='2 4 1 3'
both=$'2 4 1 3\n3 1 4 2'
decodes() {
    expect 0 queensat decode 4 --format line "${@:2}"
    prints "$1"
}
decodes "$one" no-closing-zero.ans
decodes "$one" timed.ans
decodes "$both" python-lists.ans
decodes "$one"$'\n'"$one" <(cat no-closing-zero.ans no-closing-zero.ans)
expect 1 queensat decode 4 --format line labelled-models.ans
prints $'1 4 1 3\n3 1 4 2\n2 4 1 3'

for answer in '[[2, 8, 9, 15], [3, 5, 12, 14]]' $'(2, 8,\n 9, 15)\n{3, 5, 12, 14}' $'[2, 8, 9, 15, 0]\n[3, 5, 12, 14] 0' \
    $'model = 2 8 9 15\nmodel = 3 5 12 14' $'First:\n2 8 9 15\nSecond:\n3 5 12 14' \
    $'cube 1: 2 8 9 15 0\nc = [3, 5, 12, 14]' $'SAT 2 8 9 15 0\nSAT: 3 5 12 14 0' $'2;8;9;15;0\n"3","5","12","14"'; do
    decodes "$both" <<<"$answer"
done
for chatter in 'real 0.00' '0.00user 0.00system 0:00.00elapsed 100%CPU (0avgtext+0avgdata 3456maxresident)k' \
    '0inputs+0outputs (0major+150minor)pagefaults 0swaps' '        0.01 real         0.00 user         0.00 sys' \
    'conflicts             : 0              (0 /sec)' 'restarts : 1' 'exit code 0' 'n = 4' 'Statistics:' '0.004' \
    '2026-03-01 13:05:13' 'Started 13:05:13 2026' '=======' 'c 1 2 3 0' '|  100 |  50  200  400 |  70  100  10 |  0.000 % |'; do
    decodes "$one" <<<"$chatter"$'\ns SATISFIABLE\nv 2 8\n'"$chatter"$'\nv 9 15 0\n'"$chatter"
done
for statistic in 'Board size: 4 4' 'Size: (4, 4)' 'Clauses: 1,234' 'Clauses: 1,234,000, variables: 16' \
    'Time: 0,003' 'Solution time: 0,000' 'Read 1,234,567 bytes' 'Thread 1: 12' 'Thread 1: 0' 'Answer: 1'; do
    for answer in '2 8 9 15 0' 'v 2 8 9 15 0' $'s SATISFIABLE\nv 2 8 9 15 0' $'2 8 9 15\nSATISFIABLE'; do
        decodes "$one" <<<"$statistic"$'\n'"$answer"$'\n'"$statistic"
    done
done
decodes "$one" <<<$'Solution: 2,8,9,15\nTime: 0,25\nrestarts: 12'
decodes "$one" <<<$'2 8\nc a comment\n\n9 15 0'

# A short second model must neither vanish nor melt into the first.
for heading in 'Solution 2' 'Answer: 2' 'and the next' '-----' '# Solution 2' 'c model 2'; do
    decodes "$both" <<<$'Solution 1\n2 8 9 15\n'"$heading"$'\n3 5 12 14'
    expect 1 queensat decode 4 --format line <<<$'Solution 1\n2 8 9 15\n'"$heading"$'\n2 8 9'
    prints "$one"$'\n2 4 1 0'
done
for answer in $'Solution 1: 2 8 9 15\nSolution 2: 7' $'Solution 1: 7\nSolution 2: 2 8 9 15' \
    $'model = 2 8 9 15\nmodel = 7' $'cube 1: 2 8 9 15\ncube 2: 7' $'First: 2 8 9 15\nSecond: 7 9'; do
    expect 1 queensat decode 4 --format line <<<"$answer"
    [[ $(wc -l <"$out") == 2 ]]
done
decodes "$both" <<<$'Answer: 1\n2 8 9 15\nSATISFIABLE\nAnswer: 1\n3 5 12 14\nSATISFIABLE'
refuses 'cut short' decode 4 <<<$'v 2 8 9 15\nSolution 2\nv 2 8 9 0'
refuses 'cut short' decode 4 <<<$'SAT\n2 8\nSAT\n2 8 9 15 0'

for damaged in 'Solution 1 8 9 15' 'Solution 1: 1 8 9x 15 0' 'c1 c8 c9 c15 0' 'found 1 8 9 15 in no time' '1.0 8.0' \
    'a: [1, 8, 9, 15] b: [2, 8, 9, 15]' 'SAT with 1 8 9 15' 'x1=1 x2=0 x3=0' '99999999999' '[ 1.  8.  9. 15.]' '-x1 x8'; do
    refuses 'input:1:' decode 4 <<<"$damaged"$'\n2 8 9 15 0'
    refuses 'input:2:' decode 4 <<<$'2 8 9 15 0\n'"$damaged"
done
refuses 'may hold a model' decode 4 <<<'found 2 8 9 15'
refuses 16x decode 4 <<<$'2 8 9 15\n16x'
refuses 'cut short' decode 4 <(head -c -6 no-closing-zero.ans)
refuses 'closing bracket' decode 4 <<<'[2, 8, 9, 15'

expect 0 queensat models weighted.cnf --count
prints 3
says 'weights are ignored'
refuses XOR models xor.cnf --count
refuses 'weighted clauses' models top-weight.cnf --count
refuses 'after the gzip stream' validate text-after-gzip.cnf.gz
refuses 'after the gzip stream' validate - < <(cat text-after-gzip.cnf.gz)

# Joined, padded, and arriving a byte at a time.
{
    gzip <<<$'p cnf 3 2\n1 2 0'
    gzip </dev/null
    gzip <<<'-3 0'
    printf '\0\0\0\r\n'
} >joined.gz
expect 0 queensat models joined.gz --count
prints 3
expect 0 queensat models - --count < <(for byte in $(od -An -v -to1 joined.gz); do
    printf %b "\\0$byte"
    sleep 0.002
done)
prints 3
refuses 'cut short' models <(gzip <<<'1 0' | head -c -1)
refuses damaged models <(gzip <<<'1 0' | head -c -8 && printf 12345678)

for kept in 0:4 2:2; do
    expect 0 queensat count --board "$root/tests/misreads/excluded-diagonals.param" --diagonals "${kept%:*}"
    prints "${kept#*:}"
done
refuses diagonals count --board "$root/tests/misreads/excluded-diagonals.param" --diagonals 3
refuses 'needs --board' count 6 --diagonals 1
