#include "runtime/image/alpha.hpp"

#include <gtest/gtest.h>

#include "support/pictures.hpp"

namespace texelfit {
namespace {

TEST(Alpha, OneTexelDecidesTheKind) {
  Image image({37, 3}, {1, 2, 3, 255});
  EXPECT_EQ(classify_alpha(image), AlphaKind::opaque);
  image.at(36, 2).a = 0;
  EXPECT_EQ(classify_alpha(image), AlphaKind::cutout);
  for (const uint8_t alpha : {uint8_t{1}, uint8_t{254}}) {
    image.at(36, 2).a = alpha;
    EXPECT_EQ(classify_alpha(image), AlphaKind::soft);
  }
}

TEST(Alpha, HalfWhitePremultipliesOnce) {
  EXPECT_EQ(premultiplied({255, 255, 255, 128}), (Rgba{128, 128, 128, 128}));
  EXPECT_EQ(unpremultiplied({128, 64, 200, 128}), (Rgba{255, 128, 255, 128}));
}

TEST(Alpha, AnyChannelCanBeExtracted) {
  const Image image({1, 1}, {10, 20, 30, 40});
  EXPECT_EQ(extract_channel(image, &Rgba::g).at(0, 0), 20);
  EXPECT_EQ(extract_channel(image, &Rgba::a).at(0, 0), 40);
}

// A line of text with no glyphs is such an image. The sanitizers watch its rows, which have no
// memory.
TEST(Alpha, AnImageMayHaveRowsAndNoColumns) {
  Image image({0, 3});
  unpremultiply(image.view());
  EXPECT_TRUE(image.view().row(2).empty());
}

}  // namespace
}  // namespace texelfit
