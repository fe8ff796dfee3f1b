# The runtime as one WebAssembly file with no generated JavaScript: texelfit.js is all its glue.
cmake_minimum_required(VERSION 3.25)
project(texelfit_web LANGUAGES CXX)

# Without exceptions a failed allocation would abort, and not come back as a status.
set(features -msimd128 -fwasm-exceptions)
add_compile_options(${features})

# Emscripten must see Highway's headers, and none of the system's others.
find_path(TEXELFIT_HIGHWAY_HEADERS highway.h PATHS /usr/include/hwy REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(TEXELFIT_HIGHWAY_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(COPY ${TEXELFIT_HIGHWAY_HEADERS} DESTINATION ${TEXELFIT_HIGHWAY_INCLUDE_DIR})

set(TEXELFIT_STATIC_SIMD ON)
add_subdirectory(../.. runtime EXCLUDE_FROM_ALL)
# Emscripten would make it a second static library of the same name.
set_target_properties(texelfit_shared PROPERTIES OUTPUT_NAME unused)

file(READ ../../include/texelfit/texelfit.h header)
string(REGEX MATCHALL "TEXELFIT_API [a-z0-9_* ]+ texelfit_[a-z_]+\\(" exports "${header}")
list(TRANSFORM exports REPLACE ".* ([a-z_]+)\\($" "_\\1")
list(JOIN exports "," exports)

add_executable(texelfit_wasm $<TARGET_OBJECTS:texelfit_api>)
set_target_properties(texelfit_wasm PROPERTIES OUTPUT_NAME texelfit SUFFIX .wasm)
target_link_libraries(texelfit_wasm PRIVATE texelfit_api)
target_link_options(texelfit_wasm PRIVATE ${features} --no-entry
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
  -sTOTAL_STACK=512KB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH)
