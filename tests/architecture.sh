#!/usr/bin/env bash
# Folders depend one way, and the library keeps its promises about printing and global state.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"
touch "$out" "$err"

declare -A may_use=(
    [base]=''
    [board]='base'
    [cnf]='base'
    [encode]='base board cnf'
    [sat]='base cnf'
    [backtrack]='base board'
    [resume]='base board'
    [solve]='base board cnf encode sat backtrack resume'
    [reading]='base board cnf encode sat backtrack'
    [prove]='base board cnf encode sat backtrack reading'
    [certify]='base board cnf encode sat reading prove'
    [diagnose]='base board cnf encode sat reading prove'
    [render]='base board cnf reading prove diagnose'
    [explain]='base board cnf encode sat reading prove render'
    [validate]='base board cnf encode sat backtrack reading prove certify diagnose render'
    [compare]='base board cnf encode sat reading solve validate'
    [cli]='base cnf render compare'
)
allowed() { [[ " $1 ${may_use[$1]} " == *" $2 "* ]]; }

# symbols FLAG FOLDER: from the object files, so that a call through a public header shows too.
symbols() {
    release_objects -path "*/queensat_$2.dir/*" | xargs -d '\n' nm -g "$1" --format=just-symbols | sort -u
}
folders=$(cd "$root/src" && for path in */; do echo "${path%/}"; done)
nm -D --defined-only --format=just-symbols "$RELEASE/libqueensat.so" | sort >public
for folder in $folders; do
    symbols --defined-only "$folder" >"$folder.defines"
    symbols --undefined-only "$folder" >"$folder.calls"
    [[ -s $folder.defines ]] || fail "found no symbol of $folder"
done
# The command may call all of the public API besides.
comm -23 cli.calls public >private && mv private cli.calls

for folder in $folders; do
    while read -r used; do
        allowed "$folder" "$used" || fail "$folder includes $used"
    done < <(grep -rhoP '^#include "\K[^/]*' "$root/src/$folder" | sort -u)
    for used in $folders; do
        called=$(comm -12 "$folder.calls" "$used.defines" | xargs)
        [[ -z $called ]] || allowed "$folder" "$used" || fail "$folder calls $used: $called"
    done
done
grep -qx qs_validate compare.calls || fail "the calls through public headers were not seen"

expect 1 grep -rP '^#include (?!"check.h"|<[a-z]+[.]h>)' "$root/checker"

[[ $(grep -rlE 'include <picosat|(\.|->)picosat\b' "$root/src") == "$root/src/sat/solver.c" ]] ||
    fail "PicoSAT has one wrapper"

# A program that uses the library has no flags. Only a diagnosis, in render/, speaks of them.
expect 1 grep -rnP '"[^"]*[a-z,;] --[a-z]' "$root/src" --include='*.c' --exclude-dir=cli --exclude-dir=render
# A diagnosis is data.
expect 1 grep -rn '^[^#]*"' "$root/src/diagnose"

expect 0 nm -D --undefined-only "$RELEASE/libqueensat.so"
shows picosat_sat
expect 1 grep -wE 'abort|_?exit|__assert_fail|stdout|stderr|(__)?printf(_chk)?|puts|perror|getenv' < <(nm -Du "$RELEASE/libqueensat.so")
expect 0 objdump -h "$RELEASE/libqueensat.a"
[[ -z $(awk '$2 ~ /^\.t?(bss|data)(\.rel(\.local)?)?$/ && $3 !~ /^0+$/' "$out") ]] || fail "the library has global state"
expect 0 nm -Du "$BUILD/libqueensat.so"
shows __assert_fail

expect 0 diff "$root/tests/symbols.txt" public
