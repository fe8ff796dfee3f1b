# The sanitizers see nothing of what runs in a browser.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
add_test(NAME Web.BuildsThePage
  COMMAND ${PROJECT_SOURCE_DIR}/engines/web/build-page ${page} $<TARGET_FILE:texelfit_cli>)
set_tests_properties(Web.BuildsThePage PROPERTIES FIXTURES_SETUP web_page)

add_test(NAME Web.RunsInChromium COMMAND ${CMAKE_COMMAND} -E env
  TEXELFIT_PROGRAM=$<TARGET_FILE:texelfit_cli> TEXELFIT_PAGE=${page}
  node ${CMAKE_CURRENT_SOURCE_DIR}/web.test.js)
set_tests_properties(Web.RunsInChromium PROPERTIES FIXTURES_REQUIRED web_page)
