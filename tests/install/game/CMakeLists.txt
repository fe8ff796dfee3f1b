# A game's build, with the examples as its code. It takes texelfit from a git URL if given one.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

if(TEXELFIT_URL)
  include(FetchContent)
  FetchContent_Declare(texelfit GIT_REPOSITORY ${TEXELFIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(texelfit)
else()
  find_package(texelfit 0.1 REQUIRED COMPONENTS shared static cli)
  add_custom_target(shaders ALL COMMAND texelfit::cli shaders --quiet -o shaders)
endif()

foreach(kind shared static)
  add_executable(dress_up_${kind} dress_up.c)
  target_link_libraries(dress_up_${kind} PRIVATE texelfit::${kind})
endforeach()

add_executable(crowd crowd.cpp)
target_compile_features(crowd PRIVATE cxx_std_17)
target_link_libraries(crowd PRIVATE texelfit::static)
