#pragma once

#include <span>

#include "runtime/codec/codec.hpp"

// Stores a straight-alpha sprite in one ETC2 texture, as split.hpp does in two: alpha first, then
// the colour that looks right with that alpha.

namespace texelfit {

constexpr bool encodes_sprites_jointly(Format format) {
  return format == Format::etc2_rgba || format == Format::etc2_a1;
}

/// Rewrites the blocks of `area` in a whole `level`, under the rules of split.hpp. Needs
/// encodes_sprites_jointly(format).
void encode_sprite(Format format, ImageView source, Rect area, Effort effort,
                   std::span<uint8_t> level, const Runner& runner = {});

}  // namespace texelfit
