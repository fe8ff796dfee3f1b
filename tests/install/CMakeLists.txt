foreach(case Archive DebianPackage FindPackage FetchContent)
  add_test(NAME Install.${case}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${case} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(Install.${case} PROPERTIES SKIP_RETURN_CODE 77
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER}")
endforeach()
