#!/usr/bin/env bash
# validate --certificate, and what queensat-check makes of true, false and damaged certificates.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
cardinality() { "$root/build/venv/bin/python" -B "$root/tests/support/cardinality.py" "$@"; }
files=(proof/{claim.txt,complete.cnf,complete.drat,model.aag,sound.cnf,sound.drat})

without_repeats() {
    awk '/^p/ { NF = 3 } { delete seen; for (i = 1; i <= NF; i++) if (!seen[$i]++) printf "%s ", $i; print "" }' | sort -u
}

certifies() {
    expect 0 queensat validate "$@" --certificate proof
    for which in sound complete; do
        queensat-check --print "$which" "$1" proof | without_repeats | cmp - <(without_repeats <"proof/$which.cnf")
    done
    expect 0 queensat-check "$1" proof
}

# rejects MESSAGE FILE-OF-THE-CERTIFICATE EDIT
rejects() {
    cp -r proof edited
    cp file.cnf edited
    sed -i "$3" "edited/$2"
    ! cmp -s "edited/$2" "proof/$2" || fail "$3 changes nothing"
    expect 1 queensat-check edited/file.cnf edited
    says "$1"
    rm -r edited
}

certified=0
for file in "$root"/{cnf-samples,tests/cases,tests/readings}/*.cnf; do
    queensat validate "$file" >/dev/null 2>&1 || continue
    certifies "$file"
    certified=$((certified + 1))
done
((certified >= 20)) || fail "only $certified samples are exact"
for name in adder sequential totalizer; do certifies "$root/cnf-samples/counts/$name.cnf" --at-most 3; done
for name in seqcounter totalizer mtotalizer kmtotalizer cardnetwrk; do
    cardinality "$name" exactly 9 20 >"$name.cnf"
    certifies "$name.cnf" --exactly 9
done
for amo in pairwise sequential ladder binary commander product bimander; do
    queensat encode 12 --amo "$amo" -o file.cnf
    certifies file.cnf
done
for size in 1 2 3; do
    queensat encode "$size" -o file.cnf
    certifies file.cnf
done

# PicoSAT learns while a proved clause is added, before another solver takes its turn.
{ queensat encode 4 --amo ladder | grep -v '^[cp]' && echo '12 4 32 0 -15 2 0'; } >file.cnf
certifies file.cnf --size 4 --first-var 1

# A board.
queensat encode 6 --amo sequential --queen b6 --block a1 -o file.cnf
certifies file.cnf
shows "the 6x6 board, with queens given on r1c2, with blocked squares r6c1"
[[ $(echo proof/*) == "${files[*]}" ]]
expect 20 cadical proof/sound.cnf
expect 20 cadical proof/complete.cnf
rejects 'does not follow' file.cnf '/^2 0$/d'
rejects 'does not follow' file.cnf '/^2 0$/a3 0'
rejects 'but the circuit only' file.cnf '/^2 0$/a999 0'
rejects 'does not follow' claim.txt 's/^queen 2/queen 3/'
rejects 'does not follow' claim.txt 's/^input 2 0/input 3 0/'
rejects 'does not follow' model.aag '39s/.*/0/'
rejects 'does not follow' model.aag '200,9999s/^\([0-9]*\) .*/\1 0 0/'
rejects 'does not follow' complete.drat '1i-2 0'
rejects 'only format 1' claim.txt '1s/1/2/'
rejects 'ends too soon' claim.txt '/^end/d'
rejects 'ends too soon' model.aag '100q'
rejects 'expected a number' model.aag '200,9999s/^\([0-9]*\) .*/\1 \1 \1/'
rejects 'expected a number' sound.drat '1i99999 0'
rejects 'without the empty clause' sound.drat '/^0$/d'
rejects 'no literal' file.cnf '/^2 0$/ax1 2 0'
rejects "follows the header's" file.cnf '/^p/s/$/ -2 0/'
rejects 'CR alone' file.cnf 's/^2 0$/c hidden\r2 0/'
rejects 'several rows' claim.txt 's/^input 36 0/input 1 0/'

