#include "runtime/image/bleed.hpp"

#include <gmock/gmock.h>

#include "support/pictures.hpp"
#include "support/threads.hpp"

namespace texelfit {
namespace {

Image one_orange_texel() {
  Image image({21, 9}, {0, 255, 0, 0});
  image.at(3, 3) = {250, 120, 10, 1};
  return image;
}

TEST(Bleed, ReachesEveryClearTexel) {
  Image image = one_orange_texel();
  bleed(image.view());
  Image expected(image.size(), {250, 120, 10, 0});
  expected.at(3, 3).a = 1;
  EXPECT_EQ(image, expected);
}

TEST(Bleed, EdgesReachOneTexel) {
  Image out({3, 1});
  bleed_edges(one_orange_texel(), {3, 3, 3, 1}, out.view());
  EXPECT_THAT(std::vector(out.pixels().begin(), out.pixels().end()),
              testing::ElementsAre(Rgba{250, 120, 10, 1}, Rgba{250, 120, 10, 0}, Rgba{}));
}

TEST(Bleed, HiddenColourAndThreadsDoNotMatter) {
  Image clean = test::sprite_image({70, 90}, 2);
  Image littered = clean;
  for (Rgba& pixel : littered.pixels()) {
    if (pixel.a == 0) pixel = {9, 200, 90, 0};
  }
  bleed(clean.view());
  bleed(littered.view(), test::scrambling_runner());
  EXPECT_EQ(littered, clean);
}

}  // namespace
}  // namespace texelfit
