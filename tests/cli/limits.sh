#!/usr/bin/env bash
# Each limit is refused by name, in little memory.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Sanitizers reserve terabytes of address space.
within() {
    local kilobytes=$1
    shift
    if ((SANITIZED)); then "$@"; else capped -v "$kilobytes" "$@"; fi
}

refuses_at_limit() {
    expect 2 within 1000000 queensat "$@"
    says 'past the limit'
}

refuses_at_limit solve 2001 --limit 1
refuses_at_limit encode 99999999999999999999999
refuses_at_limit count 65 --limit 1
refuses_at_limit models - --count --limit 18446744073709551616 <<<"$(seq 65) 0"
refuses_at_limit solve 8 -j 1025
refuses_at_limit count 8 --shard 1/100001
refuses_at_limit count --board - <<<'letting n = 4000000000'
refuses_at_limit count --board <(head -c 100000 /dev/zero | tr '\0' .)
refuses_at_limit encode 2000 --amo pairwise
says product
refuses_at_limit models - --project 1-2000000000 <<<'1 0'
refuses_at_limit models - --limit 1 <<<$'p cnf 2000000000 1\n1 0'
truncate -s 3G huge.cnf
refuses_at_limit validate huge.cnf
head -c 30000000 /dev/zero | tr '\0' ' ' | gzip >bomb.gz
refuses_at_limit models bomb.gz
refuses 'not plain text' models /dev/zero

expect 0 within 1000000 queensat models - --count --project 1 <<<$'p cnf 2000000000 1\n1 2000000000 0'
prints 2
((SANITIZED)) || expect 0 within 65536 queensat encode 1000 --amo product -o /dev/null

refuses_at_limit models - < <(cat bomb.gz)
refuses_at_limit decode 4 < <(cat bomb.gz)
refuses_at_limit count --board <(cat bomb.gz)
refuses 'one more' count --board <(yes .)

# Neither a pipe that nobody opens nor one that falls silent outlasts the time limit.
mkfifo unopened silent
exec 3<>silent
for pipe in unopened silent -; do
    for words in 'models' 'merge' 'decode 4' 'count --board' 'decode 4 /dev/null --map'; do
        # shellcheck disable=SC2086
        expect 3 timeout 20 queensat $words "$pipe" --time-limit 0.1 <silent
        says 'out of time'
    done
done
expect 3 timeout 20 queensat decode 4 --time-limit 0.2 -o /dev/null < <(yes '2 8 9 15 0')
says 'out of time'
expect 3 queensat decode 4 --memory-limit 2 < <(yes 'v 2 8 9 15')
says 'out of memory'
expect 3 queensat count --board - --memory-limit 2 < <(echo 'blocks = [' && yes '[1,1],')
says 'out of memory'
expect 3 queensat merge - --memory-limit 2 < <(yes | tr -d '\n')
says 'out of memory'

# A writer may come late.
(sleep 0.3 && echo '2 8 9 15 0' >unopened) &
expect 0 queensat decode 4 unopened
says '1 valid solution'

# A large file that is no journal is refused without being read.
truncate -s 1500M zeros
for command in 'merge' 'count 8 --journal'; do
    # shellcheck disable=SC2086
    refuses 'zeros:1: this line has over' $command zeros --memory-limit 40
done
[[ $(stat -c %s zeros) == $((1500 << 20)) ]]
