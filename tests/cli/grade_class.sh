#!/usr/bin/env bash
# grade: sources by their extension, manifests, sweeps, own sizes, scores and JUnit.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir -p class/{folder/src,two,none,linked} tmp tools
export TMPDIR=$PWD/tmp
install -m 644 "$root/sample-class/pairwise.py" class/plain.py
sed 's/$/\r/' class/plain.py >class/windows.PY && chmod +x class/windows.PY
echo 'for ((i = 0; i < 1; i++)); do queensat encode "$1"; done' >class/loop.sh
echo 'process.stdout.write(require("child_process").execSync("queensat encode " + process.argv[2]))' >class/a.js
cat >'class/my $queens.c' <<'END'
#include <math.h>
#include <unistd.h>
int main(int count, char **words) { return sqrt(count) * execlp("queensat", "queensat", "encode", words[1], NULL); }
END
cat >class/asks.cpp <<'END'
#include <iostream>
#include <cstdlib>
int main() { std::string n; std::cin >> n; return std::system(("queensat encode " + n).c_str()); }
END
{
    printf '\xEF\xBB\xBF// Zo\xEB\n'
    cat <<'END'
package course.week3;
class Helper { static void main(String[] words) {} }
public class Queens {
    public static void main(String[] words) throws Exception {
        new ProcessBuilder("queensat", "encode", words[0]).inheritIO().start().waitFor();
    }
}
END
} >class/renamed_upload.java
cp class/plain.py class/folder/src/solution.py
printf '#include <unistd.h>\nint run(char *n) { return execlp("queensat", "queensat", "encode", n, NULL); }\n' >class/linked/run.c
echo 'int run(char *); int main(int count, char **words) { return run(words[1]); }' >class/linked/nqueens.c
printf 'if true; then\r\n queensat encode "$1"\r\nfi\r\n' >class/windows.sh

# These must not be what their neighbours import.
echo 'raise SystemExit("shadow")' >class/fractions.py
{ echo 'import fractions' && cat class/plain.py; } >class/imports.py
echo 'class ProcessBuilder {}' >class/ProcessBuilder.java
echo 'undefined_name()' >class/throws.js
cp class/plain.py class/two/main.py
touch class/two/helper.py class/none/{a,b}.py
echo 'int main(void) { first_slip; later_slip; }' >class/broken.c
echo 'class NoMain {}' >class/NoMain.java

