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
        queensat encode 3 --amo "$amo" >problem.cnf
        # shellcheck disable=SC2086
        answer $solver
        expect 0 queensat decode 3 answer
        prints ''
    done
done

queensat encode 6 >problem.cnf
for solver in 'picosat --all' 'clasp -n0'; do
    # shellcheck disable=SC2086
    answer $solver
    expect 0 queensat decode 6 answer
    says '4 valid solutions'
done
queensat encode 6 --amo sequential >problem.cnf
answer cryptominisat5 --maxsol 100
expect 0 queensat decode 6 answer
says '4 valid solutions'

queensat encode 50 | { cadical || true; } | expect 0 queensat decode 50
says '1 valid solution'
queensat encode 20 | z3 -dimacs -in | expect 0 queensat decode 20
says '1 valid solution'
