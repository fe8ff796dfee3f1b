#include <gtest/gtest.h>

#include "eleven_bits.hpp"
#include "helpers.hpp"
#include "runtime/image/alpha.hpp"
#include "support/pictures.hpp"

namespace texelfit::test {
namespace {

class EacAtEachEffort : public testing::TestWithParam<Effort> {};

/// Awkward alpha, copied into red and, inverted, into green.
Image awkward_channels() {
  Image image = awkward_blocks(300, 21);
  for (Rgba& texel : image.pixels())
    texel = {texel.a, static_cast<uint8_t>(255 - texel.a), 0, texel.a};
  return image;
}

void expect_limits_kept(const Image& image, const Image& result, uint8_t Rgba::* channel) {
  int limits = 0;
  for (size_t at = 0; at < image.pixels().size(); ++at) {
    const int value = image.pixels()[at].*channel;
    if (value != 0 && value != 255) continue;
    ++limits;
    ASSERT_EQ(result.pixels()[at].*channel, value) << "texel " << at;
  }
  EXPECT_GT(limits, 500);
}

TEST_P(EacAtEachEffort, KeepsClearAndOpaqueExact) {
  const Image image = awkward_channels();
  expect_limits_kept(image, round_trip(Format::etc2_rgba, image, {GetParam()}), &Rgba::a);
  const Image both = round_trip(Format::eac_rg11, image, {GetParam()});
  expect_limits_kept(image, both, &Rgba::r);
  expect_limits_kept(image, both, &Rgba::g);
}

TEST_P(EacAtEachEffort, KeepsThemExactInAllElevenBits) {
  const Image image = awkward_channels();
  const Plane<int16_t> values = eleven_bit_values(
      {Format::eac_r11, image.size(), {encoded(Format::eac_r11, image, {GetParam()})}});
  for (size_t at = 0; at < image.pixels().size(); ++at) {
    const int value = image.pixels()[at].r;
    if (value % 255 != 0) continue;
    ASSERT_EQ(values.pixels()[at], value / 255 * 2047) << "texel " << at;
  }
}

TEST_P(EacAtEachEffort, LosesNothingOfBlocksWithinFourLevels) {
  Image image = noise_image({4 * 253, 4}, 22);
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < image.width(); ++x) {
      Rgba& texel = image.at(x, y);
      texel.r = texel.a = static_cast<uint8_t>(x / 4 + texel.b % 4);
    }
  }
  const Mask expected = extract_channel(image, &Rgba::a);
  EXPECT_TRUE(extract_channel(round_trip(Format::etc2_rgba, image, {GetParam()}), &Rgba::a) ==
              expected);
  EXPECT_TRUE(extract_channel(round_trip(Format::eac_r11, image, {GetParam()}), &Rgba::r) ==
              expected);
}

TEST_P(EacAtEachEffort, NeverWritesAnAlphaMultiplierOfZero) {
  const Bytes bytes =
      encoded(Format::etc2_rgba, sprite_image({64, 64}, 23), {GetParam(), false, true});
  for (size_t at = 1; at < bytes.size(); at += 16) ASSERT_GE(bytes[at], 16);
}

INSTANTIATE_TEST_SUITE_P(Eac, EacAtEachEffort,
                         testing::Values(Effort::fastest, Effort::fast, Effort::normal,
                                         Effort::best));

TEST(EacMask, EncodesAsRedDoes) {
  const Image image = awkward_channels();
  EXPECT_EQ(encoded(Format::eac_r11, extract_channel(image, &Rgba::r)),
            encoded(Format::eac_r11, image));
}

TEST(EacMask, KeepsEveryFlatValue) {
  Mask flats({4 * 256, 4});
  for (int texel = 0; texel < 4 * flats.width(); ++texel)
    flats.at(texel / 4, texel % 4) = static_cast<uint8_t>(texel / 16);
  EXPECT_TRUE(round_trip(Format::eac_r11, flats) == flats);
}

}  // namespace
}  // namespace texelfit::test
