#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"
#include "runtime/compose/tile.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

/// A straight-alpha image that stores only what varies. Each channel of each tile is either one
/// value or a plane of bytes, and equal channels share their plane: clear and plain tiles take no
/// planes, masks and opaque greys take one. Colour under clear texels is not kept.
///
/// It never changes, so any number of characters and threads can share it.
class SparseImage {
 public:
  explicit SparseImage(ImageView image);
  /// White, with `coverage` as its alpha.
  explicit SparseImage(MaskView coverage);

  /// The form that docs/look-pack-format.md describes. Any bytes are safe to read.
  static Result<SparseImage> read(ByteReader& reader);
  void write(ByteWriter& writer) const;

  Size size() const { return size_; }
  /// The columns and rows outside which every tile is clear.
  Rect tile_box() const { return tile_box_; }
  /// Equal for images of one size that look the same.
  uint64_t content_key() const { return content_key_; }
  /// Whether every texel is.
  bool opaque() const { return opaque_; }
  size_t memory_bytes() const;

  /// Whether a tile has a visible texel. Any column and row may be asked for, here and below.
  bool shows_in(int column, int row) const { return entry(column, row)[kTileAlpha] != 0; }
  bool opaque_in(int column, int row) const { return entry(column, row)[kTileAlpha] == 255; }
  TileView tile(int column, int row) const;

  /// Clear texels come back black.
  Image dense() const;

 private:
  /// Each channel's value, or kFirstPlane plus the index of its plane.
  using Entry = std::array<uint32_t, kTileChannels>;
  static constexpr uint32_t kFirstPlane = 256;
  static constexpr Entry kClear{};

  SparseImage() = default;

  template <class Pixel>
  void store(View<const Pixel> image);
  Entry store_tile(const std::array<TileBytes, kTileChannels>& channels);
  /// Works out what follows from the tiles.
  void summarise();
  bool all_tiles_opaque() const;

  const Entry& entry(int column, int row) const {
    const int x = column - tile_box_.x;
    const int y = row - tile_box_.y;
    if (x < 0 || y < 0 || x >= tile_box_.width || y >= tile_box_.height) return kClear;
    return entries_[y * tile_box_.width + x];
  }

  Size size_;
  Rect tile_box_;
  std::vector<Entry> entries_;
  std::vector<TileBytes> planes_;
  uint64_t content_key_ = 0;
  bool opaque_ = false;
};

using SharedImage = std::shared_ptr<const SparseImage>;

}  // namespace texelfit
