#include "runtime/codec/etc2/etc2.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/codec/etc2/decode.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "runtime/codec/blocks/strips-inl.hpp"
#include "runtime/codec/eac/word-inl.hpp"
#include "runtime/codec/etc1/unpack-inl.hpp"
#include "runtime/codec/etc2/paints-inl.hpp"
#include "runtime/codec/etc2/plane-inl.hpp"

// Every block is decoded as ETC1 first. Those of other modes are then painted over.

HWY_BEFORE_NAMESPACE();
namespace texelfit::etc2::HWY_NAMESPACE {
namespace {

void overlay_paints(const Words& words, Bool lanes, Bool h_mode, Texels& texels) {
  const Palette palette = palette_of(read_paints(words, h_mode));
  for (int texel = 0; texel < 16; ++texel) {
    texels.color[texel] =
        choose(lanes, halves::selected(palette, words, texel), texels.color[texel]);
  }
}

void overlay_planes(const Words& words, Bool lanes, Texels& texels) {
  Plane planes[3];
  read_planes(words, planes);
  for (int index = 0; index < 3; ++index) {
    const PlaneChannel& channel = kPlaneChannels[index];
    for_each_level(channel, planes[index], [&](int texel, Int level) HWY_ATTR {
      Int& value = texels.color[texel].*channel.value;
      value = choose(lanes, level, value);
    });
  }
}

void overlay_halves_with_holes(const Words& words, Bool lanes, Texels& texels) {
  const halves::Fit fits[2] = {halves::fit_in(words, bools(true), 0),
                               halves::fit_in(words, bools(true), 1)};
  for (int texel = 0; texel < 16; ++texel) {
    const Palette palette =
        palette_of_texel_around_holes(fits, halves::has_bit(words.part[1], 0), texel);
    texels.color[texel] =
        choose(lanes, halves::selected(palette, words, texel), texels.color[texel]);
  }
}

void clear_holes(const Words& words, Bool lanes, Texels& texels) {
  for (int texel = 0; texel < 16; ++texel) {
    const Bool hole =
        hn::And(lanes, halves::has_bit(hn::AndNot(words.part[3], words.part[2]), texel));
    texels.color[texel] = choose(hole, grey(ints(0)), texels.color[texel]);
    texels.alpha[texel] = hn::IfThenZeroElse(hole, texels.alpha[texel]);
  }
}

HWY_NOINLINE void unpack(Words words, bool cutout, Texels& texels) {
  const Bool holed = hn::And(bools(cutout), DifferentialBit::read(words) == ints(0));
  if (cutout) DifferentialBit::write(words, ints(1));
  const Bool differential = DifferentialBit::read(words) == ints(1);
  const Bool t_mode = RedSum::overflows(words);
  const Bool painted = hn::And(differential, hn::Or(t_mode, GreenSum::overflows(words)));
  const Bool planar = hn::AndNot(painted, hn::And(differential, BlueSum::overflows(words)));

  halves::unpack(words, texels);
  if (any(holed)) overlay_halves_with_holes(words, holed, texels);
  if (any(painted)) overlay_paints(words, painted, hn::Not(t_mode), texels);
  if (any(planar)) overlay_planes(words, planar, texels);
  if (any(holed)) clear_holes(words, hn::AndNot(planar, holed), texels);
}

}  // namespace

void decode_blocks(Format format, const uint8_t* encoded, MutableImageView out) {
  const bool has_alpha_word = format == Format::etc2_rgba;
  decode_in_strips(
      encoded, info(format).block_bytes, out, [&](const Strip& strip, Texels& texels) HWY_ATTR {
        unpack(load_words(strip, has_alpha_word ? eac::kWordBytes : 0), format == Format::etc2_a1,
               texels);
        if (has_alpha_word)
          eac::HWY_NAMESPACE::unpack(load_words(strip), eac::Kind::alpha, texels.alpha);
      });
}

}  // namespace texelfit::etc2::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace texelfit::etc2 {

HWY_EXPORT(decode_blocks);

void decode_rgb(const uint8_t* encoded, MutableImageView out) {
  HWY_DYNAMIC_DISPATCH(decode_blocks)(Format::etc2, encoded, out);
}

void decode_cutout(const uint8_t* encoded, MutableImageView out) {
  HWY_DYNAMIC_DISPATCH(decode_blocks)(Format::etc2_a1, encoded, out);
}

void decode_rgba(const uint8_t* encoded, MutableImageView out) {
  HWY_DYNAMIC_DISPATCH(decode_blocks)(Format::etc2_rgba, encoded, out);
}

}  // namespace texelfit::etc2
#endif
