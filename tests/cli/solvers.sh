#!/usr/bin/env bash
# Seven real solvers read every export, and decode reads their answers.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Debian's sat4j is a jar, which not every kernel is set up to start.
sat4j() { java -jar "$(type -P sat4j)" "$@"; }

# Solvers exit 10 for satisfiable and 20 for unsatisfiable; clasp adds 20 once it has seen all.
# z3 exits 0.
answer() {
    local status=0
    if [[ $1 == minisat ]]; then
        minisat problem.cnf answer >/dev/null || status=$?
    else
        "$@" problem.cnf >answer || status=$?
    fi
    ((status == 10 || status == 20 || status == 30)) || [[ $1 == z3 && $status == 0 ]] || fail "$1 exits $status"
}

for amo in pairwise sequential ladder binary commander product bimander; do
    for solver in picosat minisat cadical cryptominisat5 clasp sat4j 'z3 -dimacs'; do
        queensat encode 12 --queen c5 --block a1 --amo "$amo" >problem.cnf
        # shellcheck disable=SC2086
        answer $solver
        expect 0 queensat decode 12 --queen c5 --block a1 answer
        says '1 valid solution'
        queensat encode 3 --annotate --amo "$amo" >problem.cnf
        # shellcheck disable=SC2086
        answer $solver
        expect 0 queensat decode 3 answer
        prints ''
    done
done

queensat encode 8 --annotate --break-symmetry --demand rows >problem.cnf
for solver in picosat minisat cadical cryptominisat5 clasp sat4j 'z3 -dimacs'; do
    # shellcheck disable=SC2086
    answer $solver
    expect 0 queensat decode --formula problem.cnf answer
    says '1 valid solution'
done
answer picosat --all
expect 0 queensat decode 8 answer --format line
[[ $(sort "$out") == "$(queensat solve 8 --unique --format line -q)" ]] || fail "these are not the first of each class"

queensat encode 6 >problem.cnf
for solver in 'picosat --all' 'clasp -n0'; do
    # shellcheck disable=SC2086
    answer $solver
    expect 0 queensat decode 6 answer
    says '4 valid solutions'
done
queensat encode 6 --amo sequential --projection ind >problem.cnf
answer cryptominisat5 --maxsol 100
expect 0 queensat decode 6 answer
says '4 valid solutions'

queensat encode 50 | { cadical || true; } | expect 0 queensat decode 50
says '1 valid solution'
queensat encode 20 | z3 -dimacs -in | expect 0 queensat decode 20
says '1 valid solution'

# These formats state the lines themselves. minisat+ exits 0, and z3 exits 1 if it has no model to print.
for pair in opb:clasp opb:minisat+ smt2:z3; do
    solve() {
        queensat encode "$@" --format "${pair%:*}" -o "problem.${pair%:*}"
        "${pair#*:}" "problem.${pair%:*}" >answer || true
    }
    for variant in '' '--demand rows' '--break-symmetry --annotate'; do
        # shellcheck disable=SC2086
        solve 7 --queen d4 --block a1,g7 $variant
        expect 0 queensat decode 7 --queen d4 --block a1,g7 answer
        says '1 valid solution'
    done
    expect 1 queensat decode 7 --block d4 answer
    solve 1
    expect 0 queensat decode 1 answer
    prints Q
    for problem in 3 '6 --queen a1' '4 --block b4,c4'; do
        # shellcheck disable=SC2086
        solve $problem
        # shellcheck disable=SC2086
        expect 0 queensat decode $problem answer
        says unsatisfiable
    done
    # Of the two boards of size 4, the mirror image must go.
    solve 4 --break-symmetry
    expect 0 queensat decode 4 answer --format line
    prints '2 4 1 3'
    refuses 'this is a formula' decode 4 "problem.${pair%:*}"
    refuses 'only plain CNF' validate "problem.${pair%:*}"
    refuses 'no use for the encoding' encode 4 --amo ladder --format "${pair%:*}"
done

# Each file has just the solutions that it should.
for pair in '--demand=both:92' '--demand=rows:92' '--break-symmetry:12'; do
    queensat encode 8 "${pair%:*}" --format opb >problem.opb
    [[ $(head -n 1 problem.opb) == *"#constraint= $(grep -c ';$' problem.opb)" ]] || fail "the header miscounts"
    { clasp -n0 --quiet=0 problem.opb || true; } | expect 0 queensat decode 8
    says "${pair#*:} valid solutions"
done
# z3 lists nothing, so it is asked for a board other than those of `solve`.
for pair in --demand=rows:--engine=sat --break-symmetry:--unique; do
    {
        queensat encode 6 "${pair%:*}" --format smt2 | grep -v -e check-sat -e get-model
        queensat solve 6 "${pair#*:}" --format line -q |
            awk '{ for (r = 1; r <= NF; r++) sum = sum " x" 6 * (r - 1) + $r; print "(assert (< (+" sum ") 6))"; sum = "" }'
        echo '(check-sat)'
    } | expect 0 z3 -in
    prints unsat
done

# compare knows how each solver ends a listing, and how it gives up.
compares() {
    expect 0 queensat compare "$2" --amo pairwise --time-limit 60 --format json --solver "$3"
    holds ".[1].status == \"$1\""
}
compares sat 6 'cryptominisat5 --maxsol 100 {file}'
compares sat 6 'cryptominisat5 --maxsol 2 {file}'
compares unknown 6 'cryptominisat5 --maxtime 0 {file}'
# At its time limit clasp adds 1 to its status. A limit on conflicts stops it alike on any machine.
# shellcheck disable=SC2016  # the program's own shell expands its text
program interrupted 'clasp -n0 --solve-limit=2000 "$@"; exit $(($? + 1))'
compares sat 12 ./interrupted
compares unreadable 12 './interrupted -q'
shows 'let it print every model'
compares crashed 6 'clasp --no-such-flag'
# Twenty queens in nineteen columns: hard for a solver, so clasp is given it in place of the easy one.
queensat encode 20 --block "$(seq -f 'r%gc1' -s , 20)" --demand rows >pigeons.cnf
compares unknown 6 'clasp --time-limit=1 pigeons.cnf'

# Its commands run in the working directory, with their words as typed.
mkdir tools lib
ln -s "$(type -P picosat)" tools/own-solver
PATH=tools:$PATH compares sat 6 own-solver
cp "$(type -P sat4j)" lib/core.jar
compares sat 6 'java -cp lib/core.jar:. org.sat4j.BasicLauncher {file}'
compares sat 6 $'cadical \\\n  {file}'
