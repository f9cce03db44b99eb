#!/usr/bin/env bash
# grade --record and --size-variable, confined, with the real PySAT, pycosat and z3.
# shellcheck disable=SC2016  # the programs' own shell expands their text
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir class bin
cp "$BUILD/queensat" bin # a copy carries all that it needs
PATH=$PWD/bin:$root/build/venv/bin:$PATH
cd class

cat >board.py <<'END'
from itertools import combinations
def lines(n):
    squares = [(r, c) for r in range(n) for c in range(n)]
    keys = (lambda r, c: r, lambda r, c: c, lambda r, c: r + c, lambda r, c: r - c)
    return [[r * n + c + 1 for r, c in squares if key(r, c) == k] for key in keys for k in sorted({key(*s) for s in squares})]
def queens(n):
    return lines(n)[:n] + [[-a, -b] for line in lines(n) for a, b in combinations(line, 2)]
def show(n):
    print("p cnf", n * n, len(queens(n)), *(" ".join(map(str, ["\n", *clause, 0])) for clause in queens(n)))
END

# marks GRADE PROGRAM COMMAND FLAG...: sizes 5 and 6 both get that grade.
marks() {
    local status=1
    [[ $1 != exact ]] || status=0
    expect $status queensat grade "$2" --run "$3" --sizes 5-6 --run-limit 120 --format json "${@:4}"
    holds "[.sizes[].verdict] == [\"$1\", \"$1\"]"
}
complains() { holds "all(.sizes[]; .stderr + .error | contains(\"$1\"))"; }

# recorded GRADE LINE...: a Python program with these lines.
recorded() {
    printf '%s\n' 'import sys' 'from board import *' 'n = int(sys.argv[1])' 'cnf = queens(n)' "${@:2}" >p.py
    marks "$1" p.py 'python3 {program} {n}' --record
}
refused() {
    recorded unreadable "${@:2}"
    complains "$1"
    holds 'all(.sizes[]; .error | startswith("cannot record "))'
}

