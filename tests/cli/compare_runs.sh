#!/usr/bin/env bash
# compare on solvers that lie, fail or hang, and a sweep that is interrupted.
# shellcheck source=tests/harness.sh disable=SC2016  # the solvers' own shells expand their variables
source "$(dirname "$0")/../harness.sh"
export TMPDIR=$scratch/tmp
mkdir "$TMPDIR"

# marks EXIT_STATUS MARK SCRIPT [FLAG...]: how a solver comes out at size 4.
marks() {
    program solver "$3"
    expect "$1" queensat compare 4 --amo pairwise --solver ./solver --format json "${@:4}"
    holds ".[1] | .status == \"$2\" and .cpu_seconds == null"
}
marks 1 wrong 'echo s SATISFIABLE; echo v 1 6 11 16 0; exit 10' -q
says 'share a diagonal'
marks 1 wrong 'echo v 2 8 9 15 0; echo v 2 8 9 0'
marks 1 wrong 'echo v 2 8 9 15 0' --block r1c2
marks 1 wrong 'echo s UNSATISFIABLE; exit 20'
says 'one was found'
marks 1 wrong 'picosat; echo s UNSATISFIABLE'
says 'also says that there is no solution'
marks 1 wrong 'echo s UNSATISFIABLE; picosat'
marks 1 wrong 'picosat; exit 20'
says 'exit status of 20'
marks 1 wrong 'echo s UNSATISFIABLE; exit 10' --queen a1
expect 0 queensat compare 4 --amo pairwise --solver 'picosat --all' --format json
holds 'all(.status == "sat")'
marks 0 unreadable 'echo s SATISFIABLE; exit 10'
marks 0 unreadable 'exit 20'
marks 0 unknown 'echo s UNKNOWN'
marks 0 crashed 'echo v 2 8 9 15 0; kill -SEGV $$'
says 'signal 11'
marks 0 crashed 'echo no licence >&2; exit 1'
says 'status 1; it last said: no licence'
marks 0 crashed 'picosat; exit 1'
marks 0 crashed 'exit 15'
marks 1 wrong 'echo s UNSATISFIABLE; picosat; exit 20'
marks 0 missing 'exec no-such-solver'
marks 0 timeout 'sleep 100' --time-limit 0.2

# With no memory for our own engines, a claim of UNSAT is open until some solver finds a board.
program liar 'echo s UNSATISFIABLE'
expect 0 queensat compare 70 --amo product --memory-limit 1 --solver ./liar --solver 'echo UNSAT' --format json
holds 'map(.status) == ["out_of_memory", "unchecked", "unchecked"] and all(.cpu_seconds == null)'
says 'nothing has confirmed'
expect 3 queensat compare 70 --amo product --memory-limit 1 --solver ./liar --check full
program knows 'awk "BEGIN { for (r = 0; r < 70; r++) print r * 70 + (r < 35 ? 2 * r + 2 : 2 * r - 69) }" | xargs'
expect 1 queensat compare 70 --amo product --memory-limit 1 --solver ./liar --solver ./knows
[[ $(awk '{ print $6 }' "$out" | tail -n 2 | xargs) == 'wrong sat' ]]
# Past the backtracker's size, PicoSAT does not vouch for itself.
expect 0 queensat compare 65 --amo product --queen r1c1,r1c2 --format json --solver false
holds '.[0].status == "unchecked"'
expect 0 queensat compare 65 --amo product --queen r1c1,r1c2 --format json --solver picosat
holds 'all(.status == "unsat")'

# The time is the CPU time of the whole family, even of a child that nobody waits for.
program burn 'exec /usr/bin/python3 -c "import time
while time.process_time() < 0.15: pass
open(\"burnt\", \"w\")
time.sleep($1)"'
program sleeper 'sleep 0.5; exec picosat'
program parent "'$PWD/burn' 0; picosat"
program deserter "'$PWD/burn' 100 & until [ -e burnt ]; do sleep 0.05; done; picosat"
expect 0 queensat compare 4 --amo pairwise --time-limit 60 --format json \
    --solver ./sleeper --solver ./deserter --solver ./parent
holds '.[1].cpu_seconds < 0.14 and (.[2:] | length == 2 and all(.cpu_seconds >= 0.14))'

program stalls "[ \$1 = 4 ] && exec picosat; touch '$PWD/stalled'; sleep 100"
for format in text json csv svg; do
    queensat compare --sizes 4-6 --amo pairwise --solver './stalls {n}' --time-limit 100 \
        --format $format -o $format 2>"$err" &
    until [[ -e stalled ]]; do sleep 0.05; done
    rm stalled
    kill $!
    wait $! || (($? == 143))
    says 'interrupted; the table is incomplete, with 3 of its 6 rows'
done
[[ $(grep -c ' sat ' text) == 3 && $(tail -n 1 text) == 'partial: 3 of 6 rows' ]]
holds 'length == 3 and all(.partial and .status == "sat")' json
[[ $(wc -l <csv) == 4 && $(grep -c ',sat,.*,true,,both,,,,,' csv) == 3 ]]
grep -q '>partial: 3 of 6 rows<' svg
[[ $(tail -n 1 svg) == '</svg>' && -z $(ls -A "$TMPDIR") ]]

program patient "until grep -q 'row 2 of 2: size 4, pairwise, ./patient (' '$PWD/screen'; do sleep 0.1; done; picosat"
expect 0 script -qefc 'stty cols 80; queensat compare 4 --amo pairwise --solver ./patient --time-limit 30' screen </dev/null
[[ $(grep -c ' sat ' "$out") == 2 ]]
