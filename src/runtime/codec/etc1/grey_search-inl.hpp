// The exact search for one channel stored as grey. It tries every candidate of LevelErrors.

#if defined(TEXELFIT_ETC1_GREY_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_GREY_SEARCH_INL
#undef TEXELFIT_ETC1_GREY_SEARCH_INL
#else
#define TEXELFIT_ETC1_GREY_SEARCH_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "runtime/codec/etc1/level_errors.hpp"
#include "runtime/codec/etc1/single-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Lanes are neighbouring codes.
using CodeTag = hn::CappedTag<uint16_t, 16>;
using ByCode = hn::Vec<CodeTag>;
inline constexpr int kCodeLanes = static_cast<int>(hn::MaxLanes(CodeTag()));

/// Searches one lane's block. Some block always keeps its 0s and 255s exact with an error under
/// kHighest, so sums that saturate never win.
class GreySearch {
 public:
  GreySearch() {
    for (auto& errors : errors_) std::fill_n(errors, kSlots, kHighest);
  }

  SingleChoice run(const Texels& texels, int lane) {
    for (int texel = 0; texel < 16; ++texel) {
      rows_[texel] = level_errors_.row_keeping_ends(lane_of(texels.color[texel].r, lane));
    }
    for (int code = 0; code < code_count(true); code += kCodeLanes) find_best_tables(true, code);
    for (int code = 0; code < code_count(false); code += kCodeLanes) find_best_tables(false, code);

    // Errors first, and codes only for the mode that wins.
    const int mode_errors[4] = {pair_up(false), pair_up(true), least_individual(0) + least_individual(1),
                                least_individual(2) + least_individual(3)};
    const int error = std::min({mode_errors[0], mode_errors[1], mode_errors[2], mode_errors[3]});
    const auto mode = std::find(mode_errors, mode_errors + 4, error) - mode_errors;
    return mode < 2 ? differential_choice(mode == 1, error) : individual_choice(mode == 3);
  }

 private:
  /// A half's row holds the 5-bit codes between margins that no delta can choose, then the 4-bit.
  static constexpr int kSlots = 80;
  static constexpr int slot_of(bool differential, int code) { return (differential ? 16 : 64) + code; }

  static HWY_INLINE ByCode load(const uint16_t* from) { return hn::LoadU(CodeTag(), from); }

  static HWY_INLINE int least_of(const uint16_t* values, int count) {
    ByCode least = load(values);
    for (int at = kCodeLanes; at < count; at += kCodeLanes) least = hn::Min(least, load(values + at));
    return hn::GetLane(hn::MinOfLanes(CodeTag(), least));
  }

  /// `value` is among `values`.
  static HWY_INLINE int index_of(int value, const uint16_t* values) {
    for (int at = 0;; at += kCodeLanes) {
      const auto lane = hn::FindFirstTrue(CodeTag(), load(values + at) == hn::Set(CodeTag(), static_cast<uint16_t>(value)));
      if (lane >= 0) return at + static_cast<int>(lane);
    }
  }

  HWY_INLINE ByCode quadrant_errors(int quadrant, int candidate) const {
    const auto row = [&](int index) HWY_ATTR { return load(rows_[texel_of_quadrant(quadrant, index)] + candidate); };
    return hn::SaturatedAdd(hn::SaturatedAdd(row(0), row(1)), hn::SaturatedAdd(row(2), row(3)));
  }

  /// For the four halves, and a vector of codes.
  HWY_INLINE void find_best_tables(bool differential, int first_code) {
    ByCode least[4];
    HWY_UNROLL(4)
    for (int half = 0; half < 4; ++half) least[half] = hn::Set(CodeTag(), kHighest);
    HWY_UNROLL(8)
    for (int table = 0; table < kTableCount; ++table) {
      const int candidate = candidate_index(differential, table, first_code);
      const ByCode top_left = quadrant_errors(0, candidate);
      const ByCode bottom_left = quadrant_errors(1, candidate);
      const ByCode top_right = quadrant_errors(2, candidate);
      const ByCode bottom_right = quadrant_errors(3, candidate);
      least[0] = hn::Min(least[0], hn::SaturatedAdd(top_left, bottom_left));
      least[1] = hn::Min(least[1], hn::SaturatedAdd(top_right, bottom_right));
      least[2] = hn::Min(least[2], hn::SaturatedAdd(top_left, top_right));
      least[3] = hn::Min(least[3], hn::SaturatedAdd(bottom_left, bottom_right));
    }
    HWY_UNROLL(4)
    for (int half = 0; half < 4; ++half) hn::StoreU(least[half], CodeTag(), errors_[half] + slot_of(differential, first_code));
  }

  /// For each code of the first half, adds the least error of the second within its reach.
  HWY_INLINE int pair_up(bool flipped) {
    const int first = flipped ? 2 : 0;
    uint16_t* const pairs = pair_errors_[first / 2];
    for (int code = 0; code < code_count(true); code += kCodeLanes) {
      const uint16_t* second = errors_[first + 1] + slot_of(true, code);
      ByCode least = load(second + kMinDelta);
      HWY_UNROLL(8)
      for (int delta = kMinDelta + 1; delta <= kMaxDelta; ++delta) least = hn::Min(least, load(second + delta));
      hn::StoreU(hn::SaturatedAdd(least, load(errors_[first] + slot_of(true, code))), CodeTag(), pairs + code);
    }
    return least_of(pairs, code_count(true));
  }

  HWY_INLINE int least_individual(int half) const { return least_of(errors_[half] + slot_of(false, 0), code_count(false)); }

  SingleFit fit_at(int half, bool differential, int code) const {
    int least = INT_MAX;
    for (int table = 0; table < kTableCount; ++table) {
      int error = 0;
      HWY_UNROLL(8)
      for (int index = 0; index < 8; ++index) error += rows_[texel_of_half(half >= 2, half % 2, index)][candidate_index(differential, table, code)];
      least = std::min(least, error * kTableCount + table);
    }
    return {{code, code, code}, least % kTableCount, least / kTableCount};
  }

  SingleChoice differential_choice(bool flipped, int error) const {
    const int first = flipped ? 2 : 0;
    const int code = index_of(error, pair_errors_[first / 2]);
    const int rest = error - errors_[first][slot_of(true, code)];
    const int delta = kMinDelta + index_of(rest, errors_[first + 1] + slot_of(true, code + kMinDelta));
    return {{fit_at(first, true, code), fit_at(first + 1, true, code + delta)}, flipped, true};
  }

  SingleChoice individual_choice(bool flipped) const {
    const auto fit = [&](int half) HWY_ATTR {
      return fit_at(half, false, index_of(least_individual(half), errors_[half] + slot_of(false, 0)));
    };
    return {{fit(flipped ? 2 : 0), fit(flipped ? 3 : 1)}, flipped, false};
  }

  /// By half (left, right, top, bottom) and slot: the error with the best table.
  HWY_ALIGN uint16_t errors_[4][kSlots];
  HWY_ALIGN uint16_t pair_errors_[2][code_count(true)];
  const LevelErrors& level_errors_ = LevelErrors::table();
  const uint16_t* rows_[16];
};

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
