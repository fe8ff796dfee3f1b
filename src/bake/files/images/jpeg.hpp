#pragma once

#include <istream>

#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

Result<Image> decode_jpeg(std::istream& stream);

}  // namespace texelfit
