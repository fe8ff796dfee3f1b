#include "runtime/compose/placed_tile.hpp"

#include <algorithm>
#include <cstring>

namespace texelfit {
namespace {

/// One channel of the top left, top right, bottom left and bottom right tile.
using Quad = std::array<TileChannel, 4>;

/// Lays the rows side by side and then cuts the window, so that every copy has a fixed size.
void cut_window(const Quad& quad, Offset shift, TileBytes& out) {
  alignas(kTileWidth) std::array<std::array<uint8_t, 2 * kTileWidth>, kTileHeight> rows;
  for (int y = 0; y < kTileHeight; ++y) {
    const int left = y + shift.y < kTileHeight ? 0 : 2;
    const int source_y = (y + shift.y) % kTileHeight;
    std::memcpy(rows[y].data(), quad[left].row(source_y), kTileWidth);
    std::memcpy(rows[y].data() + kTileWidth, quad[left + 1].row(source_y), kTileWidth);
  }
  for (int y = 0; y < kTileHeight; ++y) {
    std::memcpy(&out.texels[y * kTileWidth], &rows[y][shift.x], kTileWidth);
  }
}

}  // namespace

TileView PlacedTile::assembled(Scratch& scratch) const {
  std::array tiles{image_.tile(left_, top_), image_.tile(right_, top_), image_.tile(left_, bottom_),
                   image_.tile(right_, bottom_)};

  // A clear tile's colour does not matter. Borrowing a neighbour's keeps a mask's colour flat.
  const auto is_clear = [](const TileView& tile) { return tile[kTileAlpha].is_all(0); };
  const TileView shown = *std::find_if_not(tiles.begin(), tiles.end() - 1, is_clear);
  for (TileView& tile : tiles) {
    if (is_clear(tile)) std::copy_n(shown.begin(), kTileColors, tile.begin());
  }

  TileView view;
  Quad previous;
  for (int channel = 0; channel < kTileChannels; ++channel) {
    const Quad quad{tiles[0][channel], tiles[1][channel], tiles[2][channel], tiles[3][channel]};
    if (channel > 0 && quad == previous) {
      view[channel] = view[channel - 1];
    } else if (std::count(quad.begin(), quad.end(), quad[0]) == 4 && quad[0].flat()) {
      view[channel] = quad[0];
    } else {
      cut_window(quad, shift_, scratch[channel]);
      view[channel] = TileChannel::of(scratch[channel]);
    }
    previous = quad;
  }
  return view;
}

}  // namespace texelfit
