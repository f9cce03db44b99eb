#!/usr/bin/env bash
# grade: the ways in for the size, and out for the formula.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

export GOOD=$PWD/good.cnf BODY=$PWD/body.cnf
queensat encode 4 | grep -v '^c' >"$GOOD"
tail -n +2 "$GOOD" >"$BODY"

# gets VERDICT SCRIPT [FLAG...]
gets() {
    program it "$2"
    expect "$([[ $1 == exact ]] && echo 0 || echo 1)" queensat grade it --size 4 --env GOOD --env BODY --format json "${@:3}"
    holds ".verdict == \"$1\""
}

# Words.
name='my {n} "odd" $program'
program "$name" '[ $# = 3 ] && [ "$2" = "a b;" ] && [ "$3" = "" ] && queensat encode "${1#-n=}"'
expect 0 queensat grade "$name" --run "{program} -n={n} 'a b'\\; \"\"" --sizes 4-5
mkdir tools 4 sh
program tools/wrap '[ -f "${1#--with=}" ] && shift && exec sh "$@"'
gets exact '[ "$1" = 4 ] && cat "$GOOD"' --run 'sh tools/wrap --with=good.cnf {program} {n}'
gets exact 'read -r n && [ $# = 0 ] && printf "Enter N: " && queensat encode "$n"' --run '{program}'
gets exact 'read -r n && [ "$n" = "$1" ] && cat "$GOOD"'
gets exact 'cat "$GOOD"; exit 10'
gets exact 'cat "$GOOD"; exit 20'
gets crashed 'cat "$GOOD"; exit 11'

# Which formula counts.
gets exact 'cat "$GOOD" >"$2"; echo "p cnf 1 0" | tee other.cnf' --run '{program} {n} {out}'
gets unreadable 'cat "$GOOD"' --run '{program} {n} {out}'
shows 'no file at {out}'
gets exact 'mkdir out; cat "$GOOD" >out/q.txt; echo "Wrote p cnf 16 84" >log; echo "p cnf 1 0"'
holds '.sizes[0].source == "q.txt"'
gets exact 'gzip <"$GOOD" >q.cnf.gz'
gets exact 'cat "$BODY" >clauses; echo Done'
gets exact 'head -n 4 "$BODY" >part; touch empty.cnf; mkfifo pipe.cnf; cat "$GOOD"'
holds '.sizes[0].source == "standard output"'
gets exact 'head -n 4 "$BODY" >rows.cnf; cat "$GOOD"'
gets unreadable 'head -n 4 "$BODY" >rows.cnf; echo "p cnf 16 9"; cat "$BODY"'
shows 'rows.cnf and standard output'
gets exact 'cat "$BODY" >q.txt; echo "Header: p cnf 16 84"'
gets wrong 'head -n 9 "$GOOD" >q.cnf; cat "$GOOD"'
expect 1 queensat grade it --size 4 --env GOOD
shows 'The file graded at size 4 is q.cnf.'
expect 1 queensat grade it --size 4 --env GOOD --format csv
shows 'size 4, q.cnf: wrong'
gets exact 'cat "$GOOD" >a.cnf; cat "$GOOD" >b.cnf'
gets unreadable 'cat "$GOOD" >a.cnf; sed "\$d" "$GOOD" >b.cnf'
shows 'a.cnf and b.cnf'
gets unreadable 'ln -s "$GOOD" link.cnf'
gets unreadable 'echo Hello'
gets unreadable 'printf "p\0 \0" >q.cnf'
shows 'q.cnf:1: this is not plain text'

# Chatter.
gets exact 'printf "Welcome\ncounting...\nEnter N: "; cat "$GOOD"; echo "84 clauses, errors: 0"' --strict
holds '.sizes[0].warnings == []'
gets unreadable '{ echo Welcome; cat "$GOOD"; } >q.cnf' --strict
gets exact 'printf "N?"; sed "9a Now the diagonals" "$GOOD"'
gets exact 'echo "Writing p cnf 16 1 now"; cat "$GOOD"; echo "It was p cnf 16 84, as I said"' --strict
gets exact 'printf "%s" "$(cat "$GOOD")"; echo Done'
gets exact 'echo 4; cat "$GOOD"; printf "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n2 4 1 3\n"'
shows 'taken for chatter, not for a clause; likewise 5 more lines'
gets exact 'echo "p cnf 16 9"; cat "$BODY"; printf "Solution:\n2 4 1 3\n0.01\n"'
gets exact 'echo "p cnf 16 99"; cat "$BODY"; printf "Solution:\n[1, 3, 0, 2]\n"'
gets exact 'yes ".p:a" | head -n 500000 | tr -d "\n"; cat "$GOOD"'

