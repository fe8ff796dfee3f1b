find_package(nlohmann_json REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
find_library(TEXELFIT_MODP_BASE64 NAMES modpbase64 libmodpbase64 REQUIRED)

texelfit_room(project
  ROOMS base image codec compose files texture font look plan engine job
  LIBRARIES fmt::fmt nlohmann_json::nlohmann_json PkgConfig::xxhash ${TEXELFIT_MODP_BASE64})
target_compile_definitions(texelfit_project PRIVATE TEXELFIT_VERSION="${PROJECT_VERSION}")
texelfit_embed(project report_page.inc report/page/*)
