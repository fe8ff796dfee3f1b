// Moves blocks between a Batch and the lanes of vectors.

#if defined(TEXELFIT_BLOCKS_TEXELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_BLOCKS_TEXELS_INL
#undef TEXELFIT_BLOCKS_TEXELS_INL
#else
#define TEXELFIT_BLOCKS_TEXELS_INL
#endif

#include <hwy/highway.h>

#include <cstring>

#include "runtime/codec/blocks/batch.hpp"
#include "runtime/codec/blocks/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

/// One block a lane. Texels are numbered as ETC does, down the columns: 4x + y.
struct Texels {
  Color color[16];
  Int alpha[16];
  /// What a texel's squared error is multiplied by, in 65536ths. Only ratios within a block mean
  /// anything.
  Uint weight[16];
  /// Whether the weights came from alpha. If not, those of a block are all equal.
  bool weighted;
};

/// The square of kHighest, as weights are squares.
inline constexpr int kFullWeight = kHighest - 1;

/// `total` plus one texel's share of the error. At kFullWeight, the 1 undoes the rounding down.
HWY_INLINE Uint add_error(Uint total, Uint squared_distance, Uint weight) {
  return hn::SaturatedAdd(total, hn::MulHigh(hn::SaturatedAdd(squared_distance, uints(1)), weight));
}

/// An encoded block a lane: bits 63..48 first.
struct Words {
  Uint part[4];
};

/// Shuffles work within each 128 bits, which leaves the blocks in this order.
constexpr int slot_of_lane(int lane) {
  return lane % 8 * (kLanes / 8) + lane / 8;
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void load_row(const Rgba* row, int y, Texels& texels) {
  for (int x = 0; x < 4; ++x) {
    texels.color[4 * x + y] = {ints(row[x].r), ints(row[x].g), ints(row[x].b)};
    texels.alpha[4 * x + y] = ints(row[x].a);
  }
}

#else

/// Three perfect shuffles transpose eight vectors of eight lanes.
HWY_INLINE void shuffle_perfectly(Uint (&vectors)[8]) {
  Uint shuffled[8];
  HWY_UNROLL(4)
  for (int index = 0; index < 4; ++index) {
    shuffled[2 * index] = hn::InterleaveLower(UintTag(), vectors[index], vectors[index + 4]);
    shuffled[2 * index + 1] = hn::InterleaveUpper(UintTag(), vectors[index], vectors[index + 4]);
  }
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) vectors[index] = shuffled[index];
}

HWY_INLINE void load_row(const Rgba* row, int y, Texels& texels) {
  const hn::ScalableTag<uint8_t> bytes;
  Uint channel_pairs[8];
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    const auto* from = reinterpret_cast<const uint8_t*>(row) + index * sizeof(Uint);
    channel_pairs[index] = hn::BitCast(UintTag(), hn::Load(bytes, from));
  }
  HWY_UNROLL(3)
  for (int round = 0; round < 3; ++round) shuffle_perfectly(channel_pairs);

  HWY_UNROLL(4)
  for (int x = 0; x < 4; ++x) {
    const Uint red_green = channel_pairs[2 * x];
    const Uint blue_alpha = channel_pairs[2 * x + 1];
    texels.color[4 * x + y] = {as_int(red_green & uints(255)), as_int(hn::ShiftRight<8>(red_green)),
                               as_int(blue_alpha & uints(255))};
    texels.alpha[4 * x + y] = as_int(hn::ShiftRight<8>(blue_alpha));
  }
}

#endif

/// Weights are alpha squared, scaled so that a block's most opaque texel has kFullWeight.
inline void weigh_by_alpha(Texels& texels) {
  Int most = ints(1);
  for (const Int& alpha : texels.alpha) most = hn::Max(most, alpha);
  const Int gain = fraction<16>(ints(1), most);
  for (int texel = 0; texel < 16; ++texel) {
    const Int alpha = texels.alpha[texel];
    const Uint root = choose(alpha == most, uints(kHighest), as_uint(alpha * gain));
    texels.weight[texel] = hn::MulHigh(root, root);
  }
}

/// Loads kLanes slots from `first_slot` on.
inline void load_texels(const Batch& batch, int first_slot, bool alpha_is_weight, Texels& texels) {
  for (int y = 0; y < 4; ++y) load_row(batch.texels[y][first_slot], y, texels);
  texels.weighted = alpha_is_weight;
  if (alpha_is_weight) {
    weigh_by_alpha(texels);
  } else {
    for (Uint& weight : texels.weight) weight = uints(kFullWeight);
  }
}

/// Writes each lane's 8 bytes, `offset` bytes into its block.
inline void store_words(const Words& words, const Batch& batch, int first_slot, int offset = 0) {
  const auto big_endian = [&](int part) HWY_ATTR {
    return hn::ShiftLeft<8>(words.part[part]) | hn::ShiftRight<8>(words.part[part]);
  };
  HWY_ALIGN uint16_t blocks[4 * kLanes];
  hn::StoreInterleaved4(big_endian(0), big_endian(1), big_endian(2), big_endian(3), UintTag(), blocks);
  HWY_UNROLL(8)
  for (int lane = 0; lane < kLanes; ++lane) {
    const int slot = first_slot + slot_of_lane(lane);
    if (slot < batch.count) std::memcpy(batch.out[slot] + offset, blocks + 4 * lane, 8);
  }
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
