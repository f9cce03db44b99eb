#!/usr/bin/env bash
# Every picture has coordinates and a caption, and a legend where it needs one.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# reads TEXT...: each is the whole of some text in the picture.
reads() {
    xmllint --noout "$out"
    for text; do shows ">$text</text>"; done
}

expect 0 queensat solve 6 --block a1 --format svg
reads '6x6 with 1 blocked square' 'Solution 1' 'Solution 4' a f 1 6 blocked
expect 0 queensat solve 3 --format svg
reads 3x3 'No solutions'
expect 0 queensat solve 30 --limit 1 --format svg
reads 29 30

expect 1 queensat decode 4 --format svg <<<$'v 2 8 9 15 0\nv 1 6 12 15 0'
reads 'Board 1' 'a solution' 'Board 2' 'a4 and b3 share a diagonal' 'at fault' d 4

expect 1 queensat validate "$root/tests/readings/minus-signs-dropped.cnf" --format svg
reads e 5
(($(xmllint --xpath 'string(/*/@width)' "$out") <= 800 + 9 * ${#root})) || fail "a long caption was not broken"