# The formula as users save it. The two in the folder are not read.
rm proof/*.cnf
for edit in 's/$/\r/' '1s/^/\xef\xbb\xbf/' 's/ /\t/g' 's/ 0$/\xc2\xa00/' '1i6 queens, by me' 's/^c/#/' \
    's/^p cnf/P CNF/' '/^p/d' '/^[0-9-]/s/ /\n/' 's/ 0$/ 0 c done/' 'G' "\$a%\\n0" "\$s/ 0\$//"; do
    sed "$edit" file.cnf >saved.cnf
    expect 0 queensat validate saved.cnf --size 6 --queen b6 --block a1
    expect 0 queensat-check saved.cnf proof
done
tr '\n' '\r' <file.cnf | expect 0 queensat-check - proof
expect 1 queensat-check <(gzip <file.cnf) proof
says compressed
expect 1 queensat-check file.cnf nowhere
says 'cannot read nowhere/claim.txt'
expect 2 queensat-check file.cnf
expect 2 queensat-check --print all file.cnf proof

# Counts, with both bounds and negative inputs.
printf 'p cnf 3 2\n-1 2 -3 0\n1 -2 3 0\n' >file.cnf
certifies file.cnf --at-least 1 --at-most 2 --inputs=-1,2,-3
shows "from 1 to 2 of its 3 inputs"
shows "The inputs are -1,2,-3."
rejects 'does not follow' claim.txt 's/^count 1 2/count 1 1/'
rejects 'added twice' claim.txt 's/^sum 1 2/sum 1 1/'
expect 1 queensat validate file.cnf --at-least 1 --at-most 2 --inputs 1-3 --format json
holds '.spurious and .lost and .numbering == "at least 1 and at most 2 of inputs 1-3"'
expect 1 queensat validate file.cnf --at-least 2 --at-most 1 --inputs 1-3
says swapped
certifies file.cnf --at-most 0 --inputs none
expect 1 queensat validate file.cnf --at-least 1 --inputs none --format json
holds '.n == 0 and .spurious.inputs == []'
refuses '--inputs must list' validate file.cnf --at-most 1 --inputs=-1-3
refuses '--exactly each say' validate file.cnf --at-most 1 --at-least 1 --exactly 1

# Another formula.
cp totalizer.cnf file.cnf
certifies file.cnf --against seqcounter.cnf
queensat-check --print reference file.cnf proof | cmp - <(grep -v '^c' seqcounter.cnf)
rejects 'does not follow' claim.txt '/^end/iclause 1 0'
rejects 'does not follow' claim.txt 's/^value .*/value 0/'

# Only an exact file gets one, and only a certificate is replaced.
rm -r proof
expect 1 queensat validate file.cnf --exactly 8 --certificate proof
says 'proof is left as it was'
expect 3 queensat validate "$root/cnf-samples/queens-8.cnf" --up-to-symmetry --certificate proof
shows ': exact'
says 'has no certificate: a verdict up to symmetry'
expect 2 capped -f 20 queensat validate file.cnf --exactly 9 --certificate proof
says 'cannot write the certificate'
refuses 'for one file' validate file.cnf file.cnf --exactly 9 --certificate proof
[[ ! -e proof ]]
certifies file.cnf --exactly 9
refuses overwrite validate file.cnf --exactly 9 --certificate proof -o proof/claim.txt
for file in "${files[@]}"; do
    echo mine >"$file"
    expect 2 queensat validate file.cnf --exactly 9 --certificate proof
    says "$file is not of an earlier certificate"
    [[ $(<"$file") == mine ]]
    rm proof/*
    certifies file.cnf --exactly 9
done
expect 2 flock proof queensat validate file.cnf --exactly 9 --certificate proof
says 'another run is writing'
