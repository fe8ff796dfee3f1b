#include "runtime/compose/look_pack.hpp"

#include <gtest/gtest.h>

#include "runtime/compose/compositor.hpp"
#include "runtime/layers/random_layers.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"

namespace texelfit::test {
namespace {

TEST(LookPack, ComesBackAsItWasWritten) {
  const LookPack look = small_look();
  const LookPack read = must(read_look_pack(write_look_pack(look)));
  EXPECT_EQ(read.size, look.size);
  EXPECT_EQ(read.space, look.space);
  ASSERT_EQ(read.layers.size(), 2U);
  const PackedLayer& lips = read.layers[1];
  EXPECT_EQ(lips.name, "lips");
  EXPECT_EQ(lips.style, look.layers[1].style);
  EXPECT_TRUE(lips.live);
  EXPECT_EQ(lips.options.at(1).name, "lips/亮.png");
  EXPECT_EQ(lips.options[0].image->dense(), look.layers[1].options[0].image->dense());
  EXPECT_EQ(lips.mask->dense(), look.layers[1].mask->dense());
  EXPECT_EQ(look_key(read.stack(), {}), look_key(look.stack(), {}));
}

// Games keep packs, so these bytes change only with the version.
TEST(LookPack, HasTheDocumentedLayout) {
  const LookPack look{
      .size = {64, 16},
      .layers = {{.name = "a", .options = {{"b", tiles_of(Image({64, 16}, {1, 2, 3, 4}))}}}}};
  // clang-format off
  const Bytes expected{
      0x89, 'T', 'X', 'L', 'O', 'O', 'K', '\n', 1, 0, 0, 0, 64, 0, 16, 0, 0, 0, 1, 0, 1, 0, 0, 0,
      64, 0, 16, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0,
      1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0,
      1, 0, 'a', 255, 255, 255, 255, 255, 255, 0, 0, 0, 0, 0, 1, 255, 255, 255, 255, 1, 0,
      1, 0, 'b', 0, 0, 0, 0,
      0x7e, 0xca, 0xa5, 0x3e, 0xe9, 0x8b, 0xa0, 0x94};
  // clang-format on
  EXPECT_EQ(write_look_pack(look), expected);
}

TEST(LookPack, StoresAnImageOnceHoweverOftenItIsUsed) {
  LookPack look = small_look();
  const size_t before = write_look_pack(look).size();
  look.layers[0].options.push_back({"x", tiles_of(look.layers[1].options[0].image->dense())});
  EXPECT_LT(write_look_pack(look).size(), before + 16);
}

TEST(LookPack, EveryTruncationIsRefused) {
  const Bytes whole = write_look_pack(small_look());
  for (size_t size = 0; size < whole.size(); ++size) {
    const Bytes cut(whole.begin(), whole.begin() + static_cast<ptrdiff_t>(size));
    ASSERT_TRUE(fails_with(read_look_pack(cut), Fault::bad_input,
                           size < 8 ? "not a look pack" : "cut short"))
        << size << " bytes";
  }
}

TEST(LookPack, EveryDamagedByteIsRefused) {
  Bytes bytes = write_look_pack(small_look());
  for (size_t index = 0; index < bytes.size(); ++index) {
    const uint8_t flip = index % 2 == 0 ? 0x01 : 0x80;
    bytes[index] ^= flip;
    ASSERT_FALSE(read_look_pack(bytes)) << "byte " << index;
    bytes[index] ^= flip;
  }
}

TEST(LookPack, SaysWhatIsWrong) {
  const auto read_with = [](size_t index, uint8_t value) {
    Bytes bytes = write_look_pack(small_look());
    bytes.resize(std::max(bytes.size(), index + 1));
    bytes[index] = value;
    return read_look_pack(bytes);
  };
  const size_t size = write_look_pack(small_look()).size();
  EXPECT_TRUE(fails_with(read_with(8, 2), Fault::bad_input, "has version 2"));
  EXPECT_TRUE(fails_with(read_with(13, 0xff), Fault::bad_input, "the limit is 16384"));
  EXPECT_TRUE(fails_with(read_with(19, 2), Fault::bad_input, "more than 256 layers"));
  EXPECT_TRUE(fails_with(read_with(28, 9), Fault::bad_input, "image 0: its tiles lie outside"));
  EXPECT_TRUE(fails_with(read_with(42, 1), Fault::bad_input, "image 0: a tile names a plane"));
  EXPECT_TRUE(fails_with(read_with(size - 12, 9), Fault::bad_input, "layer 1: it names an image"));
  EXPECT_TRUE(fails_with(read_with(40, 7), Fault::bad_input, "checksum"));
  EXPECT_TRUE(fails_with(read_with(size, 0), Fault::bad_input, "other bytes follow"));
}

}  // namespace
}  // namespace texelfit::test
