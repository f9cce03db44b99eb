# No include folder and no library: the checker shares nothing with what it checks.
add_library(queensat_checker OBJECT claim.c dimacs.c drat.c formulas.c listing.c text.c verify.c)
target_compile_options(queensat_checker PUBLIC -Wall -Wextra)
if(QUEENSAT_STRICT)
  target_compile_options(queensat_checker PUBLIC
    -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror)
endif()

add_executable(queensat_check main.c system.c)
target_link_libraries(queensat_check PRIVATE queensat_checker)
set_target_properties(queensat_check PROPERTIES
  OUTPUT_NAME queensat-check RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
