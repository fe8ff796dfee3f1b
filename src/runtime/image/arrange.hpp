#pragma once

#include "runtime/image/pixels.hpp"

namespace texelfit {

/// Copies `area` of `image` to `out`. Where `area` overhangs the image, edge texels repeat, as they
/// do under a clamping sampler. `area` must overlap the image.
void copy_clamped(ImageView image, Rect area, MutableImageView out);

void flip_rows(MutableImageView image);

}  // namespace texelfit
