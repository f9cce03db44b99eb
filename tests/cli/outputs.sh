#!/usr/bin/env bash
# No way to name an output loses what a file held.
# shellcheck source=tests/harness.sh
# shellcheck disable=SC2094  # reading and writing one file is the point
source "$(dirname "$0")/../harness.sh"

holds_text() { [[ $(<"$1") == "$2" ]] || fail "$1 holds: $(<"$1")"; }

echo '2 8 9 15 0' >input
refuses overwrite models - -o input <input
refuses overwrite decode 4 -o input <input
refuses overwrite models /dev/stdin --report input <input
refuses overwrite count --board - -o input <input
expect 2 bash -c 'queensat decode 4 input >>input'
ln input hard
refuses overwrite models input -o hard
holds_text input '2 8 9 15 0'

for name in /dev/fd/1 /dev/stdout /proc/self/fd/1 log; do
    echo earlier >log
    queensat count 8 -q -o $name >>log
    holds_text log $'earlier\n92'
done
queensat count 6 -q -o /dev/fd/7 7>>log
queensat count 4 -q -o log 2>>log
holds_text log $'earlier\n92\n4\n2'

expect 2 bash -c 'queensat count 8 --report log >>log'
says overwrite
holds_text log $'earlier\n92\n4\n2'
queensat count 8 -q --report - >both
[[ $(head -n 1 both) == 92 && $(tail -n 1 both | jq .solutions) == 92 ]]

mkdir folder
ln -s ../target folder/link
ln -s folder/link dangling
refuses overwrite count 8 -o dangling --journal target
refuses overwrite count 8 -o dangling --report target
expect 0 queensat count 8 -o dangling
[[ -L dangling && -L folder/link ]]
holds_text target 92
chmod 640 target
expect 0 queensat count 6 -o dangling
[[ $(stat -c %a target) == 640 ]]
holds_text target 4
ln -s loop loop
refuses 'symbolic links' count 8 -o loop

queensat count 8 -q --journal journal >/dev/null
cp journal copy
expect 2 bash -c 'queensat count 8 --journal journal >>journal'
cmp journal copy

# With a standard stream closed, its text must not land in the next file to be opened.
expect 2 bash -c 'queensat solve 6 --report report >&-'
says 'cannot write standard output'
holds '.complete == false' report
expect 0 bash -c 'queensat solve 4 --format line -o boards --queen b4 --block a4 2>&-'
holds_text boards '2 4 1 3'
expect 0 bash -c 'queensat count 8 --journal journal -o boards >&- 2>&-'
cmp journal copy
expect 2 bash -c 'queensat models - -o boards <&-'
holds_text boards 92
for closing in '>&-' '2>&-'; do
    expect 0 bash -c "queensat count 8 -o /dev/null --report /dev/null $closing"
done
expect 2 bash -c 'queensat count 8 -o /dev/stdout >&- 2>/dev/null'

# Messages must not land in a file that the library writes.
expect 2 bash -c 'queensat count 8 --journal fresh 2>fresh'
grep -q overwrite fresh
expect 2 bash -c 'queensat solve 4 --certificate folder 2>folder/proof.drat'
expect 2 bash -c 'queensat count 8 --journal /dev/fd/1 >>journal'
cmp journal copy

# A descriptor has other names, and may be the shell's alone.
echo earlier >log
exec 3>>log
queensat count 8 -q -o /proc/thread-self/fd/3
queensat count 6 -q -o /proc/$$/fd/3
(exec 3>&- && queensat count 4 -q -o /proc/$$/fd/3)
exec 3>&-
holds_text log $'earlier\n92\n4\n2'
[[ $(bash -c 'queensat count 8 -q -o /proc/$$/fd/1; true' | cat) == 92 ]]
[[ $(bash -c '(queensat count 8 -q -o /proc/$$/fd/1 >/dev/null); true' | cat) == 92 ]]

# Two descriptors of one file serve only if each writes on where the other stopped.
to_both='queensat count 8 -o /dev/fd/3 --report /dev/fd/4'
for opening in '3>both 4>both' '3>both 4>>both'; do
    expect 2 bash -c "$to_both $opening"
    says overwrite
done
for opening in '3>both 4>&3' '3>>both 4>>both'; do
    rm both
    expect 0 bash -c "$to_both $opening"
    [[ $(head -n 1 both) == 92 && $(tail -n 1 both | jq .solutions) == 92 ]]
done

for name in /dev/fd/3 /proc/thread-self/fd/3; do
    for flag in --report --journal; do refuses 'not open' count 8 -o unborn $flag $name 3>&-; done
    refuses 'not open' models $name -o unborn 3>&-
done
[[ ! -e unborn ]]

# No output replaces a journal, whichever count it is of and however it was saved.
gzip <journal >packed
{ printf '\xef\xbb\xbf\r\n' && sed 's/$/\r/' journal; } >edited
for file in journal packed edited; do
    cp $file copy
    for command in 'count 6 -o' 'count 6 --report' 'encode 4 -o' 'merge copy -o'; do
        # shellcheck disable=SC2086
        refuses "$file is a journal" $command $file
    done
    cmp $file copy
done

# A flag that lacks its own file name takes the first of a pattern's.
mkdir class
for name in a.py b.py a.cnf b.cnf a.CNF.gz a.enc b.enc a.java first second; do program class/$name "echo $name"; done
cp -r class before
refuses 'class/a.py would overwrite what looks like an input' grade -o class/*.py
refuses 'looks like an input' grade -o class/a.java class/*.py
refuses 'looks like an input' grade -o class/{first,second}
refuses 'looks like an input' validate -o class/*.cnf
refuses 'looks like an input' validate -o class/a.CNF.gz class/b.cnf
refuses 'looks like an input' validate -o class/*.enc
refuses 'does --report lack' merge --report class/*.enc
diff -r class before
queensat encode 4 -o class/a.cnf
for _ in first again; do expect 0 queensat validate class/a.cnf -o class/verdicts.txt; done
