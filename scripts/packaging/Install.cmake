# The install rules and the Debian package. Nothing installed names its prefix.
include(CMakePackageConfigHelpers)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/queensat)

install(TARGETS queensat EXPORT queensat)
install(DIRECTORY include/queensat TYPE INCLUDE)
install(EXPORT queensat NAMESPACE queensat:: FILE queensat-config.cmake DESTINATION ${package_directory})
write_basic_package_version_file(queensat-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/queensat-config-version.cmake DESTINATION ${package_directory})

file(RELATIVE_PATH libdir_to_includedir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${packaging}/queensat.pc.in queensat.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/queensat.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(QUEENSAT_COMMAND)
  install(TARGETS queensat_command)
  install(FILES ${packaging}/completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME queensat)
  find_program(SCDOC scdoc)
  if(SCDOC)
    add_custom_command(OUTPUT queensat.1 DEPENDS docs/queensat.1.scd
      COMMAND ${SCDOC} < ${PROJECT_SOURCE_DIR}/docs/queensat.1.scd > queensat.1)
    add_custom_target(queensat_manual ALL DEPENDS queensat.1)
    install(FILES ${PROJECT_BINARY_DIR}/queensat.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  else()
    message(STATUS "scdoc was not found, so there will be no man page")
  endif()
endif()

if(top_level)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The queensat maintainers")
  set(CPACK_PACKAGE_DESCRIPTION
    "A command and C library that export, enumerate and validate CNF encodings\nof the N-Queens problem.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION science)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
