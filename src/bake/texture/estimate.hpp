#pragma once

#include "bake/texture/storage.hpp"

namespace texelfit {

/// What headline_error would be, judged from about a twelfth of the picture's blocks.
double estimate_error(const Picture& picture, const Storage& storage, const EncodeOptions& options,
                      const Runner& runner = {});

}  // namespace texelfit
