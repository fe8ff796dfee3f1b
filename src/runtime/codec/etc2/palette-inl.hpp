// Four colours in any arrangement, of which each texel takes the nearest.

#if defined(TEXELFIT_ETC2_PALETTE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_PALETTE_INL
#undef TEXELFIT_ETC2_PALETTE_INL
#else
#define TEXELFIT_ETC2_PALETTE_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/half-inl.hpp"
#include "runtime/codec/etc1/search-inl.hpp"
#include "runtime/codec/etc2/layout-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

namespace halves = etc1::HWY_NAMESPACE;
using halves::Encoded;
using halves::Palette;

/// The selector that a punch-through block without its opaque bit decodes as clear black.
inline constexpr int kHoleSelector = 2;

/// Ties go to the lower selector, so a copy of the first colour is never chosen.
HWY_INLINE void leave_out_hole(Palette& palette, Bool holed) {
  palette.color[kHoleSelector] = choose(holed, palette.color[0], palette.color[kHoleSelector]);
}

/// A differential half of a block with holes: the base itself stands in for both small modifiers.
HWY_INLINE Palette palette_around_holes(const halves::Fit& fit) {
  const Color base = halves::base_of(halves::whole_grid(bools(true)), fit.code);
  Palette palette = halves::palette_of(base, fit.table);
  palette.color[0] = base;
  palette.color[kHoleSelector] = base;
  return palette;
}

HWY_INLINE Palette palette_of_texel_around_holes(const halves::Fit (&fits)[2], Bool flipped,
                                                 int texel) {
  return palette_around_holes(choose(flipped, fits[texel % 4 / 2], fits[texel / 8]));
}

HWY_NOINLINE inline Uint error_with(const Palette& palette, const Color* colors,
                                    const Uint* weights, int count) {
  Uint error = uints(0);
  for (int texel = 0; texel < count; ++texel) {
    error = add_error(error, halves::nearest_in(palette, colors[texel]).distance, weights[texel]);
  }
  return error;
}

HWY_INLINE Int nearest_selector(const Palette& palette, const Color& color) {
  Uint least = distance(color, palette.color[0]);
  Int nearest = ints(0);
  HWY_UNROLL(3)
  for (int selector = 1; selector < 4; ++selector) {
    const Uint gap = distance(color, palette.color[selector]);
    nearest = choose(less(gap, least), ints(selector), nearest);
    least = hn::Min(gap, least);
  }
  return nearest;
}

HWY_INLINE void set_selector(Words& words, int texel, Int selector) {
  const Uint bit = uints(1 << texel);
  words.part[2] = choose(selector > ints(1), words.part[2] | bit, hn::AndNot(bit, words.part[2]));
  words.part[3] =
      choose(hn::TestBit(selector, ints(1)), words.part[3] | bit, hn::AndNot(bit, words.part[3]));
}

HWY_INLINE Encoded choose(Bool condition, const Encoded& yes, const Encoded& no) {
  return {choose(condition, yes.words, no.words), choose(condition, yes.error, no.error)};
}

/// For any candidate that has an `error` and a choose().
template <class Candidate>
HWY_INLINE void keep_least(Candidate& best, const Candidate& other) {
  best = choose(less(other.error, best.error), other, best);
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
