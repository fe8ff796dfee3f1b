#pragma once

#include <span>

#include "runtime/codec/codec.hpp"

// Stores a straight-alpha sprite in one ETC2 RGBA texture, as split.hpp does in two: alpha first,
// then the colour that looks right with that alpha.
//
// Punch-through needs no such step. Its encoder already fits colour to the solid texels alone, and
// its holes decode as black whatever they aim at.

namespace texelfit {

/// Rewrites the blocks of `area` in a whole `level`, under the rules of split.hpp.
void encode_etc2_sprite(ImageView source, Rect area, Effort effort, std::span<uint8_t> level,
                        const Runner& runner = {});

}  // namespace texelfit
