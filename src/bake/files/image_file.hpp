#pragma once

#include "bake/files/images/png.hpp"
#include "bake/files/path.hpp"
#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

/// Whether a folder's file is meant as an image: PNG, JPEG, TGA, BMP or PSD, in any letter case.
bool has_image_extension(const Path& path);

/// The stored values, as an engine would read them: gamma, colour profiles and EXIF rotation are
/// not applied. A file's content decides its kind, whatever its name. Errors name the file.
Result<Image> read_image(const Path& path);

}  // namespace texelfit
