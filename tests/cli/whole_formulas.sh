#!/usr/bin/env bash
# A formula that may be cut short, or be two formulas, is never counted, listed or trusted.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

queensat encode 8 -o whole.cnf
head -n 600 whole.cnf >short.cnf
head -c -4 whole.cnf >torn.cnf
cat whole.cnf whole.cnf >joined.cnf
kept=$(grep -vc '^[cp]' short.cnf)
program copy 'cat /dev/null'

# is_refused FILE CAUSE
is_refused() {
    for command in 'models -q --count' 'models -q' 'validate whole.cnf -q --against' \
        'grade copy --sizes 64 -q --against'; do
        # shellcheck disable=SC2086
        refuses "$2" $command "$1"
        says "$1:"
        prints ''
    done
}
is_refused short.cnf "the header should be \"p cnf 64 $kept\""
is_refused torn.cnf 'stops within a clause'
is_refused joined.cnf 'the one header "p cnf 64 1488"'

# The mends work, and more clauses than the header says are ordinary.
expect 0 queensat models - --count < <(sed '/^p/d' joined.cnf | sed '1i p cnf 64 1488')
prints 92
says 'projected'
expect 0 queensat models - --count < <(cat whole.cnf && echo '-1 0')
prints 88
says 'it should be "p cnf 64 745"'
expect 0 queensat models - --count <<<$'p cnf 2 1\n1 2'
prints 3

# validate judges what is there.
for file in short.cnf torn.cnf; do
    expect 1 queensat validate $file
    [[ $(sed -n 3p "$out") == '  The file may be cut short: it '* ]]
done
expect 1 queensat validate short.cnf whole.cnf
shows 'comments); may be cut short; admits a board'
expect 1 queensat validate short.cnf --format json
holds '.cut_short and .sound == false'
expect 0 queensat validate - --format json < <(sed 's/^p cnf 64 744/p cnf 64 999/' whole.cnf)
holds '.verdict == "exact" and .cut_short == false'
