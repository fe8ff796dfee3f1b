// The T and H modes, for blocks of two hues. Each has two 4-bit colours and a distance along the
// grey axis. T paints with the first colour, and with the second minus, without and plus the
// distance. H paints with each colour minus and plus the distance.

#if defined(TEXELFIT_ETC2_PAINTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC2_PAINTS_INL
#undef TEXELFIT_ETC2_PAINTS_INL
#else
#define TEXELFIT_ETC2_PAINTS_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc2/palette-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {

inline constexpr std::array<int16_t, 8> kDistances = {3, 6, 11, 16, 23, 32, 41, 64};

/// All of a T or H block but its selectors.
struct Paints {
  Color code[2];
  /// An index of kDistances.
  Int distance;
  Bool h_mode;
  Uint error;
};

HWY_INLINE Paints choose(Bool condition, const Paints& yes, const Paints& no) {
  return {{choose(condition, yes.code[0], no.code[0]), choose(condition, yes.code[1], no.code[1])},
          choose(condition, yes.distance, no.distance),
          choose(condition, yes.h_mode, no.h_mode),
          choose(condition, yes.error, no.error)};
}

HWY_INLINE Color widen_paint(const Color& code) {
  return shift_left<4>(code) + code;
}

HWY_INLINE Palette palette_of(const Paints& paints) {
  const Color step = grey(look_up(kDistances, paints.distance));
  const auto lighter = [&](const Color& color)
                           HWY_ATTR { return min(color + step, grey(ints(255))); };
  const auto darker = [&](const Color& color) HWY_ATTR { return max(color - step, grey(ints(0))); };
  const Color first = widen_paint(paints.code[0]);
  const Color second = widen_paint(paints.code[1]);
  Palette palette;
  palette.color[0] = choose(paints.h_mode, lighter(first), first);
  palette.color[1] = choose(paints.h_mode, darker(first), lighter(second));
  palette.color[2] = choose(paints.h_mode, lighter(second), second);
  palette.color[3] = darker(second);
  return palette;
}

/// H mode's distance is odd unless the first colour ranks below the second.
HWY_INLINE Int rank_of(const Color& code) {
  return hn::ShiftLeft<8>(code.r) | hn::ShiftLeft<4>(code.g) | code.b;
}

HWY_INLINE Int odd_bit_by_rank(const Color& first, const Color& second) {
  return hn::IfThenZeroElse(rank_of(first) < rank_of(second), ints(1));
}

HWY_INLINE Paints read_paints(const Words& words, Bool h_mode) {
  const Color first = choose(h_mode, HFirst::read(words), TFirst::read(words));
  const Color second = choose(h_mode, HSecond::read(words), TSecond::read(words));
  const Int h_distance = hn::ShiftLeft<1>(HDistance::read(words)) | odd_bit_by_rank(first, second);
  return {{first, second}, choose(h_mode, h_distance, TDistance::read(words)), h_mode, uints(0)};
}

HWY_INLINE Words t_words(const Paints& paints) {
  Words words = blank_words();
  TFirst::write(words, paints.code[0]);
  TSecond::write(words, paints.code[1]);
  TDistance::write(words, paints.distance);
  RedSum::force_overflow(words);
  return words;
}

HWY_INLINE Words h_words(const Paints& paints) {
  Words words = blank_words();
  HFirst::write(words, paints.code[0]);
  HSecond::write(words, paints.code[1]);
  HDistance::write(words, hn::ShiftRight<1>(paints.distance));
  RedSum::prevent_overflow(words);
  GreenSum::force_overflow(words);
  return words;
}

/// Gives each texel its nearest colour. Equal colours in H mode must have an odd distance.
inline Encoded pack_paints(const Texels& texels, Paints paints, Bool holed) {
  const Color first = paints.code[0];
  const Color second = paints.code[1];
  const Bool swap =
      hn::And(paints.h_mode, odd_bit_by_rank(first, second) != (paints.distance & ints(1)));
  paints.code[0] = choose(swap, second, first);
  paints.code[1] = choose(swap, first, second);

  Words words = choose(paints.h_mode, h_words(paints), t_words(paints));
  Palette palette = palette_of(paints);
  leave_out_hole(palette, holed);
  for (int texel = 0; texel < 16; ++texel)
    set_selector(words, texel, nearest_selector(palette, texels.color[texel]));
  return {words, paints.error};
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
