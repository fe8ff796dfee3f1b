#pragma once

#include <istream>

#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

/// TGA, BMP, or the flattened picture of a PSD.
Result<Image> decode_with_stb(std::istream& stream);

}  // namespace texelfit
