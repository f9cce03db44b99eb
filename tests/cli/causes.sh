#!/usr/bin/env bash
# validate names a cause only if undoing it mends the file.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
faults=$root/tests/faults

# blames 'NAME...' ARGUMENT...
blames() {
    expect 1 queensat validate "${@:2}" --format json
    holds "(.causes | sort | join(\" \")) == \"$1\""
}
written() { /usr/bin/python3 -B "$root/tests/support/write_encoding.py" "$@" | grep -v '^p'; }
encoded() { queensat encode "$@" | grep -v '^[cp]'; }
plus() { cat && printf '%s 0\n' "$@"; }
by_rows() { echo "--size=$1" --first-var=1 "--row-stride=$1"; }
read -ra eight < <(by_rows 8)

while read -r name file; do blames "$name" "$root/tests/$file.cnf"; done <<'END'
counts-from-zero readings/counts-from-zero
shared-variable readings/stride-of-ten
missing-zero readings/zero-missing
dropped-signs readings/minus-signs-dropped
square-as-auxiliary readings/scattered-overlap
square-as-auxiliary cases/auxiliary-overlap
wrapped-diagonal cases/diagonals-wrap
diagonal-demanded cases/diagonal-at-least-one
blocking-clause cases/one-solution-blocked
unit-queen cases/given-queen
END
blames reused-auxiliaries <(written reused-auxiliaries 6)
blames line-end-unguarded <(written last-left-out 7)
blames short-line <(written short-rows 7)
blames bishops <(written bishops 6) --size 6 --first-var 1 --row-stride 6
blames rooks <(written rooks 20) --size 20 --first-var 1 --row-stride 20
blames neighbours-only <(written neighbours 32) --size 32 --first-var 1 --row-stride 32
blames self-pair <(encoded 8 | plus -{1..64}) "${eight[@]}"
blames symmetry-breaking <(encoded 8 | plus -5 -6 -7 -8)
blames dropped-signs <(encoded 8 --amo sequential | tr -d -) "${eight[@]}"
blames flipped-sign <(encoded 8 | sed 's/^-1 -10 0/-1 10 0/')
blames square-as-auxiliary "$faults/aux-over-squares-6.cnf" --size 6 --first-var 1 --row-stride 6
blames unit-block "$faults/leftover-unit.cnf" --size 5
blames flipped-sign "$faults/one-flipped-sign.cnf" --size 5 --first-var 3 --row-stride 1 --column-stride 5
holds '.cause | contains("\"6 11 16 21 -26 0\" should be \"6 11 16 21 26 0\"")'
expect 0 queensat validate <(encoded 8) --format json
holds '.causes == []'

# These look like a slip, but undoing it would not mend them. The witness stands alone.
blames '' "$faults/order-not-signs.cnf" --size 4 --first-var 1 --row-stride 4
blames '' <(encoded 8 | plus '-32 -41' '-16 -25' '-1 -13 -24')
holds '.cause == null and (.lost.lines | length) == 1'
blames '' <(encoded 8 | plus 2 '-1 -13 -24')
blames '' <(written rooks 8 | sed 1d) "${eight[@]}"

# Clauses for a diagonal were written, though a wrong sign or a blocked square leaves them idle.
blames '' <(written rooks 8 | plus '1 65' '65 10') "${eight[@]}"
blames '' <(written rooks 8 | plus -1 '-1 -10') "${eight[@]}" --block r1c1

# Dropping the unit would trade a lost solution for an invalid board.
blames '' <(encoded 8 | grep -vE '^-1 -(10|19|28|37|46|55|64) ' | plus -1)
holds '.sound and .lost.clauses == ["-1 0"]'

# Two slips: on one side, on both, and where the first leaves no model to show the second.
blames 'unit-block wrapped-diagonal' <(encoded 8 | plus '-32 -41' '-16 -25' -20)
blames 'rooks unit-queen' <(written rooks 8 | plus 4) "${eight[@]}"
blames self-pair <(written rooks 8 | plus -{1..64}) "${eight[@]}"

# A mend loses no solution.
for case in not-all-4 one-diagonal-2; do
    read -ra stated < <(by_rows "${case##*-}")
    blames '' "$faults/$case.cnf" "${stated[@]}"
    mend=$(jq -r .spurious.mend "$out")
    [[ $mend =~ ^-[0-9]+\ -[0-9]+\ 0$ ]] || fail "the mend is $mend"
    queensat validate <(grep -v '^p' "$faults/$case.cnf" && echo "$mend") "${stated[@]}" --format json >"$out" || true
    holds '.complete'
done

# The file's own word stands unless it is refuted.
queensat encode 8 --break-symmetry -o broken.cnf
blames symmetry-breaking broken.cnf
blames '' <(grep -v '^p' broken.cnf | plus '-1 -13' '-2 -12' '-2 -13' '-2 -14')

at_most_two=$(printf -- '-%s -%s -%s 0\n' 1 2 3 1 2 4 1 3 4 2 3 4)
blames bound-off-by-one - --at-most 1 --inputs 1-4 <<<"$at_most_two"
blames other-relation - --exactly 2 --inputs 1-4 <<<"$at_most_two"
blames negated-inputs - --at-most 1 --inputs 1-4 < <(printf '%s %s 0\n' 1 2 1 3 1 4 2 3 2 4 3 4)

# One call of the solver for each clause of this chain would pass the steps that shrinking may take.
{ encoded 8 | plus '-1 65' -20064 && seq 65 20063 | awk '{ print -$1, $1 + 1, 0 }'; } >chain.cnf
expect 1 queensat validate chain.cnf "${eight[@]}" --format json
holds '.lost.minimal and (.lost.lines | length) == 20001'

# pysat ENCODING KEYWORDS LENGTH: each row stops after LENGTH squares, and variables are numbered as they are met.
pysat() {
    "$root/build/venv/bin/python" - "$@" <<'END'
import sys
from pysat.card import CardEnc, EncType
from pysat.formula import IDPool
pool, n, length = IDPool(), 7, int(sys.argv[3])
squares = [(r, c) for r in range(n) for c in range(n)]
if length == n:
    [pool.id(square) for square in squares]
keys = (lambda r, c: r, lambda r, c: c, lambda r, c: r + c, lambda r, c: r - c)
for kind, key in enumerate(keys):
    for line in sorted({key(*square) for square in squares}):
        literals = [pool.id(square) for square in squares if key(*square) == line and (kind or square[1] < length)]
        encode = CardEnc.atmost if kind else CardEnc.equals
        pooled = {"vpool": pool} if sys.argv[2] == "vpool" else {}
        for clause in encode(literals, 1, encoding=getattr(EncType, sys.argv[1]), **pooled).clauses:
            print(*clause, 0)
END
}
for encoding in seqcounter totalizer bitwise; do
    pysat $encoding none 7 >no-top-id.cnf
    blames square-as-auxiliary no-top-id.cnf
done
pysat seqcounter vpool 6 >short-rows.cnf # a counter's variable passes for the square that ends a row
blames '' short-rows.cnf --size 7

queensat encode 5 --block r1c2 | grep -v '^c' >flipped-given.cnf
expect 1 queensat validate flipped-given.cnf --size 5 --queen r1c2 --format json
holds '.lost.flags == null and (.lost.cause | contains("Is its sign flipped?"))'
