#include "bake/project/assets/previews.hpp"

#include "bake/texture/measure.hpp"
#include "runtime/image/alpha.hpp"

namespace texelfit {
namespace {

Rect first_window(Size size) {
  return Rect::of({kPreviewSide, kPreviewSide}).intersect(Rect::of(size));
}

Rect worst_window(ImageView before, ImageView after) {
  Rect worst = first_window(before.size());
  if (worst.size() == before.size()) return worst;
  double most = -1;
  for (int y = 0; y < before.height(); y += kPreviewSide) {
    for (int x = 0; x < before.width(); x += kPreviewSide) {
      const Rect window{std::min(x, before.width() - worst.width),
                        std::min(y, before.height() - worst.height), worst.width, worst.height};
      const double error = measure(before.crop(window), after.crop(window)).visible_error;
      if (error > most) {
        most = error;
        worst = window;
      }
    }
  }
  return worst;
}

Image presentable(ImageView part, const TextureNotes& notes) {
  Image image(notes.bottom_first ? part.flipped() : part);
  if (notes.premultiplied) unpremultiply(image.view());
  for (Rgba& pixel : image.pixels()) {
    // Hidden colour would only make the PNG larger.
    if (pixel.a == 0) pixel = {};
  }
  return image;
}

}  // namespace

ComparedPictures compare_pictures(ImageView before, ImageView after, const TextureNotes& notes) {
  const Rect window = worst_window(before, after);
  return {presentable(before.crop(window), notes), presentable(after.crop(window), notes)};
}

Image overview_of(ImageView picture, const Runner& runner) {
  const int longest = std::max({picture.width(), picture.height(), kPreviewSide});
  const auto fit = [&](int side) { return std::max(1, side * kPreviewSide / longest); };
  return resample(picture, {fit(picture.width()), fit(picture.height())}, Content::color, runner);
}

Image channel_preview(ImageView page, uint8_t Rgba::* channel) {
  Image grey(page.crop(first_window(page.size())));
  for (Rgba& pixel : grey.pixels()) pixel = {pixel.*channel, pixel.*channel, pixel.*channel, 255};
  return grey;
}

}  // namespace texelfit
