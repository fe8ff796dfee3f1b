#include <functional>

#include "api_fixture.hpp"
#include "failing_allocator.hpp"
#include "support/pictures.hpp"

namespace texelfit::test {
namespace {

using OutOfMemory = ApiTest;

/// Fails each allocation of `call` in turn, until it has all it needs. Returns how many failed.
int failures_survived_by(const std::function<texelfit_status()>& call) {
  for (int successes = 0;; ++successes) {
    const texelfit_status status = [&] {
      const FailingAllocator failing(successes);
      return call();
    }();
    if (status == TEXELFIT_OUT_OF_MEMORY) continue;
    EXPECT_EQ(status, TEXELFIT_OK);
    return successes;
  }
}

TEST_F(OutOfMemory, EveryFailedAllocationIsAnErrorThatLosesNothing) {
  options.mips = 1;
  options.format = TEXELFIT_FORMAT_ETC1;
  options.alpha_texture = TEXELFIT_ALPHA_TEXTURE_ETC1;
  const Image sprite = sprite_image({40, 18}, 5);
  const texelfit_pixels pixels = pixels_of(sprite);

  const auto play =
      [&](const std::function<void(const std::function<texelfit_status()>&)>& attempt) {
        texelfit_look_destroy(std::exchange(look, nullptr));
        texelfit_image* image = nullptr;
        int32_t added = 0;
        texelfit_progress progress = 0;
        attempt([&] { return texelfit_look_open(pack.data(), pack.size(), &look, nullptr, 0); });
        attempt([&] { return create(); });
        attempt([&] { return texelfit_compositor_update(compositor, 0, nullptr, &progress); });
        attempt([&] { return texelfit_image_create(&pixels, &image); });
        attempt([&] { return texelfit_layer_add(compositor, image, &added); });
        attempt([&] { return texelfit_compositor_update(compositor, 0, nullptr, &progress); });
        texelfit_image_destroy(image);
        EXPECT_EQ(added, 2);
        EXPECT_EQ(progress, TEXELFIT_FINISHED);
        return finished_bytes();
      };
  const Bytes expected = play([](const auto& call) { EXPECT_EQ(call(), TEXELFIT_OK); });
  EXPECT_TRUE(play([](const auto& call) { EXPECT_GT(failures_survived_by(call), 0); }) == expected);
}

TEST_F(OutOfMemory, EditsAndIdleFramesDoNotAllocate) {
  ASSERT_EQ(create(), TEXELFIT_OK);
  update();
  texelfit_progress progress = -1;
  EXPECT_EQ(failures_survived_by([&] {
              return texelfit_compositor_update(compositor, 1000, nullptr, &progress) |
                     texelfit_layer_set_tint(compositor, kLips, 1, 0, 0, 1) |
                     texelfit_layer_set_position(compositor, kLips, 0) |
                     texelfit_layer_remove(compositor, kSkin);
            }),
            0);
  EXPECT_EQ(progress, TEXELFIT_UNCHANGED);
}

}  // namespace
}  // namespace texelfit::test
