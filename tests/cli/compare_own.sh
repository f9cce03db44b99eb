#!/usr/bin/env bash
# compare on a researcher's own encoders and formulas, with repeats and a plot.
# shellcheck source=tests/harness.sh disable=SC2016  # the programs' own shells expand their variables
source "$(dirname "$0")/../harness.sh"
export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"
written="/usr/bin/python3 -B $root/tests/support/write_encoding.py"

# Our own encoding, from outside, gets the very same shuffles and the same PicoSAT.
program twin 'sleep 0.3; echo "Writing ..."; queensat encode "$1" --amo ladder | grep -v "^c"'
same() { expect 0 queensat compare --sizes 12,16 --amo ladder --encoder 'twin=./twin {n}' --format json "$@"; }
same
holds 'map(.encoding) == ["ladder", "twin", "ladder", "twin"] and all(.verdict == "exact" and .status == "sat" and .propagates)'
holds '.[2].decisions == .[3].decisions and .[2].clauses == .[3].clauses and .[3].cpu_seconds < 0.3 and .[3].seed == null'
plain=$(jq '.[2].propagations' "$out")
same --repeat 3 --seed 7
holds ".[2].propagations == .[3].propagations and .[2].propagations != $plain"
holds 'all(.cpu_least <= .cpu_seconds and .cpu_seconds <= .cpu_most and .repeats == 3 and .seed == 7 and .time_limit == 5)'
holds ".[1] | .encoder_command == \"./twin {n}\" and .version == \"$(queensat --version | cut -d ' ' -f 2)\" and .processor != \"\""
seven=$(jq '.[2].propagations' "$out")
same --repeat 3 --seed 7
holds ".[2].propagations == $seven"
same --repeat 3 --seed 8
holds ".[2].propagations != $seven"

# Models are read in the encoder's own numbering, through each shuffle.
program keeps 'tee -a given | picosat'
expect 0 queensat compare 8 --encoder "z3=$written z3-pairs {n}" --encoder "bits=$written z3-bit-vectors {n}" \
    --encoder 'file=queensat encode {n} -o {out}' --solver 'Pico SAT=./keeps' --no-built-in --repeat 2 --time-limit 60 --format json
holds 'length == 3 and all(.solver == "Pico SAT" and .solver_command == "./keeps" and .verdict == "exact" and .status == "sat")'
[[ $(grep -c '^p cnf' given) == 6 ]]
expect 1 queensat compare 4 --encoder 'a=queensat encode {n}' --solver 'liar=echo v 2 8 9 15 0' --seed 1 --format json
holds '.[1].status == "wrong"'
expect 0 queensat compare 4 --amo pairwise --solver 'env A=1 picosat' --solver 'cadical --seed=1 {file}' --format json
holds '[.[1:][] | .status, .solver] == ["sat", "env A=1 picosat", "sat", "cadical --seed=1 {file}"]'

# Each faulty encoder gets a row with the cause, and the sweep goes on.
program slip 'queensat encode "$1" | grep -v "^[cp]"; echo -2 0'
program junk 'echo 1 2 0; echo "3 four 0"; echo -1 0'
faulty=(--encoder 'crash=sh -c "echo no PySAT >&2; exit 3"' --encoder 'hang=sleep 100' --encoder 'mute=true'
    --encoder 'absent=./absent' --encoder 'junk=./junk' --encoder 'fine=queensat encode {n}' --run-limit 1 --solver picosat)
expect 0 queensat compare 6 "${faulty[@]}" --no-built-in --format json
holds 'map(.status) == ["crashed", "timeout", "unreadable", "missing", "unreadable", "sat"]'
holds 'all(.[:5][]; .cpu_seconds == null and .verdict == null and .note != null) and (.[0].note | contains("no PySAT"))'
says 'the encoder at size 6, hang: timeout: it was still running after 1 s'
expect 1 queensat compare --sizes 6,8 --encoder 'slip=./slip {n}' --amo product --solver picosat --format json
holds 'map(select(.encoding == "slip")) | length == 4 and all(.verdict == "wrong" and .status == "wrong" and .cpu_seconds == null)'
holds 'map(select(.encoding == "product")) | all(.status == "sat")'
says 'loses a solution'
[[ $(grep -c 'the encoder' "$err") == 2 ]]

