# CPack runs this on what it has packed, and it can run only CMake scripts.
if(CPACK_GENERATOR STREQUAL "DEB")
  execute_process(COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/finish-deb ${CPACK_PACKAGE_FILES}
    COMMAND_ERROR_IS_FATAL ANY)
endif()
