#!/usr/bin/env bash
# A system whose only PicoSAT is an archive, under a prefix of its own.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

mkdir -p picosat/lib
cp "$(cc -print-file-name=libpicosat.a)" picosat/lib

# holds_picosat PROGRAM
holds_picosat() {
    expect 0 readelf -d "$1"
    ! grep -q libpicosat "$out" || fail "$1 needs the shared PicoSAT"
}

expect 0 cmake -S "$root" -B build -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$PWD/picosat"
cc -shared -Wl,--whole-archive picosat/lib/libpicosat.a -Wl,--no-whole-archive -o probe.so 2>/dev/null ||
    shows 'libqueensat will be static only'
expect 0 cmake --build build --parallel 2
expect 0 cmake --install build --prefix prefix
expect 0 prefix/bin/queensat solve 8
says '92 solutions'
holds_picosat prefix/bin/queensat

# Clients link as they always do.
cp "$root/tests/support/client.c" .
PKG_CONFIG_PATH=$PWD/$(dirname "$(find prefix -name queensat.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs queensat) -Wl,-rpath,$(pkg-config --variable=libdir queensat)"
expect 0 cc client.c "${flags[@]}" -o client

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(client C)
find_package(queensat 2.0 REQUIRED)
add_executable(client client.c)
target_link_libraries(client queensat::queensat)
END
expect 0 cmake -S . -B found -DCMAKE_PREFIX_PATH="$PWD/prefix"
expect 0 cmake --build found

for client in ./client found/client; do
    expect 0 "$client"
    prints 'client works'
    holds_picosat "$client"
done

# An archive that is position-independent goes into the shared library.
cc -fPIC -c -x c - -o stand-in.o <<<'void *picosat_init(void) { return 0; }'
ar rc libpicosat.a stand-in.o
expect 0 cmake build -Dpicosat_LIBRARY="$PWD/libpicosat.a"
! grep -q 'static only' "$out" || fail "the shared library was left out"
