#!/usr/bin/env bash
# The installed tree, used from outside the checkout.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

expect 0 cmake --install "$RELEASE" --prefix "$PWD/first"
mv first prefix
expect 0 prefix/bin/queensat-check --help
expect 0 prefix/bin/queensat count 8
prints 92
for file in man/man1/queensat.1 doc/queensat/grading.md bash-completion/completions/queensat; do
    [[ -s prefix/share/$file ]]
done

PKG_CONFIG_PATH=$PWD/$(dirname "$(find prefix -name queensat.pc)")
export PKG_CONFIG_PATH
read -ra flags <<<"$(pkg-config --cflags --libs queensat) -Wl,-rpath,$(pkg-config --variable=libdir queensat)"
strict=(-Wall -Wextra -Wpedantic -Werror)
cp "$root/tests/support/client.c" .
expect 0 cc -std=c11 "${strict[@]}" client.c "${flags[@]}" -o client
expect 0 ./client
prints 'client works'
expect 0 readelf -d client
shows libqueensat.so.2

read -ra static_flags <<<"$(pkg-config --static --cflags --libs queensat)"
expect 0 cc -static client.c "${static_flags[@]}" -o static_client
expect 0 ./static_client
prints 'client works'
# An archive cannot hide its inner names, so they must not clash with a client's.
expect 0 nm -g --defined-only --format=just-symbols "$(find prefix -name libqueensat.a)"
strays=$(sed '/^qs_/d' "$out")
[[ -z $strays ]] || fail "names without the prefix: $strays"

# shellcheck disable=SC2016  # the backquotes are Markdown's
sed -n '/^```c$/,/^```$/{/```/!p}' "$root/docs/library.md" >example.c
for compiler in 'cc -std=c11' 'c++ -x c++'; do
    # shellcheck disable=SC2086
    expect 0 $compiler "${strict[@]}" example.c "${flags[@]}" -o example
    expect 0 ./example
    prints $'2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2'
done
for header in prefix/include/queensat/*.h; do
    expect 0 c++ -x c++ -fsyntax-only "${strict[@]}" -Iprefix/include - <<<"#include <${header#prefix/include/}>"
done

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(client C)
find_package(queensat 2.0 REQUIRED)
add_executable(client client.c)
target_link_libraries(client queensat::queensat)
add_executable(static_client client.c)
target_link_libraries(static_client queensat::static)
END
expect 0 cmake -S . -B found -DCMAKE_PREFIX_PATH="$PWD/prefix"
expect 0 cmake --build found
expect 0 found/client
rm "$(find prefix -name 'libqueensat.so.2')"
expect 0 found/static_client
prints 'client works'
