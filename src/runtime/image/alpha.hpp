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

/// How a shader gets alpha from a texture that holds it in colour channels.
enum class AlphaReading { red, luma };

/// Close to Rec. 601. Any sum of 64ths is exact in a half float, so that white reads as 1 at
/// mediump.
inline constexpr int kLumaWhole = 64;
inline constexpr int kLumaRed = 19;
inline constexpr int kLumaBlue = 7;
inline constexpr int kLumaGreen = kLumaWhole - kLumaRed - kLumaBlue;

constexpr uint8_t read_alpha(Rgba texel, AlphaReading reading) {
  if (reading == AlphaReading::red) return texel.r;
  const int sum = kLumaRed * texel.r + kLumaGreen * texel.g + kLumaBlue * texel.b;
  return static_cast<uint8_t>((sum + kLumaWhole / 2) / kLumaWhole);
}

/// What stands for alpha in a mask that was painted in grey. The weights are those of Rec. 709, in
/// 256ths that add up, so that a grey keeps its value.
constexpr uint8_t brightness_of(Rgba pixel) {
  return static_cast<uint8_t>((54 * pixel.r + 183 * pixel.g + 19 * pixel.b + 128) / 256);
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

void read_alpha(ImageView texels, AlphaReading reading, MutableMaskView out);

}  // namespace texelfit
