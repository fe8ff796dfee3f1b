texelfit_bench(command texelfit_files)
target_compile_definitions(command_bench PRIVATE TEXELFIT_PROGRAM="$<TARGET_FILE:texelfit_cli>")
add_dependencies(command_bench texelfit_cli)
