# The Debian package, which `cpack` makes.
set(CPACK_PACKAGE_CONTACT "The queensat maintainers <maintainers@queensat.invalid>"
  CACHE STRING "The Debian package's maintainer, as Name <address>")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION
  "A command and C library that export, enumerate and validate CNF encodings\nof the N-Queens problem.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "zlib1g-dev, liblzma-dev, libbz2-dev") # to link the static library
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/FinishDeb.cmake)
include(CPack)
