#include "runtime/split/split.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "runtime/split/color_target.hpp"
#include "support/pictures.hpp"
#include "support/threads.hpp"

namespace texelfit {
namespace {

struct Pair {
  Pair(ImageView source, const SplitOptions& options, const Runner& runner = {})
      : color(info(Format::etc1).level_bytes(source.size())),
        alpha(info(options.alpha_format).level_bytes(source.size())) {
    split(source, Rect::of(source.size()), options, color, alpha, runner);
  }

  Bytes color;
  Bytes alpha;

  bool operator==(const Pair&) const = default;
};

Image decoded_etc1(ByteView level, Size size) {
  Image image(size);
  decode(Format::etc1, level, image.view());
  return image;
}

Rgba aimed(ImageView source, uint8_t drawn_alpha) {
  Rgba target;
  aim_color(source, {0, 0, 1, 1}, {&drawn_alpha, {1, 1}}, {&target, {1, 1}});
  return target;
}

TEST(ColorTarget, MakesUpForTheAlphaThatIsDrawn) {
  EXPECT_EQ(aimed(Image({1, 1}, {100, 40, 250, 120}), 100), (Rgba{120, 48, 255, 100}));
}

TEST(ColorTarget, AClearTexelTakesItsNeighboursColourAtASmallWeight) {
  Image source({3, 1}, {0, 255, 0, 0});
  EXPECT_EQ(aimed(source, 0).a, 0);
  source.at(1, 0) = {200, 10, 30, 255};
  const Rgba target = aimed(source, 0);
  EXPECT_EQ((Rgba{target.r, target.g, target.b}), (Rgba{200, 10, 30}));
  EXPECT_GT(target.a, 20);
  EXPECT_LT(target.a, 80);
}

TEST(Split, ClearAndSolidTexelsStayExact) {
  Image source = test::noise_image({37, 22}, 3);
  for (Rgba& pixel : source.pixels()) pixel.a = pixel.a < 60 ? 0 : pixel.a > 190 ? 255 : pixel.a;
  const Image alpha = decoded_etc1(Pair(source, {Effort::fastest}).alpha, source.size());
  for (size_t index = 0; index < source.pixels().size(); ++index) {
    if (const uint8_t wanted = source.pixels()[index].a; wanted == 0 || wanted == 255) {
      ASSERT_EQ(alpha.pixels()[index].r, wanted);
    }
  }
}

TEST(Split, BytesAreTheSameOnEveryTargetAndRunner) {
  const Image source = test::sprite_image({301, 23}, 4);
  const Pair expected(source, {Effort::fast});
  for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(Pair(source, {Effort::fast}, test::scrambling_runner()) == expected)
        << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Split, RedoingAChangedAreaEqualsAFreshSplit) {
  for (const Format alpha_format : {Format::etc1, Format::a8_luminance}) {
    const SplitOptions options{Effort::fast, alpha_format};
    Image source = test::sprite_image({42, 38}, 5);
    Pair pair(source, options);
    const Rect changed{8, 12, 8, 4};
    copy_pixels(test::noise_image(changed.size(), 6).view(), source.view().crop(changed));
    split(source, changed.grown(round_up(kSplitReach, 4)), options, pair.color, pair.alpha);
    EXPECT_TRUE(pair == Pair(source, options));
  }
}

TEST(Split, PremultipliedColourStaysBlackWhereClear) {
  Image source({8, 4});
  for (int y = 0; y < 4; ++y) source.at(4, y) = {255, 255, 255, 255};
  const Image color = decoded_etc1(Pair(source, {.premultiplied = true}).color, source.size());
  EXPECT_EQ(color.at(3, 0), (Rgba{0, 0, 0, 255}));
}

}  // namespace
}  // namespace texelfit
