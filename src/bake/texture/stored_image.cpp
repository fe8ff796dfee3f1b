#include "bake/texture/stored_image.hpp"

#include "bake/texture/texture_codec.hpp"
#include "runtime/image/alpha.hpp"
#include "runtime/image/arrange.hpp"

namespace texelfit {
namespace {

void take_alpha(Image& color, const Image& alpha, AlphaReading reading) {
  const Rgba* source = alpha.pixels().data();
  for (Rgba& pixel : color.pixels()) pixel.a = read_alpha(*source++, reading);
}

}  // namespace

Image sample_area(const StoredImage& stored, int level, Rect area, const Runner& runner) {
  const AlphaReading reading = stored.notes.alpha_reading;
  Image image = decode_area(stored.color, level, area, runner);
  if (stored.alpha) {
    take_alpha(image, decode_area(*stored.alpha, level, area, runner), reading);
  } else if (stored.notes.layout == Layout::stacked) {
    area.y += mip_size(stored.color.size, level).height / 2;
    take_alpha(image, decode_area(stored.color, level, area, runner), reading);
  } else if (stored.notes.layout == Layout::mask) {
    for (Rgba& pixel : image.pixels()) pixel = {255, 255, 255, pixel.r};
  } else if (stored.notes.layout == Layout::grey) {
    for (Rgba& pixel : image.pixels()) pixel.g = pixel.b = pixel.r;
  }
  return image;
}

Image restore_image(const StoredImage& stored, int level, const Runner& runner) {
  Image image = sample_area(stored, level, Rect::of(mip_size(stored.notes.picture, level)), runner);
  if (stored.notes.premultiplied) unpremultiply(image.view());
  if (stored.notes.bottom_first) flip_rows(image.view());
  return image;
}

}  // namespace texelfit
