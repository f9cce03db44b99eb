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

expect 0 within 1000000 queensat models - --count --project 1 <<<$'p cnf 2000000000 2000000000\n1 2000000000 0'
prints 2
((SANITIZED)) || expect 0 within 65536 queensat encode 1000 --amo product -o /dev/null
