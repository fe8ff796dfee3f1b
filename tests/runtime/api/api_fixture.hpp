#pragma once

#include <gtest/gtest.h>

#include <utility>

#include "runtime/layers/random_layers.hpp"
#include "texelfit/texelfit.h"

namespace texelfit::test {

inline texelfit_pixels pixels_of(const Image& image) {
  return {image.pixels().data(), image.width(), image.height(), 0};
}

/// small_look(), opened and ready for a compositor.
class ApiTest : public testing::Test {
 protected:
  static constexpr int32_t kSkin = 0;
  static constexpr int32_t kLips = 1;

  void SetUp() override {
    ASSERT_EQ(texelfit_look_open(pack.data(), pack.size(), &look, nullptr, 0), TEXELFIT_OK);
  }
  void TearDown() override {
    texelfit_look_destroy(look);
    texelfit_compositor_destroy(compositor);
  }

  /// Replaces `compositor`, with the present `options`.
  texelfit_status create() {
    texelfit_compositor_destroy(std::exchange(compositor, nullptr));
    return texelfit_compositor_create(look, &options, &compositor);
  }

  texelfit_progress update(uint32_t budget = 0, const texelfit_runner* runner = nullptr) const {
    texelfit_progress progress = -1;
    EXPECT_EQ(texelfit_compositor_update(compositor, budget, runner, &progress), TEXELFIT_OK);
    return progress;
  }

  texelfit_level level(texelfit_texture texture = TEXELFIT_TEXTURE_COLOR, int32_t index = 0) const {
    texelfit_level found{.struct_size = sizeof found};
    EXPECT_EQ(texelfit_compositor_get_level(compositor, texture, index, &found), TEXELFIT_OK);
    return found;
  }

  /// The top level of the colour texture, brought up to date.
  Bytes finished_bytes() const {
    while (update() != TEXELFIT_UNCHANGED) continue;
    const auto* first = static_cast<const uint8_t*>(level().data);
    return {first, first + level().size};
  }

  const Bytes pack = write_look_pack(small_look());
  texelfit_compositor_options options{.struct_size = sizeof options};
  texelfit_look* look = nullptr;
  texelfit_compositor* compositor = nullptr;
};

}  // namespace texelfit::test
