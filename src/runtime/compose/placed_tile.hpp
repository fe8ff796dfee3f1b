#pragma once

#include <array>

#include "runtime/compose/layer.hpp"

namespace texelfit {

/// The part of an image that an offset puts in one tile of the canvas. Unless the offset is a whole
/// number of tiles, that is pieces of two or four of the image's own.
class PlacedTile {
 public:
  PlacedTile(const SparseImage& image, Offset offset, int column, int row) : image_(image) {
    const int x = column * kTileWidth - offset.x;
    const int y = row * kTileHeight - offset.y;
    shift_ = {x & (kTileWidth - 1), y & (kTileHeight - 1)};
    left_ = (x - shift_.x) / kTileWidth;
    top_ = (y - shift_.y) / kTileHeight;
    right_ = left_ + (shift_.x != 0 ? 1 : 0);
    bottom_ = top_ + (shift_.y != 0 ? 1 : 0);
  }

  bool shows() const {
    return image_.shows_in(left_, top_) ||
           (!aligned() && (image_.shows_in(right_, top_) || image_.shows_in(left_, bottom_) ||
                           image_.shows_in(right_, bottom_)));
  }

  bool opaque() const {
    return image_.opaque_in(left_, top_) &&
           (aligned() || (image_.opaque_in(right_, top_) && image_.opaque_in(left_, bottom_) &&
                          image_.opaque_in(right_, bottom_)));
  }

  using Scratch = std::array<TileBytes, kTileChannels>;

  /// The view may point into `scratch`.
  TileView view(Scratch& scratch) const {
    return aligned() ? image_.tile(left_, top_) : assembled(scratch);
  }

 private:
  bool aligned() const { return shift_ == Offset{}; }
  TileView assembled(Scratch& scratch) const;

  const SparseImage& image_;
  int left_;
  int top_;
  int right_;
  int bottom_;
  /// Where the canvas's tile starts in the image's top left one.
  Offset shift_;
};

}  // namespace texelfit
