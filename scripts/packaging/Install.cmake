# The install rules. Nothing installed names its prefix.
include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/queensat)

# What the static library needs, as plain flags: the CMake package and the pkg-config file then
# load for a user of the shared library who lacks those libraries' development files.
set(static_flags -lpicosat -lz -llzma -lbz2 -lm -pthread)
foreach(library IN LISTS ZLIB_LIBRARY_RELEASE lzma_LIBRARY bz2_LIBRARY picosat_LIBRARY)
  get_filename_component(folder "${library}" DIRECTORY)
  if(folder AND NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
    list(PREPEND static_flags "-L${folder}")
  endif()
endforeach()
list(REMOVE_DUPLICATES static_flags)
target_link_libraries(queensat_archive INTERFACE "$<INSTALL_INTERFACE:${static_flags}>")

install(TARGETS queensat queensat_archive EXPORT queensat)
install(DIRECTORY include/queensat TYPE INCLUDE)
install(EXPORT queensat NAMESPACE queensat:: FILE queensat-config.cmake DESTINATION ${package_directory})
write_basic_package_version_file(queensat-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/queensat-config-version.cmake DESTINATION ${package_directory})

file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(library_type queensat TYPE)
if(library_type STREQUAL SHARED_LIBRARY)
  list(JOIN static_flags " " private_flags)
else()
  list(JOIN static_flags " " public_flags)
endif()
configure_file(${packaging}/queensat.pc.in queensat.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/queensat.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(QUEENSAT_COMMAND)
  install(TARGETS queensat_command queensat_check)
  install(FILES ${packaging}/completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME queensat)
  install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/queensat PATTERN *.scd EXCLUDE)
  find_program(SCDOC scdoc)
  if(SCDOC)
    foreach(page queensat.1 queensat-check.1)
      add_custom_command(OUTPUT ${page} DEPENDS docs/${page}.scd
        COMMAND ${SCDOC} < ${PROJECT_SOURCE_DIR}/docs/${page}.scd > ${page})
      install(FILES ${PROJECT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endforeach()
    add_custom_target(queensat_manual ALL DEPENDS queensat.1 queensat-check.1)
  else()
    message(STATUS "scdoc was not found, so there will be no man page")
  endif()
endif()

if(top_level)
  include(${packaging}/Debian.cmake)
endif()
