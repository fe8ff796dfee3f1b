cmake_minimum_required(VERSION 3.25)
project(texelfit VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "Fits a mobile game's art into a phone's texture memory and sampler budget")

option(TEXELFIT_TOOLS "Build the texelfit command as well as the runtime" ${PROJECT_IS_TOP_LEVEL})
option(TEXELFIT_TESTS "Build the tests" OFF)
option(TEXELFIT_BENCH "Build the benchmarks" OFF)
option(TEXELFIT_STATIC_SIMD "Compile for one SIMD target, with Highway as headers only" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Highway.cmake)
include(cmake/Rooms.cmake)

texelfit_add_subdirectories(src/runtime)
if(TEXELFIT_TOOLS)
  find_package(fmt REQUIRED)
  find_package(PkgConfig REQUIRED)
  texelfit_add_subdirectories(src/bake)
endif()
if(TEXELFIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
