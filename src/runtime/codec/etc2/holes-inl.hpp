// Punch-through blocks with clear texels. One selector marks the holes, which leaves a differential
// half three colours: its base, and the base plus and minus the table's large modifier.

#if defined(TEXELFIT_ETC2_HOLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_HOLES_INL
#undef TEXELFIT_ETC2_HOLES_INL
#else
#define TEXELFIT_ETC2_HOLES_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/pack-inl.hpp"
#include "runtime/codec/etc2/etc2.hpp"
#include "runtime/codec/etc2/palette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

HWY_INLINE Bool is_hole(const Texels& texels, int texel) {
  return texels.alpha[texel] < ints(kCutoutThreshold);
}

inline Bool has_holes(const Texels& texels) {
  Bool holed = bools(false);
  for (int texel = 0; texel < 16; ++texel) holed = hn::Or(holed, is_hole(texels, texel));
  return holed;
}

/// Takes all weight from the holes. Their blocks get half weight, as headroom for their errors.
inline void weigh_around_holes(Texels& texels, Bool holed) {
  for (int texel = 0; texel < 16; ++texel) {
    const Uint solid_weight = choose(holed, uints(kFullWeight / 2), texels.weight[texel]);
    texels.weight[texel] = choose(is_hole(texels, texel), uints(0), solid_weight);
  }
  texels.weighted = true;
}

/// Tries each table with bases on the grey line through the mean, `steps` to each side, out to the
/// table's modifier.
HWY_NOINLINE inline halves::Fit fit_around_holes(const halves::Half& half, const halves::Grid& grid,
                                                 int steps) {
  halves::Fit best{halves::nearest_code(grid, half.mean), ints(0), uints(kHighest)};
  for (int table = 0; table < etc1::kTableCount; ++table) {
    for (int step = -steps; step <= steps; ++step) {
      const int eighths = halves::kEighths * etc1::kLarge[table] * step / std::max(steps, 1);
      halves::Fit fit{halves::nearest_code(grid, half.mean + grey(ints(eighths))), ints(table),
                      uints(0)};
      fit.error = error_with(palette_around_holes(fit), half.color, half.weight, 8);
      keep_better(best, fit);
    }
  }
  return best;
}

/// Where the halves' bases lie too far apart, moves the one that loses less by it.
inline halves::Choice pair_around_holes(const Texels& texels, Bool flipped, int steps) {
  halves::Half both[2];
  halves::Choice unpaired{{halves::no_fit(), halves::no_fit()}, flipped, bools(true)};
  for (int which = 0; which < 2; ++which) {
    halves::cut_half(texels, flipped, which, both[which]);
    unpaired.half[which] = fit_around_holes(both[which], halves::whole_grid(bools(true)), steps);
  }
  halves::Choice pairs[2] = {unpaired, unpaired};
  for (int moved = 0; moved < 2; ++moved) {
    const halves::Grid grid =
        halves::grid_beside(unpaired.half[1 - moved].code, moved, bools(true));
    pairs[moved].half[moved] = fit_around_holes(both[moved], grid, steps);
  }
  keep_better(pairs[0], pairs[1]);
  return pairs[0];
}

inline Encoded search_around_holes(const Texels& texels, int steps) {
  halves::Choice choice = pair_around_holes(texels, bools(false), steps);
  keep_better(choice, pair_around_holes(texels, bools(true), steps));
  Words words = halves::pack(texels, choice).words;
  for (int texel = 0; texel < 16; ++texel) {
    const Palette palette = palette_of_texel_around_holes(choice.half, choice.flipped, texel);
    set_selector(words, texel, nearest_selector(palette, texels.color[texel]));
  }
  return {words, error_of(choice)};
}

/// Marks the holes, and clears the opaque bit of the blocks that have them.
inline Words punch_holes(const Texels& texels, Bool holed, Words words) {
  for (int texel = 0; texel < 16; ++texel) {
    Words punched = words;
    set_selector(punched, texel, ints(kHoleSelector));
    words = choose(is_hole(texels, texel), punched, words);
  }
  Uint& mode = words.part[DifferentialBit::kPart];
  mode = choose(holed, hn::AndNot(blank_words().part[DifferentialBit::kPart], mode), mode);
  return words;
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
