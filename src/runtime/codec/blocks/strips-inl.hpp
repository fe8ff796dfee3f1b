// Decoders work on strips of neighbouring blocks, one block a lane.

#if defined(TEXELFIT_BLOCKS_STRIPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_BLOCKS_STRIPS_INL
#undef TEXELFIT_BLOCKS_STRIPS_INL
#else
#define TEXELFIT_BLOCKS_STRIPS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

#include "runtime/codec/blocks/texels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

/// Up to kLanes encoded blocks.
struct Strip {
  const uint8_t* bytes;
  int block_bytes;
  int count;
};

/// Reads each block's 8 bytes from `offset` on. Spare lanes repeat the last block.
HWY_INLINE Words load_words(const Strip& strip, int offset = 0) {
  HWY_ALIGN uint16_t blocks[4 * kLanes];
  HWY_UNROLL(32)
  for (int lane = 0; lane < kLanes; ++lane) {
    const int block = std::min(slot_of_lane(lane), strip.count - 1);
    std::memcpy(blocks + 4 * lane, strip.bytes + block * strip.block_bytes + offset, 8);
  }
  Words words;
  hn::LoadInterleaved4(UintTag(), blocks, words.part[0], words.part[1], words.part[2],
                       words.part[3]);
  for (Uint& part : words.part) part = swap_bytes(part);
  return words;
}

/// `out` has up to 4 rows of up to 4 * kLanes texels.
inline void store_texels(const Texels& texels, MutableImageView out) {
  for (int y = 0; y < out.height(); ++y) {
    Uint pairs[8];
    HWY_UNROLL(4)
    for (int x = 0; x < 4; ++x) {
      const Color& color = texels.color[4 * x + y];
      pairs[2 * x] = join_bytes(color.g, color.r);
      pairs[2 * x + 1] = join_bytes(texels.alpha[4 * x + y], color.b);
    }
    HWY_ALIGN uint16_t row[8 * kLanes];
    store_transposed(pairs, row);
    std::memcpy(static_cast<void*>(out.row(y).data()), row, out.row(y).size_bytes());
  }
}

/// Fills `out` by calling unpack(strip, texels), which sets the colours and alphas.
template <class Unpack>
void decode_in_strips(const uint8_t* encoded, int block_bytes, MutableImageView out,
                      Unpack unpack) {
  Texels texels;
  for (int top = 0; top < out.height(); top += 4) {
    for (int left = 0; left < out.width(); left += 4 * kLanes) {
      const Rect area = Rect{left, top, 4 * kLanes, 4}.intersect(Rect::of(out.size()));
      const Strip strip{encoded, block_bytes, divide_up(area.width, 4)};
      unpack(strip, texels);
      store_texels(texels, out.crop(area));
      encoded += strip.count * block_bytes;
    }
  }
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
