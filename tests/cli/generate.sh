#!/usr/bin/env bash
# generate: its bytes, that the other commands read them, and its refusals.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Each stored board comes again from the command in its comments.
for stored in "$root"/tests/stored/generated-*.board; do
    read -ra recipe < <(sed -n 's/^# queensat //p' "$stored")
    expect 0 queensat "${recipe[@]}"
    cmp "$out" "$stored"
    says_nothing
done

# The default number of blocks is fixed too, and is spelled out.
while read -r size blocks; do
    expect 0 queensat generate "$size" --seed 1
    grep -qx "# queensat generate $size --seed 1 --blocks $blocks" "$out" || fail "expected $blocks blocks"
done <"$root/tests/stored/generated-defaults.txt"
expect 0 queensat generate 48 --seed 1
cmp "$out" "$root/tests/stored/generated-48.board"

expect 0 queensat generate 8 --seed 0 --blocks 20 -o 8.board -q -j2 --time-limit 5 --memory-limit 1
[[ $(grep -v '^#' 8.board | tr -cd x | wc -c) == 20 ]] || fail "expected 20 blocked squares"
queensat solve --board 8.board --format line -q >solutions
[[ -s solutions ]] || fail "expected a solution"
expect 0 queensat count --board 8.board
prints "$(wc -l <solutions)"
expect 0 queensat encode --board 8.board -o 8.cnf
expect 0 queensat validate --board 8.board 8.cnf
expect 0 queensat compare --board 8.board
queensat models 8.cnf -q >answer
expect 0 queensat decode --board 8.board answer --format line
sort "$out" | cmp - solutions
for blocks in 0 1; do
    expect 0 queensat count --board - < <(queensat generate 1 --seed 1 --blocks $blocks)
    prints $((1 - blocks))
done

refuses 'needs --seed' generate 8
refuses 'needs a size' generate --seed 1
refuses 'one argument too many' generate 8 9 --seed 1
refuses 'past the limit of 2000' generate 2001 --seed 1
refuses '--seed must be a whole number' generate 8 --seed -1
refuses 'past the limit of 18446744073709551615' generate 8 --seed 18446744073709551616
refuses '--blocks must be a whole number' generate 8 --seed 1 --blocks 50%
refuses 'give from 0 to 64' generate 8 --seed 1 --blocks 65 -o refused
[[ ! -e refused ]] || fail "a refusal left a file"
expect 2 queensat generate 8 --seed 1 -o /dev/full
expect 0 queensat generate --help
shows 'accepted but have no effect'
