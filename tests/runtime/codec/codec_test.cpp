#include "runtime/codec/codec.hpp"
#include <gtest/gtest.h>
#include "support/pictures.hpp"
namespace texelfit {
TEST(Codec, Etc1KeepsASmoothRamp) {
  Image image({37, 21});
  for (int y = 0; y < 21; ++y) for (int x = 0; x < 37; ++x) image.at(x, y) = {uint8_t(x * 3), uint8_t(y * 2 + x), 90, 255};
  Bytes bytes(info(Format::etc1).level_bytes(image.size()));
  encode(Format::etc1, image, {}, bytes);
  Image decoded(image.size());
  decode(Format::etc1, bytes, decoded.view());
  EXPECT_LE(test::largest_difference(image, decoded), 10);
}
}
