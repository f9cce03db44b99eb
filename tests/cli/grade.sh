#!/usr/bin/env bash
# grade: its flags, verdicts and outputs.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

program right 'queensat encode "$1"'
program contradiction 'printf "p cnf 1 2\n1 0\n-1 0\n"'
program always_four 'queensat encode 4'
program own_problem 'queensat encode "$1" --queen r1c2'
program miscounts 'queensat encode "$1" | sed "s/^p cnf.*/p cnf 1 1/"'
program crashes '[ "$1" -lt 5 ] || { seq 5000 >&2; exit 7; }; queensat encode "$1"'
program silent true

expect 0 queensat grade right --format json
holds '.verdict == "exact" and .first_failure == null and [.sizes[].n] == [range(1; 13)]'
holds '[.sizes[] | select(.says_little).n] == [1, 2, 3]'
says_nothing
expect 0 queensat grade right --sizes 6,4-5 --sizes 4 --format json
holds '[.sizes[].n] == [4, 5, 6]'
queensat encode 6 | queensat validate - --size 6 --format json >alone.json
holds "(.sizes[2] | del(.file, .says_little, .source, .exit_status, .signal, .stderr)) == ($(<alone.json) | del(.file))"

class=(right contradiction always_four own_problem crashes silent)
expect 1 queensat grade "${class[@]}" --sizes 4-6 --format json -j1 -o one.json
says '6 programs: 1 exact, 3 wrong, 1 unreadable, 1 crashed'
expect 0 jq -r '"\(.verdict) \(.first_failure)"' one.json
prints $'exact null\nwrong 4\nwrong 5\nwrong 4\ncrashed 5\nunreadable 4'
expect 1 queensat grade "${class[@]}" --sizes 4-6 --format json -j7 -q
says_nothing
cmp "$out" one.json
expect 1 queensat grade crashes --sizes 4-5
shows 'crashes, size 5: crashed; it exited with status 7'
shows '    5000'

# A pass that rests on a skipped line.
program skips 'queensat encode "$1"; [ "$1" = 5 ] || echo "Extra: -2 0"'
for format in text csv; do
    expect 0 queensat grade right skips --sizes 4-5 --format $format
    shows 'size 4: exact after skipping 1 line of numbers, from line'
    shows 'Extra: -2 0'
done
expect 0 queensat grade skips --sizes 4-5
shows 'Warnings at size 4'

# Sizes with no solution.
expect 0 queensat grade contradiction --sizes 2,3
says 'these sizes say little'
expect 1 queensat grade contradiction --sizes 1-3

# The flags of validate.
expect 0 queensat grade own_problem --queen r1c2 --sizes 4-5
queensat solve 5 --limit 1 -q >board.txt
expect 1 queensat grade right --board - --format json <board.txt
holds '[.sizes[].n] == [5] and (.sizes[0].queens | length) == 5'
expect 0 queensat grade miscounts --size 4
shows '"p cnf 16 84"'
expect 1 queensat grade miscounts --size 4 --strict --format json
holds '.verdict == "unreadable" and .sizes[0].well_formed == false'
for format in text csv; do
    expect 1 queensat grade miscounts --size 4 --strict --format $format
    shows 'size 4: unreadable; solvers reject its form, and so does --strict, at line'
done
expect 1 queensat grade right --size 5 --first-var 2 --row-stride 5
expect 3 queensat grade right --size 40 --memory-limit 1
shows inconclusive
expect 1 queensat grade right silent --size 40 --memory-limit 1

refuses 'needs programs' grade
refuses 'sizes from 1 to 2000' grade right --sizes 0-4
refuses 'sizes from 1 to 2000' grade right --sizes 4-2001
refuses 'seconds above 0' grade right --run-limit 0
refuses 'close it' grade right --run 'sh "{program}'
refuses 'is empty' grade right --run ' '
refuses 'lacks {program}' grade right silent --run 'queensat encode {n}'
refuses 'for size 5 alone' grade right --board board.txt --sizes 4-5
refuses 'at size 1' grade right --queen r2c2
TMPDIR=missing refuses 'set TMPDIR' grade right

# Names and what programs say stay text.
odd=('=1+1' 'a,"b";@c' $'red\e[31m\n\xff')
for name in "${odd[@]}"; do program "$name" 'printf "\033[2J\377 gone\n" >&2; exit 1'; done
expect 1 queensat grade right "${odd[@]}" --size 4 --format csv
reason='crashed,4,crashed,"size 4: crashed; it exited with status 1; it last said: \x1B[2J\xFF gone",,0,,'
prints "program,verdict,first_failure,size_4,reason,student,score,variables,clauses
right,exact,,exact,,,1,16,84
'=1+1,$reason
\"a,\"\"b\"\";'@c\",$reason
red\\x1B[31m\\x0A\\xFF,$reason"
for format in text json; do
    expect 1 queensat grade "${odd[@]}" --size 4 --format $format --feedback odd
    cat "$out" odd/* | iconv -f UTF-8 -t UTF-8 >seen
    expect 1 grep $'\e' seen
done

# Feedback.
mkdir first second
cp right first/queens
cp crashes second/queens
expect 1 queensat grade first/queens ./second/queens first/queens always_four --sizes 4-5 --feedback notes
[[ $(find notes -type f | LC_ALL=C sort | xargs) == 'notes/always_four.txt notes/first_queens-2.txt notes/first_queens.txt notes/second_queens.txt' ]]
grep -q 'exact at every size' notes/first_queens.txt
grep -q 'status 7' notes/second_queens.txt
grep -q 'It is for another size' notes/always_four.txt
cp right right.txt
refuses 'would overwrite' grade right right.txt --feedback .
refuses 'would overwrite' grade right --run 'sh right.txt {n}' --feedback .
refuses 'would overwrite' grade right -o right
refuses 'would overwrite' grade first --run '{program}/queens {n}' -o first/queens
refuses 'would overwrite' grade right --feedback notes -o notes/right.txt
refuses 'another folder' grade right --feedback right.txt
cmp right right.txt
cmp right first/queens

# Feedback replaces only what was written for the same program, and is unchanged.
expect 0 queensat grade ./always_four --size 4 --feedback notes
grep -q 'exact at every size' notes/always_four.txt
expect 1 queensat grade "${odd[@]}" --size 4 --feedback odd
expect 0 queensat grade first/queens --size 4 --feedback notes
cp -r notes before
refuses 'the feedback for another program' grade second/queens --size 4 --feedback notes
diff -r notes before
for edit in '$a Well done' '3a Well done'; do
    sed "$edit" before/queens.txt >notes/queens.txt
    refuses 'feedback that has been edited' grade first/queens --size 4 --feedback notes
    grep -q 'Well done' notes/queens.txt
done
echo 'See me after class' >notes/queens.txt
refuses 'a file that is no feedback' grade first/queens --size 4 --feedback notes
grep -q 'See me' notes/queens.txt
ln -sf ../before/queens.txt notes/queens.txt
refuses 'a file that is no feedback' grade first/queens --size 4 --feedback notes
# Without a checksum, nothing shows that it is unedited.
expect 0 queensat grade right --size 4 --feedback notes
sed -i '$d' notes/right.txt
refuses 'has no checksum' grade right --size 4 --feedback notes
# The same name in another folder is another program.
(cd first && expect 0 queensat grade queens --size 4 --feedback ../both)
(cd second && refuses 'for another program' grade queens --size 4 --feedback ../both)
! grep -q first both/queens.txt || fail "the feedback shows a path"
expect 0 queensat grade first/queens --size 4 --feedback both
