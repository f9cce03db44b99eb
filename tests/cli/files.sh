#!/usr/bin/env bash
# models and decode, on files as users have them.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

queensat encode 8 --amo sequential -o 8.cnf
queensat encode 8 --amo sequential | cmp - 8.cnf
expect 0 queensat models 8.cnf --count
prints 92
says 'projected on the 64 variables'
gzip -k 8.cnf
expect 0 queensat models - --count <8.cnf.gz
prints 92
head -c 900 8.cnf.gz >cut.gz
refuses 'cut short' models cut.gz
expect 0 queensat models 8.cnf --count --project 1-4,5-8
prints 8
expect 0 queensat models 8.cnf --count --no-project --limit 1000
prints 1000
queensat models 8.cnf -q | queensat decode 8 --format line -q | sort | cmp - <(queensat solve 8 --format line -q)
for ranges in 0 5-3 '1,' a ''; do refuses '--project' models 8.cnf --project "$ranges"; done
refuses 'No such file' models absent.cnf
refuses 'directory' models .
iconv -t UTF-16 8.cnf >wide.cnf
refuses PowerShell models wide.cnf

expect 0 queensat models - <<<$'p cnf 3 1\n1 0'
prints $'v 1 -2 -3 0\nv 1 -2 3 0\nv 1 2 -3 0\nv 1 2 3 0\ns SOLUTIONS 4'
says 'in no clause'
expect 0 queensat models - --count <<<$'p cnf 64 1\n1 0'
prints 9223372036854775808
refuses overflows models - --count <<<$'p cnf 65 2\n1 2 0\n-1 -2 0'
expect 0 queensat models - --count <<<$'p cnf 900 2\n1 0\n-1 0'
prints 0

for answer in '2 8 9 15' $'s SATISFIABLE\r\nv -1 2 8\r\nv 9 15 0\r' $'c x\nV 2 8 9 15 0\nS satisfiable' \
    $'SAT\n-1 2 8 9 15 0' '[-1, 2, 8, 9, 15]' $'My answer\n2 8 9 15 99 0'; do
    expect 0 queensat decode 4 --format line <<<"$answer"
    prints '2 4 1 3'
done
expect 0 queensat decode 4 --first-var 11 --row-stride 10 --format line <<<'12 24 31 43 0'
prints '2 4 1 3'
printf '1 5 9 13\n2 6 10 14\n3 7 11 15\n4 8 12 16\n' >columns.map
expect 0 queensat decode 4 --map columns.map --format line <<<'2 8 9 15 0'
prints '3 1 4 2'
expect 1 queensat decode 4 <<<'1 6 0'
says 'a4 and b3 share a diagonal'
expect 1 queensat decode 4 <<<'2 8 9 0'
says 'is empty'
expect 1 queensat decode 4 --queen c4 <<<'2 8 9 15 0'
says 'c4 is missing'
expect 1 queensat decode 4 --block b4 <<<'2 8 9 15 0'
says 'blocked'
for answer in 's UNKNOWN' 'c UNKNOWN' INDET 's INDETERMINATE'; do expect 3 queensat decode 4 <<<"$answer"; done
refuses 'cut short' decode 4 <<<$'s SATISFIABLE\nv 2 8'
refuses 'no model' decode 4 <<<'s SATISFIABLE'
refuses 'both true and false' decode 4 <<<'2 -2 0'
refuses 'a formula' decode 8 8.cnf
refuses empty decode 4 </dev/null
refuses 3x decode 4 <<<$'1 2 3x 4 0\n2 8 9 15 0'
expect 0 queensat models - --count <<<$'c ind 1 0 2 0\np cnf 3 1\n1 2 3 0'
prints 4
expect 0 queensat models 8.cnf --limit 2
[[ $(tail -n 2 "$out") == 'c stopped early'*$'\ns SOLUTIONS 2' ]]
queensat models 8.cnf --limit 2 -q | expect 0 queensat decode 8
expect 1 grep ^c < <(queensat models 8.cnf --limit 93 -q)

# A projected count that shows no variable asks whether there is a model.
for type in pmc pwmc; do
    expect 0 queensat models - --count <<<"c t $type"$'\np cnf 2 1\n1 2 0'
    prints 1
    says 'projected on the 0 variables'
done
expect 0 queensat models - <<<$'c t pmc\np cnf 1 2\n1 0\n-1 0'
prints 's SOLUTIONS 0'
expect 0 queensat models - --count --no-project <<<$'c t pmc\np cnf 2 1\n1 2 0'
prints 3

# Fifteen pieces with two far-apart models each are multiplied, unless the file says that it is a board.
{
    echo 1 0
    for ((v = 2; v < 47; v += 3)); do
        printf -- '-1 -%d %d 0\n' $v $((v + 1)) $((v + 1)) $((v + 2)) $((v + 2)) $v
    done
} >pieces.cnf
expect 0 queensat models pieces.cnf --count --report report.json
holds '.solutions == 32768 and .sat_calls < 32768' report.json
expect 0 queensat models - --count --report report.json < <(echo c queensat format 1 && cat pieces.cnf)
holds '.solutions == 32768 and .sat_calls > 32768' report.json
