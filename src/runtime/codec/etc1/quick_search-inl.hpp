// The searches of Effort::fastest and Effort::fast, which trust the luma scan.

#if defined(TEXELFIT_ETC1_QUICK_SEARCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_QUICK_SEARCH_INL
#undef TEXELFIT_ETC1_QUICK_SEARCH_INL
#else
#define TEXELFIT_ETC1_QUICK_SEARCH_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/luma_scan-inl.hpp"
#include "runtime/codec/etc1/pack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// The colour step from a quadrant to the one diagonally across from it, for guess_flip().
HWY_INLINE Color diagonal_step(const Texels& texels, int quadrant) {
  Color step = grey(ints(0));
  HWY_UNROLL(4)
  for (int index = 0; index < 4; ++index) {
    const int from = texel_of_quadrant(quadrant, index);
    const int to = 15 - from;
    const Uint weight = hn::Min(texels.weight[from], texels.weight[to]);
    step = step + scaled(texels.color[to] - texels.color[from], as_int(hn::ShiftRight<1>(weight)));
  }
  // Modifiers can follow a step in luma, so about half of that is left out.
  const Color needing_bases = shift_left<2>(step) - grey(scaled(luma(step), ints(32768 * 3 / 4)));
  return shift_left<4>(clamp(needing_bases, -1023, 1023));
}

/// Cuts the block across the direction in which its colour changes most. Left and right differ by
/// the sum of the two diagonal steps, and top and bottom by their difference, so the sign of their
/// dot product decides.
HWY_INLINE Bool guess_flip(const Texels& texels) {
  const Color down = diagonal_step(texels, 0);
  const Color up = diagonal_step(texels, 1);
  return scaled(down.r, up.r) + scaled(down.g, up.g) + scaled(down.b, up.b) < ints(0);
}

/// Fits the first half, then the second within its reach. Bases have 5 bits if the centres of the
/// two scans allow it. The errors are estimates.
HWY_NOINLINE inline Choice scan_halves(const Half (&halves)[2], Bool flipped, Modes modes,
                                       Breadth breadth) {
  Scan first = plan_scan(halves[0], breadth);
  Scan second = plan_scan(halves[1], breadth);
  // A half with next to no weight goes wherever the other does.
  const Uint negligible = uints(kFullWeight / 1024);
  first.centre = choose(less(halves[0].mean_weight, negligible), second.centre, first.centre);
  second.centre = choose(less(halves[1].mean_weight, negligible), first.centre, second.centre);

  const Grid fine = whole_grid(true);
  const Bool close =
      within_reach(nearest_code(fine, first.centre), nearest_code(fine, second.centre));
  const Bool differential = hn::Or(close, bools(modes == Modes::differential_only));
  const Fit first_fit = best_of_scan(halves[0], whole_grid(differential), first);
  const Fit second_fit =
      best_of_scan(halves[1], grid_beside(first_fit.code, 1, differential), second);
  return {{first_fit, second_fit}, flipped, differential};
}

inline Choice search_one_flip(const Texels& texels, Modes modes) {
  const Bool flipped = guess_flip(texels);
  Half halves[2];
  for (int which = 0; which < 2; ++which) cut_half(texels, flipped, which, halves[which]);
  return scan_halves(halves, flipped, modes, {.offsets = 3, .tables = 2});
}

inline Choice search_both_flips(const Texels& texels, Modes modes) {
  Choice choices[2];
  for (int flip = 0; flip < 2; ++flip) {
    const Bool flipped = bools(flip == 1);
    Half halves[2];
    for (int which = 0; which < 2; ++which) cut_half(texels, flipped, which, halves[which]);
    Choice& choice = choices[flip];
    choice = scan_halves(halves, flipped, modes, {.offsets = 5, .tables = 3});
    for (int which = 0; which < 2; ++which) {
      Fit& fit = choice.half[which];
      fit = score(halves[which], whole_grid(choice.differential), fit.code, fit.table);
    }
  }
  keep_better(choices[0], choices[1]);
  return choices[0];
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
