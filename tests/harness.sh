# shellcheck shell=bash
# What the shell tests share. Each runs in a folder of its own, with $BUILD/queensat on the PATH.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH=${BUILD:?name the build directory}:$PATH
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
mkdir "$scratch/work"
cd "$scratch/work"
out=$scratch/out
err=$scratch/err

fail() {
    echo "$0:${BASH_LINENO[-2]}: $*" >&2
    head -c 3000 "$out" "$err" >&2
    exit 1
}

# expect STATUS COMMAND...: runs it, keeping what it prints in $out and $err.
expect() {
    local expected=$1 status=0
    shift
    "$@" >"$out" 2>"$err" || status=$?
    ((status == expected)) || fail "exit status $status, not $expected: $*"
}

prints() { [[ $(<"$out") == "$1" ]] || fail "expected the output: $1"; }
shows() { grep -qF -- "$1" "$out" || fail "expected in the output: $1"; }
says() { grep -qF -- "$1" "$err" || fail "expected on standard error: $1"; }
says_nothing() { [[ ! -s $err ]] || fail "expected nothing on standard error"; }
holds() { jq -e "$1" "${2:-$out}" >/dev/null || fail "expected of the JSON: $1"; }
leaves_only() { [[ $(find . -mindepth 1 | sort | cut -c 3- | xargs) == "$*" ]] || fail "left: $(find .)"; }

# refuses CAUSE ARGUMENT...
refuses() {
    local cause=$1
    shift
    expect 2 queensat "$@"
    says "$cause"
}

# program NAME SCRIPT: writes a shell program for grade to run.
program() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

# capped ULIMIT_FLAG AMOUNT COMMAND...
capped() { (ulimit "$1" "$2" && exec "${@:3}"); }

# The project's files, without anything built.
copy_source() {
    mkdir "$1"
    cp -r "$root"/{CHANGELOG.md,CMakeLists.txt,README.md,checker,docs,include,pyproject.toml,python,scripts,src} "$1"
}

# release_objects FLAG...: those that find's flags select. A build keeps the objects of deleted sources.
release_objects() {
    local object source
    find "$RELEASE/src/CMakeFiles" -name '*.c.o' "$@" | while read -r object; do
        source=${object##*.dir/}
        [[ ! -e $root/src/${source%.o} ]] || echo "$object"
    done
}
