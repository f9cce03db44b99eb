# What differs between systems. The sources keep to C11 and POSIX, and ask here for the rest.
include(CheckCSourceCompiles)
include(CheckFunctionExists)
include(CheckSymbolExists)
include(CMakePushCheckState)

if(APPLE)
  set(system_definitions _DARWIN_C_SOURCE)
  set(utf8_locale en_US.UTF-8)
else()
  set(system_definitions _GNU_SOURCE _FILE_OFFSET_BITS=64)
  set(utf8_locale C.UTF-8)
endif()

cmake_push_check_state(RESET)
list(TRANSFORM system_definitions PREPEND -D OUTPUT_VARIABLE CMAKE_REQUIRED_DEFINITIONS)

check_symbol_exists(fopencookie stdio.h QS_HAVE_FOPENCOOKIE)
check_symbol_exists(__fsetlocking stdio_ext.h QS_HAVE_FSETLOCKING)
check_symbol_exists(CPU_COUNT_S sched.h QS_HAVE_AFFINITY)
check_symbol_exists(closefrom unistd.h QS_HAVE_CLOSEFROM)

# The second declaration compiles only if it agrees with the header's.
check_c_source_compiles([[
  #include <stdlib.h>
  void (qsort_r)(void *, size_t, size_t, int (*)(const void *, const void *, void *), void *);
  int main(void) { return 0; }
  ]] QS_HAVE_POSIX_QSORT_R)

# No header declares it: see sat/solver.c.
find_library(picosat_LIBRARY picosat)
if(picosat_LIBRARY)
  set(CMAKE_REQUIRED_LIBRARIES ${picosat_LIBRARY})
  check_function_exists(picosat_enter QS_HAVE_PICOSAT_ENTER)
  unset(CMAKE_REQUIRED_LIBRARIES)
endif()

# Asks the compiler, since CMAKE_SYSTEM_PROCESSOR names the host when a Mac builds for another chip.
set(CMAKE_REQUIRED_FLAGS "-mavx2 -mavx512f -mpopcnt")
check_c_source_compiles([[
  #include <immintrin.h>
  #ifndef __x86_64__
  #error
  #endif
  int main(void) { return _mm512_reduce_add_epi32(_mm512_set1_epi32(__builtin_cpu_supports("avx2"))); }
  ]] QS_HAVE_X86_VECTORS)
cmake_pop_check_state()

foreach(feature QS_HAVE_FOPENCOOKIE QS_HAVE_FSETLOCKING QS_HAVE_AFFINITY QS_HAVE_CLOSEFROM
                QS_HAVE_POSIX_QSORT_R QS_HAVE_PICOSAT_ENTER)
  if(${feature})
    list(APPEND system_definitions ${feature})
  endif()
endforeach()
