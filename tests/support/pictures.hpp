#pragma once

#include <cstdint>
#include <ostream>

#include "runtime/image/pixels.hpp"

namespace texelfit {

void PrintTo(const Rgba& pixel, std::ostream* out);
void PrintTo(const Size& size, std::ostream* out);
void PrintTo(const Image& image, std::ostream* out);

namespace test {

/// Every channel, alpha too, is random.
Image noise_image(Size size, uint32_t seed);

/// An opaque picture with gradients, hard edges and a little grain.
Image painted_image(Size size, uint32_t seed);

/// A painted disc with a soft edge, on clear black.
Image sprite_image(Size size, uint32_t seed);

/// One colour under an alpha that rises gently across the image: what ETC1 would band.
Image glow_image(Size size);

/// The largest difference in any channel of two images of one size.
int largest_difference(ImageView one, ImageView other);

}  // namespace test
}  // namespace texelfit
