#pragma once

#include "runtime/base/runner.hpp"
#include "runtime/image/pixels.hpp"

// A GPU filters straight colour without regard to alpha, so the colour under clear texels shows as
// a fringe. Bleeding replaces it with the colour of visible texels nearby. Alpha never changes.

namespace texelfit {

/// Bilinear filtering reads no further than this from a visible texel.
inline constexpr int kBleedRadius = 1;

/// Copies `area` of `image` to `out`, with clear texels given the mean of their visible neighbours,
/// or black. `out` may be that same area of `image`.
void bleed_edges(ImageView image, Rect area, MutableImageView out);

/// Colours every clear texel, however far out, for engines that make their own mips.
void bleed(MutableImageView image, const Runner& runner = {});

}  // namespace texelfit
