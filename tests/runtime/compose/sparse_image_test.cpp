#include "runtime/compose/sparse_image.hpp"

#include <gtest/gtest.h>

#include "runtime/image/alpha.hpp"
#include "runtime/layers/random_layers.hpp"
#include "support/pictures.hpp"

namespace texelfit::test {
namespace {

double bytes_a_texel(const Image& image) {
  return static_cast<double>(SparseImage(image.view()).memory_bytes()) /
         static_cast<double>(image.size().area());
}

template <class Change>
Image changed_noise(Change change) {
  Image image = noise_image({256, 128}, 1);
  for (Rgba& pixel : image.pixels()) pixel = change(pixel);
  return image;
}

TEST(SparseImage, KeepsEveryVisibleTexel) {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Image image = LayerDice(seed, {150, 37}).image();
    const SparseImage sparse(std::as_const(image).view());
    for (Rgba& pixel : image.pixels()) pixel = pixel.a == 0 ? Rgba{} : pixel;
    EXPECT_EQ(sparse.dense(), image) << "seed " << seed;
    EXPECT_EQ(sparse.opaque(), classify_alpha(image) == AlphaKind::opaque) << "seed " << seed;
  }
}

TEST(SparseImage, StoresOnlyTheChannelsThatVary) {
  EXPECT_NEAR(bytes_a_texel(changed_noise([](Rgba p) { return p; })), 4, 0.03);
  EXPECT_NEAR(bytes_a_texel(changed_noise([](Rgba p) { return Rgba{p.r, p.g, p.b, 255}; })), 3,
              0.03);
  EXPECT_NEAR(bytes_a_texel(changed_noise([](Rgba p) { return Rgba{p.r, p.r, p.r, 255}; })), 1,
              0.03);
  EXPECT_NEAR(bytes_a_texel(changed_noise([](Rgba) { return Rgba{1, 2, 3, 4}; })), 0, 0.03);
  EXPECT_NEAR(bytes_a_texel(changed_noise([](Rgba p) { return Rgba{p.r, p.g, p.b, 0}; })), 0, 0.01);
}

TEST(SparseImage, AMaskTakesOneByteATexelWhateverItsClearTexelsHide) {
  const Image dirty = changed_noise(
      [](Rgba p) { return p.a < 99 ? Rgba{p.r, p.g, p.b, 0} : Rgba{255, 255, 255, p.a}; });
  EXPECT_NEAR(bytes_a_texel(dirty), 1, 0.03);
  const Mask coverage = extract_channel(dirty, &Rgba::a);
  EXPECT_EQ(SparseImage(dirty.view()).content_key(), SparseImage(coverage.view()).content_key());
}

}  // namespace
}  // namespace texelfit::test
