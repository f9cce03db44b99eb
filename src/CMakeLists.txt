find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# PicoSAT ships neither a CMake package nor a pkg-config file, so all three are found alike.
function(queensat_find name header debian_package)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  find_library(${name}_LIBRARY ${name})
  if(NOT ${name}_INCLUDE_DIR OR NOT ${name}_LIBRARY)
    message(FATAL_ERROR "${name} was not found. On Debian: apt-get install ${debian_package}")
  endif()
  add_library(queensat::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(queensat::${name} PROPERTIES
    IMPORTED_LOCATION "${${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
endfunction()

add_library(queensat_internals INTERFACE)
target_include_directories(queensat_internals INTERFACE . ../include)
target_compile_definitions(queensat_internals INTERFACE _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_compile_options(queensat_internals INTERFACE -Wall -Wextra)
target_link_libraries(queensat_internals INTERFACE Threads::Threads m)

# A folder is a target. tests/architecture holds the folders that each may include.
function(queensat_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "" "FILES;NEEDS")
  list(TRANSFORM folder_FILES REPLACE ".+" "${name}/\\0.c")
  add_library(queensat_${name} OBJECT ${folder_FILES})
  target_link_libraries(queensat_${name} PUBLIC queensat_internals ${folder_NEEDS})
  if(QUEENSAT_STRICT)
    target_compile_options(queensat_${name} PRIVATE
      -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror)
  endif()
endfunction()

queensat_find(picosat picosat.h picosat)
queensat_folder(base NEEDS ZLIB::ZLIB
  FILES budget error monitor options pool reader version words workers)
queensat_folder(board
  FILES board board_file csplib estimate grid names rules symmetry)
queensat_folder(cnf
  FILES answer cnf dimacs formula literal_text propagator renumber residual)
queensat_folder(encode
  FILES amo decode encoder export notes numbering)
queensat_folder(sat NEEDS queensat::picosat
  FILES arena branching cube enumerate look_ahead model proof schedule solver splitter task)
queensat_folder(backtrack
  FILES counter kernel_portable lister)
queensat_folder(solve NEEDS ZLIB::ZLIB
  FILES certificate cross_check cut journal journal_format listing merge models run sat_listing
        solve unit_count)
queensat_folder(validate
  FILES causes circuit completeness core evidence gaps infer oracle parts patterns replay
        soundness subject survey validate)
queensat_folder(compare
  FILES profile)
target_compile_definitions(queensat_base PRIVATE QS_VERSION="${PROJECT_VERSION}")

# Only these two files may use the wider instructions, and they run only where those exist.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  target_sources(queensat_backtrack PRIVATE backtrack/kernel_avx2.c backtrack/kernel_avx512.c)
  target_compile_definitions(queensat_backtrack PRIVATE QS_X86_KERNELS)
  set_source_files_properties(backtrack/kernel_avx2.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
  set_source_files_properties(backtrack/kernel_avx512.c PROPERTIES COMPILE_OPTIONS "-mavx512f;-mpopcnt")
endif()

set(folders base board cnf encode sat backtrack solve validate compare)
list(TRANSFORM folders PREPEND queensat_)

add_library(queensat SHARED)
add_library(queensat::queensat ALIAS queensat)
target_link_libraries(queensat PRIVATE ${folders})
target_include_directories(queensat PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(queensat PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The same code for the command, which then runs from anywhere, and for the tests.
add_library(queensat_static STATIC)
target_link_libraries(queensat_static PUBLIC queensat_internals PRIVATE ${folders})

if(QUEENSAT_COMMAND)
  queensat_find(popt popt.h libpopt-dev)
  queensat_find(jansson jansson.h libjansson-dev)
  queensat_folder(render NEEDS queensat::jansson
    FILES chequered finding json picture sheet svg text)
  queensat_folder(cli NEEDS queensat::popt
    FILES compare console count decode encode examine flags main merge models outcome output
          settings solve suggest validate watch)
  add_executable(queensat_command)
  target_link_libraries(queensat_command PRIVATE queensat_cli queensat_render queensat_static)
  set_target_properties(queensat_command PROPERTIES
    OUTPUT_NAME queensat RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
