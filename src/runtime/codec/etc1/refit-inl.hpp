// The least-squares base for the selectors that a fit gives its texels.

#if defined(TEXELFIT_ETC1_REFIT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_REFIT_INL
#undef TEXELFIT_ETC1_REFIT_INL
#else
#define TEXELFIT_ETC1_REFIT_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/half-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// Turns a sum over some of a half's texels into their mean. `sum` is in 32nds of a level and not
/// negative, and `share` is their part of the weight in 8192ths.
inline Int eighths_of(Int sum, Int share) {
  return fraction<11>(hn::Min(sum, share), share);
}

/// Moves one channel of a base by the mean miss of its texels. A texel whose level is clamped
/// would not move with the base, so it has no say.
HWY_INLINE Int refit_channel(const Half& half, Int Color::* channel, Int base,
                             const Int (&modifiers)[8]) {
  Int miss = ints(0);
  Int share_with_say = ints(1);
  HWY_UNROLL(8)
  for (int index = 0; index < 8; ++index) {
    const Int level = base + modifiers[index];
    const Int share = hn::IfThenElseZero(less(as_uint(level), uints(256)), half.share[index]);
    miss = miss + scaled(hn::ShiftLeft<5>(half.color[index].*channel - level), share);
    share_with_say = share_with_say + hn::ShiftRight<2>(share);
  }
  const Int step = eighths_of(hn::Abs(miss), share_with_say);
  return hn::ShiftLeft<3>(base) + choose(miss < ints(0), hn::Neg(step), step);
}

/// Gives eighths.
HWY_NOINLINE inline Color refit(const Half& half, const Grid& grid, const Fit& fit) {
  const Color base = base_of(grid, fit.code);
  const Palette palette = palette_of(base, fit.table);
  Int modifiers[8];
  for (int index = 0; index < 8; ++index) {
    const Nearest nearest = nearest_in(palette, half.color[index]);
    const Int size = choose(nearest.large, palette.modifier[1], palette.modifier[0]);
    modifiers[index] = choose(nearest.negative, hn::Neg(size), size);
  }
  return {refit_channel(half, &Color::r, base.r, modifiers),
          refit_channel(half, &Color::g, base.g, modifiers),
          refit_channel(half, &Color::b, base.b, modifiers)};
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
