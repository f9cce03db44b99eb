#!/usr/bin/env bash
# A partial answer never looks complete.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 3 queensat count 22 --time-limit 0.2 --report report.json
prints ''
says 'out of time'
holds '.complete == false' report.json
rm report.json
expect 3 queensat solve 18 --time-limit 0.2 --format json
[[ $(tail -n 1 "$out") != ']' ]]
expect 3 queensat solve 14 --split none --time-limit 0.2
says 'after 0 solutions'
prints ''
expect 3 queensat solve 100 --limit 1 --memory-limit 1
says 'out of memory'
queensat encode 18 | expect 3 queensat models - --time-limit 0.3
[[ $(<"$out") != *SOLUTIONS* ]]

echo precious >kept
expect 3 queensat solve 18 --time-limit 0.2 -o kept
for command in 'solve 10' 'encode 20' 'solve 10 --format svg'; do
    # shellcheck disable=SC2086
    expect 2 capped -f 4 queensat $command -o kept
    says 'cannot write'
done
refuses overwrite models kept -o ./kept
[[ $(<kept) == precious ]]
rm kept
refuses 'No space' solve 8 -o /dev/full
refuses 'No space' count 8 --report /dev/full
refuses 'No such file' solve 8 -o nowhere/boards

# The draft shows that the program is ready for the signal.
interrupt() {
    local signal=$1 status=0
    shift
    env --default-signal=INT,QUIT queensat "$@" -o result 2>"$err" <&3 &
    until compgen -G '.unfinished-*' >/dev/null; do sleep 0.05; done
    sleep 0.2
    kill -"$signal" $!
    wait $! || status=$?
    ((status == 128 + $(kill -l "$signal"))) || fail "$* did not die of SIG$signal: $status"
    says interrupted
    leaves_only ''
}
mkfifo ../silent
exec 3<>../silent
interrupt INT solve 18
says solutions
interrupt TERM count 22
interrupt INT solve 18 --certificate proof
interrupt TERM compare 16 --time-limit 1000
interrupt INT validate -
ulimit -c 0
for signal in QUIT ALRM USR1 XCPU; do interrupt $signal solve 18 --certificate proof; done

# The second prints nothing for hours, and must end all the same.
for command in 'solve 17' 'count 22' 'encode 300'; do
    # shellcheck disable=SC2086
    (queensat $command 2>"$err" || echo $? >"$out") | true
    prints 141
    says_nothing
done

# ThreadSanitizer holds a signal back until a call such as fputs() or open() returns.
signals_come_at_once() { [[ $(ldd "$BUILD/queensat") != *libtsan* ]]; }

# Stuck in a write, a run cannot remove its own drafts.
if signals_come_at_once; then
    env --default-signal=INT queensat solve 14 --certificate proof 2>"$err" >&3 &
    sleep 1
    kill -INT $!
    wait $! || (($? == 130))
    says interrupted
    leaves_only ''
fi

# A shell starts a background job with SIGINT ignored, and so it stays.
queensat count 22 --time-limit 1 -o result 2>"$err" &
until compgen -G '.unfinished-*' >/dev/null; do sleep 0.05; done
kill -INT $!
wait $! || (($? == 3))
says 'out of time'
(trap '' PIPE && queensat solve 17 2>"$err" || echo $? >"$out") | true
prints 2
says_nothing

mkfifo ../unread
if signals_come_at_once; then
    expect 143 timeout --preserve-status -k 20 0.3 queensat solve 8 -o ../unread
    says interrupted
fi
for flags in '-o ../unread' '--report ../unread -o result' '-o ../silent'; do
    # shellcheck disable=SC2086
    expect 3 timeout -s KILL 20 queensat solve 14 --time-limit 0.3 $flags
    says incomplete
done
leaves_only ''

# An interrupted comparison leaves a finished table alone, and still delivers its rows.
for format in text csv; do
    queensat compare 4 --amo pairwise --format $format -q -o finished
    cp finished copy
    # shellcheck disable=SC2016  # for the solver's shell
    program interrupter 'kill -TERM "$(cat "$1")"; sleep 30'
    # shellcheck disable=SC2016
    expect 143 bash -c 'echo $$ >pid; exec "$@"' - queensat compare 4 --amo pairwise --format $format \
        --solver "./interrupter $PWD/pid" -o finished
    says 'finished is left as it was'
    shows 'built-in PicoSAT'
    shows partial
    cmp finished copy
done

# A share of the search that is next to nothing goes unmentioned.
seq 199 | awk '{ print $1, $1 + 1, 0 }' >chain.cnf
expect 3 queensat models chain.cnf --time-limit 0.3 -o /dev/null
expect 1 grep 'e-' < <(queensat models chain.cnf --time-limit 0.3 2>&1 >/dev/null)
