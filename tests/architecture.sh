#!/usr/bin/env bash
# Folders depend one way, and the library keeps its promises about printing and global state.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"
touch "$out" "$err"

declare -A may_include=(
    [base]=''
    [board]='base'
    [cnf]='base'
    [encode]='base board cnf'
    [sat]='base cnf'
    [backtrack]='base board'
    [solve]='base board cnf encode sat backtrack'
    [validate]='base board cnf encode sat backtrack'
    [compare]='base board cnf encode'
    [render]=''
    [cli]='render'
)
for path in "$root"/src/*/; do
    folder=$(basename "$path")
    while read -r used; do
        [[ " $folder ${may_include[$folder]} " == *" $used "* ]] || fail "$folder includes $used"
    done < <(sed -nE 's|^#include "([^/]*)/.*|\1|p' "$path"* | sort -u)
done
[[ $(grep -rl 'include <picosat' "$root/src") == "$root/src/sat/solver.c" ]] || fail "PicoSAT has one wrapper"

expect 0 nm -D --undefined-only "$BUILD/libqueensat.so"
shows picosat_sat
expect 1 grep -wE 'abort|_?exit|__assert_fail|stdout|stderr|(__)?printf(_chk)?|puts|perror|getenv' < <(nm -Du "$BUILD/libqueensat.so")
expect 0 objdump -h "$BUILD/src/libqueensat_static.a"
[[ -z $(awk '$2 ~ /^\.t?(bss|data)(\.rel(\.local)?)?$/ && $3 !~ /^0+$/' "$out") ]] || fail "the library has global state"

expect 0 diff "$root/tests/stored/symbols.txt" <(nm -D --defined-only --format=just-symbols "$BUILD/libqueensat.so" | LC_ALL=C sort)
