#!/usr/bin/env bash
# grade: programs that misbehave, and what a run leaves behind.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir tmp kept
touch kept/file
export TMPDIR=$PWD/tmp HERE=$PWD
program right 'queensat encode "$1"'
# For the programs that tell of their progress in files here.
unconfined=(--no-sandbox --env HERE)

# Programs add the ids of their processes to the file pids.
is_any_alive() {
    local pid
    while read -r pid; do
        ! kill -0 "$pid" 2>/dev/null || return 0
    done <pids
    return 1
}
leaves_nothing() {
    [[ -s pids ]] || fail "no process was started"
    ! is_any_alive || fail "a process outlived its run"
    [[ -z $(ls -A tmp) ]] || fail "left: $(find tmp)"
    rm pids
}
await() {
    for _ in {1..400}; do
        ! eval "$1" || return 0
        sleep 0.05
    done
    fail "waited in vain for: $1"
}
spawn='sleep 60 & echo $! >>"$HERE/pids"
(setsid sh -c "sleep 60 & echo \$! >>\"\$HERE/pids\"; touch ready; wait" &)
until [ -e ready ]; do sleep 0.01; done'

program spawns "$spawn"'; queensat encode "$1"'
expect 0 queensat grade spawns --sizes 4-5 "${unconfined[@]}"
leaves_nothing

program hangs "trap '' TERM INT; $spawn"'; queensat encode "$1"; echo $$ >>"$HERE/pids"; exec sleep 60'
expect 1 queensat grade hangs "${unconfined[@]}" --size 4 --run-limit 1 --format json
holds '.verdict == "timeout" and .sizes[0].exit_status == null'
leaves_nothing

set -m # so that a background job does not ignore SIGINT
for signal in INT TERM KILL; do
    touch pids
    queensat grade right hangs "${unconfined[@]}" --size 4 --run-limit 60 --format json -o grades --feedback notes >"$out" 2>"$err" &
    await '(($(wc -l <pids) == 3))'
    kill -$signal $!
    status=0
    wait $! 2>/dev/null || status=$?
    ((status == 128 + $(kill -l $signal))) || fail "SIG$signal gave status $status"
    [[ ! -e grades && -z $(ls -A notes) ]] || fail "an interrupted grading wrote a result"
    if [[ $signal == KILL ]]; then
        await '! is_any_alive'
        rm -rf tmp/*
    else
        says 'the result is incomplete'
    fi
    leaves_nothing
done
set +m

# Nothing measures a run while queensat is suspended, so the run is held still too.
program waits 'touch "$HERE/started"; until [ -e "$HERE/go" ]; do sleep 0.01; done
touch "$HERE/went"; queensat encode "$1"'
queensat grade waits "${unconfined[@]}" --size 4 --run-limit 3 >"$out" 2>"$err" &
await '[[ -e started ]]'
kill -STOP $!
sleep 2
touch go
sleep 1.2
ran_on=$(find . -name went)
kill -CONT $!
wait $! || fail "a suspension counted against the run"
[[ -z $ran_on ]] || fail "a run went on unwatched"

program tidy '[ -z "$(ls -A)" ] && [ ! -e /dev/fd/7 ] || exit 1
ln -s "$HERE/kept" link; mkdir -p locked/deep; touch locked/deep/file; chmod 0 locked/deep locked
echo $$ >>"$HERE/pids"; queensat encode "$1"'
expect 0 queensat grade tidy "${unconfined[@]}" --sizes 4-6 -j1 7</dev/null
leaves_nothing
[[ -e kept/file ]]

program floods 'exec yes'
program complains 'exec yes >&2'
program fills 'exec yes >big'
program hides 'exec >gone; rm gone; head -c 9000000 /dev/zero; sleep 60'
program reserves 'fallocate --posix -l 9M big; sleep 60'
program litters 'i=0; while :; do i=$((i + 1)); : >$i; done'
expect 1 queensat grade floods complains fills hides reserves litters right --size 4 --write-limit 1
[[ $(grep -c 'crashed; it wrote more than 1 MiB' "$out") == 6 ]]
shows '1 exact'
# Runtimes such as .NET's map a huge file and use little of it.
cat >sparse.py <<'END'
import mmap, os, sys
for file in os.memfd_create("code"), os.open("heap.cnf", os.O_RDWR | os.O_CREAT):
    os.ftruncate(file, 1 << 40)
    mmap.mmap(file, 1 << 40)[12345] = 1
os.system(f"sleep 0.2; queensat encode {sys.argv[1]}")
END
expect 0 queensat grade sparse.py --run '/usr/bin/python3 {program} {n}' --size 4
program packs 'yes "1 0" | head -n 500000 | gzip >q.cnf.gz'
expect 1 queensat grade packs --size 4 --write-limit 1
shows 'q.cnf.gz unpacks to more than a run may write'

program segfaults 'queensat encode "$1"; kill -SEGV $$'
program kills_its_group 'kill 0'
expect 1 queensat grade segfaults kills_its_group right --size 4
shows 'segfaults, size 4: crashed; it died of signal 11'
shows 'kills_its_group, size 4: crashed; it died of signal 15'
shows '1 exact'

echo 'print(1)' | tee plain.py plain.rb >unmarked
printf '#!/bin/sh\r\n' >windows
chmod +x unmarked windows
expect 1 queensat grade plain.rb unmarked windows missing.py kept right --size 4
[[ $(grep -cF -- "--run 'python3 {program} {n}'" "$out") == 4 ]]
for cause in 'not executable' 'no #! line' CRLF 'no such file' 'a folder' '1 exact'; do shows "$cause"; done
expect 1 queensat grade kept --size 4 --run '{program}/queens {n}'
shows 'kept/queens: there is no such file'
for tool in no-such-tool ./no-such-tool ./plain.py ./kept; do
    refuses "starts with \"$tool\"" grade right --run "$tool {program} {n}"
done
refuses 'unknown placeholder {N}' grade right --run '{program} {N}'
expect 0 queensat grade right --size 4 --run 'sh -c ": ${HOME}; \$0 {n}" {program} > out'
says 'no shell sees --run'
[[ -z $(ls -A tmp) ]]
