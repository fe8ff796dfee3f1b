#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bake/font/glyphs/glyph_set.hpp"

namespace texelfit {

/// A glyph on the pen position that all share, moved by at most one step each way.
struct Overlay {
  int glyph;
  int x = 0;
  int y = 0;
};

/// Measures how unlike glyphs are, on portraits of one fixed size: the loops vectorise, and large
/// glyphs cost no more than small ones.
class Likeness {
 public:
  explicit Likeness(std::span<const Glyph* const> glyphs);

  /// A quick guess, from thumbnails.
  int rough_distance(int one, int other) const;

  /// The squared difference, plus a charge for the room that unequal boxes waste.
  int distance(Overlay one, Overlay other) const;

  Rect bounds(Overlay overlay) const;

 private:
  static constexpr int kSide = 36;
  static constexpr int kArea = kSide * kSide;
  /// Blank texels before and after a portrait, so that a shift is only an offset.
  static constexpr int kSlack = kSide + 1;
  static constexpr int kThumbnailSide = 16;

  using Portrait = std::array<uint8_t, kArea + 2 * kSlack>;
  using Thumbnail = std::array<uint8_t, size_t{kThumbnailSide} * kThumbnailSide>;

  Portrait portrait_of(const Glyph& glyph, Rect frame) const;
  static Thumbnail thumbnail_of(const Portrait& portrait);

  std::span<const Glyph* const> glyphs_;
  /// Glyph texels along one of a portrait's.
  int step_ = 1;
  std::vector<Portrait> portraits_;
  std::vector<Thumbnail> thumbnails_;
};

}  // namespace texelfit
