#!/usr/bin/env bash
# The answers of pseudo-Boolean and SMT solvers: other layouts, and damaged ones.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

queens='(x2 1) (x8 true) (x9 1) (x15 1)'
defined=$(printf '(define-fun x%d () Int 1)\\n' 2 8 9 15)
for text in "sat\n($queens (x1 0) (x3 false))" "sat\r\n(\r\n\t$queens\r\n)\r\n" "sat\n(\n$defined)" \
    "sat\n(model\n$defined)" "sat\n((define-fun |x1| () Bool ; (x3 1)\n false)\n$defined)" \
    "sat\n($queens (cost (- 7)))\nreal 0m0.01s" 'sat\n(\n2, 8, 9, 15\n)' "SAT\n(${queens^^})"; do
    printf '%b' "$text" | expect 0 queensat decode 4 --format line
    prints '2 4 1 3'
done
printf 'sat\n(%s)\nsat\n((x3 1) (x5 1) (x12 1) (x14 1))\nunsat\n' "$queens" | expect 0 queensat decode 4
says '2 valid solutions'
printf '3 5 12 14\n(%s)\n' "$queens" | expect 0 queensat decode 4
says '2 valid solutions'
printf 'sat\n(%s (x1 1))\n' "$queens" | expect 1 queensat decode 4

for text in timeout 'unknown\n(error "line 9 column 10: model is not available")'; do
    printf '%b\n' "$text" | expect 3 queensat decode 4
    says unknown
done

refuses_answer() { printf '%b' "$2" >answer && refuses "$1" decode 4 answer; }
refuses_answer 'answer:2: the model has no closing parenthesis' "sat\n($queens"
refuses_answer 'answer:2: the value of x1 is not 0, 1' "sat\n($queens (x1 2))"
refuses_answer 'the value of x1 is not 0, 1' "sat\n(\n$defined(define-fun x1 () Int (- 1)))"
refuses_answer 'both true and false' "sat\n($queens (x2 0))"
refuses_answer 'names none of the variables' 'sat\n((define-fun q_1 () Int 2))'
refuses_answer 'follows the end of the model' "sat\n($queens) 3"
refuses_answer 'answer:1: the solver reports an error' '(error "line 3 column 9: unknown constant y")\nunsat\n'
refuses_answer 'cut short' 's SATISFIABLE\nv -x1 x2 -x3 x8 x9 x15'
refuses_answer '"x0" is no literal' 's SATISFIABLE\nv x0 x2 x8 x9 x15'

decodes() {
    expect 0 queensat decode 4 --format line "${@:2}"
    prints "$1"
}
one='2 4 1 3'
both=$'2 4 1 3\n3 1 4 2'
for file in report-lines.ans optimum.ans verdict-in-between.ans; do
    decodes "$one" "$root/tests/misreads/$file"
done
sexpr=$root/tests/misreads/z3-sexpr.out
decodes '3 1 4 2' "$sexpr"
decodes $'3 1 4 2\n3 1 4 2' < <(echo sat && cat "$sexpr" && echo && cat "$sexpr")
refuses 'cut short' decode 4 <(head -n 20 "$sexpr")
refuses 'cut short' decode 4 <(head -n 31 "$sexpr")
refuses 'x1, x2' decode 4 <<<'(define-fun q_1 () Int 2)'

# A pseudo-Boolean model has no end mark, however many lines it takes.
first='-x1 x2 -x3 -x4 -x5 -x6 -x7 x8 x9 -x10 -x11 -x12 -x13 -x14 x15 -x16'
second='-x2 -x1 x3 -x4 x5 -x6 -x7 -x8 -x9 -x10 -x11 x12 -x13 x14 -x15 -x16'
for count in 1 5 16; do
    decodes "$one" < <(echo 's SATISFIABLE' && xargs -n "$count" <<<"v $first")
    decodes "$both" < <(xargs -n "$count" echo v <<<"$first $second")
    decodes "$both" < <(for model in "$first" "$second"; do
        xargs -n "$count" echo v <<<"$model" && echo 's SATISFIABLE'
    done)
done
refuses 'cut short' decode 4 <<<$'s SATISFIABLE\nv 2 8\ns SATISFIABLE\nv 9 15 0'

# With an objective, MiniSat+ and clasp find an optimum.
queensat encode 4 --format opb | sed '1a min: +1 x3 ;' >least.opb
for solver in minisat+ clasp; do
    decodes "$one" < <("$solver" least.opb)
done

values='0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0'
for answer in "$values" "$values 1 1 0" "model = [${values// /, }]" $'s OPTIMUM FOUND\nv '"${values// /}" \
    "$(xargs -n 4 <<<"$values")" '[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]'; do
    decodes "$one" <<<"$answer"
done
decodes "$both" <<<"$values"$'\n0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0'
refuses 'give 16 variables a value, but the board needs 25' decode 5 <<<"$values"
refuses 'input:1: these look like the columns' decode 4 < <(queensat solve 4 --format line -q)
refuses 'these look like the columns' decode 4 <<<'(1, 3, 0, 2)'
expect 1 queensat decode 4 <<<'1 2 3 4 0'
