find_package(Freetype REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)

texelfit_test(font texelfit_font Freetype::Freetype PkgConfig::harfbuzz)
