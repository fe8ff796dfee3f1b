#pragma once

#include "bake/texture/storage.hpp"

namespace texelfit {

/// In dB. An estimate this close under a floor earns a full encode.
inline constexpr double kEstimateSlack = 0.5;

/// What headline_error would be, judged from about a twelfth of the picture's blocks.
double estimate_error(const Picture& picture, const Storage& storage, const EncodeOptions& options,
                      const Runner& runner = {});

}  // namespace texelfit
