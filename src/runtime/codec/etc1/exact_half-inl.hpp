// One half of one block, with errors in 32 bits that are never rounded and never saturate.

#if defined(TEXELFIT_ETC1_EXACT_HALF_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_EXACT_HALF_INL
#undef TEXELFIT_ETC1_EXACT_HALF_INL
#else
#define TEXELFIT_ETC1_EXACT_HALF_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <climits>

#include "runtime/codec/etc1/level_errors.hpp"
#include "runtime/codec/etc1/single-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Lanes are neighbouring codes of one channel.
using WideTag = hn::CappedTag<int32_t, 16>;
using Wide = hn::Vec<WideTag>;
inline constexpr int kWideLanes = static_cast<int>(hn::MaxLanes(WideTag()));

HWY_INLINE Wide wides(int value) {
  return hn::Set(WideTag(), value);
}

HWY_INLINE int least_of(const int32_t* values, int count) {
  Wide least = hn::Load(WideTag(), values);
  for (int at = kWideLanes; at < count; at += kWideLanes)
    least = hn::Min(least, hn::Load(WideTag(), values + at));
  return hn::GetLane(hn::MinOfLanes(WideTag(), least));
}

/// The texels of a half.
struct ExactTexels {
  /// By channel, then texel.
  alignas(32) int32_t values[3][8];
  alignas(32) int32_t weights[8];
};

/// Weighted squared misses over some of the channels, by selector and texel.
struct Costs {
  alignas(32) int32_t of[4][8];
};

HWY_INLINE Costs add_costs(const Costs& costs, const ExactTexels& texels, int channel, int base,
                           int table) {
  const hn::CappedTag<int32_t, 8> tag;
  Costs sum;
  HWY_UNROLL(4)
  for (int selector = 0; selector < 4; ++selector) {
    const auto levels = hn::Set(tag, level(base, table, selector));
    for (size_t at = 0; at < 8; at += hn::Lanes(tag)) {
      const auto miss = levels - hn::Load(tag, texels.values[channel] + at);
      const auto cost = miss * miss * hn::Load(tag, texels.weights + at);
      hn::Store(cost + hn::Load(tag, costs.of[selector] + at), tag, sum.of[selector] + at);
    }
  }
  return sum;
}

inline Costs costs_of(const ExactTexels& texels, const SingleFit& fit, bool differential) {
  Costs costs{};
  HWY_UNROLL(3)
  for (int channel = 0; channel < 3; ++channel) {
    costs = add_costs(costs, texels, channel, widen(fit.code[channel], differential), fit.table);
  }
  return costs;
}

struct ExactHalf : ExactTexels {
  /// The error of each channel alone, for each candidate.
  HWY_ALIGN int32_t channel_errors[3][kCandidates];
  /// Its least over the codes, by differential, table and channel.
  Triple least_channel_errors[2][kTableCount];

  void find_least_channel_errors() {
    HWY_UNROLL(2)
    for (const bool differential : {false, true}) {
      for (int table = 0; table < kTableCount; ++table) {
        HWY_UNROLL(3)
        for (int channel = 0; channel < 3; ++channel) {
          const int32_t* errors = channel_errors[channel] + candidate_index(differential, table, 0);
          least_channel_errors[differential ? 1 : 0][table][channel] =
              least_of(errors, code_count(differential));
        }
      }
    }
  }

  int lower_bound(bool differential, int table) const {
    const Triple& least = least_channel_errors[differential ? 1 : 0][table];
    return least[0] + least[1] + least[2];
  }

  int lower_bound(bool differential) const {
    int bound = INT_MAX;
    for (int table = 0; table < kTableCount; ++table)
      bound = std::min(bound, lower_bound(differential, table));
    return bound;
  }
};

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
