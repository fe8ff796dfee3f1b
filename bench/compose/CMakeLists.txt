find_package(nlohmann_json REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)

texelfit_bench(compose texelfit_compose texelfit_files nlohmann_json::nlohmann_json PkgConfig::pixman)
