#!/usr/bin/env bash
# On generated files with a known truth, validate says nothing false, and nearly always gives a verdict.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

corpus() { "$root/build/venv/bin/python" -B "$root/tests/corpus/corpus.py" "$@" --jobs 2; }
corpus generate cases --count $((1500 * ${QUEENSAT_TEST_SCALE:-1}))
corpus judge cases

# Each of these shows a way to be false that is too rare for the share above. No verdict will do.
rare() {
    corpus generate "rare-$1" --seed "$1" --cases "${@:2}"
    corpus judge "rare-$1" --least 0
}
rare 1 2172 3473 3570 4048 4142 4183 4937 5073 5913 6045 6224 6295 7151 7529 7985 8240 8452 8824 9312
rare 2 594 1075 1080 1426 1619 2430 3235 3247 3429 3436 4340 4645 4892 5367 5935 7412 7601 9924
rare 3 444 1944 3921 7697 7840 8956 9486
rare 4 396 649 1272 2163 2356 9283 9609 9886
rare 5 1066 1328 5394 6003
rare 6 6475 9470

# The ends of a ladder are equivalent to squares, and must not hide that the squares are in order.
turned=(rare-4/00396.cnf --size 8 --queen r4c1)
expect 2 queensat validate "${turned[@]}"
expect 1 queensat validate "${turned[@]}" --orientation as-numbered
expect 0 queensat validate "${turned[@]}" --orientation any
shows 'turned to fit'

# Under a reading that may have a square out of place, there is a witness but no clause to add.
expect 1 queensat validate rare-1/03473.cnf
shows 'mend is given'
shows 'It admits an invalid board'
expect 1 queensat validate rare-1/03473.cnf --format json
holds '.spurious.mend == "" and .causes == []'
