#!/usr/bin/env bash
# grade: what the words of --run name, and what its placeholders become.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir class tools lib
passes() {
    program class/it "$1"' && queensat encode 4'
    expect 0 queensat grade class/it --size 4 "${@:2}"
}

# Words arrive as typed. A file is a private copy, and a folder is read-only.
echo one | tee lib/a.jar lib/b.jar tools/table >../above
passes '[ "$*" = "--with=lib/a.jar:. ./tools" ] && grep -q one lib/a.jar && grep -q one tools/table &&
    echo two >lib/a.jar && [ ! -e lib/b.jar ] && ! (: >tools/table) && ! (: >tools/new)' \
    --run '{program} --with=lib/a.jar:. ./tools'
passes 'grep -q one "$1" && grep -q one "$2"' --run "{program} ../above $PWD/lib/b.jar"
passes 'grep -q one "$1" && ! (: >"$1")' --run '{program} tools/table tools'
[[ $(cat lib/* tools/*) == $'one\none\none' ]]
passes "! cat '$PWD/lib/a.jar'" --run '{program} /dev/stdin' <lib/a.jar
passes '[ "$*" = "a bc d" ]' --run $'{program} \\\n a \\\r\n b\\\nc "\\\nd" \\\n'
passes '[ "$PWD" = "$(pwd -P)" ] && [ "$HOME" = "$PWD" ] && [ "$TMPDIR" = "$PWD" ]'
echo 'import os; os.path.samefile(os.environ["PWD"], ".") and os.system("queensat encode 4")' >class/pwd.py
expect 0 queensat grade class/pwd.py --size 4 --run '/usr/bin/python3 {program}'
program tools/wrap 'exec "$@"'
passes true --run 'tools/wrap {program}'
PATH=tools:$PATH passes 'wrap true' --run 'wrap {program}'

# A copy is the formula only if the run wrote it, even with the same bytes. It takes none of the limit.
queensat encode 4 | tee out.cnf >original
program class/saves 'queensat encode "$1" >"$2"'
program class/idles true
expect 1 queensat grade class/saves class/idles --sizes 4-5 --run '{program} {n} out.cnf' --format csv
shows 'class/saves,exact'
shows 'class/idles,unreadable,4'
cmp out.cnf original
cp original formula.cnf
expect 1 queensat grade class/idles --size 4 --run '{program} formula.cnf {out}'
shows 'no file at {out}'
head -c 3000000 /dev/zero >large
passes true --run '{program} large' --write-limit 1

# No name of a submission, its folder or TMPDIR is shell code.
mkdir "class/Team 1; (late)" "odd \$tmp's"
names=('class/a b.sh' 'class/$(echo x).sh' "class/it's;exit 1;.sh" $'class/new\nline*.sh' 'class/Team 1; (late)/q.sh')
for name in "${names[@]}"; do
    program "$name" '. "$(dirname "$0")/helper" && encode "$1" >"$2"'
    echo 'encode() { queensat encode "$1"; }' >"$(dirname "$name")/helper"
done
for place in "$scratch" "$PWD/odd \$tmp's"; do
    TMPDIR=$place expect 0 queensat grade "${names[@]}" --size 4 --run 'sh -c "sh {program} {n} {out}"'
    TMPDIR=$place expect 0 queensat grade 'class/Team 1; (late)' --size 4 --run 'sh -c "{program}/q.sh {n} {out}"'
done
expect 1 queensat grade 'missing; queensat encode 4' --size 4 --run 'sh -c "true {program}"'

# A star stands for a folder's files. A dot is the scratch folder, as a failure says.
passes 'grep -q one lib/b.jar' --run '{program} -cp lib/*:x'
mkdir java
printf '%s' 'class Q { public static void main(String[] n) { System.out.println("p cnf 1 1\n1 0"); } }' >java/Q.java
javac java/Q.java
(
    cd java
    expect 1 queensat grade Q --size 1 --run 'java -cp . {program}'
    shows "a . in --run is the run's scratch folder"
    expect 0 queensat grade Q --size 1 --run "java -cp $PWD {program}"
)

# A shell's command names files too, but a bare word in it is no folder.
passes 'grep -q one "$1" && [ ! -e tools ] && ! cat '"'$PWD/tools/table'" \
    --run "sh -c \"true tools / ..; {program} 'lib/a.jar'\""
/usr/bin/python3 -m venv --without-pip .venv
echo 'import os; os.system("queensat encode 4")' >"$(echo .venv/lib/*/site-packages)/own.py"
printf '#!%s\nimport own\n' "$PWD/.venv/bin/python" >class/venv.py
chmod +x class/venv.py
for run in '{program}' "sh -c '$PWD/.venv/bin/python {program}'" 'sh -c ". .venv/bin/activate && python {program}"'; do
    expect 0 queensat grade class/venv.py --size 4 --run "$run"
done

# A #! line opens no other program's folders, even by way of a link with an interpreter's name.
mkdir -p {course,class/fake}/{bin,lib}
echo secret >course/key
program course/bin/solve true
ln -s "$PWD/course/bin/solve" class/fake/bin/python
for interpreter in course/bin/solve course/key class/fake/bin/python; do
    printf '#!%s\ncat %s\n' "$PWD/$interpreter" "$PWD/course/key" >class/nosy
    chmod +x class/nosy
    expect 1 queensat grade class/nosy --size 4 --run 'sh {program}'
    shows 'Permission denied'
done

# No reason of ours looks like a formula to a spreadsheet.
program class/waits 'exec sleep 100'
expect 1 queensat grade class/waits --size 4 --run-limit 0.1 --format csv
shows 's; raise --run-limit'
