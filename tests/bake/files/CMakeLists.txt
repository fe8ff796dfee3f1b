pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

texelfit_test(files texelfit_files PkgConfig::stb)
