// Between memory, where each block has a slot of eight 16-bit values, and eight vectors, where
// each block has a lane. Slots are aligned as vectors are.

#if defined(TEXELFIT_BLOCKS_TRANSPOSE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_BLOCKS_TRANSPOSE_INL
#undef TEXELFIT_BLOCKS_TRANSPOSE_INL
#else
#define TEXELFIT_BLOCKS_TRANSPOSE_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/blocks/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::HWY_NAMESPACE {

/// Shuffles work within each 128 bits, which leaves the blocks in this order.
constexpr int slot_of_lane(int lane) {
  return lane % 8 * (kLanes / 8) + lane / 8;
}

/// Three perfect shuffles transpose eight vectors of eight lanes. With one lane, nothing moves.
HWY_INLINE void transpose([[maybe_unused]] Uint (&vectors)[8]) {
#if HWY_TARGET != HWY_SCALAR
  HWY_UNROLL(3)
  for (int round = 0; round < 3; ++round) {
    Uint shuffled[8];
    HWY_UNROLL(4)
    for (int index = 0; index < 4; ++index) {
      shuffled[2 * index] = hn::InterleaveLower(UintTag(), vectors[index], vectors[index + 4]);
      shuffled[2 * index + 1] = hn::InterleaveUpper(UintTag(), vectors[index], vectors[index + 4]);
    }
    HWY_UNROLL(8)
    for (int index = 0; index < 8; ++index) vectors[index] = shuffled[index];
  }
#endif
}

HWY_INLINE void load_transposed(const void* slots, Uint (&vectors)[8]) {
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    vectors[index] = hn::Load(UintTag(), static_cast<const uint16_t*>(slots) + index * kLanes);
  }
  transpose(vectors);
}

HWY_INLINE void store_transposed(Uint (&vectors)[8], void* slots) {
  transpose(vectors);
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    hn::Store(vectors[index], UintTag(), static_cast<uint16_t*>(slots) + index * kLanes);
  }
}

}  // namespace texelfit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