# PySAT. Each class gets a part of the formula in each way.
mapfile -t classes < <(python3 -c 'from pysat import solvers
print(*(k for k, v in vars(solvers).items() if hasattr(v, "solve") and k != "CryptoMinisat"), sep="\n")')
((${#classes[@]} > 15)) || fail "found too few of PySAT's classes"
for class in "${classes[@]}"; do
    recorded exact "from pysat.solvers import $class as S" 's = S(bootstrap_with=cnf[:2])' \
        's.add_clause(iter(cnf[2]))' 's.append_formula(cnf[3:])' 's.solve()' 'sys.exit(7)'
done
pysat='from pysat.solvers import *; from pysat.formula import CNF, CNFPlus'
recorded wrong "$pysat" 'Solver(bootstrap_with=cnf[1:]).solve()'
recorded exact "$pysat" 'Glucose3([[1]])' 'with Solver("g4", CNF(from_clauses=cnf)) as s: s.solve_limited()'
recorded exact "$pysat" 's = Solver(bootstrap_with=cnf)' 'for model in s.enum_models(): sys.exit(7)'
recorded wrong "$pysat" 'Glucose3(cnf).solve(assumptions=[-2])'
recorded wrong "$pysat" 'next(Glucose3(cnf).enum_models([-2]))'
recorded wrong "$pysat" 'Glucose3(cnf + [[]]).solve()'
recorded exact "$pysat" 'Kissat404(cnf).solve([-2])' # which ignores assumptions
recorded exact "$pysat" 's = Glucose3(); reused = []' 'for c in cnf: reused[:] = c; s.add_clause(reused)' 's.solve()'
recorded exact "$pysat" 's = Glucose3([[1]]); s.delete(); s.solve(); s.new(cnf); s.solve()'
recorded exact "$pysat" 'f = CNFPlus()' 'for line in lines(n): f.append([line, 1], is_atmost=True)' \
    'for row in cnf[:n]: f.append([[-x for x in row], n - 1], is_atmost=True)' 'Minicard(f).solve()'
recorded wrong "$pysat" 's = Gluecard4(cnf[:n])' 'for line in lines(n): s.add_atmost(line, k=2)' 's.solve()'
refused 'repeated variable' "$pysat" 's = Minicard(cnf); s.add_atmost([1, 1], 1); s.solve()'
refused propagator "$pysat" 's = Cadical195(cnf); s.activate_atmost(); s.add_atmost([1, 2], 0); s.solve()'
recorded crashed "$pysat" 'Glucose3(cnf + [[1, 0]]).solve()'
complains 'non-zero integer expected'
recorded crashed "$pysat" 'Glucose3(cnf).solve(["1"])'
complains 'integer expected'
recorded crashed "$pysat" 's = Glucose3(cnf); s.add_atmost([1, 2], 1); s.solve()'
complains NotImplementedError

# pycosat.
recorded exact 'import pycosat' 'pycosat.solve(iter(c) for c in cnf)'
recorded wrong 'from pycosat import itersolve' 'list(itersolve(cnf[1:], vars=n * n))'
recorded crashed 'import pycosat' 'pycosat.solve(cnf + [[1.0]])'
complains TypeError
refused 4294967297 'import pycosat' 'try: pycosat.solve(cnf + [[2**32 + 1]])' 'except BaseException: show(n)'

# z3. The names are the reading.
z3=('from z3 import *' 'q = [None] + [Bool(f"q_{r}_{c}") for r in range(n) for c in range(n)]'
    'rules = [Or([q[x] if x > 0 else Not(q[-x]) for x in c]) for c in cnf]'
    'groups = [[q[x] for x in line] for line in lines(n)]')
recorded exact "${z3[@]}" 'solve(rules)'
holds 'all(.sizes[]; .reading.source == "names")'
recorded exact "${z3[@]}" 's = SolverFor("QF_FD"); s.add(rules[1:]); s.push(); s.add(q[1]); s.pop(); s.check(rules[0])'
recorded wrong "${z3[@]}" 's = Solver(); s.add(rules); s.push(); s.add(Not(q[2])); s.check()'
recorded wrong "${z3[@]}" 's = Solver(); s.add(rules); s.check([Not(q[2])])'
recorded wrong "${z3[@]}" 'solve(rules + [False])'
recorded exact "${z3[@]}" 's = Solver(); s.add(rules[1:]); s.assert_and_track(rules[0], "first"); s.check()'
recorded exact "${z3[@]}" 'solve([AtMost(*g, 1) for g in groups] + [PbEq([(x, 1) for x in g], 1) for g in groups[:n]])'
recorded exact "${z3[@]}" 'sums = [Sum([If(x, 1, 0) for x in g]) for g in groups]' \
    'solve([s == 1 for s in sums[:n]] + [s <= 1 for s in sums[n:]])'
recorded wrong "${z3[@]}" 'solve(rules + [Sum([If(q[1] == q[2], 1, 0), If(q[3], 1, 0), 1]) < 0])' # a constant in the end
recorded exact "${z3[@]}" 'solve(rules[1:] + [PbEq([(x, 2) for x in groups[0]], 2)])'
refused "Int row" "${z3[@]}" 'solve(rules + [Int("row") > 0])'
refused quantifiers "${z3[@]}" 'x = Int("x")' 'solve(rules + [ForAll(x, Or(q[1], x * x > 2))])'
refused 'plain name' "${z3[@]}" 'solve(rules + [Bool("two\nlines")])'
refused Optimize "${z3[@]}" 's = Optimize(); s.add(rules); s.check()'

# A program that calls no solver is graded as ever. The user's path and sitecustomize stay.
recorded exact 'import pysat.solvers' 'show(n)'
mkdir own
echo 'import builtins; builtins.GREETING = 1' >own/sitecustomize.py
PYTHONPATH=$PWD/own recorded exact 'import pycosat' 'GREETING and pycosat.solve(cnf)'
recorded exact 'assert not {"pysat", "z3", "pycosat", "typing", "re"} & set(sys.modules)' 'show(n)'

# The solvers' commands.
for n in 5 6; do
    queensat encode $n | grep -v '^c' >$n.txt
done
called() {
    program call.sh "f=\$(dirname \$0)/\$1.txt; $2"
    marks "$1" call.sh '{program} {n}' --record
}
for solver in minisat glucose picosat cadical kissat cryptominisat5 lingeling clasp 'z3 -dimacs'; do
    called exact "$solver --version && $solver --help && $solver \$f answer; exit 7"
done
called exact 'cat $f | clasp 0'
called exact 'cat $f | minisat -verb=0 /dev/stdin answer'
called exact 'cp $f "my file"; echo old >answer; picosat -o answer "my file"; rm -f ./*'
called exact 'gzip <$f >f.gz; minisat f.gz; echo "p cnf 1 1 1 0" | minisat'
called wrong '(cat $f; echo -2 0) | cadical -q'
called unreadable '(cat $f; echo x2 1 0) | cadical' # what a solver is given has no chatter
called crashed 'minisat absent.cnf answer'
complains 'there is no file absent.cnf'
called unreadable 'picosat -a -2 $f; cat $f'
complains 'cannot record picosat -a'
called unreadable '(cat $f; echo x1 2 0) | cryptominisat5'
complains 'XOR lines'
called unreadable 'echo "(check-sat)" | z3 -in; cat $f'
complains 'cannot record z3 on SMT-LIB'

cat >queens.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words)
{
    const int n = atoi(words[1]), slopes = atoi(words[2]);
    FILE *solver = popen("picosat", "w");
    for (int a = 0; a < n * n; a++)
        fprintf(solver, a % n == n - 1 ? "%d 0\n" : "%d ", a + 1);
    for (int a = 0; a < n * n; a++)
        for (int b = 0; b < a; b++) {
            const int down = a / n - b / n, right = a % n - b % n;
            if (!down || !right || down == right || (slopes == 2 && down == -right))
                fprintf(solver, "-%d -%d 0\n", a + 1, b + 1);
        }
    return pclose(solver) + count;
}
END
cc queens.c -o queens
marks exact queens '{program} {n} 2' --record
marks wrong queens '{program} {n} 1' --record
cat >Queens.java <<'END'
import java.nio.file.*;
public class Queens {
    public static void main(String[] words) throws Exception {
        Path file = Files.createTempFile("clauses", null);
        Files.writeString(file, Files.readString(Path.of(words[0]).resolveSibling(words[1] + ".txt")) + words[2]);
        new ProcessBuilder("minisat", file.toString(), "answer").start().waitFor();
        Files.readString(Path.of("answer"));
    }
}
END
marks exact Queens.java 'java {program} {program} {n} c' --record
marks wrong Queens.java 'java {program} {program} {n} "-2 0"' --record

# sized GRADE LINE...
sized() {
    printf '%s\n' 'from board import *' "${@:2}" | tee 'my p.py' >before
    marks "$1" 'my p.py' 'python3 {program} word' --size-variable n,N
    cmp before 'my p.py'
}
sized exact 'N = 8' 'show(N)'
sized exact 'N: int = 8' 'show(N)'
sized exact 'if __name__ == "__main__":' '    n, rows = 8, 3' '    assert rows == 3' '    show(n)'
sized exact 'def main():' '    n = 8' '    show(n)' 'main()'
sized exact 'N = 0' 'def read():' '    global N' '    N = 8' 'read()' 'show(N)'
sized exact 'N = 8' 'def main():' '    n = 8' '    show(n)' 'main()'
sized exact 'N = 8' 'n = 0' 'assert n == 0' 'show(N)'
sized exact 'N = 8' 'n = 65' 'def fresh():' '    global n' '    n += 1' 'assert n == 65' 'show(N)'
sized exact 'N = 8' 'n = 9' 'n = n + 1' 'assert n == 10' 'show(N)'
sized exact 'N = 8' 'def group():' '    n = 4' '    return n' 'assert group() == 4' 'show(N)'
sized exact 'def group():' '    n = 2' '    return n' 'assert group() == 2' 'show(int(input()))'
sized exact 'import atexit, os, sys, __main__' 'N = 8' 'assert sys.argv == [__file__, "word"] and __main__.N == N' \
    'assert os.path.samefile(sys.path[0] + "/board.py", os.path.dirname(__file__) + "/board.py")' 'atexit.register(show, N)'
sized wrong 'show(8)'
sized unreadable 'N = 8' 'n = 64'
complains 'cannot tell which --size-variable is the size: N = 8 on line 2, n = 64 on line 3'
sized crashed 'N = 8' 'raise ValueError(N)'
holds '.sizes[0].stderr | test("^Traceback[^\n]*\n[^\n]*p.py\", line 3, in <module>\n[^\n]*\nValueError: 5\n?$")'
sized crashed 'N = 8' 'show(N)' 'exit(3)'
holds '.sizes[0].exit_status == 3'

# With --record, and in a module that a program's folder holds.
mkdir folder
cp board.py folder
echo 'N = 8' >folder/settings.py
echo 'import board, pycosat, settings; pycosat.solve(board.queens(settings.N))' >folder/main.py
marks exact folder 'python3 {program}/main.py' --record --size-variable N

for names in '' 'n,' ',n' 'n N' 2n a.n 'n;N'; do
    refuses 'takes Python names' grade p.py --run 'python3 {program}' --size-variable "$names"
done

# z3 numbers the variables as it likes, so the first ones need not be the inputs.
printf '%s\n' 'from z3 import *' 'solve(AtMost(*Bools("a b c d"), 2))' >count.py
expect 1 queensat grade count.py --record --at-most 2 --sizes 4 --format json
holds '.verdict == "unreadable" and (.sizes[0].error | contains("no numbers"))'
expect 1 queensat grade count.py --sizes 4
says 'add --record'
