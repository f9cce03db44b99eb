#!/usr/bin/env bash
# grade: programs that misbehave, and what a run leaves behind.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir tmp kept
touch kept/file
export TMPDIR=$PWD/tmp HERE=$PWD
program right 'queensat encode "$1"'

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
expect 0 queensat grade spawns --sizes 4-5
leaves_nothing

program hangs "trap '' TERM INT; $spawn"'; queensat encode "$1"; echo $$ >>"$HERE/pids"; exec sleep 60'
expect 1 queensat grade hangs --size 4 --run-limit 1 --format json
holds '.verdict == "timeout" and .sizes[0].exit_status == null'
leaves_nothing

set -m # so that a background job does not ignore SIGINT
for signal in INT TERM KILL; do
    touch pids
    queensat grade right hangs --size 4 --run-limit 60 --format json -o grades --feedback notes >"$out" 2>"$err" &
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

# The formula is more than a pipe holds, so the program cannot end while queensat is suspended.
program waits 'touch "$HERE/started"; until [ -e "$HERE/go" ]; do sleep 0.01; done
yes c padding | head -n 100000; queensat encode "$1"'
queensat grade waits --size 4 --run-limit 3 >"$out" 2>"$err" &
await '[[ -e started ]]'
kill -STOP $!
touch go
sleep 3.2
kill -CONT $!
wait $! || fail "a suspension counted against the run"

program tidy '[ -z "$(ls -A)" ] && [ ! -e /dev/fd/7 ] || exit 1
ln -s "$HERE/kept" link; mkdir -p locked/deep; touch locked/deep/file; chmod 0 locked/deep locked
echo $$ >>"$HERE/pids"; queensat encode "$1"'
expect 0 queensat grade tidy --sizes 4-6 -j1 7</dev/null
leaves_nothing
[[ -e kept/file ]]

program floods 'exec yes'
program complains 'exec yes >&2'
program fills 'exec yes >big'
program litters 'i=0; while :; do i=$((i + 1)); : >$i; done'
expect 1 queensat grade floods complains fills litters right --size 4 --write-limit 1
[[ $(grep -c 'crashed; it wrote more than 1 MiB' "$out") == 4 ]]
shows '1 exact'

program segfaults 'queensat encode "$1"; kill -SEGV $$'
program kills_its_group 'kill 0'
expect 1 queensat grade segfaults kills_its_group right --size 4
shows 'segfaults, size 4: crashed; it died of signal 11'
shows 'kills_its_group, size 4: crashed; it died of signal 15'
shows '1 exact'

echo 'print(1)' | tee plain.py >unmarked.py
printf '#!/bin/sh\r\n' >windows.sh
chmod +x unmarked.py windows.sh
expect 1 queensat grade plain.py unmarked.py windows.sh missing.py kept right --size 4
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
