// From a choice of bases and tables to the bits of a block.

#if defined(TEXELFIT_ETC1_PACK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TEXELFIT_ETC1_PACK_INL
#undef TEXELFIT_ETC1_PACK_INL
#else
#define TEXELFIT_ETC1_PACK_INL
#endif

#include <hwy/highway.h>

#include "runtime/codec/etc1/half-inl.hpp"
#include "runtime/codec/etc1/search-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc1::HWY_NAMESPACE {

/// All of a block but its selectors.
struct Choice {
  Fit half[2];
  Bool flipped;
  Bool differential;
};

HWY_INLINE Uint error_of(const Choice& choice) {
  return hn::SaturatedAdd(choice.half[0].error, choice.half[1].error);
}

HWY_INLINE void keep_better(Choice& best, const Choice& other) {
  const Bool better = less(error_of(other), error_of(best));
  best = {
      {choose(better, other.half[0], best.half[0]), choose(better, other.half[1], best.half[1])},
      choose(better, other.flipped, best.flipped),
      choose(better, other.differential, best.differential)};
}

HWY_INLINE Int bits_if(Bool condition, int bits) {
  return hn::IfThenElseZero(condition, ints(bits));
}

HWY_INLINE Int channel_byte(const Choice& choice, Int Color::* channel) {
  const Int first = choice.half[0].code.*channel;
  const Int second = choice.half[1].code.*channel;
  return choose(choice.differential, hn::ShiftLeft<3>(first) | ((second - first) & ints(7)),
                hn::ShiftLeft<4>(first) | second);
}

/// Gives each texel its nearest colour.
HWY_NOINLINE inline Encoded pack(const Texels& texels, const Choice& choice) {
  Int negative_bits = ints(0);
  Int large_bits = ints(0);
  Uint error = uints(0);
  for (int quadrant = 0; quadrant < 4; ++quadrant) {
    const Palette palette =
        palette_of_quadrant(choice.half, choice.flipped, choice.differential, quadrant);
    HWY_UNROLL(4)
    for (int index = 0; index < 4; ++index) {
      const int texel = texel_of_quadrant(quadrant, index);
      const Nearest nearest = nearest_in(palette, texels.color[texel]);
      negative_bits = negative_bits | bits_if(nearest.negative, 1 << texel);
      large_bits = large_bits | bits_if(nearest.large, 1 << texel);
      error = add_error(error, nearest.distance, texels.weight[texel]);
    }
  }

  const Int mode_byte = hn::ShiftLeft<5>(choice.half[0].table) |
                        hn::ShiftLeft<2>(choice.half[1].table) | bits_if(choice.differential, 2) |
                        bits_if(choice.flipped, 1);
  const Words words{{join_bytes(channel_byte(choice, &Color::r), channel_byte(choice, &Color::g)),
                     join_bytes(channel_byte(choice, &Color::b), mode_byte), as_uint(negative_bits),
                     as_uint(large_bits)}};
  return {words, error};
}

}  // namespace texelfit::etc1::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
