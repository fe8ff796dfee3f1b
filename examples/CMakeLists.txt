# The tests run both examples. Between them they link both forms of the library.
add_executable(example_c c/dress_up.c)
target_link_libraries(example_c PRIVATE texelfit_shared)
# The C++ driver links it because a sanitized library needs the sanitizers' C++ runtime.
set_target_properties(example_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)

add_executable(example_cpp cpp/crowd.cpp)
target_link_libraries(example_cpp PRIVATE texelfit_static)
set_target_properties(example_cpp PROPERTIES CXX_STANDARD 17)

texelfit_warnings(example_c)
texelfit_warnings(example_cpp)
