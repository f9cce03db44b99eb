#!/usr/bin/env bash
# gzip, xz and bzip2, written and read, against the real tools.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

queensat encode 8 -o 8.cnf
queensat encode 60 -o large.cnf
head -c 30000000 /dev/zero | tr '\0' ' ' >blanks
for format in gzip:gz xz:xz bzip2:bz2; do
    tool=${format%:*} suffix=${format#*:}
    expect 0 queensat encode 60 -o "ours.cnf.$suffix"
    $tool -dc "ours.cnf.$suffix" | cmp - large.cnf
    expect 0 queensat validate "ours.cnf.$suffix"
    expect 10 cadical "ours.cnf.$suffix"
    expect 0 queensat solve 3 -o "none.${suffix^^}" --report "report.$suffix"
    [[ -z $($tool -dc <"none.${suffix^^}") ]]
    holds '.solutions == 0' <($tool -dc "report.$suffix")

    # The bytes tell the format, and streams that are joined read as one.
    { head -n 100 8.cnf | $tool -9 && $tool </dev/null && tail -n +101 8.cnf | $tool -1; } >joined
    expect 0 queensat models - --count <joined
    prints 92
    $tool <8.cnf >whole
    refuses "the $tool data is cut short" models <(head -c -3 whole)
    refuses "the $tool data is" models <(head -c -8 whole && printf 12345678)
    refuses "after the $tool stream" models <(cat whole && echo '1 0')
    $tool -1 <blanks >bomb
    refuses 'past the limit' models bomb

    # What is unfinished is not published, and a failed write shows.
    expect 3 queensat solve 16 --time-limit 0.1 -o "unfinished.$suffix"
    expect 2 capped -f 8 queensat encode 100 -o "unfinished.$suffix"
    says 'File too large'
    [[ ! -e unfinished.$suffix ]]
done
expect 10 picosat ours.cnf.gz
expect 3 queensat models <(xz -9 <8.cnf) --memory-limit 20
refuses 'end its name in .gz, .xz or .bz2' encode 8 -o 8.cnf.zst
