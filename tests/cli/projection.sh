#!/usr/bin/env bash
# The lines that say which variables tell models apart, as other tools write and read them.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# CryptoMiniSat from 5.12, ApproxMC and Ganak refuse a file with both keywords.
queensat encode 6 --amo sequential -o show.cnf
queensat encode 6 --amo sequential --projection ind -o ind.cnf
squares="$(seq -s ' ' 36) 0"
[[ $(grep '^c ' show.cnf | grep -v '^c queensat') == $'c t pmc\n'"c p show $squares" ]]
[[ $(grep '^c ' ind.cnf | grep -v '^c queensat') == "c ind $squares" ]]
for file in show.cnf ind.cnf; do
    expect 0 queensat models $file --count
    prints 4
    expect 10 cryptominisat5 $file
done
expect 20 cryptominisat5 --maxsol 100 ind.cnf
[[ $(grep -c '^s SATISFIABLE' "$out") == 4 ]]
expect 0 queensat models "$root/tests/stored/export-1.cnf" --count
says projected
refuses 'only DIMACS' encode 4 --projection ind --format opb

# The guide's line numbers allow for either form.
for form in show ind; do
    queensat encode 4 --annotate --projection $form -o guided.cnf
    line=$(grep -oP -m 1 '^c +line \K[0-9]+(?=: +1 2 3 4 0)' guided.cnf)
    [[ $(sed -n "${line}p" guided.cnf) == '1 2 3 4 0' ]]
done

# A third number in the header counts the projected variables, or else is MaxSAT's top weight.
clauses=$'\n1 2 0\n-1 3 4 0\n-3 5 0'
expect 0 queensat models - --count <<<$'c t pmc\np cnf 5 3 2\nc p show 1 2 0'"$clauses"
prints 3
expect 0 queensat models - --count <<<$'c ind 1 0\np cnf 5 3 2'"$clauses"$'\nc ind 2 0'
prints 3
for header in 'p cnf 5 3 2' $'p cnf 5 3 3\nc p show 1 2 0' 'p cnf 5 3 99'; do
    refuses 'input:1: the header'"'"'s third number does not count projected variables' models - <<<"$header$clauses"
    says MaxSAT
done

# Propagation does not enforce this bound, so branching alone is lost among choices that break it.
"$root/build/venv/bin/python" - >weak.cnf <<'END'
from pysat.card import CardEnc, EncType
for clause in CardEnc.atmost(list(range(1, 41)), 3, encoding=EncType.kmtotalizer).clauses:
    print(*clause, 0)
END
expect 0 queensat models weak.cnf --project 1-40 --count -j1 --limit 500 --report report.json
holds '.solutions == 500 and .sat_calls < 5000' report.json
expect 0 queensat models weak.cnf --project 1-40 --count
prints $((1 + 40 + 40 * 39 / 2 + 40 * 39 * 38 / 6))
