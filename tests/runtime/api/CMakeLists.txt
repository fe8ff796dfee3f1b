# Both the runtime's rooms and its sealed copy are linked in, which also shows that they cannot clash.
texelfit_test(api texelfit_static texelfit_test_layers)
target_compile_definitions(api_test PRIVATE
  TEXELFIT_NM="${CMAKE_NM}"
  TEXELFIT_SHARED_LIBRARY="$<TARGET_FILE:texelfit_shared>"
  TEXELFIT_STATIC_LIBRARY="$<TARGET_FILE:texelfit_static>")
add_dependencies(api_test texelfit_shared)
# The wrapper's names would be ambiguous beside the internal ones in one translation unit.
set_source_files_properties(wrapper_test.cpp failing_allocator.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
