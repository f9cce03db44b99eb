#!/usr/bin/env bash
# grade: Python, C, Java and Node work in the sandbox unaided. As root, also for an ordinary user.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir -p class/{py,c,java,js} bin home tmp
cp "$BUILD/queensat" bin
export HOME=$PWD/home TMPDIR=$PWD/tmp PATH=$PWD/bin:/usr/bin:/bin
queensat encode 4 | tee class/{py,c,java,js}/table >/dev/null

# Each uses a temporary file, and a file beside itself.
echo 'import os; TABLE = open(os.path.dirname(__file__) + "/table").read()' >class/py/helper.py
cat >'class/py/my queens.py' <<'END'
import multiprocessing, tempfile, extra, helper
with multiprocessing.Pool(2) as pool, tempfile.TemporaryFile():
    print(*pool.map(str, [helper.TABLE]))
END
echo '#include <stdio.h>' >class/c/helper.h
cat >'class/c/my queens.c' <<'END'
#include "helper.h"
int main(void)
{
    for (int byte; (byte = getchar()) != EOF;)
        putchar(byte);
}
END
cat >class/java/Queens.java <<'END'
import java.nio.file.*;
public class Queens {
    public static void main(String[] words) throws Exception {
        Files.delete(Files.createTempFile("clauses", null));
        for (int i = 0; i < 1000; i++)
            words[1] = "" + new byte[1 << 20].length; // garbage
        System.out.print(Files.readString(Path.of(words[0]).resolveSibling("table")));
    }
}
END
cat >class/js/queens.js <<'END'
require("fs").rmdirSync(require("fs").mkdtempSync(require("os").tmpdir() + "/x"));
process.stdout.write(require("child_process").execFileSync("cat", [__dirname + "/table"]));
END
echo 'class Fails { public static void main(String[] words) { System.exit(3); } }' >class/java/Fails.java

# A package in the home folder, as from pip install --user, and one in each virtual environment.
python3 -m venv --without-pip venv
python3 -m venv --without-pip --copies home/.copied
for packages in "$(python3 -m site --user-site)" {venv,home/.copied}/lib/python*/site-packages; do
    mkdir -p "$packages"
    touch "$packages/extra.py"
done

works() { expect 0 "${as_user[@]}" queensat grade "$1" --run "$2" --size 4 --run-limit 120 "${@:3}"; }
try_all() {
    works class/py/my*.py 'python3 {program}'
    works class/py/my*.py 'venv/bin/python {program}'
    works class/py/my*.py "$PWD/venv/bin/python {program}"
    PATH=$PWD/venv/bin:$PATH works class/py/my*.py 'python {program}'
    PATH=$HOME/.copied/bin:$PATH works class/py/my*.py 'python {program}'
    works class/c/my*.c 'sh -c "cc {program} -o queens && ./queens <$(dirname {program})/table"'
    works class/java/Queens.java 'java {program} {program} {n}' --run-memory 400
    works class/js/queens.js 'node {program}'
}
as_user=()
try_all
expect 1 queensat grade class/java/Fails.java --run 'java {program}' --size 4 --run-limit 120 --format json
holds '.sizes[0] | .exit_status == 3 and .stderr == ""'

if ((EUID == 0)); then
    chown -R 54321 "$scratch" # which is closed to all others
    works class/js/queens.js 'node {program}'
    as_user=(setpriv --reuid 54321 --regid 54321 --clear-groups)
    try_all
fi
