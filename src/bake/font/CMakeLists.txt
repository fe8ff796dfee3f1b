find_package(Freetype REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)

texelfit_room(font ROOMS base image codec files texture
  LIBRARIES fmt::fmt Freetype::Freetype ICU::uc nlohmann_json::nlohmann_json PkgConfig::harfbuzz
    pugixml::pugixml)
