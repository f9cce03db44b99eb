#!/usr/bin/env bash
# scripts/run in a fresh copy, against stand-ins for the package manager.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

copy_source 'fresh copy'
mkdir stand-ins
cat >stand-ins/dpkg-query <<'END'
#!/bin/sh
[ "$4" != picosat ] && echo installed
END
cat >stand-ins/apt-get <<END
#!/bin/sh
cat >/dev/null
echo "apt-get \$*"
[ ! -e "$PWD/offline" ]
END
cat >stand-ins/sudo <<'END'
#!/bin/sh
exec "$@"
END
chmod +x stand-ins/*
PATH=$PWD/stand-ins:$PATH
unset CMAKE_GENERATOR
export CMAKE_BUILD_TYPE=None # unoptimised, to save time

touch offline
expect 2 'fresh copy/scripts/run' count 8
says 'apt-get install picosat'
rm offline

expect 0 'fresh copy/scripts/run' decode 4 --format line <<<'2 8 9 15 0'
prints '2 4 1 3'
says 'Installing missing packages: picosat'
expect 0 'fresh copy/scripts/run' count 8 -q -o count
says_nothing
[[ $(<count) == 92 ]]
