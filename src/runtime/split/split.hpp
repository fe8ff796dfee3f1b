#pragma once

#include <span>

#include "runtime/codec/codec.hpp"

// Stores a sprite as ETC1 colour and a second texture that holds its alpha in red, or as luma.
//
// `color` and `alpha` are whole levels of the source's size. Each function rewrites only the blocks
// of `area`, whose sides lie on multiples of 4 or on the image's edge. A colour block depends on
// its own texels and on those within kSplitReach.

namespace texelfit {

inline constexpr int kSplitReach = 1;

struct SplitOptions {
  Effort effort = Effort::normal;
  /// etc1, a8_luminance or a8_red.
  Format alpha_format = Format::etc1;
  /// The source is premultiplied, and so is the colour texture.
  bool premultiplied = false;
  AlphaReading alpha_reading = AlphaReading::red;
};

/// Encodes colour to suit alpha that is already encoded.
void split_color(ImageView source, Rect area, const SplitOptions& options, ByteView alpha,
                 std::span<uint8_t> color, const Runner& runner = {});

/// Encodes alpha, then colour to suit it.
void split(ImageView source, Rect area, const SplitOptions& options, std::span<uint8_t> color,
           std::span<uint8_t> alpha, const Runner& runner = {});

}  // namespace texelfit
