queensat_find(cmocka cmocka.h libcmocka-dev)

add_library(test_support STATIC support/support.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC queensat_internals queensat::cmocka)

add_library(test_formulas STATIC support/formulas.c)
target_link_libraries(test_formulas PUBLIC test_support queensat_static queensat::picosat)

# WRAP names functions that the test replaces, to plant faults in an unchanged library.
function(queensat_test path)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "WRAP;LINK")
  get_filename_component(name ${path} NAME)
  add_executable(${name}_test ${path}_test.c)
  if(NOT test_LINK)
    set(test_LINK test_formulas queensat_static)
  endif()
  target_link_libraries(${name}_test PRIVATE test_support ${test_LINK})
  list(TRANSFORM test_WRAP PREPEND LINKER:--wrap=)
  target_link_options(${name}_test PRIVATE ${test_WRAP})
  add_test(NAME ${path} COMMAND ${name}_test)
endfunction()

# That this links at all shows that the backtracker needs nothing of the SAT side.
queensat_test(unit/backtrack LINK queensat_backtrack queensat_board queensat_base)
queensat_test(unit/allocation WRAP malloc calloc realloc free qs_arena_alloc qs_arena_resize)
queensat_test(unit/planted_faults WRAP qs_encoding_build qs_search_task)
foreach(test unit/board unit/dimacs unit/encodings unit/journal unit/solve unit/validate
             property/boards property/cancel property/models property/mutants)
  queensat_test(${test})
endforeach()

add_executable(check_proof support/check_proof.c)
target_link_libraries(check_proof PRIVATE queensat_internals)

# So that it is compiled and linted even where it cannot be linked with libFuzzer.
add_library(fuzz_source OBJECT fuzz/fuzz.c)
target_link_libraries(fuzz_source PRIVATE queensat_internals)

add_executable(bench_baseline bench/baseline.c)
target_compile_options(bench_baseline PRIVATE -O3)
add_executable(bench_kernel bench/kernel.c)
target_link_libraries(bench_kernel PRIVATE queensat_static)

if(QUEENSAT_COMMAND)
  # Links only if the command uses nothing but the public API.
  add_executable(command_on_shared_library)
  target_link_libraries(command_on_shared_library PRIVATE queensat_cli queensat_render queensat)

  string(FIND "${CMAKE_C_FLAGS}" -fsanitize= sanitized)
  string(COMPARE NOTEQUAL ${sanitized} -1 sanitized)
  foreach(test certificate docs files interruption limits samples shards solve solvers terminal
               validate)
    add_test(NAME cli/${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/${test}.sh)
    set_tests_properties(cli/${test} PROPERTIES ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};SANITIZED=${sanitized}")
  endforeach()

  foreach(test architecture install/fetch install/package install/scripts)
    add_test(NAME ${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh)
    set_tests_properties(${test} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR} LABELS install)
  endforeach()
endif()

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 300)
