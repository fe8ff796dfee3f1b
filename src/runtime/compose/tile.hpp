#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "runtime/base/geometry.hpp"

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The compositor reads pairs of texels, and hashes words, as little-endian."
#endif

namespace texelfit {

/// A tile is 64x16. Wider than tall, a row of one channel fills a cache line and the widest vector,
/// and the merged picture is written in long runs.
inline constexpr int kTileWidthBits = 6;
inline constexpr int kTileHeightBits = 4;
inline constexpr int kTileWidth = 1 << kTileWidthBits;
inline constexpr int kTileHeight = 1 << kTileHeightBits;
inline constexpr int kTileTexels = kTileWidth * kTileHeight;

constexpr Rect texels_of_tile(int column, int row) {
  return {column * kTileWidth, row * kTileHeight, kTileWidth, kTileHeight};
}

/// The columns and rows of the tiles that `area` touches. It must not start left of or above 0.
constexpr Rect tiles_touching(Rect area) {
  if (area.empty()) return {};
  const int left = area.x / kTileWidth;
  const int top = area.y / kTileHeight;
  return {left, top, divide_up(area.right(), kTileWidth) - left,
          divide_up(area.bottom(), kTileHeight) - top};
}

/// One channel of one tile.
struct alignas(kTileWidth) TileBytes {
  std::array<uint8_t, kTileTexels> texels;

  bool operator==(const TileBytes&) const = default;
};

/// Reads one channel of a tile. A flat channel is a single row with a stride of 0, so that it needs
/// no code of its own.
struct TileChannel {
  const uint8_t* texels = nullptr;
  int stride = 0;

  static TileChannel of(const TileBytes& bytes) { return {bytes.texels.data(), kTileWidth}; }
  static TileChannel filled_with(uint8_t value);

  const uint8_t* row(int y) const { return texels + y * stride; }
  bool flat() const { return stride == 0; }
  bool is_all(uint8_t value) const { return flat() && *texels == value; }
  bool operator==(const TileChannel&) const = default;
};

inline constexpr int kTileColors = 3;
inline constexpr int kTileAlpha = 3;
inline constexpr int kTileChannels = 4;

/// Red, green, blue and straight alpha.
using TileView = std::array<TileChannel, kTileChannels>;

}  // namespace texelfit
