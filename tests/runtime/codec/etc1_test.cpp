#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "bake/files/image_file.hpp"
#include "bake/files/write.hpp"
#include "helpers.hpp"
#include "runtime/image/alpha.hpp"
#include "support/mesa.hpp"
#include "support/paths.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"
#include "support/results.hpp"

namespace texelfit::test {
namespace {

bool is_another_mode_in_etc2(ByteView block) {
  const bool differential = (block[3] & 2) != 0;
  return differential && std::ranges::any_of(block.first(3), [](int byte) {
           const int second = (byte >> 3) + (byte & 3) - (byte & 4);
           return second < 0 || second > 31;
         });
}

int count_other_modes(ByteView bytes) {
  int count = 0;
  for (size_t at = 0; at < bytes.size(); at += 8)
    count += is_another_mode_in_etc2(bytes.subspan(at, 8)) ? 1 : 0;
  return count;
}

Bytes random_blocks(Size size) {
  Bytes bytes = encoded(Format::rgba8, noise_image({size.width / 2, size.height / 4}, 1));
  for (size_t at = 0; at < bytes.size(); at += 8) {
    if (is_another_mode_in_etc2(ByteView(bytes).subspan(at, 8))) bytes[at + 3] ^= 2;
  }
  return bytes;
}

TEST(Etc1Decoder, AgreesWithMesaOnRandomBlocks) {
  const Size size{260, 128};
  const Bytes blocks = random_blocks(size);
  EXPECT_EQ(decoded(Format::etc1, blocks, size), decode_with_mesa({Format::etc1, size, {blocks}}));
}

TEST(Etc1Decoder, AgreesWithEtc1toolOnRandomBlocks) {
  const Size size{260, 128};
  const Bytes blocks = random_blocks(size);
  ByteWriter pkm(ByteOrder::big);
  pkm.append(bytes_of("PKM 10"));
  for (const int field : {0, size.width, size.height, size.width, size.height}) pkm.u16(field);
  pkm.append(blocks);

  const ScratchFolder folder;
  ASSERT_TRUE(write_file({folder / "in.pkm", std::move(pkm).finish()}));
  ASSERT_EQ(
      run_program({"etc1tool", "in.pkm", "--decode", "-o", "out.png"}, folder.path()).exit_code, 0);
  EXPECT_EQ(decoded(Format::etc1, blocks, size), must(read_image(folder / "out.png")));
}

TEST(Etc1Decoder, TakesAnyBytes) {
  const Bytes noise = encoded(Format::rgba8, noise_image({32, 16}, 2));
  EXPECT_GT(count_other_modes(noise), 0);
  EXPECT_EQ(classify_alpha(decoded(Format::etc1, noise, {64, 64})), AlphaKind::opaque);
}

class Etc1Effort : public testing::TestWithParam<Effort> {
 protected:
  static EncodeOptions plain() { return {.effort = GetParam()}; }
  static EncodeOptions weighted() { return {.effort = GetParam(), .alpha_is_weight = true}; }
};

TEST_P(Etc1Effort, NeverWritesAnotherModeOfEtc2) {
  const Image image = awkward_blocks(1000, 2);
  EXPECT_EQ(count_other_modes(encoded(Format::etc1, image, plain())), 0);
  EXPECT_EQ(count_other_modes(encoded(Format::etc1, image, weighted())), 0);
}

TEST_P(Etc1Effort, KeepsBlackAndWhiteExact) {
  for (const Rgba color : {Rgba{0, 0, 0, 255}, Rgba{255, 255, 255, 255}}) {
    const Image image({12, 8}, color);
    EXPECT_EQ(round_trip(Format::etc1, image, plain()), image);
  }
}

TEST_P(Etc1Effort, IgnoresAlphaUnlessItIsTheWeight) {
  const Image image = awkward_blocks(40, 3);
  Image opaque = image;
  make_opaque(opaque.view());
  EXPECT_EQ(encoded(Format::etc1, image, plain()), encoded(Format::etc1, opaque, plain()));
}

TEST_P(Etc1Effort, WeightsLowerTheWeightedError) {
  const Image image = awkward_blocks(200, 4);
  const auto error = [&](const EncodeOptions& options) {
    return squared_error(image, round_trip(Format::etc1, image, options), true);
  };
  EXPECT_LT(error(weighted()), error(plain()) * 7 / 8);
}

TEST_P(Etc1Effort, ClearTexelsDoNotSwayVisibleOnes) {
  const Image image = awkward_blocks(200, 5);
  Image repainted = image;
  for (Rgba& texel : repainted.pixels()) {
    if (texel.a == 0) texel = {255, 0, 255, 0};
  }
  const Image result = round_trip(Format::etc1, image, weighted());
  EXPECT_EQ(squared_error(image, round_trip(Format::etc1, repainted, weighted()), true),
            squared_error(image, result, true));
}

TEST_P(Etc1Effort, WritesZerosForBlocksWithoutWeight) {
  EXPECT_EQ(encoded(Format::etc1, Image({9, 4}, {90, 20, 200, 0}), weighted()), Bytes(24, 0));
}

INSTANTIATE_TEST_SUITE_P(
    Codec, Etc1Effort, testing::Values(Effort::fastest, Effort::fast, Effort::normal, Effort::best),
    [](const auto& test) { return std::string(name_in(kEfforts, test.param)); });

TEST(Etc1, MoreEffortGivesLessErrorEvenWhereErrorsAreHuge) {
  for (const Image& image : {noise_image({64, 16}, 6), awkward_blocks(200, 6)}) {
    int64_t previous = INT64_MAX;
    for (const auto& effort : kEfforts) {
      const int64_t error = squared_error(image, round_trip(Format::etc1, image, {effort.value}));
      EXPECT_LT(error, previous) << effort.name;
      previous = error;
    }
  }
}

TEST(Etc1Mask, NeverWritesAnotherModeOfEtc2) {
  EXPECT_EQ(
      count_other_modes(encoded(Format::etc1, extract_channel(awkward_blocks(2000, 7), &Rgba::a))),
      0);
}

TEST(Etc1Mask, IsGreyAndKeepsTheEndsExact) {
  const Mask mask = extract_channel(awkward_blocks(2000, 8), &Rgba::a);
  const Image result = decoded(Format::etc1, encoded(Format::etc1, mask), mask.size());
  for (size_t index = 0; index < mask.pixels().size(); ++index) {
    const uint8_t value = mask.pixels()[index];
    const uint8_t grey = value == 0 || value == 255 ? value : result.pixels()[index].r;
    ASSERT_EQ(result.pixels()[index], (Rgba{grey, grey, grey, 255}));
  }
}

}  // namespace
}  // namespace texelfit::test
