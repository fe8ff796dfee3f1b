#pragma once

#include <istream>

#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

/// TGA or BMP.
Result<Image> decode_with_stb(std::istream& stream);

}  // namespace texelfit
