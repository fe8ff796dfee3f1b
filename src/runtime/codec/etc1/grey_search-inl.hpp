// The exact search for one channel stored as grey: from each code's error to the best block.
//
// Some block always keeps its 0s and 255s exact with an error below kHighest, so a sum that
// saturates never wins.

#if defined(TEXELFIT_ETC1_GREY_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_GREY_SEARCH_INL
#undef TEXELFIT_ETC1_GREY_SEARCH_INL
#else
#define TEXELFIT_ETC1_GREY_SEARCH_INL
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "runtime/codec/etc1/grey_errors-inl.hpp"
#include "runtime/codec/etc1/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// The least of the errors offered, and its code.
struct BestCode {
  Uint error;
  Int code;

  HWY_INLINE void offer(Uint other_error, Int other_code) {
    code = choose(less(other_error, error), other_code, code);
    error = hn::Min(error, other_error);
  }
};

HWY_INLINE Fit fit_of(const BestCode& best) {
  return {grey(best.code), ints(0), best.error};
}

inline Choice choose_individual_codes(const Uint (&errors)[2][code_count(false)], Bool flipped) {
  Choice choice{{no_fit(), no_fit()}, flipped, bools(false)};
  for (int which = 0; which < 2; ++which) {
    BestCode best{uints(kHighest), ints(0)};
    for (int code = 0; code < code_count(false); ++code)
      best.offer(errors[which][code], ints(code));
    choice.half[which] = fit_of(best);
  }
  return choice;
}

inline Choice choose_differential_codes(const Uint (&errors)[2][code_count(true)], Bool flipped) {
  constexpr int kLastCode = code_count(true) - 1;
  // The least of each two codes, then of each four: a reach of eight is two of those.
  constexpr int kReach = kMaxDelta - kMinDelta + 1;
  Uint least[code_count(true) + kReach - 1];
  HWY_UNROLL(39)
  for (int at = 0; at < code_count(true) + kReach - 1; ++at)
    least[at] = errors[1][std::clamp(at + kMinDelta, 0, kLastCode)];
  HWY_UNROLL(2)
  for (int width = 1; width <= 2; ++width) {
    HWY_UNROLL(38)
    for (int at = 0; at + width < code_count(true) + kReach - 1; ++at)
      least[at] = hn::Min(least[at], least[at + width]);
  }
  BestCode first{uints(kHighest), ints(0)};
  HWY_UNROLL(32)
  for (int code = 0; code <= kLastCode; ++code) {
    first.offer(hn::SaturatedAdd(errors[0][code], hn::Min(least[code], least[code + kReach / 2])),
                ints(code));
  }

  BestCode second{uints(kHighest), first.code};
  for (int code = 0; code <= kLastCode; ++code) {
    const Bool reached = less(as_uint(ints(code - kMinDelta) - first.code), uints(kReach));
    second.offer(choose(reached, errors[1][code], uints(kHighest)), ints(code));
  }
  first.error = first.error - second.error;
  return {{fit_of(first), fit_of(second)}, flipped, bools(true)};
}

/// Finds again which table gave a half's code its error. That is cheaper than keeping track.
inline Int choose_table(const Texels& texels, const Choice& choice, int which) {
  Int values[8];
  Uint strictness[8];
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    values[index] = choose(choice.flipped, texels.alpha[texel_of_half(true, which, index)],
                           texels.alpha[texel_of_half(false, which, index)]);
    const Bool at_an_end = hn::Or(values[index] == ints(0), values[index] == ints(255));
    strictness[index] = choose(at_an_end, uints(kHighest), uints(1));
  }

  const Color base = base_of(whole_grid(choice.differential), choice.half[which].code);
  BestCode best{uints(kHighest), ints(0)};
  for (int table = 0; table < kTableCount; ++table) {
    const Palette palette = palette_of(base, ints(table));
    Uint error = uints(0);
    HWY_UNROLL(8)
    for (int index = 0; index < 8; ++index) {
      const auto miss = [&](int selector)
                            HWY_ATTR { return hn::Abs(palette.color[selector].r - values[index]); };
      const Int least = hn::Min(hn::Min(miss(0), miss(1)), hn::Min(miss(2), miss(3)));
      // The miss squared; but at an end, n times kHighest wraps round to 65536 - n.
      const Uint factor = hn::Max(as_uint(least), strictness[index]);
      error = hn::SaturatedAdd(error, as_uint(least) * factor);
    }
    best.offer(error, ints(table));
  }
  return best.code;
}

/// `texels` holds the slots of `batch` from `first_slot` on.
inline Choice choose_grey(const MaskBatch& batch, int first_slot, const Texels& texels) {
  ErrorsByCode<Uint> errors;
  find_errors_by_code(batch, first_slot, texels, errors);
  Choice best{{no_fit(), no_fit()}, bools(false), bools(false)};
  for (int flip = 0; flip < 2; ++flip) {
    keep_better(best, choose_differential_codes(errors.differential[flip], bools(flip == 1)));
    keep_better(best, choose_individual_codes(errors.individual[flip], bools(flip == 1)));
  }
  for (int which = 0; which < 2; ++which)
    best.half[which].table = choose_table(texels, best, which);
  return best;
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
