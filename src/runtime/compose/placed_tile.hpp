#pragma once

#include <array>

#include "runtime/compose/layer.hpp"

namespace texelfit {

/// The part of an image that an offset puts in one tile of the canvas. Unless the offset is a whole
/// number of tiles, that is pieces of two or four of the image's own.
class PlacedTile {
 public:
  PlacedTile(const SparseImage& image, Offset offset, int column, int row) : image_(image) {
    // The sides are powers of two, so masks and shifts round down on both sides of zero.
    shift_ = {-offset.x & (kTileWidth - 1), -offset.y & (kTileHeight - 1)};
    left_ = column + (-offset.x >> kTileWidthBits);
    top_ = row + (-offset.y >> kTileHeightBits);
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

/// The texels of the canvas that a layer's stored tiles lie on.
inline Rect footprint(const Layer& layer) {
  const Rect box = layer.image->tile_box();
  const Rect first = texels_of_tile(box.x, box.y);
  return {first.x + layer.style.offset.x, first.y + layer.style.offset.y, box.width * kTileWidth,
          box.height * kTileHeight};
}

/// Whether a layer that draws has anything in one tile of the canvas.
inline bool reaches_tile(const Layer& layer, int column, int row) {
  const Offset offset = layer.style.offset;
  return PlacedTile(*layer.image, offset, column, row).shows() &&
         (!layer.mask || PlacedTile(*layer.mask, offset, column, row).shows());
}

}  // namespace texelfit
