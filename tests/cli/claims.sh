#!/usr/bin/env bash
# decode checks all that an answer claims, against the problem that was asked for.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Solvers exit with 10, 20 or 30.
answer() { "$@" >answer || (($? % 10 == 0)); }

# An export's comments state the problem, unless the arguments do.
queensat encode 8 --queen b4 --block a1 -o b4.cnf
answer picosat b4.cnf
expect 0 queensat decode answer --formula b4.cnf
says '1 valid solution of 8x8 with 1 given queen and 1 blocked square'
expect 0 queensat decode 8 answer --formula b4.cnf
[[ $(<"$err") == '1 valid solution of 8x8' ]] || fail "the comments added to the problem"
answer picosat <(queensat encode 8 --block b4)
expect 1 queensat decode answer --formula b4.cnf
says 'b4'
refuses 'but not the one in the comments of b4.cnf' decode 8 answer --formula b4.cnf -o boards
refuses 'but not the one in the comments of b4.cnf' decode answer --formula b4.cnf --block b4
[[ ! -e boards ]]

# Models and solutions are counted apart.
expect 0 queensat decode 4 "$root/tests/misreads/same-board-thrice.out"
says '3 models, and 1 distinct solution'
answer clasp -n0 <(queensat encode 6 --amo sequential)
expect 0 queensat decode 6 answer
says '5184 models, and 4 distinct solutions of 6x6; it has no others'
queensat solve 13 --engine backtrack --format line -q |
    awk '{ for (r = 1; r <= NF; r++) printf "%d ", NF * (r - 1) + $r; print 0 }' >13.ans
expect 0 queensat decode 13 --format line < <(cat 13.ans 13.ans && echo 's SOLUTIONS 147424')
says '147424 models, and 73712 distinct solutions of 13x13; it has no others'
expect 3 queensat decode 13 13.ans --format line --memory-limit 1
says 'out of memory'

# A model leaves nothing behind for the next.
expect 1 queensat decode 4 --format line < <(printf 'v %s 0\n' '1 4 15 16' '2 8 9 15' '' 16 '3 5 12 14')
prints $'1,4 0 0 3,4\n2 4 1 3\n0 0 0 0\n0 0 0 4\n3 1 4 2'
says 'model 3 is not a solution: row 4'
expect 1 queensat decode 2000 --format line < <(printf 'v %s 0\n' '63 64 2000 4000000' 65)
prints "63,64,2000$(printf ' 0%.0s' {2..1999}) 2000"$'\n'"65$(printf ' 0%.0s' {2..2000})"

# With the lowest bits of all rows first, codes of several widths fit every model.
expect 1 queensat decode 4 --columns binary --format line < <(printf 'v %s 0\n' '1 2 6 8' '3 4 5 7' '')
prints $'2 4 1 3\n3 1 4 2\n1 1 1 1'

# No solution.
for claim in 's UNSATISFIABLE' UNSAT unsat 's SOLUTIONS 0'; do
    expect 1 queensat decode 8 <<<"$claim"
    says 'there is no solution, but 8x8 has one'
    expect 0 queensat decode 3 <<<"$claim"
    says 'a second search agrees'
done
queensat encode 6 --queen a1 -o a1.cnf
answer cadical a1.cnf
expect 0 queensat decode answer --formula a1.cnf
expect 1 queensat decode 6 answer --formula a1.cnf
expect 1 queensat decode 4 <<<$'s UNSATISFIABLE\nv 2 8 9 15 0'
says 'and then gives a model'
# Thirty rows share 29 columns, which takes a search far too long to refute.
expect 3 queensat decode 60 --block "$(echo r{1..30}c{30..60} | tr ' ' ,)" --time-limit 0.2 <<<'s UNSATISFIABLE'
says 'could not be checked'

# No other solution.
queensat encode 8 -o 8.cnf
queensat encode 8 --break-symmetry -o classes.cnf
for solver in 'picosat --all' 'clasp -n0' 'cryptominisat5 --maxsol 100' 'queensat models -q'; do
    # shellcheck disable=SC2086
    {
        answer $solver 8.cnf
        expect 0 queensat decode 8 answer
        says '92 valid solutions of 8x8; it has no others'
        answer $solver classes.cnf
        expect 0 queensat decode 8 answer
        says '12 valid solutions of 8x8; it has no others but their rotations and reflections'
        answer $solver b4.cnf
        expect 0 queensat decode answer --formula b4.cnf
        says 'it has no others'
        expect 1 queensat decode 8 answer
        says 'there is no other solution, but 8x8 has one'
    }
done
for solver in 'clasp -n3' 'cryptominisat5 --maxsol 3' 'queensat models -q --limit 3'; do
    # shellcheck disable=SC2086
    answer $solver 8.cnf
    expect 0 queensat decode 8 answer
    [[ $(<"$err") == '3 valid solutions' ]] || fail "$solver claims no more"
done
# One board is lost, though each class is still there.
queensat models 8.cnf -q | sed '1d; s/^s .*/s SOLUTIONS 91/' | expect 1 queensat decode 8
refuses 'counts 92 models, but the file holds 91' decode 8 < <(queensat models 8.cnf -q | sed 1d)
refuses 'counts 92 models, but the file holds 1' decode 8 < <(queensat encode 8 --format opb | clasp -n0)
