find_package(Freetype REQUIRED)

texelfit_bench(font texelfit_job Freetype::Freetype)