# A run at the time limit is slower than any other. This solver stalls on the first $1 of its runs.
program moody 'echo >>runs; [ "$(wc -l <runs)" -le "$1" ] && sleep 100; exec ${2:-picosat}'
stalls() {
    rm -f runs
    expect "$1" queensat compare 6 --amo pairwise --solver "./moody $2" --repeat "$3" --time-limit 1 --no-built-in --format json
}
stalls 0 1 3
holds '.[0] | .status == "sat" and .timeouts == 1 and .cpu_seconds >= .cpu_least and .cpu_most == null'
stalls 0 2 3
holds '.[0] | .status == "timeout" and .timeouts == 2 and .cpu_seconds == null and .cpu_least >= 0'
stalls 0 1 2
holds '.[0].status == "timeout"'
stalls 1 "2 'echo UNSAT'" 3
holds '.[0].status == "wrong"'
expect 0 queensat compare 8 --amo pairwise --solver picosat --time-limit 0.00001 --format json
holds 'all(.status == "timeout")'

# Several boards, and finished formulas.
printf '.x..\n....\n....\n....\n' >one.txt
printf '.xx.\n....\n....\n....\n' >none.txt
expect 0 queensat compare --board one.txt --board none.txt --encoder 'mine=queensat encode --board {board}' --format json --plot boards.svg
holds 'map([.board, .verdict, .status]) == [["one.txt", "exact", "sat"], ["none.txt", "exact", "unsat"]]'
grep -q '>none.txt<' boards.svg
printf 'p cnf 900 2\n900 -7 0\n7 0\n' >sat.cnf
queensat encode 3 -o unsat.cnf.gz
expect 0 queensat compare --formula sat.cnf --formula unsat.cnf.gz --solver 'cadical {file}' --no-built-in --repeat 2 --format json
holds 'map([.size, .encoding, .variables, .status]) == [[null, "sat.cnf", 2, "sat"], [null, "unsat.cnf.gz", 9, "unsat"]]'
expect 1 queensat compare --formula sat.cnf --solver 'echo v 1 -2 0' --solver 'echo UNSAT' --format json
holds 'map(.status) == ["sat", "wrong", "wrong"]'
expect 0 queensat compare --formula unsat.cnf.gz
shows unchecked
shows 'One run, unshuffled. Limit: 5 s.'

# The table and the plot come from one measurement.
rm given
expect 0 queensat compare --sizes 8,12 --amo product --encoder 'a<b=queensat encode {n}' --solver 'Named=./keeps' \
    --repeat 3 --format csv -o table.csv --plot figure.svg
[[ $(grep -c '^p cnf' given) == 12 && $(wc -l <table.csv) == 9 ]]
xmllint --noout figure.svg
for text in Named 'a<b' 'Median and range of 3 shuffles, seed 1. Limit: 5 s.'; do
    [[ $(xmllint --xpath "count(//*[text() = '$text'])" figure.svg) == 1 ]] || fail "the plot lacks $text"
done
[[ $(grep -c 'h5m-2.5 0V' figure.svg) == 8 && -z $(ls -A "$TMPDIR") ]]

# Short names fit, files with long or equal names are numbered, and an encoder's failure is no solver's.
mkdir other && cp one.txt other
expect 0 queensat compare --board one.txt --board other/one.txt --encoder 'A=queensat encode --board {board}' --encoder B=false --format svg
for text in A 2 other/one.txt 'not timed'; do shows ">$text<"; done

# A formula that is not proved exact gets no time.
expect 3 queensat compare 60 --encoder 'big=queensat encode {n} --amo product' --solver picosat --memory-limit 1 --format json
holds 'all(.cpu_seconds == null and .verdict != "exact")'

refuses 'needs a name' compare 4 --encoder 'python3 mine.py --k=3 {n}'
refuses 'two rows would be named product' compare 4 --amo product --encoder 'product=./twin {n}'
refuses 'two rows would be named a' compare 4 --solver a=picosat --solver a=cadical
refuses 'leaves no solver' compare 4 --no-built-in
refuses 'cannot go with --amo' compare --formula sat.cnf --amo product
refuses 'absent.cnf' compare --formula sat.cnf --formula absent.cnf
refuses 'only once' compare --formula <(cat sat.cnf)
refuses 'give that, or drop it' compare 4 --encoder 'a=./twin {board}'
refuses 'from 1 to' compare 4 --repeat 0
refuses overwrite compare 4 --encoder 'a=sh twin {n}' --plot twin
refuses overwrite compare --formula sat.cnf --formula unsat.cnf.gz -o unsat.cnf.gz
refuses overwrite compare 4 -o both --plot both
