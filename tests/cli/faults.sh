#!/usr/bin/env bash
# Files that invite a false verdict, size or cause get the right one. Every row runs, whichever fail.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cp "$root"/tests/faults/*.cnf .

# shellcheck disable=SC2016  # these are jq's variables
terms='
def exact($n): .verdict == "exact" and .n == $n;
def wrong($n): .verdict == "wrong" and .n == $n;
def no_verdict: .verdict == "unreadable";
def mentions($words): [del(.file) | .. | strings | test($words; "i")] | any;
def parts_attackers($n): [split(" ")[:-1][] | -tonumber - 1 | [(. / $n | floor), . % $n]] as $squares
    | $squares | length == 2 and (flatten | min >= 0)
    and (transpose | map(.[0] - .[1] | fabs) | max > 0 and (min == 0 or min == max));
def status: {exact: 0, wrong: 1, unreadable: 2, inconclusive: 3}[.verdict];'
failed=0

# row 'FILE [FLAG...]' CONDITION: the condition holds of the JSON, and the exit status is the verdict's.
row() {
    local arguments status=0
    read -ra arguments <<<"$1"
    queensat validate "${arguments[@]}" --format json >"$out" 2>"$err" || status=$?
    jq -es "$terms length == 1 and (.[0] | status == $status and ($2))" "$out" >/dev/null && return
    printf 'validate %s\n  expected: %s\n  got, with status %d: %s\n' "$1" "$2" "$status" \
        "$(cat "$out" "$err" | cut -c 1-600)" >&2
    failed=$((failed + 1))
}

# Correct files.
row 'direct-and-order.cnf' 'exact(6)'
row 'unnamed-gates.cnf --size 4 --queen r3c1 --block r2c1' 'exact(4) or no_verdict'
row 'gates-from-11.cnf --size 5 --block r3c4,r4c4,r1c5' 'exact(5) and (.numbering | contains("11-35"))'
row 'shuffled-and-negated.cnf' 'exact(5)'
row 'inputs-last.cnf' 'exact(8) and .reading.kind == "binary" and (.numbering | contains("237-260"))'
row 'slow-8x8.cnf' 'exact(8)'

# The size.
row 'leftover-queen.cnf' 'wrong(5) and .kept == 2 and .solutions == 10'
row 'contradiction.cnf' 'no_verdict and .n == null and mentions("no model")'
row 'bishops.cnf' 'wrong(6) or no_verdict'
row 'loops-end-early.cnf' 'no_verdict'
row 'last-line-counters-5.cnf' 'wrong(5) or no_verdict'
row 'last-line-counters-5.cnf --size 5' '(wrong(5) or no_verdict) and (mentions("another size") | not)'
row 'last-line-counters-5.cnf --size 4' 'exact(4)'
row 'named-7x7.cnf' 'wrong(7) and .kept == 4 and .solutions == 40'

# Which side is up, and which order is meant. The file's queen is on r1c5.
queen='given-queen-off-by-one.cnf --size 8 --queen r1c4'
row "$queen" 'no_verdict and mentions("reflect|mirror") and mentions("as-numbered") and mentions("\\bany\\b")'
row "$queen --strict" 'wrong(8)'
row "$queen --orientation as-numbered" 'wrong(8)'
row "$queen --orientation any" 'exact(8) and mentions("turned to fit")'
row 'z3-at-most-6.cnf' 'exact(6)'
row 'snake-4.cnf' 'wrong(4) and .spurious == null and .causes == [] and mentions("only a guess")'
row 'corner-queen-6.cnf --size 6' 'wrong(6) and .lost.flags == "--queen r1c1"'
row 'register-as-given-corner-4.cnf --size 4 --queen r1c2,r4c3' 'wrong(4) or no_verdict'
row 'names-disagree.cnf' 'wrong(4) and .reading.source == "names" and mentions("\\bexact\\b")'

# Causes and advice.
row 'order-not-signs.cnf --size 4' 'wrong(4) and .reading.kind == "order" and .kept == 0 and (mentions("minus sign") | not)'
row 'one-flipped-sign.cnf --size 5' 'wrong(5) and .lost.lines == [5] and (mentions("signs were dropped") | not)'
row 'leftover-unit.cnf --size 5' 'wrong(5) and .lost.lines == [185] and (.cause | test("unit")) and (mentions("also used") | not)'
row 'two-sided-6.cnf --size 6' 'wrong(6) and (.causes | index("symmetry-breaking") | not)'
row 'not-all-4.cnf' 'wrong(4) and .complete and .kept == 2 and (.spurious.mend | parts_attackers(4))'
row 'queen-numbered-first-4.cnf --size 4 --queen r1c2' 'wrong(4) and .spurious.mend == ""'
row 'bishops-loosely-read-4.cnf' 'wrong(4) and .spurious.mend == ""'
row 'one-diagonal-2.cnf --size 2' 'wrong(2) and .spurious.mend == "-2 -3 0"'
row 'aux-over-squares-6.cnf' 'wrong(6) and (.cause | test("auxiliary")) and (mentions("minus sign") | not)'
row 'squares-share-names-3.cnf --size 3' 'wrong(3) and .spurious.mend == "" and mentions("same variable")'

# A proof that skips a component, or a single pattern, calls these exact.
row 'no-model-binary-12.cnf' 'wrong(12) and .complete == false'
row 'one-pattern-lost.cnf --at-least 0 --inputs 1-14' 'wrong(14) and .lost.inputs == []'

((failed == 0)) || { echo "$failed rows failed" >&2 && exit 1; }
