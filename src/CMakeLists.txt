include(System.cmake)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# PicoSAT ships neither a CMake package nor a pkg-config file, so the others are found as it is.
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
target_compile_definitions(queensat_internals INTERFACE ${system_definitions})
target_compile_options(queensat_internals INTERFACE -Wall -Wextra)
# Whatever the kind of build, since a library that promises not to abort must keep that in each.
target_compile_options(queensat_internals INTERFACE $<IF:$<BOOL:${QUEENSAT_ASSERTIONS}>,-U,-D>NDEBUG)
target_link_libraries(queensat_internals INTERFACE Threads::Threads m)

# A folder is a target. tests/architecture.sh states which folders each may use.
function(queensat_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "_avx[0-9]+[.]c$")
  add_library(queensat_${name} OBJECT ${sources})
  target_link_libraries(queensat_${name} PUBLIC queensat_internals ${ARGN})
  if(QUEENSAT_STRICT)
    target_compile_options(queensat_${name} PRIVATE
      -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Werror)
  endif()
endfunction()

set(folders base board cnf encode sat backtrack resume solve reading prove certify diagnose render
            explain validate compare)
foreach(folder ${folders})
  queensat_folder(${folder})
endforeach()
list(TRANSFORM folders PREPEND queensat_)

queensat_find(picosat picosat.h picosat)
target_link_libraries(queensat_sat PUBLIC queensat::picosat)
queensat_find(lzma lzma.h liblzma-dev)
queensat_find(bz2 bzlib.h libbz2-dev)
target_link_libraries(queensat_base PUBLIC ZLIB::ZLIB queensat::lzma queensat::bz2)
target_link_libraries(queensat_resume PUBLIC ZLIB::ZLIB)
target_compile_definitions(queensat_base PRIVATE QS_VERSION="${PROJECT_VERSION}")
target_compile_definitions(queensat_render PRIVATE QS_UTF8_LOCALE="${utf8_locale}")

# Only these files may use the wider instructions, and they run only where those exist.
if(QS_HAVE_X86_VECTORS)
  file(GLOB_RECURSE avx2_sources CONFIGURE_DEPENDS backtrack/*_avx2.c)
  file(GLOB_RECURSE avx512_sources CONFIGURE_DEPENDS backtrack/*_avx512.c)
  target_sources(queensat_backtrack PRIVATE ${avx2_sources} ${avx512_sources})
  target_compile_definitions(queensat_backtrack PRIVATE QS_X86_KERNELS)
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "-mavx2;-mpopcnt")
  set_source_files_properties(${avx512_sources} PROPERTIES COMPILE_OPTIONS "-mavx512f;-mpopcnt")
endif()

include(Libraries.cmake)

# For the command, which then runs from anywhere, and the tests: the archive and its inner headers.
add_library(queensat_static INTERFACE)
target_link_libraries(queensat_static INTERFACE queensat_archive queensat_internals)

# The command carries the recorder's scripts, so that a copy of it works anywhere. Each becomes a
# row of a C array: its name, and its text.
function(queensat_embed_recorder)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/cli/grade/recorder)
  file(GLOB_RECURSE names RELATIVE ${folder} CONFIGURE_DEPENDS ${folder}/*.py ${folder}/*.sh)
  set(rows "")
  foreach(name ${names})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} bytes HEX)
    string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
    string(APPEND rows "{\"${name}\", (const char[]){${bytes}0}},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/cli/grade/recorder_files.inc CONTENT "${rows}")
  set_source_files_properties(cli/grade/recorder.c PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

if(QUEENSAT_COMMAND)
  queensat_find(jansson jansson.h libjansson-dev)
  queensat_folder(cli queensat::jansson)
  queensat_embed_recorder()
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    queensat_find(seccomp seccomp.h libseccomp-dev)
    target_link_libraries(queensat_cli PUBLIC queensat::seccomp)
  endif()
  add_executable(queensat_command)
  target_compile_definitions(queensat_cli PRIVATE QS_UTF8_LOCALE="${utf8_locale}")
  target_link_libraries(queensat_command PRIVATE queensat_cli queensat_static)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux) # or each fork would look up its symbols anew
    target_link_options(queensat_command PRIVATE LINKER:-z,now)
  endif()
  set_target_properties(queensat_command PROPERTIES
    OUTPUT_NAME queensat RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
