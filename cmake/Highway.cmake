# Defines texelfit_highway, the runtime's only dependency.
add_library(texelfit_highway INTERFACE)

if(TEXELFIT_STATIC_SIMD)
  # Phones and WebAssembly have one target, so they need no dispatch and no library.
  find_path(TEXELFIT_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  target_include_directories(texelfit_highway SYSTEM INTERFACE ${TEXELFIT_HIGHWAY_INCLUDE_DIR})
  target_compile_definitions(texelfit_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
else()
  find_package(hwy 1.0.3 REQUIRED)
  target_link_libraries(texelfit_highway INTERFACE hwy::hwy)
endif()
