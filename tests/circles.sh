#!/usr/bin/env bash
# No module includes itself by way of others, and no folder of cli does. A module is a header
# with the source file of the same name.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/harness.sh"
touch "$out" "$err"

(cd "$root/src" && grep -r '^#include "' --include='*.[ch]') |
    sed -E 's/\.[ch]:#include "(.*)\.h".*/ \1/' | sort -u >modules
grep -qx 'sat/splitter sat/cursor' modules || fail "the includes were not seen"

expect 0 tsort modules

sed -nE 's|^(cli/[a-z]+)/.* (cli/[a-z]+)/.*|\1 \2|p' modules >folders
grep -qx 'cli/grade cli/launch' folders || fail "the folders of cli were not seen"
expect 0 tsort folders
