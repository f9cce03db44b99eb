#!/usr/bin/env bash
# A client takes the project through FetchContent, and builds it all with clang and without cmocka.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

copy_source upstream
git -C upstream init -q -b main
git -C upstream add .
git -C upstream -c user.name=test -c user.email=test@example.invalid commit -qm 'The source'

cp "$root/tests/support/client.c" .
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.18)
project(client C)
include(FetchContent)
FetchContent_Declare(queensat GIT_REPOSITORY file://$PWD/upstream GIT_TAG main)
FetchContent_MakeAvailable(queensat)
add_executable(client client.c)
target_link_libraries(client queensat::queensat)
add_executable(static_client client.c)
target_link_libraries(static_client queensat::static)
END
expect 0 cmake -S . -B build -DCMAKE_C_COMPILER=clang -DQUEENSAT_COMMAND=ON -DQUEENSAT_STRICT=ON
expect 1 grep -i cmocka_LIBRARY build/CMakeCache.txt
expect 0 cmake --build build --parallel 2
expect 0 build/client
prints 'client works'
expect 0 build/static_client
prints 'client works'
expect 0 build/_deps/queensat-build/queensat count 12
prints 14200
