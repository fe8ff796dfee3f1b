#pragma once

#include <span>

#include "bake/font/glyphs/glyph_set.hpp"

namespace texelfit {

/// The channel that a `chnl` of 1, 2, 4 or 8 names; null for any other.
uint8_t Rgba::* channel_named(int chnl);

/// Cuts a baked font's glyphs from its decoded pages, in the descriptor's order and with its
/// metrics. A glyph that is not plain coverage, or coverage with an outline, keeps its colours.
Result<GlyphSet> unpack_glyphs(const FontDescriptor& font, std::span<const Image> pages);

}  // namespace texelfit
