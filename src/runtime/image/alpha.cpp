#include "runtime/image/alpha.hpp"

#include <bit>
#include <cstring>

namespace texelfit {
namespace {

uint32_t as_word(Rgba pixel) {
  uint32_t word = 0;
  std::memcpy(&word, &pixel, sizeof word);
  return word;
}

template <class Change>
void change_each(MutableImageView image, Change change) {
  for (int y = 0; y < image.height(); ++y) {
    for (Rgba& pixel : image.row(y)) pixel = change(pixel);
  }
}

}  // namespace

AlphaKind classify_alpha(ImageView image) {
  uint8_t common_bits = 255;
  for (int y = 0; y < image.height(); ++y) {
    // 0 and 255 wrap to 1 and 0; the loop has no branch, so that it vectorises.
    uint8_t highest_wrapped = 0;
    for (const Rgba& pixel : image.row(y)) {
      common_bits &= pixel.a;
      highest_wrapped = std::max(highest_wrapped, static_cast<uint8_t>(pixel.a + 1));
    }
    if (highest_wrapped > 1) return AlphaKind::soft;
  }
  return common_bits == 255 ? AlphaKind::opaque : AlphaKind::cutout;
}

void premultiply(MutableImageView image) {
  change_each(image, [](Rgba pixel) { return premultiplied(pixel); });
}

void unpremultiply(MutableImageView image) {
  change_each(image, [](Rgba pixel) { return unpremultiplied(pixel); });
}

void make_opaque(MutableImageView image) {
  change_each(image, [](Rgba pixel) { return Rgba{pixel.r, pixel.g, pixel.b, 255}; });
}

void copy_channel(ImageView image, uint8_t Rgba::* channel, MutableMaskView out) {
  // A shift of the whole pixel vectorises; a byte at a variable offset does not.
  Rgba probe;
  probe.*channel = 1;
  const int shift = std::countr_zero(as_word(probe));
  for (int y = 0; y < image.height(); ++y) {
    std::transform(image.row(y).begin(), image.row(y).end(), out.row(y).begin(),
                   [shift](Rgba pixel) { return static_cast<uint8_t>(as_word(pixel) >> shift); });
  }
}

Mask extract_channel(ImageView image, uint8_t Rgba::* channel) {
  Mask mask(image.size());
  copy_channel(image, channel, mask.view());
  return mask;
}

void read_alpha(ImageView texels, AlphaReading reading, MutableMaskView out) {
  if (reading == AlphaReading::red) return copy_channel(texels, &Rgba::r, out);
  for (int y = 0; y < texels.height(); ++y) {
    std::transform(texels.row(y).begin(), texels.row(y).end(), out.row(y).begin(),
                   [](Rgba texel) { return read_alpha(texel, AlphaReading::luma); });
  }
}

}  // namespace texelfit
