#pragma once

#include <cstdint>

#include "bake/font/glyphs/glyph_set.hpp"
#include "runtime/base/runner.hpp"

// BMFont's encoding of a glyph and its outline in one value: the lower half of the range fades the
// outline in, and the upper half fades it to the glyph.

namespace texelfit {

struct OutlinedTexel {
  uint8_t fill;
  /// The outline includes the glyph.
  uint8_t opacity;
};

constexpr uint8_t encode_outlined(OutlinedTexel texel) {
  return static_cast<uint8_t>(texel.fill > 0 ? 128 + texel.fill / 2 : texel.opacity / 2);
}

constexpr OutlinedTexel decode_outlined(uint8_t value) {
  if (value >= 128) return {static_cast<uint8_t>(2 * value - 255), 255};
  return {0, static_cast<uint8_t>(2 * value)};
}

/// Draws a round outline `radius` texels wide about every glyph but the colour ones. Advances stay.
Status add_outline(GlyphSet& set, int radius, const Runner& runner = {});

}  // namespace texelfit
