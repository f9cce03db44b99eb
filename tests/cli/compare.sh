#!/usr/bin/env bash
# compare's table: sizes by encodings by solvers, in each format.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 0 queensat compare --sizes 6,3 --amo product,pairwise --amo product --format json
holds 'map("\(.size) \(.encoding) \(.status) \(.solutions)") ==
       ["3 product unsat 0", "3 pairwise unsat 0", "6 product sat 4", "6 pairwise sat 4"]'
holds 'all(.verdict == "exact" and .partial == false and .propagations > .decisions)'
expect 0 queensat compare 2000 --amo pairwise
shows 'pairwise    too large to build: over 8000002000 clauses'
expect 0 queensat compare 2000 --amo pairwise --solver picosat --format json
holds 'length == 2 and all(.status == "too_large" and .too_large and .clauses == null)'

# With --queen, size 6 has no solution, and size 5 has.
expect 0 queensat compare --sizes 5-6 --queen r1c1 --amo ladder --format json --solver picosat \
    --solver 'cadical {file}' --solver 'minisat {file} {out}' --solver clasp --solver 'z3 -dimacs {file}'
holds 'length == 12 and all(.status == (if .size == 5 then "sat" else "unsat" end) and .cpu_seconds >= 0)'
holds 'all((.decisions != null) == (.solver == "built-in PicoSAT") and .clauses > 0)'
says_nothing
printf '.x..\n....\n....\n....\n' >board.txt
expect 0 queensat compare --board board.txt --amo binary --solver 'cadical -q {file}'
[[ $(grep -cE '^ +4 +binary .* sat +[0-9.]+ s' "$out") == 2 ]]

# 14 rows have 13 columns, which PicoSAT does not refute in time.
confined=$(for row in {1..14}; do seq -f "r${row}c%g" 14 30; done | paste -sd ,)
expect 0 queensat compare 30 --block "$confined" --amo product --time-limit 0.05 -q
[[ $(awk 'END { print $6 }' "$out") == timeout ]]

variant=(--board board.txt --amo binary --demand rows --queen r1c3 --block 'a1,d4')
expect 0 queensat compare "${variant[@]}" --format json
holds '.[0] | [.demand, .board, .diagonals, .queen, .block] == ["rows", "board.txt", null, "r1c3", "a1,d4"]'
expect 0 queensat compare "${variant[@]}" --format csv
shows ',note,demand,board,diagonals,queen,block'
shows ',rows,board.txt,,r1c3,"a1,d4"'
expect 0 queensat compare "${variant[@]}" --format svg
for text in --demand rows --board board.txt --queen r1c3 --block a1,d4; do shows ">$text<"; done

hostile='=1+1,"a b";@x <é&>'$'\t\xff'
compare_hostile() { expect 0 queensat compare 4 --amo pairwise --solver "$hostile" --solver picosat --format "$1"; }
compare_hostile json
holds '.[1].solver == "=1+1,\"a b\";@x <é&>\t\\xFF"'
compare_hostile csv
/usr/bin/python3 - "$out" <<'PYTHON'
import csv, sys
rows = list(csv.DictReader(open(sys.argv[1], encoding="utf-8")))
assert [row["solver"] for row in rows] == ["built-in PicoSAT", "'=1+1,\"a b\";'@x <é&>\\x09\\xFF", "picosat"], rows
assert [(row["size"], row["encoding"]) for row in rows] == [("4", "pairwise")] * 3, rows
assert [(row["status"], row["cpu_seconds"] == "") for row in rows[1:]] == [("missing", True), ("sat", False)], rows
PYTHON

# The plot's text is whole, its decades are evenly spaced, and a marked run lies off the time scale.
expect 0 queensat compare --sizes 4,8,16 --amo pairwise --solver "$hostile" --solver picosat --format svg
/usr/bin/python3 - "$out" <<'PYTHON'
import re, sys, xml.etree.ElementTree as tree
parts = list(tree.parse(sys.argv[1]).getroot())
heights = {part.text: float(part.get("y")) for part in parts if part.tag.endswith("text")}
assert '=1+1,"a b";@x <é&>\\x09\\xFF' in heights and "board size (log scale)" in heights, heights
decades = sorted(y for text, y in heights.items() if re.fullmatch(r"<?(0\.0*)?1", text))
steps = [lower - upper for upper, lower in zip(decades[1:], decades[2:])]
assert len(decades) > 1 and all(abs(step - steps[0]) < 0.3 for step in steps), decades
markers = [float(part.get("transform")[:-1].split()[1]) for part in parts if "translate" in part.get("transform", "")]
assert len(markers) == 9 + 3 and sum(abs(y + 4 - heights["missing"]) < 1 for y in markers) == 3, markers
assert heights["missing"] < decades[0] - 10
PYTHON

refuses 'did you mean product' compare 4 --amo pairwise,produkt
refuses 'cannot be ""' compare 4 --amo pairwise,
refuses 'one argument too many' compare 4 --sizes 5
refuses 'drop --sizes' compare --board board.txt --sizes 4
refuses 'at size 4' compare --sizes 4,8 --queen h8
refuses 'must list sizes' compare --sizes 8-4
refuses 'unknown placeholder {cnf}' compare 4 --solver 'cadical {cnf}'
refuses 'close it' compare 4 --solver 'cadical "{file}'
refuses 'needs a value' compare 4 --solver ''
refuses 'No space' compare 4 -o /dev/full

program mine 'exec picosat'
for solver in ./mine 'sh mine' 'picosat --config=mine' mine; do
    PATH=$PWD:$PATH refuses overwrite compare 4 --amo pairwise --solver "$solver" -o mine
done
cp mine mine5
refuses overwrite compare --sizes 4-5 --solver './mine{n}' -o mine5
mkdir bin
mv mine bin
PATH=$PWD/bin:$PATH refuses overwrite compare 4 --solver mine -o bin/mine
grep -q picosat bin/mine
