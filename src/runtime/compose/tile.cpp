#include "runtime/compose/tile.hpp"

namespace texelfit {
namespace {

alignas(kTileWidth) constexpr auto kFlatRows = [] {
  std::array<std::array<uint8_t, kTileWidth>, 256> rows{};
  for (size_t value = 0; value < rows.size(); ++value) {
    rows[value].fill(static_cast<uint8_t>(value));
  }
  return rows;
}();

}  // namespace

TileChannel TileChannel::filled_with(uint8_t value) {
  return {kFlatRows[value].data(), 0};
}

}  // namespace texelfit
