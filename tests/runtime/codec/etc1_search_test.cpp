#include <gtest/gtest.h>

#include <algorithm>

#include "helpers.hpp"
#include "runtime/codec/etc1/search-inl.hpp"

// What the kernels of other formats rely on, checked on the baseline SIMD target.

namespace texelfit::test {
namespace {

namespace kernels = etc1::HWY_NAMESPACE;

struct Searched {
  Bytes bytes = Bytes(8);
  int error = 0;
  int weight = 0;
};

Searched search_block(ImageView block, Effort effort, kernels::Modes modes) {
  Searched result;
  Batch batch;
  copy_pixels(block, MutableImageView(batch.row(0, 0), block.size(), Batch::kRowStride));
  batch.out[0] = result.bytes.data();
  batch.count = 1;

  kernels::Texels texels;
  load_texels(batch, 0, false, texels);
  const kernels::Encoded found = kernels::search(texels, effort, modes);
  store_words(found.words, batch, 0);
  result.error = kernels::hn::GetLane(found.error);
  result.weight = kernels::hn::GetLane(texels.weight[0]);
  return result;
}

TEST(Etc1Search, GivesTheErrorOfTheDecodedBlock) {
  const Image blocks = awkward_blocks(40, 1);
  for (const auto& effort : kEfforts) {
    for (int index = 0; index < 40; ++index) {
      const ImageView block = blocks.view().crop(block_at(index));
      const Searched found = search_block(block, effort.value, kernels::Modes::both);
      const int64_t error = squared_error(block, decoded(Format::etc1, found.bytes, block.size()));
      if (found.weight == kernels::kFullWeight) {
        EXPECT_NEAR(found.error, static_cast<int>(error), 2) << effort.name << " " << index;
      } else {
        EXPECT_LE(found.error, error / 16 + 1) << effort.name << " " << index;
        EXPECT_GE(found.error, kernels::kHighest / 32) << effort.name << " " << index;
      }
    }
  }
}

TEST(Etc1Search, CanKeepToDifferentialBlocks) {
  const Image blocks = awkward_blocks(40, 2);
  for (const auto& effort : kEfforts) {
    for (int index = 0; index < 40; ++index) {
      const Searched found = search_block(blocks.view().crop(block_at(index)), effort.value,
                                          kernels::Modes::differential_only);
      EXPECT_EQ(found.bytes[3] & 2, 2) << effort.name << " " << index;
    }
  }
}

}  // namespace
}  // namespace texelfit::test
