queensat_find(cmocka cmocka.h libcmocka-dev)

add_library(test_support STATIC support/support.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIRECTORY="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC queensat_internals queensat::cmocka)

add_library(test_formulas STATIC support/encoders.c support/formulas.c support/proofs.c)
target_link_libraries(test_formulas PUBLIC test_support queensat_static queensat::picosat)
target_compile_definitions(test_formulas PRIVATE CHECKER="$<TARGET_FILE:queensat_check>")
add_dependencies(test_formulas queensat_check)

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

# That these link at all shows that the backtracker needs nothing of the SAT side.
queensat_test(unit/backtrack LINK queensat_backtrack queensat_board queensat_base)
queensat_test(unit/quarters LINK queensat_backtrack queensat_board queensat_base)
target_compile_options(quarters_test PRIVATE -Wno-psabi) # it passes vectors wider than the target's
queensat_test(unit/processors WRAP sched_getaffinity qs_cpu_quota)
queensat_test(unit/allocation WRAP malloc calloc realloc free qs_arena_alloc qs_arena_resize)
queensat_test(unit/durability WRAP fsync)
queensat_test(unit/planted_faults WRAP qs_encoding_build qs_search_task)
file(GLOB tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS unit/*_test.c property/*_test.c)
list(TRANSFORM tests REPLACE "_test[.]c$" "")
foreach(test ${tests})
  if(NOT TEST ${test})
    queensat_test(${test})
  endif()
endforeach()

add_executable(write_amo support/write_amo.c)
target_link_libraries(write_amo PRIVATE queensat_static)

# So that it is compiled and linted even where it cannot be linked with libFuzzer.
add_library(fuzz_source OBJECT fuzz/fuzz.c fuzz/certificate.c)
target_include_directories(fuzz_source PRIVATE ${PROJECT_SOURCE_DIR}/checker)
target_link_libraries(fuzz_source PRIVATE queensat_internals)

add_executable(bench_baseline bench/baseline.c)
target_compile_options(bench_baseline PRIVATE -O3)
add_executable(bench_kernel bench/kernel.c)
target_link_libraries(bench_kernel PRIVATE queensat_static)

if(QUEENSAT_COMMAND)
  string(FIND "${CMAKE_C_FLAGS}" -fsanitize= sanitized)
  string(COMPARE NOTEQUAL ${sanitized} -1 sanitized)
  file(GLOB scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS cli/*.sh)
  list(TRANSFORM scripts REPLACE "[.]sh$" "")
  foreach(test circles python ${scripts})
    add_test(NAME ${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh)
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};SANITIZED=${sanitized}")
  endforeach()

  # These look at what users get, so they share a build without assertions.
  set(release ${PROJECT_BINARY_DIR}/release)
  add_test(NAME release_build COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${PROJECT_SOURCE_DIR}
    ${release} --build-generator ${CMAKE_GENERATOR} --build-noclean)
  set_tests_properties(release_build PROPERTIES FIXTURES_SETUP release LABELS install)
  file(GLOB scripts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS install/*.sh)
  list(TRANSFORM scripts REPLACE "[.]sh$" "")
  foreach(test architecture planted_faults ${scripts})
    add_test(NAME ${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${test}.sh)
    set_tests_properties(${test} PROPERTIES FIXTURES_REQUIRED release LABELS install
      ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};RELEASE=${release}")
  endforeach()
endif()

# These do their work on one thread, so ThreadSanitizer could find nothing in them.
set_tests_properties(unit/allocation unit/validate property/constraints property/mutants
  property/readings PROPERTIES LABELS one_thread)
if(QUEENSAT_COMMAND)
  set_tests_properties(cli/corpus cli/tools PROPERTIES LABELS one_thread)
endif()

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES TIMEOUT 900)
