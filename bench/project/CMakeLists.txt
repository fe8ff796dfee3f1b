find_package(nlohmann_json REQUIRED)

texelfit_bench(project texelfit_files nlohmann_json::nlohmann_json)
target_compile_definitions(project_bench PRIVATE TEXELFIT_PROGRAM="$<TARGET_FILE:texelfit_cli>")
add_dependencies(project_bench texelfit_cli)
