#!/usr/bin/env bash
# solve, count and compare, and what all commands share.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 0 queensat solve 4
prints $'.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..'
says '2 solutions'
says 'the backtracker agrees'
expect 0 queensat solve 4 --format line -q
prints $'2 4 1 3\n3 1 4 2'
says_nothing
expect 0 queensat solve 4 --format json
holds '. == [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]'
expect 0 queensat solve 1
prints Q
expect 0 queensat solve 3 --format json
prints '[]'
expect 0 queensat solve 8 --format svg
[[ $(xmllint --xpath 'count(/*/*/*[@x][local-name() = "use"])' "$out") == $((92 * 8)) ]]

queensat solve 10 -q -j1 -o one
for flags in -j5 '--split none' '--engine backtrack' '--amo commander --check none'; do
    # shellcheck disable=SC2086
    queensat solve 10 -q $flags | cmp - one
done
rm one

expect 0 queensat count 8 --engine sat --report report.json
prints 92
holds '.solutions == 92 and .complete and .engine == "sat" and .check == "agrees" and .sat_calls > 11 and .seconds > 0' report.json
expect 0 queensat count 8 --unique --report report.json
prints 12
holds '.engine == "backtrack" and .check == "skipped" and .sat_calls == 0' report.json
expect 0 queensat solve 70 --limit 2 --format line --report report.json
holds '.solutions == 2 and (.complete | not)' report.json
rm report.json

expect 0 queensat solve 8 --queen b4,d5 --format line
prints $'5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3'
queensat solve 8 --queen b4 --queen r4c4 --limit 1 -q | expect 0 queensat count --board -
prints 1
expect 0 queensat solve 8 --queen a1,h8
says 'h8 and a1 share a diagonal'
prints ''

# Rows 1 to 29 are nearly free and the last two can only clash: easy for SAT, hopeless from the top.
blocked=$(for column in {3..31}; do printf 'r30c%d,r31c%d,' "$column" "$column"; done)
expect 0 queensat solve 31 --block "$blocked" --limit 1 --report -
says 'cross-check is unfinished'
holds '.solutions == 0 and .complete and .check == "unfinished"'
expect 3 queensat solve 31 --block "$blocked" --limit 1 --check full --time-limit 0.3

expect 0 queensat compare 6 --format json
holds 'length == 7 and all(.verdict == "exact" and .solutions == 4 and .check == "agrees")'
expect 0 queensat compare 25 --time-limit 30
[[ $(grep -cE 'exact +(yes|no) .* s +- +agrees' "$out") == 7 ]]

for size in 0 -4 8x 1e3 ''; do refuses 'whole number' solve "$size"; done
refuses 'needs a size' count
refuses 'too many' solve 8 9
refuses '--limit' solve 40
refuses 'did you mean solve?' slove 8
refuses 'did you mean --unique?' solve 8 --uniqe
refuses 'did you mean sequential?' encode 8 --amo sequental
refuses 'choose from' solve 8 --format pdf
refuses 'off the 8x8 board' solve 8 --queen i9
refuses 'above 0' solve 8 --time-limit soon
refuses 'past the limit' count 8 --shard 3/2

refuses 'did you mean --unique?' solve 8 --uni
refuses 'needs a value' solve 8 --limit
refuses 'needs a value' solve 8 -qj
refuses 'takes no value' solve 8 --unique=no
POSIXLY_CORRECT=1 expect 0 queensat count 8 -qj=2 --limit=100
prints 92
says_nothing
expect 0 queensat count 4 -o '!#:+' --queen b4 --queen d3
[[ $(<'!#:+') == 1 ]]
rm '!#:+'

expect 0 queensat --version
shows 'PicoSAT 9'
for command in solve count encode decode models validate compare merge; do
    expect 0 queensat "$command" --help
    shows Example:
done
leaves_only ''

# No value of a repeated flag is dropped: it adds to the others, or the command is refused.
for command in $(queensat --help | grep -oP '^  \K[a-z]+(?=  +[A-Z])'); do
    for flag in $(queensat "$command" --help | grep -oP -- '--[a-z-]+(?==(?!LIST))' | grep -vxE -- '--(solver|allow|env)'); do
        [[ "$command $flag" =~ ^compare\ --(encoder|formula|board)$ ]] && continue
        refuses "$flag is given as both a and b" "$command" "$flag" a "$flag" b
    done
done
refuses '--threads is given as both 1 and 2' count 8 -j1 --threads 2
expect 0 queensat count 8 -j1 -j1 -q -q
prints 92
