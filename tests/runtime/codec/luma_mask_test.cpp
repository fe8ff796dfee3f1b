#include <gtest/gtest.h>

#include "bake/texture/measure.hpp"
#include "helpers.hpp"
#include "runtime/image/alpha.hpp"
#include "support/paths.hpp"

namespace texelfit::test {
namespace {

Bytes mask_blocks(MaskView mask, AlphaReading reading) {
  Bytes bytes(info(Format::etc1).level_bytes(mask.size()));
  encode_mask(Format::etc1, mask, {.reading = reading}, bytes);
  return bytes;
}

Image mask_texels(MaskView mask, AlphaReading reading) {
  return decoded(Format::etc1, mask_blocks(mask, reading), mask.size());
}

/// Grey reads the same in red and as luma.
double mean_luma_error(MaskView mask, ImageView texels) {
  double sum = 0;
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      const int miss = read_alpha(texels.at(x, y), AlphaReading::luma) - mask.at(x, y);
      sum += miss * miss;
    }
  }
  return sum / static_cast<double>(mask.size().area());
}

TEST(LumaMask, ClearIsBlackAndOpaqueIsWhite) {
  const Mask mask = extract_channel(awkward_blocks(1000, 8), &Rgba::a);
  const Image texels = mask_texels(mask, AlphaReading::luma);
  for (size_t index = 0; index < mask.pixels().size(); ++index) {
    const uint8_t value = mask.pixels()[index];
    if (value != 0 && value != 255) continue;
    ASSERT_EQ(texels.pixels()[index], (Rgba{value, value, value, 255}));
  }
}

TEST(LumaMask, NoBlockIsWorseThanGreyOrAnotherModeOfEtc2) {
  constexpr int kBlocks = 500;
  const Mask mask = extract_channel(awkward_blocks(kBlocks, 9), &Rgba::g);
  const Bytes blocks = mask_blocks(mask, AlphaReading::luma);
  const Image luma = decoded(Format::etc1, blocks, mask.size());
  EXPECT_EQ(decoded(Format::etc2, blocks, mask.size()), luma);
  const Image grey = mask_texels(mask, AlphaReading::red);
  for (int index = 0; index < kBlocks; ++index) {
    const Rect block = block_at(index);
    ASSERT_LE(mean_luma_error(mask.view().crop(block), luma.view().crop(block)),
              mean_luma_error(mask.view().crop(block), grey.view().crop(block)));
  }
}

TEST(LumaMask, EveryFlatValueIsExact) {
  for (int value = 0; value < 256; ++value) {
    const Mask flat({4, 4}, static_cast<uint8_t>(value));
    EXPECT_EQ(mean_luma_error(flat, mask_texels(flat, AlphaReading::luma)), 0) << value;
  }
}

TEST(LumaMaskCorpus, GainsOnGreyWhereAlphaIsSoft) {
  SKIP_WITHOUT_SHARED();
  double gain = 0;
  int count = 0;
  for (const Image& sprite : corpus_images("sprites")) {
    if (classify_alpha(sprite) != AlphaKind::soft) continue;
    const Mask mask = extract_channel(sprite, &Rgba::a);
    gain += psnr(mean_luma_error(mask, mask_texels(mask, AlphaReading::luma))) -
            psnr(mean_luma_error(mask, mask_texels(mask, AlphaReading::red)));
    ++count;
  }
  EXPECT_NEAR(gain / count, 1.8, 0.05);
}

}  // namespace
}  // namespace texelfit::test
