// One channel, stored so that the luma of the decoded colour gives it back.
//
// Three bases place a half's four levels far more finely than one grey does, and a channel that
// clamps draws the levels closer together. So the search sweeps red and blue over their whole
// range, with green making up the luma.

#include "runtime/codec/etc1/etc1.hpp"
#include "runtime/image/alpha.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/etc1/luma_mask.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/etc1/pack-inl.hpp"
#include "runtime/codec/etc1/unpack-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {
namespace {

struct MaskHalf {
  Int value[8];
  Bool has_clear;
  Bool has_opaque;
};

MaskHalf cut_mask_half(const Texels& texels, Bool flipped, int which) {
  MaskHalf half{{}, bools(false), bools(false)};
  for (int index = 0; index < 8; ++index) {
    const Int value = choose(flipped, texels.alpha[texel_of_half(true, which, index)],
                             texels.alpha[texel_of_half(false, which, index)]);
    half.value[index] = value;
    half.has_clear = hn::Or(half.has_clear, value == ints(0));
    half.has_opaque = hn::Or(half.has_opaque, value == ints(255));
  }
  return half;
}

/// kLumaWhole times the luma.
HWY_INLINE Int weighted_sum(const Color& color) {
  return color.r * ints(kLumaRed) + color.g * ints(kLumaGreen) + color.b * ints(kLumaBlue);
}

HWY_INLINE Int read_value(const Color& color) {
  return scaled(weighted_sum(color), ints(32768 / kLumaWhole));
}

constexpr int kBrightest = 1;
constexpr int kDarkest = 3;

/// The error is the highest unless the half's 0s can be black and its 255s white.
HWY_NOINLINE void try_fit(const MaskHalf& half, const Grid& grid, const Color& code, Int table,
                          Fit& best) {
  const Palette palette = palette_of(base_of(grid, code), table);
  const Int levels[4] = {read_value(palette.color[0]), read_value(palette.color[1]),
                         read_value(palette.color[2]), read_value(palette.color[3])};
  Uint error = uints(0);
  HWY_UNROLL(8)
  for (const Int& value : half.value) {
    const auto miss = [&](int selector) HWY_ATTR { return hn::Abs(levels[selector] - value); };
    const Int least = hn::Min(hn::Min(miss(0), miss(1)), hn::Min(miss(2), miss(3)));
    error = hn::SaturatedAdd(error, square(least));
  }
  const Bool misses_an_end =
      hn::Or(hn::And(half.has_clear, luma(palette.color[kDarkest]) > ints(0)),
             hn::And(half.has_opaque, luma(palette.color[kBrightest]) < ints(3 * 255)));
  keep_better(best, {code, table, choose(misses_an_end, uints(kHighest), error)});
}

Fit best_grey(const MaskHalf& half, int table) {
  Fit best = no_fit();
  for (int code = 0; code < code_count(true); ++code)
    try_fit(half, whole_grid(true), grey(ints(code)), ints(table), best);
  return best;
}

/// Tries every 4-bit red and blue, each with the green that comes nearest to the table's best grey.
void sweep(const MaskHalf& half, int table, Fit& best) {
  constexpr int kCodes = code_count(false);
  const Int aim = weighted_sum(base_of(whole_grid(true), best_grey(half, table).code));
  for (int red = 0; red < kCodes; ++red) {
    for (int blue = 0; blue < kCodes; ++blue) {
      const Int rest = aim - ints(kLumaRed * widen(red, false) + kLumaBlue * widen(blue, false));
      const Int green = scaled(rest, ints(32768 / (kLumaGreen * widen(1, false))));
      try_fit(half, whole_grid(false), {ints(red), clamp(green, 0, kCodes - 1), ints(blue)},
              ints(table), best);
    }
  }
}

/// Moves to the best of the codes around `fit`.
void polish(const MaskHalf& half, const Grid& grid, Fit& fit) {
  const Fit start = fit;
  for (int green = -1; green <= 1; ++green) {
    for (int red = -2; red <= 2; ++red) {
      for (int blue = -2; blue <= 2; ++blue) {
        const Color code = start.code + Color{ints(red), ints(green), ints(blue)};
        try_fit(half, grid, min(max(code, grid.lowest), grid.highest), start.table, fit);
      }
    }
  }
}

/// With 4-bit bases, which leave the halves free of each other.
Choice sweep_halves(const Texels& texels, Bool flipped) {
  Choice choice{{no_fit(), no_fit()}, flipped, bools(false)};
  for (int which = 0; which < 2; ++which) {
    const MaskHalf half = cut_mask_half(texels, flipped, which);
    for (int table = 0; table < kTableCount; ++table) sweep(half, table, choice.half[which]);
    polish(half, whole_grid(false), choice.half[which]);
  }
  return choice;
}

/// Starting from the best grey block means that no block is worse than that one.
Choice polish_grey(const Texels& texels, const Words& grey_block) {
  Choice choice{{}, has_bit(grey_block.part[1], 0), has_bit(grey_block.part[1], 1)};
  for (int which = 0; which < 2; ++which) {
    choice.half[which] = fit_in(grey_block, choice.differential, which);
    choice.half[which].error = uints(kHighest);
  }
  for (const int which : {0, 1, 0, 1}) {
    polish(cut_mask_half(texels, choice.flipped, which),
           grid_beside(choice.half[1 - which].code, which, choice.differential),
           choice.half[which]);
  }
  return choice;
}

/// Gives each texel the colour that reads nearest to its value, for pack() to find.
void paint(Texels& texels, const Choice& choice) {
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    const Palette palette =
        palette_of_quadrant(choice.half, choice.flipped, choice.differential, quadrant);
    for (int index = 0; index < 4; ++index) {
      const int texel = texel_of_quadrant(quadrant, index);
      Int least = ints(INT16_MAX);
      for (const Color& color : palette.color) {
        const Int miss = hn::Abs(weighted_sum(color) - texels.alpha[texel] * ints(kLumaWhole));
        texels.color[texel] = choose(miss < least, color, texels.color[texel]);
        least = hn::Min(least, miss);
      }
    }
  }
}

}  // namespace

void encode_luma_batch(const MaskBatch& batch, const EncodeOptions& /*options*/) {
  for (int slot = 0; slot < batch.count; slot += kLanes) {
    Texels texels;
    load_texels(batch, slot, texels);
    Choice best = polish_grey(texels, search_grey(batch, slot).words);
    for (const bool flipped : {false, true})
      keep_better(best, sweep_halves(texels, bools(flipped)));
    paint(texels, best);
    store_words(pack(texels, best).words, batch, slot);
  }
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace texelfit::etc1 {

HWY_EXPORT(encode_luma_batch);

void encode_luma_mask(MaskView mask, const EncodeOptions& options, uint8_t* out) {
  static const FlatBlocks flat_blocks(HWY_DYNAMIC_DISPATCH(encode_luma_batch));
  encode_in_batches(mask, options, HWY_DYNAMIC_DISPATCH(encode_luma_batch), flat_blocks, out);
}

}  // namespace texelfit::etc1
#endif
