# The two libraries that clients link, both made of the folders' objects.
set(public_headers
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# It takes the objects without their targets, whose flags would reach the clients.
list(TRANSFORM folders REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
add_library(queensat_archive STATIC ${objects})
target_include_directories(queensat_archive INTERFACE ${public_headers})
target_link_libraries(queensat_archive INTERFACE
  "$<BUILD_INTERFACE:queensat::picosat;ZLIB::ZLIB;queensat::lzma;queensat::bz2;Threads::Threads;m>")
set_target_properties(queensat_archive PROPERTIES
  OUTPUT_NAME queensat EXPORT_NAME static ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A shared library can hold a static PicoSAT only if that is position-independent. Debian's is not.
if(picosat_LIBRARY MATCHES "[.]a$")
  set(probe ${CMAKE_CURRENT_BINARY_DIR}/picosat_probe)
  file(WRITE ${probe}.c "void *picosat_init(void);\nint main(void) { return !picosat_init(); }\n")
  try_compile(QS_PICOSAT_IS_PIC ${probe} ${probe}.c
    LINK_OPTIONS -shared LINK_LIBRARIES queensat::picosat)
else()
  set(QS_PICOSAT_IS_PIC TRUE)
endif()

if(QS_PICOSAT_IS_PIC)
  add_library(queensat SHARED)
  target_link_libraries(queensat PRIVATE ${folders})
  target_include_directories(queensat PUBLIC ${public_headers})
  set_target_properties(queensat PROPERTIES VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
  message(STATUS "${picosat_LIBRARY} is not position-independent, so libqueensat will be static only")
  add_library(queensat INTERFACE)
  target_link_libraries(queensat INTERFACE queensat_archive)
endif()

add_library(queensat::queensat ALIAS queensat)
add_library(queensat::static ALIAS queensat_archive)
