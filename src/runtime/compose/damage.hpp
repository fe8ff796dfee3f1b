#pragma once

#include <vector>

#include "runtime/compose/tile.hpp"

namespace texelfit {

/// The part of an image that has to be redone. It keeps one box in each tile, so that a margin
/// around a change does not claim the whole of the next tile.
class Damage {
 public:
  explicit Damage(Size size);

  Size size() const { return size_; }

  /// What lies outside the image is ignored.
  void add(Rect area);
  void add_tile(int column, int row) {
    boxes_[row * tiles_.width + column] = texels_of_tile(column, row).intersect(Rect::of(size_));
  }
  bool touches_tile(int column, int row) const {
    return !boxes_[row * tiles_.width + column].empty();
  }

  /// Rectangles that do not overlap, each within one row of tiles and at most `most_tiles` long.
  std::vector<Rect> runs(int most_tiles) const;
  /// The same area in few rectangles.
  std::vector<Rect> rectangles() const;

 private:
  Size size_;
  Size tiles_;
  std::vector<Rect> boxes_;
};

}  // namespace texelfit
