#pragma once

#include <istream>
#include <string_view>

#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

inline constexpr std::string_view kPsdSignature = "8BPS";

/// The flattened picture of an RGB or greyscale PSD. Its first extra channel is alpha.
Result<Image> decode_psd(std::istream& stream);

}  // namespace texelfit
