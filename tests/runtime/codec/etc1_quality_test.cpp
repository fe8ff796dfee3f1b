#include <gtest/gtest.h>

#include <algorithm>

#include "bake/texture/measure.hpp"
#include "brute_force.hpp"
#include "helpers.hpp"
#include "runtime/image/alpha.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"

namespace texelfit::test {
namespace {

/// The weights that docs/encoders.md gives for Effort::best.
Plane<int> rounded_weights(ImageView block) {
  const int most = std::max<int>(1, std::ranges::max(extract_channel(block, &Rgba::a).pixels()));
  Plane<int> weights(block.size());
  for (int texel = 0; texel < 16; ++texel) {
    const int alpha = block.at(texel % 4, texel / 4).a;
    weights.at(texel % 4, texel / 4) = divide_up(512 * alpha * alpha, most * most);
  }
  return weights;
}

void expect_optimal(const Image& blocks, bool weighted) {
  const Image result =
      round_trip(Format::etc1, blocks, {.effort = Effort::best, .alpha_is_weight = weighted});
  for (int index = 0; index < blocks.width() / 4; ++index) {
    const ImageView block = blocks.view().crop(block_at(index));
    const Plane<int> weights = weighted ? rounded_weights(block) : Plane<int>(block.size(), 1);
    int64_t error = 0;
    for (int texel = 0; texel < 16; ++texel) {
      const Rect at{texel % 4, texel / 4, 1, 1};
      error += weights.at(at.x, at.y) *
               squared_error(block.crop(at), result.view().crop(block_at(index)).crop(at));
    }
    EXPECT_EQ(error, least_etc1_error(block, weights)) << "block " << index;
  }
}

void expect_optimal(const Mask& blocks) {
  const Mask result = round_trip(Format::etc1, blocks);
  for (int index = 0; index < blocks.width() / 4; ++index) {
    int64_t error = 0;
    for (int texel = 0; texel < 16; ++texel) {
      const int x = 4 * index + texel % 4;
      const int miss = blocks.at(x, texel / 4) - result.at(x, texel / 4);
      error += miss * miss;
    }
    ASSERT_EQ(error, least_grey_etc1_error(blocks.view().crop(block_at(index))))
        << "block " << index;
  }
}

double mean_psnr(const std::vector<Image>& images, const EncodeOptions& options) {
  double sum = 0;
  for (const Image& image : images) {
    const Image result = round_trip(Format::etc1, image, options);
    if (options.alpha_is_weight) {
      const double samples = 3.0 * 255 * 255 * static_cast<double>(image.size().area());
      sum += psnr(static_cast<double>(squared_error(image, result, true)) / samples);
    } else {
      sum += measure(image, result, Measures::channels).rgb();
    }
  }
  return sum / static_cast<double>(images.size());
}

TEST(Etc1Best, MatchesBruteForce) {
  expect_optimal(awkward_blocks(20, 1), false);
}

TEST(Etc1Best, MatchesBruteForceWhereHalvesAreJustOutOfReach) {
  Image blocks = noise_image({4 * 12, 4}, 1);
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < blocks.width(); ++x) {
      const int step = x % 4 < 2 ? 0 : 28 + x / 4;
      const auto grainy = [](int value, uint8_t noise) {
        return static_cast<uint8_t>(value + noise / 16);
      };
      Rgba& texel = blocks.at(x, y);
      texel = {grainy(100 + step, texel.r), grainy(150 - step, texel.g), grainy(4 * x, texel.b),
               255};
    }
  }
  expect_optimal(blocks, false);
}

TEST(Etc1Mask, MatchesBruteForceAsErrorsOutgrowAByte) {
  constexpr int kBlocks = 100;
  Mask mask = extract_channel(noise_image({4 * kBlocks, 4}, 3), &Rgba::a);
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x)
      mask.at(x, y) = static_cast<uint8_t>(x / 4 + mask.at(x, y) % (x / 4 + 2));
  }
  expect_optimal(mask);
}

TEST(Etc1Best, MatchesBruteForceWithWeights) {
  expect_optimal(awkward_blocks(10, 2), true);
}

TEST(Etc1Mask, MatchesBruteForce) {
  expect_optimal(extract_channel(awkward_blocks(1000, 3), &Rgba::a));
}

TEST(Etc1Mask, MatchesBruteForceOnEveryFlatBlock) {
  Mask flats({4 * 256, 4});
  for (int y = 0; y < 4; ++y) {
    for (int x = 0; x < flats.width(); ++x) flats.at(x, y) = static_cast<uint8_t>(x / 4);
  }
  expect_optimal(flats);
}

// Bounds on both sides, so that an improvement tightens the test.

TEST(Etc1Corpus, OpaqueArtKeepsItsQuality) {
  SKIP_WITHOUT_SHARED();
  const std::vector<Image> images = corpus_images("opaque");
  EXPECT_NEAR(mean_psnr(images, {Effort::fastest}), 36.10, 0.02);
  EXPECT_NEAR(mean_psnr(images, {Effort::fast}), 36.35, 0.02);
  EXPECT_NEAR(mean_psnr(images, {Effort::normal}), 36.85, 0.02);
  for (const Image& image : images) expect_optimal(sample_blocks(image, 3), false);
}

TEST(Etc1Corpus, SpritesKeepTheirQuality) {
  SKIP_WITHOUT_SHARED();
  const std::vector<Image> images = corpus_images("sprites");
  std::vector<Image> samples;
  double alpha_psnr = 0;
  for (const Image& image : images) {
    samples.push_back(sample_blocks(image, 1000));
    const Mask alpha = extract_channel(image, &Rgba::a);
    const Image source = decoded(Format::a8_red, encoded(Format::a8_red, alpha), alpha.size());
    const Image result = decoded(Format::etc1, encoded(Format::etc1, alpha), alpha.size());
    alpha_psnr += psnr(measure(source, result, Measures::channels).error_of(Channels::red));
  }
  EXPECT_NEAR(alpha_psnr / static_cast<double>(images.size()), 48.25, 0.01);

  const auto weighted_psnr = [&](Effort effort) {
    return mean_psnr(samples, {.effort = effort, .alpha_is_weight = true});
  };
  const double optimum = weighted_psnr(Effort::best);
  EXPECT_NEAR(optimum - weighted_psnr(Effort::fastest), 1.5, 0.05);
  EXPECT_NEAR(optimum - weighted_psnr(Effort::fast), 1.25, 0.05);
  EXPECT_NEAR(optimum - weighted_psnr(Effort::normal), 0.15, 0.05);
}

}  // namespace
}  // namespace texelfit::test