expect 1 queensat grade class/* --sizes 4-5 --run-limit 60 --format json
of() { jq -es "map(select(.program == \"class/$1\"))[0] | $2" "$out" >/dev/null || fail "$1: $2"; }
for name in plain.py windows.PY loop.sh a.js 'my $queens.c' asks.cpp renamed_upload.java folder two linked windows.sh imports.py; do
    of "$name" '.verdict == "exact" and .score == 1 and .variables == 25 and .student == null'
done
of plain.py '.clauses == 165'
of broken.c '.score == 0 and .clauses == null and (.sizes | all(.error == "it does not compile"))'
of NoMain.java '.verdict == "crashed" and (.sizes[0].stderr | contains("no class has a main method"))'
of none '.verdict == "crashed" and (.sizes[0].error | contains("no one source file stands out"))'
[[ -z $(ls tmp) ]] || fail 'a scratch folder is left'
expect 1 queensat grade class/throws.js --size 4 --format csv
shows 'ReferenceError: undefined_name'

# What is compiled is compiled once: each run has the same file.
printf '#include <stdio.h>\nint main(int n, char **words) { return fputs(words[0], stderr); }\n' >once.c
expect 1 queensat grade once.c --sizes 4-6 --format json
holds '.sizes | map(.stderr) | unique | length == 1 and (.[0] | endswith("/program"))'

ln -s "$BUILD/queensat" tools
PATH=$PWD/tools expect 3 queensat grade class/a.js --size 4
shows 'the machine is at fault: it has no node'

# A manifest, as a spreadsheet saves it.
program class/driver 'exec python3 "$@"'
cp "$root/sample-class/short_diagonals.py" class/short.py
printf '\xEF\xBB\xBF' >class/list.csv
sed 's/$/\r/' >>class/list.csv <<'END'
Week 3;;;
Note;Student;PROGRAM; Run
"late; ""again""
see mail";"First, A";plain.py;
;;;

;=Second<&>;short.py;./driver {program} {n}
;Third;absent.py;
;Fourth;;
;Fifth;plain.py;python3 {progam}
;"first, a";broken.c
;Sixth;plain.py;sh driver {program} {n}
END
grade_list() { expect 1 queensat grade --manifest class/list.csv --sizes 1,4-7 "$@"; }
grade_list --format csv --feedback back
says 'class/list.csv:11: first, a is also on line 3'
shows 'size_7,reason,student,score,variables,clauses'
shows 'class/plain.py,exact,,exact,exact,exact,exact,exact,,"First, A",1,49,483'
shows ",'=Second<&>,0.5,25,"
shows 'class/list.csv:8: cannot find class/absent.py'
shows 'class/list.csv:9: no program is named'
shows 'the unknown placeholder {progam}'
shows 'it does not compile; the first error: '
shows ',,Sixth,1,'
grep -q 'first_slip' 'back/first, a-2.txt'
grep -q '=Second<&>, size 6: wrong' 'back/=Second<&>.txt'
grade_list --feedback back
shows 'exact         First, A'

grade_list --format junit
counts() { [[ $(xmllint --xpath "count($1)" "$out") == "$2" ]] || fail "expected $2 of $1"; }
counts '/testsuites[@tests = 35 and @failures = 2 and @errors = 20]/testsuite' 7
counts '//testsuite[@name = "=Second<&>"]/testcase[@name = "size 6"]/failure[contains(., "It admits")]' 1
counts '//testcase/error[@type = "crashed"]' 20

printf 'student\tprogram\nOnly\tclass/plain.py\n' >tabs.csv
expect 0 queensat grade --manifest tabs.csv --size 4
refuses 'would overwrite' grade --manifest tabs.csv -o tabs.csv
refuses '--manifest lists the programs' grade --manifest tabs.csv class/plain.py
echo 'name,file' >bad.csv
refuses 'no line names the columns' grade --manifest bad.csv
printf 'student,program\n"Open,a.py\nNext,b.py\n' >bad.csv
refuses 'bad.csv:2: a quote is never closed' grade --manifest bad.csv
program peeks 'cat "$(dirname "$0")/secret.csv" >&2; exit 1'
printf 'student,program,note\nOnly,peeks,private\n' >secret.csv
expect 1 queensat grade --manifest secret.csv --size 4
! grep -q private "$out" || fail 'a run read the manifest'

# A sweep finds the bounds at which an encoder fails.
counter() {
    cat >"$1" <<END
import itertools, sys
n, k = map(int, sys.argv[1:])
clauses = [[-v for v in group] for group in itertools.combinations(range(1, n + 1), $2)]
print("p cnf", n, len(clauses))
for clause in clauses: print(*clause, 0)
END
}
counter right.py 'k + 1'
counter zero.py 'max(k, 1) + 1'
counter three.py 'min(k, 2) + 1'
expect 0 queensat grade zero.py three.py --run 'python3 {program} {n} {k}' --at-most 2 --sizes 1-5
expect 1 queensat grade right.py zero.py three.py --at-most all --sizes 1-5 --format json
jq -s . "$out" >all.json
holds 'map([.first_failure, .first_failure_bound, .score]) == [[null, null, 1], [1, 0, 0], [3, 3, 0.4]]' all.json
holds '.[0] | .clauses == 10 and (.sizes | length == 20 and .[-1].bound == 5)' all.json
expect 1 queensat grade three.py --at-most 2-3 --sizes 1-4 --format csv
shows 'program,verdict,first_failure,size_2,size_3,size_4,reason,student,score,variables,clauses,first_failure_bound'
shows '"size 4, bound 3: wrong'
program asks 'read -r n && read -r k && exec python3 right.py "$n" "$k"'
expect 0 queensat grade asks --run '{program} right.py' --at-most all --sizes 3
says 'second line of standard input'
refuses 'has {k}' grade right.py --run 'python3 {program} {k}'
refuses 'put the lower first' grade right.py --at-most 3-1
refuses 'above every size' grade right.py --at-most 7-9 --sizes 1-6
refuses 'past the limit' grade right.py --at-most all --sizes 1-500

# A program's own size. Its comments still do not state the problem.
program six '[ $# = 0 ] && queensat encode 6'
program given 'queensat encode 6 --queen r1c2'
program fails 'exit 1'
expect 1 queensat grade six given fails --sizes own --format csv
shows 'six,exact,,exact,,,1,36,'
shows 'given,wrong,6,wrong,"size 6: wrong'
shows 'fails,crashed,,crashed,"own size: crashed'
expect 0 queensat grade given --sizes own --queen r1c2
shows 'given: exact at size 6'
program constant 'queensat encode 6'
expect 1 queensat grade constant --sizes 5-6
says '--size-variable n,N or --sizes own'
refuses 'no size to give' grade six --sizes own --run '{program} {n}'
refuses 'cannot go with a count' grade six --sizes own --at-most 1

# A size without a solution says nothing, so failing there costs no score.
program picky '[ "$1" != 6 ] && queensat encode "$1" --queen r1c1'
expect 1 queensat grade picky --sizes 5-7 --queen r1c1 --format json
holds '.first_failure == 6 and .score == 1'
