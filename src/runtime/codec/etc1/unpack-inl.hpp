// From the bits of a block to its colours.

#if defined(TEXELFIT_ETC1_UNPACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_UNPACK_INL
#undef TEXELFIT_ETC1_UNPACK_INL
#else
#define TEXELFIT_ETC1_UNPACK_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/half-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

HWY_INLINE Bool has_bit(Uint bits, int bit) {
  return hn::TestBit(as_int(bits), ints(1 << bit));
}

/// A sum outside 0..31, which ETC1 leaves undefined, wraps round.
HWY_INLINE Int code_in_byte(Int byte, Bool differential, int which) {
  if (which == 0) return choose(differential, hn::ShiftRight<3>(byte), hn::ShiftRight<4>(byte));
  const Int delta = hn::ShiftRight<13>(hn::ShiftLeft<13>(byte));
  return choose(differential, (hn::ShiftRight<3>(byte) + delta) & ints(31), byte & ints(15));
}

HWY_INLINE Fit fit_in(const Words& words, Bool differential, int which) {
  const Int mode_byte = low_byte(words.part[1]);
  const Color code{code_in_byte(high_byte(words.part[0]), differential, which),
                   code_in_byte(low_byte(words.part[0]), differential, which),
                   code_in_byte(high_byte(words.part[1]), differential, which)};
  const Int table =
      which == 0 ? hn::ShiftRight<5>(mode_byte) : hn::ShiftRight<2>(mode_byte) & ints(7);
  return {code, table, uints(0)};
}

/// The colour that the selector bits of `words` give to `texel`.
HWY_INLINE Color selected(const Palette& palette, const Words& words, int texel) {
  const Bool large = has_bit(words.part[3], texel);
  return choose(has_bit(words.part[2], texel), choose(large, palette.color[3], palette.color[2]),
                choose(large, palette.color[1], palette.color[0]));
}

/// Sets the colours of `texels`, and makes them opaque.
inline void unpack(const Words& words, Texels& texels) {
  const Bool flipped = has_bit(words.part[1], 0);
  const Bool differential = has_bit(words.part[1], 1);
  const Fit fits[2] = {fit_in(words, differential, 0), fit_in(words, differential, 1)};
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    const Palette palette = palette_of_quadrant(fits, flipped, differential, quadrant);
    HWY_UNROLL(4)
    for (int index = 0; index < 4; ++index) {
      const int texel = texel_of_quadrant(quadrant, index);
      texels.color[texel] = selected(palette, words, texel);
      texels.alpha[texel] = ints(255);
    }
  }
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
