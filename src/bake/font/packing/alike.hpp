#pragma once

#include <span>
#include <vector>

#include "bake/font/glyphs/glyph_set.hpp"
#include "bake/font/packing/cells.hpp"
#include "runtime/base/runner.hpp"

namespace texelfit {

/// Puts glyphs in threes, chosen and shifted so that their strokes coincide. ETC1 gives a texel's
/// three channels one modifier, so only there can it draw them all.
std::vector<GlyphCell> group_alike(std::span<const Glyph* const> glyphs, const Runner& runner);

}  // namespace texelfit
