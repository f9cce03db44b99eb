#!/usr/bin/env bash
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

check() { "$BUILD/queensat-check" "$@"; }

certifies() {
    local solutions=$1 encoded
    shift
    expect 0 queensat solve "$@" --format line --certificate proof
    [[ $(wc -l <"$out") == "$solutions" ]]
    encoded=$(sed -n 's/^c The first \([0-9]*\) clauses.*/\1/p' proof/blocked.cnf)
    [[ $(grep -vc '^[cp]' proof/blocked.cnf) == $((encoded + solutions)) ]]
    expect 0 check proof/blocked.cnf proof
    shows "which number $solutions."
}

certifies 1 1
certifies 0 2
certifies 0 3
certifies 0 8 --queen a1,b2
certifies 2 8 --queen b4,d5
certifies 92 8 --split none
certifies 2 8 --queen b4,d5 --block a1,h8 --amo product
shows "queens given on r4c4,r5c2, with blocked squares r1c8,r8c1"
for amo in pairwise sequential ladder binary commander product bimander; do certifies 352 9 --amo "$amo"; done
certifies 2461 11 -j3 --block r1c2
certifies 92 8
grep -v '^[cp]' proof/blocked.cnf | head -n -92 | cmp - <(queensat encode 8 | grep -v '^[cp]')
expect 20 cadical proof/blocked.cnf
leaves_only proof proof/blocked.cnf proof/proof.drat

lines=$(wc -l <proof/blocked.cnf)
rejects_edit() {
    expect 1 check <(sed "$2" proof/blocked.cnf) proof
    says "$1"
}
for removed in 0 40 91; do rejects_edit 'does not follow' "$((lines - removed))d"; done
rejects_edit 'lists a solution twice' "${lines}p"
rejects_edit 'what it forbids is no solution' "${lines}a-1 -10 -19 -28 -37 -46 -55 0\\n-1 0"
rejects_edit 'what it forbids is no solution' "${lines}s/^-[0-9]* //"
rejects_edit 'what it forbids is no solution' 's/^1 2 3 4 5 6 7 8 0/1 2 3 4 5 6 7 0/'
rejects_edit 'what it forbids is no solution' "${lines}a-1 65 0\\n-65 -11 0"
rejects_edit 'what it forbids is no solution' 's/^c queensat size 8/c queensat size 9/'
sed -i '$d' proof/proof.drat
expect 1 check proof/blocked.cnf proof
says 'without the empty clause'
echo 0 >proof/proof.drat
expect 1 check proof/blocked.cnf proof
rm -r proof

for flags in '--limit 1' --unique '--shard 1/2' '--engine backtrack'; do
    # shellcheck disable=SC2086
    refuses "cannot go with" solve 8 --certificate proof $flags
done
expect 3 queensat solve 16 --certificate proof --time-limit 0.2
expect 2 capped -f 100 queensat solve 10 --certificate proof -o /dev/null
says 'cannot write the certificate'
leaves_only ''
mkdir proof
refuses overwrite solve 6 --certificate proof -o proof/proof.drat
for name in blocked.cnf proof.drat; do
    mkfifo proof/$name
    expect 2 timeout -s KILL 20 queensat solve 4 --certificate proof
    says 'not of an earlier certificate'
    leaves_only proof proof/$name
    rm proof/$name
done

# Only an earlier certificate is replaced.
for name in blocked.cnf proof.drat; do
    echo '1 0' >proof/$name
    refuses "proof/$name is not of an earlier certificate" solve 4 --certificate proof
    rm proof/$name
    certifies 2 4
    echo '1 0' >proof/$name
    refuses "proof/$name is not of an earlier certificate" solve 4 --certificate proof
    [[ $(<proof/$name) == '1 0' ]]
    rm proof/*
done
queensat encode 4 -o proof/blocked.cnf
refuses 'not of an earlier certificate' solve 4 --certificate proof
rm proof/*

# One run at a time writes in a folder.
queensat solve 17 --certificate proof -o /dev/null -j1 2>/dev/null &
until [[ -n $(ls -A proof) ]]; do sleep 0.01; done
refuses 'another run is writing' solve 4 --certificate proof
kill $!
wait $! || true
certifies 2 4
