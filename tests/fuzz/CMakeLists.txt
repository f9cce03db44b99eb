# The sieve is part of the command, not of the library.
add_library(fuzzed_sieve OBJECT ../../src/cli/grade/sieve.c ../../src/cli/grade/output_line.c)
target_link_libraries(fuzzed_sieve PRIVATE queensat_internals)

foreach(parser dimacs answer board map journal sieve)
  add_executable(fuzz_${parser} fuzz.c)
  target_compile_definitions(fuzz_${parser} PRIVATE PARSER="${parser}")
  target_link_libraries(fuzz_${parser} PRIVATE fuzzed_sieve queensat_static)
  target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_certificate certificate.c)
target_include_directories(fuzz_certificate PRIVATE ${PROJECT_SOURCE_DIR}/checker)
target_link_libraries(fuzz_certificate PRIVATE queensat_checker)
target_link_options(fuzz_certificate PRIVATE -fsanitize=fuzzer)
