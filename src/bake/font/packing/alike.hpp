#pragma once

#include <span>
#include <vector>

#include "bake/font/glyphs/glyph_set.hpp"
#include "runtime/base/runner.hpp"

namespace texelfit {

/// Glyphs that lie over each other, each on its own plane.
struct GlyphCell {
  struct Member {
    /// An index into the glyphs that were grouped.
    int glyph;
    /// Within the cell.
    int x = 0;
    int y = 0;
  };

  Size size;
  std::vector<Member> members;
};

/// Puts glyphs in threes, chosen and shifted so that their strokes coincide. ETC1 gives a texel's
/// three channels one modifier, so only there can it draw them all.
std::vector<GlyphCell> group_alike(std::span<const Glyph* const> glyphs, const Runner& runner);

}  // namespace texelfit
