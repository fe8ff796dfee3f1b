#include <array>

#include "runtime/codec/etc1/block.hpp"
#include "runtime/codec/etc1/etc1.hpp"

namespace texelfit {
namespace {

void decode_block(const uint8_t* block, MutableImageView out) {
  const bool differential = (block[3] & 2) != 0;
  const bool flipped = (block[3] & 1) != 0;
  Rgba palettes[2][4];
  for (int half = 0; half < 2; ++half) {
    const int table = block[3] >> (5 - 3 * half) & 7;
    const auto channel = [&](int byte, int selector) {
      const int delta = ((byte & 7) ^ 4) - 4;
      const int code = differential ? ((byte >> 3) + half * delta) & 31 : byte >> (4 - 4 * half) & 15;
      return static_cast<uint8_t>(etc1::level(etc1::widen(code, differential), table, selector));
    };
    for (int selector = 0; selector < 4; ++selector) {
      palettes[half][selector] = {channel(block[0], selector), channel(block[1], selector),
                                  channel(block[2], selector), 255};
    }
  }
  const int signs = block[4] << 8 | block[5];
  const int sizes = block[6] << 8 | block[7];
  for (int y = 0; y < out.height(); ++y) {
    for (int x = 0; x < out.width(); ++x) {
      const int texel = 4 * x + y;
      out.at(x, y) = palettes[(flipped ? y : x) / 2][(signs >> texel & 1) * 2 + (sizes >> texel & 1)];
    }
  }
}

}  // namespace

void decode_etc1(const uint8_t* encoded, MutableImageView out) {
  for (int y = 0; y < out.height(); y += 4) {
    for (int x = 0; x < out.width(); x += 4, encoded += etc1::kBlockBytes) {
      decode_block(encoded, out.crop(Rect{x, y, 4, 4}.intersect(Rect::of(out.size()))));
    }
  }
}

}  // namespace texelfit
