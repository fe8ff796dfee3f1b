#include <gtest/gtest.h>

#include <array>

#include "texelfit/texelfit.hpp"

namespace {

TEST(Wrapper, BuildsALookFromPixels) {
  const std::array<uint8_t, 4> white{255, 255, 255, 255};
  texelfit::Image image;
  ASSERT_TRUE(image.create({white.data(), 1, 1, 0}));
  auto options = texelfit::defaults<texelfit::Compositor::Options>();
  options.width = 2;
  options.height = 1;
  options.premultiplied = 1;
  texelfit::Compositor first_owner;
  ASSERT_TRUE(first_owner.create(options));
  texelfit::Compositor compositor = std::move(first_owner);

  texelfit::Layer layer;
  ASSERT_TRUE(compositor.add_layer(image.get(), layer));
  ASSERT_TRUE(layer.set_tint(1, 0, 0.2F));
  ASSERT_TRUE(layer.set_offset(1, 0));
  texelfit_progress progress = TEXELFIT_UNCHANGED;
  ASSERT_TRUE(compositor.update(progress));
  std::array<uint8_t, 8> pixels{};
  ASSERT_TRUE(compositor.copy_rect(TEXELFIT_TEXTURE_COLOR, 0, {0, 0, 2, 1}, pixels.data(), 8));
  EXPECT_EQ(pixels, (std::array<uint8_t, 8>{0, 0, 0, 0, 255, 0, 51, 255}));
}

TEST(Wrapper, AFailureLeavesTheHandleEmptyAndSafeToUse) {
  texelfit::Look look;
  const texelfit::Status status = look.open("junk", 4);
  EXPECT_EQ(status.code(), TEXELFIT_BAD_PACK);
  EXPECT_STRNE(status.text(), texelfit_status_text(-1));
  EXPECT_FALSE(look);
  EXPECT_EQ(look.layer_count(), 0);
  EXPECT_EQ(texelfit::Layer().set_visible(true).code(), TEXELFIT_BAD_ARGUMENT);
}

}  // namespace
