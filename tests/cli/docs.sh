#!/usr/bin/env bash
# Runs each `$ command` in the docs' console blocks, and compares what it prints. In the docs, "..."
# alone on a line stands for any lines. Times, counts of calls and a solver's counts of its work may differ.
# A command must exit with 0, unless an `echo $?` after it shows another status.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
touch "$out" "$err"
PATH=$BUILD:$root/build/venv/bin:$PATH # for the samples that use a solver's library

steady() { sed -E 's/[0-9]+\.[0-9]+ s/T s/g; s/[0-9]+ PicoSAT calls?/C calls/; s/ +/ /g; s/(sat T s) [0-9]+ [0-9]+$/\1 D P/'; }

command=''
expected=''
checked=0
status=0
# check NEXT_LINE
check() {
    [[ -n $command ]] || return 0
    local actual pattern
    bash -c "(exit $status); $command" >"$out" 2>&1 </dev/null && status=0 || status=$?
    [[ $status == 0 || $1 == '$ echo $?' ]] || fail "$page: $command exited with $status"
    actual=$(steady <"$out")
    pattern=$(printf %s "$expected" | steady | sed -E 's/[][*?\\(]/\\&/g; s/^\.\.\.$/*/')
    # shellcheck disable=SC2053  # a pattern is meant
    [[ $actual == $pattern ]] || fail "$page: $command printed:"$'\n'"$actual"
    command=''
    checked=$((checked + 1))
}

for page in "$root"/README.md "$root"/docs/*.md "$root"/cnf-samples/README.md; do
    cd "$(mktemp -d -p "$scratch")"
    mkdir scripts
    ln -s "$BUILD/queensat" scripts/run
    ln -s "$root/cnf-samples" "$root/sample-class" .
    # shellcheck disable=SC2016  # the backquotes are Markdown's
    while IFS= read -r line; do
        if [[ $line == '$ '* || $line == '```'* ]]; then
            check "$line"
            [[ $line != '$ '* ]] || command=${line#'$ '}
            expected=''
        else
            expected+=$line$'\n'
        fi
    done < <(sed -n '/^```console$/,/^```$/p' "$page")

    while read -r target; do
        [[ -e $(dirname "$page")/$target ]] || fail "$page links to the missing $target"
    done < <(grep -oE '\]\([^):#]+' "$page" | cut -c 3-)
done
((checked >= 15)) || fail "only $checked commands were found"

for name in $(queensat --help | grep -oP '^  \K[a-z]+(?=  +[A-Z])'); do
    while read -r flag; do
        grep -qF -- "*$flag*" "$root/docs/queensat.1.scd" || fail "the man page lacks $flag"
    done < <(queensat "$name" --help | grep -oE -- '--[a-z][a-z-]+')
done