# What may be a clause.
gets exact 'printf "Enter N: "; cat "$BODY"; echo "p cnf 16 84"'
gets exact 'cat "$BODY"; echo "p cnf 16 84"'
gets exact 'printf "Enter N: "; cat "$BODY"; echo Done'
gets exact 'echo "p cnf 16 2"; sed "2a Half way" "$BODY"'
gets exact 'echo "p cnf 16 84"; printf "Rows... "; cat "$BODY"'
gets exact 'echo "p cnf 16 84"; tr " " "\n" <"$BODY"; echo Done'
gets exact 'sed "\$s/ 0\$//" "$GOOD"'
gets exact 'sed -E "s/([1-9][0-9]*)/v\1/g" "$BODY"'
gets wrong 'cat "$GOOD"; echo Done; echo "-2 0"'
gets wrong 'printf "p cnf 16 1\n0\n"'

# Empty and unclosed clauses at the edges.
gets wrong 'cat "$GOOD"; echo 0'
gets wrong '{ cat "$GOOD"; echo 0; } >q.cnf'
gets wrong 'echo " 0"; cat "$BODY"'
gets wrong 'echo "p cnf 16 85"; cat "$BODY"; printf "Diagonals\n0\n"'
gets wrong 'echo "p cnf 16 85"; cat "$BODY"; printf "Symmetry\n-2\n"'
gets exact 'cat "$GOOD"; printf "%%\n0\n"'
gets unreadable 'echo "p cnf 16 85"; cat "$BODY"; printf "Symmetry\n2\n"'
holds '.sizes[0].error | startswith("standard output:87: \"2\" may be a clause or chatter")'
gets unreadable 'cat "$GOOD"; printf "Errors:\n0\n"'
gets unreadable 'printf "0\nRows\n"; cat "$BODY"'
program counts 'queensat encode "$1"; printf "Solutions:\n0\n"'
expect 0 queensat grade counts --sizes 2-3

# Solutions, boards and messages, whatever the header.
gets exact 'cat "$GOOD"; printf "Solution:\n3 1 4 2 0\n"'
holds '.sizes[0].warnings[0] | contains("3 1 4 2 0")'
gets unreadable 'cat "$BODY"; printf "Solution:\n3 1 4 2 0\n"'
gets exact 'cat "$BODY"; printf "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n"'
gets exact 'seq 16 | xargs -n 4; echo; cat "$BODY"'
gets unreadable 'seq 16 | xargs -n 4; cat "$BODY"'
gets exact 'echo "p cnf 16 85"; sed "2a Row 1, column 0" "$BODY"; echo "-> wrote 84 clauses"'
gets exact 'sed "2a Square (1, 0)" "$BODY" | sed "1i (0, 1) -> 2"'
gets unreadable 'sed "2s/ /;/g" "$BODY"'
gets exact 'printf "Enter board size "; cat "$BODY"'
gets exact 'printf "Enter board size "; cat "$BODY"; echo "p cnf 16 84"'
gets unreadable 'sed "9a Now at square 1 0" "$BODY"'

# Line numbers are the program's.
gets wrong 'printf "one\ntwo\nN: "; sed "1s/84/85/; 1a -2 0" "$GOOD"'
holds '.sizes[0].lost.lines == [4]'
gets unreadable 'echo one; sed "3s/ /,/g" "$GOOD"'
holds '.sizes[0].error | startswith("standard output:4: ")'
gets unreadable 'echo one; sed "\$s/ 0/ x 0/" "$GOOD"'
holds '.sizes[0].error | startswith("standard output:86: ")'
