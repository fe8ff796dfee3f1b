#include <gtest/gtest.h>

#include "bake/texture/measure.hpp"
#include "helpers.hpp"
#include "runtime/image/alpha.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"

namespace texelfit::test {
namespace {

class Etc2AtEachEffort : public testing::TestWithParam<Effort> {};

template <class Paint>
Image block_painted(Paint paint) {
  Image block({4, 4});
  for (int texel = 0; texel < 16; ++texel)
    block.at(texel % 4, texel / 4) = paint(texel % 4, texel / 4);
  return block;
}

TEST_P(Etc2AtEachEffort, NoBlockIsWorseThanInEtc1) {
  const Image image = awkward_blocks(200, 11);
  const Image etc1 = round_trip(Format::etc1, image, {GetParam()});
  const Image etc2 = round_trip(Format::etc2, image, {GetParam()});
  for (int index = 0; index < 200; ++index) {
    const auto error_of = [&](const Image& result) {
      return squared_error(image.view().crop(block_at(index)), result.view().crop(block_at(index)));
    };
    // Errors beyond 16 bits are compared with four bits less.
    const int rounding = error_of(etc1) < 0xFFFF ? 0 : 16 * 16;
    EXPECT_LE(error_of(etc2), error_of(etc1) + rounding) << "block " << index;
  }
}

TEST_P(Etc2AtEachEffort, FollowsAGradientOfHue) {
  const Image ramp = block_painted([](int x, int y) {
    return Rgba{static_cast<uint8_t>(40 + 30 * x), static_cast<uint8_t>(200 - 25 * y),
                static_cast<uint8_t>(90 - 9 * x + 14 * y), 255};
  });
  EXPECT_LE(largest_difference(round_trip(Format::etc2, ramp, {GetParam()}), ramp), 2);
}

TEST_P(Etc2AtEachEffort, KeepsTwoHuesApart) {
  const Rgba t_paints[] = {
      {255, 0, 34, 255}, {33, 101, 186, 255}, {17, 85, 170, 255}, {1, 69, 154, 255}};
  const Rgba h_paints[] = {
      {215, 45, 62, 255}, {193, 23, 40, 255}, {45, 147, 198, 255}, {23, 125, 176, 255}};
  for (const Rgba* paints : {t_paints, h_paints}) {
    const Image block = block_painted([&](int x, int y) { return paints[(x + y) % 4]; });
    // Weights are what brings T and H to the fastest effort.
    const Image result =
        round_trip(Format::etc2, block, {.effort = GetParam(), .alpha_is_weight = true});
    EXPECT_LE(largest_difference(result, block), GetParam() < Effort::normal ? 13 : 0);
  }
}

TEST_P(Etc2AtEachEffort, WeightsFavourWhatIsVisible) {
  const Image image = noise_image({64, 16}, 12);
  const auto error_with = [&](bool weighted) {
    return squared_error(image, round_trip(Format::etc2, image, {GetParam(), false, weighted}),
                         true);
  };
  EXPECT_LT(error_with(true), error_with(false) * 9 / 10);
}

TEST_P(Etc2AtEachEffort, PunchThroughCutsAtHalfAlpha) {
  const Image image = awkward_blocks(200, 13);
  for (const bool weighted : {false, true}) {
    const Image result = round_trip(Format::etc2_a1, image, {GetParam(), false, weighted});
    for (size_t at = 0; at < image.pixels().size(); ++at) {
      const Rgba texel = result.pixels()[at];
      ASSERT_TRUE(image.pixels()[at].a < 128 ? texel == Rgba{} : texel.a == 255) << "texel " << at;
    }
  }
}

TEST_P(Etc2AtEachEffort, PunchThroughIgnoresTheColourInHoles) {
  const Image image = noise_image({64, 16}, 14);
  Image repainted = image;
  for (Rgba& texel : repainted.pixels()) {
    if (texel.a < 128) texel = {255, 0, 255, 0};
  }
  EXPECT_EQ(round_trip(Format::etc2_a1, repainted, {GetParam()}),
            round_trip(Format::etc2_a1, image, {GetParam()}));
}

TEST_P(Etc2AtEachEffort, RgbaKeepsItsChannelsIndependent) {
  const Image image = awkward_blocks(100, 15);
  Image result =
      round_trip(Format::etc2_rgba, image, {.effort = GetParam(), .alpha_is_weight = true});
  make_opaque(result.view());
  EXPECT_EQ(result, round_trip(Format::etc2, image, {GetParam()}));
}

INSTANTIATE_TEST_SUITE_P(Etc2, Etc2AtEachEffort,
                         testing::Values(Effort::fastest, Effort::fast, Effort::normal,
                                         Effort::best));

TEST(Etc2Corpus, OpaqueArtKeepsItsQuality) {
  SKIP_WITHOUT_SHARED();
  const std::vector<Image> images = corpus_images("opaque");
  std::vector<Image> samples;
  samples.reserve(images.size());
  for (const Image& image : images) samples.push_back(sample_blocks(image, 2000));
  const auto mean_rgb = [](const std::vector<Image>& set, Effort effort) {
    double sum = 0;
    for (const Image& image : set)
      sum += measure(image, round_trip(Format::etc2, image, {effort}), Measures::channels).rgb();
    return sum / static_cast<double>(set.size());
  };
  EXPECT_NEAR(mean_rgb(images, Effort::fastest), 36.99, 0.02);
  EXPECT_NEAR(mean_rgb(images, Effort::fast), 38.06, 0.02);
  EXPECT_NEAR(mean_rgb(images, Effort::normal), 38.40, 0.02);
  EXPECT_NEAR(mean_rgb(samples, Effort::best) - mean_rgb(samples, Effort::normal), 0.10, 0.02);
}

}  // namespace
}  // namespace texelfit::test
