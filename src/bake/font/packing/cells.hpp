#pragma once

#include <vector>

#include "runtime/base/geometry.hpp"

namespace texelfit {

/// Glyphs that lie over each other, each on its own plane.
struct GlyphCell {
  struct Member {
    /// An index into the glyphs that are being packed.
    int glyph;
    /// Only the members' places relative to each other count.
    Rect bounds;
    /// The sum of its squared differences from the other members.
    int unlikeness = 0;
  };

  std::vector<Member> members;

  Rect bounds() const;
};

/// Spends `texels` of spare room on cells of their own for the glyphs that ghost most. `margins` is
/// what a cell takes beyond its bounds.
std::vector<GlyphCell> loosen_cells(std::vector<GlyphCell> cells, double texels, Size margins);

}  // namespace texelfit
