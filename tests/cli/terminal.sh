#!/usr/bin/env bash
# What only a terminal shows.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
export TERM=xterm SHELL=/bin/bash
unset NO_COLOR

on_terminal() { script -qec "stty cols $1; ${*:2}" /dev/null </dev/null | tr -d '\r'; }

expect 0 on_terminal 80 queensat solve 6
shows $'\e['
NO_COLOR=1 expect 0 on_terminal 40 queensat solve 6 --block a1 -q
[[ $(<"$out") != *$'\e'* && $(grep -c 'a b c d e f .*a b c d e f$' "$out") == 2 && $(wc -L <"$out") -le 40 ]]
shows 'x blocked'
NO_COLOR=1 expect 0 on_terminal 80 queensat solve 8 --queen b4,d5
shows '+Q given'
expect 0 on_terminal 12 queensat solve 6 --limit 1
shows '.Q....'

expect 3 on_terminal 80 queensat count 19 -j1 --time-limit 2
shows /s
shows left
expect 3 queensat count 19 -j1 --time-limit 1.5
[[ $(wc -l <"$err") == 1 && $(<"$err") != *$'\r'* ]]

# shellcheck disable=SC2016  # the program's own shell expands it
program slow '[ ! -t 0 ] && [ ! -t 1 ] && [ ! -t 2 ] && ! (: </dev/tty) && sleep 0.8 && queensat encode "$1"'
expect 0 on_terminal 80 queensat grade slow --sizes 4-5 -j1
shows ' runs, '
shows $'\e[32m +\e[0m  exact'

# shellcheck source=scripts/packaging/completion.bash
source "$root/scripts/packaging/completion.bash"
completes() {
    COMP_WORDS=(queensat "${@:2}")
    COMP_CWORD=$(($# - 1))
    _queensat queensat
    [[ ${COMPREPLY[*]} == "$1" ]] || fail "${*:2} completes to: ${COMPREPLY[*]}"
}
completes 'count compare' co
completes --unique solve 8 --un
completes 'binary bimander' encode --amo bi
completes 'text json svg' validate --format ''
completes 'text json csv junit' grade --format ''
