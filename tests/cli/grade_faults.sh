#!/usr/bin/env bash
# grade: programs that take too much, and a machine that has too little. Every flood here is bounded.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir tmp
export TMPDIR=$PWD/tmp HERE=$PWD
program right 'queensat encode "$1"'
python() { printf '#!/usr/bin/python3\nimport mmap, os, threading, time\n%s\nos.system("queensat encode 4")\n' "$2" >"$1" && chmod +x "$1"; }
grades() { holds "[., inputs] | map(.verdict) | join(\" \") == \"$1\""; }

# Memory counts when it is used, by all processes together, and once however many share it.
python takes 'data = b"x" * (300 << 20); time.sleep(60)'
python divides 'os.fork(); os.fork(); data = b"x" * (70 << 20); time.sleep(60)'
python deserts 'os.fork() and time.sleep(60); os.setsid(); os.fork() and os._exit(0); data = b"x" * (300 << 20); time.sleep(60)'
python stores 'file = os.memfd_create("x"); [os.write(file, b"x" * (1 << 20)) for _ in range(300)]; time.sleep(60)'
python reserves 'room = mmap.mmap(-1, 100 << 30, prot=mmap.PROT_READ, flags=mmap.MAP_PRIVATE); time.sleep(0.2)'
python shares 'data = b"x" * (70 << 20); is_first = all([os.fork(), os.fork()]); time.sleep(0.3); is_first or os._exit(0)'
expect 1 queensat grade takes divides deserts stores reserves shares --size 4 --run-memory 200 --format json
grades 'crashed crashed crashed crashed exact exact'
[[ $(grep -c 'it used more than 200 MiB of memory; raise --run-memory' "$out") == 4 ]]
expect 1 queensat grade takes --size 4 --run-memory 200 --no-sandbox
shows 'more than 200 MiB'
refuses '--run-memory' grade right --run-memory 0

program floods 'for _ in $(seq 1100); do sleep 60 & done; wait'
expect 1 queensat grade floods right --size 4 --run-limit 60 --format json
grades 'crashed exact'
shows 'more than 1000 processes and threads'

# The parent of a program is its keeper.
program kills 'echo $$ >"$HERE/pid"; kill -KILL $PPID; sleep 60'
program stops 'kill -STOP $PPID; sleep 60'
expect 1 queensat grade kills stops right --size 4 --run-limit 1 --no-sandbox --env HERE --format json
grades 'crashed timeout exact'
[[ ! -e /proc/$(<pid)/cwd ]] || fail "a program outlived its keeper"

# A run that fails beside a runaway is made again, alone.
program hogs 'touch "$HERE/busy"; until [ -e "$HERE/hurt" ]; do sleep 0.01; done; exec yes'
program suffers '[ -e "$HERE/hurt" ] && exec queensat encode 4
until [ -e "$HERE/busy" ]; do sleep 0.01; done; touch "$HERE/hurt"; exit 1'
expect 1 queensat grade hogs suffers --size 4 -j2 --write-limit 1 --no-sandbox --env HERE --format json
grades 'crashed exact'

# A program's word that the machine is at fault is not enough.
program pleads 'echo No space left on device, Resource temporarily unavailable >&2; exit 1'
program dies 'kill -KILL $$'
expect 1 queensat grade pleads dies --size 4 --write-limit 1 --format json
grades 'crashed crashed'

# A limit on the size of files stands in for a full disk, which only root could make.
expect 2 capped -f 8 queensat grade right --size 4
says 'set TMPDIR'
program saves 'queensat encode 30 >q.cnf'
program prints 'queensat encode 30'
expect 3 capped -f 100 queensat grade saves prints --size 30 --format json
grades 'inconclusive inconclusive'
shows 'the machine is at fault'

# However few descriptors there are, a correct program is never failed.
seen=''
for count in {5..24}; do
    status=0
    capped -n "$count" queensat grade right right --sizes 4-5 -j2 >"$out" 2>"$err" || status=$?
    ((status != 1)) || fail "$count descriptors failed a program"
    seen+=$status
done
[[ $seen == *3*0 ]] || fail "the statuses were $seen"

# Likewise for processes. Root has no such limit, and another user's count is known only if it is 0.
if ((EUID == 0)); then
    mkdir bin
    cp "$BUILD/queensat" bin
    chown -R 54322 "$scratch"
    program forks '(queensat encode "$1"; true) | cat'
    seen=''
    for count in {2..12} 20; do
        status=0
        PATH=$PWD/bin:/usr/bin:/bin setpriv --reuid 54322 --regid 54322 --clear-groups prlimit --nproc="$count" \
            queensat grade forks forks --size 4 -j2 >"$out" 2>"$err" || status=$?
        ((status != 1)) || fail "$count processes failed a program"
        seen+=$status
    done
    [[ $seen == *3*0 ]] || fail "the statuses were $seen"
fi
[[ -z $(ls -A tmp) ]]
