#pragma once

#include <cstdint>

#include "runtime/image/pixels.hpp"

// The least error of any valid ETC1 block for 4x4 texels, found by trying them all. It shares no
// code with the encoder.

namespace texelfit::test {

/// A texel's squared error counts as many times as its entry of `weights` says.
int64_t least_etc1_error(ImageView block, View<const int> weights);

/// Of one channel, among grey blocks that keep 0 and 255 exact.
int64_t least_grey_etc1_error(MaskView block);

}  // namespace texelfit::test
