#pragma once

#include <cstdint>

#include "runtime/base/geometry.hpp"
#include "runtime/base/result.hpp"

namespace texelfit {

/// The largest texture side that any phone's GPU takes.
inline constexpr int kMaxImageSide = 16384;

/// Accepts sides from 1 to kMaxImageSide. Readers call it on a header's figures, before they
/// allocate.
Result<Size> checked_size(int64_t width, int64_t height);

}  // namespace texelfit
