#!/usr/bin/env bash
# What a new user tries first leads to what was meant.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

queensat encode 8 -o q8.cnf
queensat generate 8 --seed 1 -o puzzle.txt
cp "$root/sample-class/pairwise.py" q.py
echo '2 8 9 15 0' >answer

refuses 'did you mean validate q8.cnf, or models q8.cnf?' q8.cnf
refuses 'did you mean validate 8.cnf.gz' 8.cnf.gz
refuses 'did you mean grade q.py?' q.py
refuses 'did you mean solve 8?' 8
refuses 'did you mean validate?' check q8.cnf
refuses 'did you mean encode?' export 8
refuses 'did you mean models q8.cnf?' solve q8.cnf
refuses 'did you mean models q8.cnf --count?' count q8.cnf
refuses 'did you mean explain --formula q8.cnf?' explain q8.cnf
refuses 'did you mean count --board puzzle.txt?' count puzzle.txt
refuses 'did you mean grade q.py?' solve q.py
refuses 'as in decode 8 answer' decode answer
refuses 'did you mean solve 8?' models 8
refuses 'with no flag' solve --size 8
refuses 'grade runs one' validate q.py
refuses 'did you mean --size 8?' validate q8.cnf 8
refuses 'give --at-most' validate "$root/cnf-samples/counts/totalizer.cnf"
refuses 'did you mean --sizes 4-8?' grade q.py --size 4-8
refuses 'did you mean --sizes 8?' grade q.py 8
refuses 'did you mean validate?' grade q8.cnf

# A file may have any name.
cp q8.cnf 8
cp q8.cnf formula.py
expect 0 queensat validate 8 formula.py
expect 0 queensat count 8

# Help starts with the common flags, and ends with just those that every command has.
for command in $(queensat --help | grep -oP '^  \K[a-z]+(?=  +[A-Z])'); do
    expect 0 queensat "$command" --help
    [[ $(sed -n 4p "$out") == 'Common flags:' ]]
    [[ $(sed -n '/^Flags of every command:/,/^$/p' "$out" | grep -oP '^.{6}--\K[a-z-]+' | xargs) == \
        'quiet help threads time-limit memory-limit' ]] || fail "a flag of $command is in no group"
done

# -o without its own name takes the first input, which is known by its start if not by its name.
mkdir bare
for start in 'p cnf 1 1' '\r\nc mine' '1 -2 0' '#!/bin/sh'; do
    printf '%b\n' "$start" | tee bare/a >kept
    refuses 'looks like an input' validate -o bare/a q8.cnf
    refuses 'looks like an input' grade -o bare/a q.py
    cmp bare/a kept
done
for _ in 1 2; do expect 0 queensat validate -o bare/report q8.cnf; done

# A 1 in a sheet is a queen, and no title or column.
printf ',1\n' | expect 0 queensat count 8 --board -
says '8x8 with 1 given queen'
printf 'Q;0\n0;Q\n' | expect 0 queensat count --board -
says '2x2 with 2 given queens'

# Advice leads to a result, or to its cause.
refuses 'did you mean decode --formula q8.cnf answer?' decode q8.cnf answer
refuses '-o out.cnf writes it' encode 8 out.cnf
echo '[1, 3, 0, 2]' >columns
refuses 'give it to solve as the board file' decode 4 columns
expect 0 queensat solve --board columns --format line
prints '2 4 1 3'
printf '| | Q | | |\n|-|-|-|-|\n| | | | |\n| | | | |\n' >table
refuses 'a table must be square' count 6 --board table

# A result may lie in the folder that its command makes.
expect 0 queensat solve 6 --certificate new -o new/boards.txt
[[ -s new/boards.txt && -s new/proof.drat ]]
refuses 'would overwrite' solve 6 --certificate newer -o newer/proof.drat
expect 0 queensat grade q.py --size 4 --run 'python3 {program} {n}' --feedback notes -o notes/marks
[[ -s notes/marks && -s notes/q.py.txt ]]
refuses 'cannot be compressed' count 9 --journal k.gz
[[ ! -e k.gz ]]

# Two ways to write columns in binary each make a solution of this model.
echo '1 2 5 6 12 13 14 15 18 20 22 24 27 0' >bits
refuses 'give it with --formula' decode 8 bits --columns binary
