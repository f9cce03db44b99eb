#!/usr/bin/env bash
# grade: which size is explained, and what is said of form, strength and a compiler's errors.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# It first fails at size 1. Sizes 4 and 5 lose a solution for no known cause, and size 6 has rooks.
program late 'case $1 in
1) echo "p cnf 1 2"; echo "1 0 -1 0" ;;
4 | 5) queensat encode "$1" | grep -v "^[cp]"; echo "-2 -8 -9 0 -2 -9 -11 0" ;;
*) python3 -c "
import itertools
n = $1
for line in [range(r * n + 1, r * n + n + 1) for r in range(n)] + [range(c + 1, n * n + 1, n) for c in range(n)]:
    print(*line, 0)
    for a, b in itertools.combinations(line, 2): print(-a, -b, 0)" ;;
esac'
expect 1 queensat grade late --sizes 1,4-7 --format csv
shows 'late,wrong,1,wrong,wrong,wrong,wrong,wrong,"size 6: wrong'
shows 'It places rooks'
expect 1 queensat grade late --sizes 1,4-5
shows 'late, size 4: wrong'
expect 1 queensat grade late --sizes 1
shows 'late, size 1: wrong'

program miscounts 'queensat encode "$1" | sed "s/^p cnf \([0-9]*\) .*/p cnf \1 3/"'
program right 'queensat encode "$1"'
expect 0 queensat grade miscounts right --sizes 4-5
shows ' ! !  exact         miscounts'
shows '! exact, in a form that solvers reject'
shows 'miscounts, size 5: exact, but solvers reject its form at'
expect 0 queensat grade miscounts --sizes 4-5 --format csv
shows 'miscounts,exact,,exact,exact,"size 5: exact, but solvers reject its form at'
expect 0 queensat grade miscounts --sizes 4-5
shows 'exact at every size tried, but solvers reject its form'
shows '"p cnf 25 170"'

program half 'queensat encode "$1"; [ "$1" = 4 ] || echo "-1 0"'
expect 1 queensat grade half right --sizes 4-5 --strength
shows 'right: one-to-one'
! grep -q 'half.*one-to-one' "$out" || fail 'strength is given for a wrong program'

{ echo 'int main(void) { first_slip; '; for i in {1..200}; do echo "later_slip_$i;"; done; echo '}'; } >broken.c
expect 1 queensat grade broken.c --run 'sh -c "cc {program} && ./a.out"' --sizes 4 --format csv
shows 'the first error: '
shows first_slip
