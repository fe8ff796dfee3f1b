// The error of every grey base in every half of a block, found by adding up rows of LevelErrors.
// That is most of the exact search's time, and bound by how fast the rows can be read.

#if defined(TEXELFIT_ETC1_GREY_ERRORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_GREY_ERRORS_INL
#undef TEXELFIT_ETC1_GREY_ERRORS_INL
#else
#define TEXELFIT_ETC1_GREY_ERRORS_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

#include "runtime/codec/blocks/texels-inl.hpp"
#include "runtime/codec/etc1/level_errors.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// For each flip, half and code, the error with the best table.
template <class Error>
struct ErrorsByCode {
  Error differential[2][2][code_count(true)];
  Error individual[2][2][code_count(false)];
};

/// Stores `kCodes` errors in 16 bits. Further lanes hold the same codes with other tables.
template <size_t kCodes, class Tag>
HWY_INLINE void store_least(Tag tag, hn::Vec<Tag> errors, uint16_t* out) {
  constexpr size_t kCount = hn::MaxLanes(Tag());
  // UpperHalf is left to argument lookup, since the one-lane target has none.
  const hn::Half<Tag> half;
  if constexpr (kCount > kCodes) {
    store_least<kCodes>(half, hn::Min(hn::LowerHalf(half, errors), UpperHalf(half, errors)), out);
  } else if constexpr (sizeof(hn::TFromD<Tag>) == 2) {
    hn::Store(errors, tag, out);
  } else if constexpr (kCount <= kLanes) {
    const hn::Rebind<uint16_t, Tag> wide;
    hn::Store(hn::PromoteTo(wide, errors), wide, out);
  } else {
    store_least<kCodes>(half, hn::LowerHalf(half, errors), out);
    store_least<kCodes>(half, UpperHalf(half, errors), out + kCount / 2);
  }
}

/// For one block, with candidates in the lanes. `rows` has each texel's row of LevelErrors. Tells
/// whether some code serves a whole block without saturating.
template <bool kDifferential, class Error>
HWY_INLINE bool sum_rows(const Error* const (&rows)[16],
                         uint16_t (&errors)[2][2][code_count(kDifferential)]) {
  using Tag = hn::ScalableTag<Error>;
  using ByCandidate = hn::Vec<Tag>;
  constexpr int kCodes = code_count(kDifferential);
  constexpr int kAtOnce = static_cast<int>(hn::MaxLanes(Tag()));
  const ByCandidate saturated = hn::Set(Tag(), hwy::LimitsMax<Error>());

  ByCandidate whole = saturated;
  for (int code = 0; code < kCodes; code += kAtOnce) {
    ByCandidate left = saturated;
    ByCandidate right = saturated;
    ByCandidate top = saturated;
    ByCandidate bottom = saturated;
    HWY_UNROLL(8)
    for (int table = 0; table < kTableCount; table += std::max(1, kAtOnce / kCodes)) {
      ByCandidate quadrants[4];
      HWY_UNROLL(4)
      for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const auto row = [&](int index) HWY_ATTR {
          return hn::Load(Tag(), rows[texel_of_quadrant(quadrant, index)] +
                                     candidate_index(kDifferential, table, code));
        };
        quadrants[quadrant] =
            hn::SaturatedAdd(hn::SaturatedAdd(row(0), row(1)), hn::SaturatedAdd(row(2), row(3)));
      }
      left = hn::Min(left, hn::SaturatedAdd(quadrants[0], quadrants[1]));
      right = hn::Min(right, hn::SaturatedAdd(quadrants[2], quadrants[3]));
      top = hn::Min(top, hn::SaturatedAdd(quadrants[0], quadrants[2]));
      bottom = hn::Min(bottom, hn::SaturatedAdd(quadrants[1], quadrants[3]));
    }
    store_least<kCodes>(Tag(), left, errors[0][0] + code);
    store_least<kCodes>(Tag(), right, errors[0][1] + code);
    store_least<kCodes>(Tag(), top, errors[1][0] + code);
    store_least<kCodes>(Tag(), bottom, errors[1][1] + code);
    whole = hn::Min(whole, hn::Min(hn::SaturatedAdd(left, right), hn::SaturatedAdd(top, bottom)));
  }
  return !hn::AllTrue(Tag(), whole == saturated);
}

/// Tells whether `Error` was wide enough: if it was, no sum that saturated can be the best.
/// Inlined, the two widths would fight over the registers for their sixteen pointers.
template <class Error>
HWY_NOINLINE bool sum_block(const LevelErrors& level_errors, const uint8_t* block,
                            ErrorsByCode<uint16_t>& errors) {
  const Error* rows[16];
  HWY_UNROLL(16)
  for (int texel = 0; texel < 16; ++texel)
    rows[texel] = level_errors.row_keeping_ends<Error>(block[texel % 4 * 4 + texel / 4]);
  sum_rows<false>(rows, errors.individual);
  return sum_rows<true>(rows, errors.differential);
}

/// Sums each block's errors on its own, then gives each block a lane.
inline void find_errors_by_code(const MaskBatch& batch, int first_slot, const Texels& texels,
                                ErrorsByCode<Uint>& errors) {
  // Rows of bytes are read twice as fast, and are nearly always enough for values this close.
  constexpr int kGentleRange = 64;
  Int least = texels.alpha[0];
  Int most = least;
  for (const Int& value : texels.alpha) {
    least = hn::Min(least, value);
    most = hn::Max(most, value);
  }
  HWY_ALIGN int16_t ranges[kLanes];
  hn::Store(most - least, IntTag(), ranges);
  int16_t range_of_slot[kLanes];
  HWY_UNROLL(32)
  for (int lane = 0; lane < kLanes; ++lane) range_of_slot[slot_of_lane(lane)] = ranges[lane];

  // Eight errors are a slot to transpose.
  constexpr int kGroups = sizeof(ErrorsByCode<uint16_t>) / 16;
  const LevelErrors& level_errors = LevelErrors::table();
  HWY_ALIGN uint16_t groups[kGroups][kLanes][8];
  for (int slot = 0; slot < kLanes; ++slot) {
    const uint8_t* block = batch.row(first_slot + slot, 0);
    HWY_ALIGN ErrorsByCode<uint16_t> of_block;
    if (first_slot + slot >= batch.count) {
      of_block = {};
    } else if (range_of_slot[slot] >= kGentleRange ||
               !sum_block<uint8_t>(level_errors, block, of_block)) {
      sum_block<uint16_t>(level_errors, block, of_block);
    }
    HWY_UNROLL(24)
    for (int group = 0; group < kGroups; ++group) {
      std::memcpy(groups[group][slot], reinterpret_cast<const char*>(&of_block) + 16 * group, 16);
    }
  }

  for (int group = 0; group < kGroups; ++group) {
    Uint eight[8];
    load_transposed(groups[group], eight);
    std::memcpy(reinterpret_cast<char*>(&errors) + group * sizeof eight, eight, sizeof eight);
  }
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
