find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(texelfit_cli)
texelfit_sources(texelfit_cli)
target_link_libraries(texelfit_cli PRIVATE
  texelfit_job texelfit_project texelfit_preview fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(texelfit_cli PRIVATE TEXELFIT_VERSION="${PROJECT_VERSION}")
set_target_properties(texelfit_cli PROPERTIES OUTPUT_NAME texelfit)

# Nothing here is hot, and optimising CLI11 would take longer than all the rest. On its own it is
# also compiled only once while the commands change.
target_compile_options(texelfit_cli PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
