find_package(Freetype REQUIRED)

texelfit_bench(font texelfit_job Freetype::Freetype)
target_include_directories(font_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
