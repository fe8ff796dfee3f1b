#include "bake/texture/picture.hpp"

#include <bit>

#include "runtime/base/limits.hpp"
#include "runtime/image/arrange.hpp"
#include "runtime/image/bleed.hpp"

namespace texelfit {
namespace {

int power_of_two_above(int side) {
  return static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
}

int power_of_two_below(int side) {
  return static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
}

int nearest_power_of_two(int side) {
  const int below = power_of_two_below(side);
  // Nearest by ratio: 90 is as far from 64 as from 128.
  return side * side < 2 * below * below ? below : 2 * below;
}

Size scaled_size(Size size, const ShapeOptions& options) {
  int limit = options.max_size > 0 ? options.max_size : kMaxImageSide;
  // Or padding would carry the texture past the limit again.
  if (options.pot != PowerOfTwo::keep) limit = power_of_two_below(limit);
  const int longest = std::max(size.width, size.height);
  const auto fit = [&](int side) {
    if (longest > limit) side = std::max(1, (side * limit + longest / 2) / longest);
    return options.pot == PowerOfTwo::scale ? nearest_power_of_two(side) : side;
  };
  return {fit(size.width), fit(size.height)};
}

Size padded_size(Size size, const ShapeOptions& options, Layout layout) {
  if (options.pot == PowerOfTwo::pad)
    size = {power_of_two_above(size.width), power_of_two_above(size.height)};
  size = {round_up(size.width, options.side_multiple),
          round_up(size.height, options.side_multiple)};
  if (layout == Layout::stacked) size.height = stacked_half_height(size.height, options.mips);
  return size;
}

/// A sprite is padded with clear texels. Anything else repeats its edge, so that it stays opaque
/// and filters at its border as it did before.
Image padded(ImageView image, Size size, bool with_clear) {
  Image canvas(size);
  if (with_clear) {
    copy_pixels(image, canvas.view());
  } else {
    copy_clamped(image, Rect::of(size), canvas.view());
  }
  return canvas;
}

}  // namespace

Picture shape_picture(Image image, const ShapeOptions& options, Layout layout,
                      const Runner& runner) {
  const Size size = scaled_size(image.size(), options);
  if (size != image.size()) image = resample(image, size, options.content, runner);
  if (options.bottom_first) flip_rows(image.view());

  Picture picture{.alpha = classify_alpha(image), .mips = options.mips};
  const bool opaque = picture.alpha == AlphaKind::opaque;
  const bool sprite = !opaque && options.content == Content::color;
  picture.notes = {.layout = opaque ? Layout::plain : layout,
                   .picture = size,
                   .content = options.content,
                   .premultiplied = options.premultiply && options.content == Content::color,
                   .bottom_first = options.bottom_first};

  const Size canvas = padded_size(size, options, picture.notes.layout);
  if (canvas != size) image = padded(image, canvas, sprite);
  picture.levels.push_back(std::move(image));
  for (int level = 1; options.mips && level < mip_count(canvas); ++level) {
    picture.levels.push_back(
        resample(picture.levels.back(), mip_size(canvas, level), options.content, runner));
  }
  if (sprite && options.premultiply) {
    for (Image& level : picture.levels) premultiply(level.view());
  }
  return picture;
}

int stacked_half_height(int height, bool mips) {
  // Only a power of two keeps the halves apart all the way down the mips.
  return round_up(mips ? power_of_two_above(height) : height, 4);
}

bool fits_when_stacked(const Picture& picture) {
  return 2 * stacked_half_height(picture.size().height, picture.mips) <= kMaxImageSide;
}

void bleed_levels(Picture& picture, const Runner& runner) {
  if (!picture.hides_color()) return;
  for (Image& level : picture.levels) bleed(level.view(), runner);
}

}  // namespace texelfit
