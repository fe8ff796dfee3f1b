find_package(ICU REQUIRED COMPONENTS uc)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(image_codecs REQUIRED IMPORTED_TARGET spng libturbojpeg stb)

texelfit_room(files
  ROOMS base image codec
  LIBRARIES fmt::fmt ICU::uc tomlplusplus::tomlplusplus PkgConfig::image_codecs)
