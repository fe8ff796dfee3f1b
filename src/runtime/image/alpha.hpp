#pragma once

#include "runtime/image/pixels.hpp"

namespace texelfit {

/// value * factor / 255, rounded to nearest.
constexpr uint8_t scale_by(uint8_t value, uint8_t factor) {
  return static_cast<uint8_t>((value * factor + 127) / 255);
}

constexpr Rgba premultiplied(Rgba pixel) {
  return {scale_by(pixel.r, pixel.a), scale_by(pixel.g, pixel.a), scale_by(pixel.b, pixel.a),
          pixel.a};
}

/// A clear pixel has no colour left, and comes back black.
constexpr Rgba unpremultiplied(Rgba pixel) {
  if (pixel.a == 0) return {};
  const auto restore = [&](int value) {
    return static_cast<uint8_t>(std::min(255, (value * 255 + pixel.a / 2) / pixel.a));
  };
  return {restore(pixel.r), restore(pixel.g), restore(pixel.b), pixel.a};
}

enum class AlphaKind {
  opaque,
  /// Only 0 and 255.
  cutout,
  soft,
};

AlphaKind classify_alpha(ImageView image);

void premultiply(MutableImageView image);
void unpremultiply(MutableImageView image);
void make_opaque(MutableImageView image);

/// For example `copy_channel(image, &Rgba::a, mask)`.
void copy_channel(ImageView image, uint8_t Rgba::* channel, MutableMaskView out);
Mask extract_channel(ImageView image, uint8_t Rgba::* channel);

}  // namespace texelfit
