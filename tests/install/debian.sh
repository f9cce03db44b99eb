#!/usr/bin/env bash
# The Debian package works, and keeps to Debian's policy.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 0 cpack --config "$RELEASE/CPackConfig.cmake" -B package
expect 0 dpkg-deb --field package/*.deb Depends
for dependency in picosat libjansson4 zlib1g; do shows "$dependency"; done
dpkg-deb --raw-extract package/*.deb unpacked
for file in lib/libqueensat.{a,so,so.2} lib/pkgconfig/queensat.pc lib/cmake/queensat/queensat-config.cmake \
    include/queensat/queensat.h share/man/man1/queensat.1.gz; do
    [[ -s unpacked/usr/$file ]] || fail "the package lacks $file"
done
expect 0 env -C unpacked md5sum --check DEBIAN/md5sums
expect 0 unpacked/usr/bin/queensat solve 8
says '92 solutions'

# The project has no licence yet, so there is nothing to put in a copyright file.
expect 0 lintian --no-cfg --fail-on error,warning --suppress-tags no-copyright-file package/*.deb
prints ''
