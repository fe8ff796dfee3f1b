#include "bake/plan/cutout.hpp"

#include <algorithm>

#include "runtime/image/alpha.hpp"

namespace texelfit {

SharedCutout cut_out(ImageView image, Offset offset) {
  Rect visible;
  std::optional<Rgba> color;
  bool one_color = true;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const auto [r, g, b, a] = image.at(x, y);
      if (a == 0) continue;
      visible = bounding(visible, {x, y, 1, 1});
      one_color = one_color && (!color || color == Rgba{r, g, b, 255});
      color = {r, g, b, 255};
    }
  }
  return std::make_shared<const Cutout>(
      Cutout{{visible.x + offset.x, visible.y + offset.y, visible.width, visible.height},
             Image(image.crop(visible)),
             one_color ? color : std::nullopt});
}

SharedCutout cut_out(const Layer& layer, Size canvas) {
  const Offset offset = layer.style.offset;
  Image image = layer.image->dense();
  Rect shown =
      Rect::of(image.size()).intersect({-offset.x, -offset.y, canvas.width, canvas.height});
  if (layer.mask) {
    const Image mask = layer.mask->dense();
    shown = shown.intersect(Rect::of(mask.size()));
    for (int y = shown.y; y < shown.bottom(); ++y) {
      for (int x = shown.x; x < shown.right(); ++x) {
        image.at(x, y).a = scale_by(image.at(x, y).a, mask.at(x, y).a);
      }
    }
  }
  if (shown.empty()) return std::make_shared<const Cutout>();
  return cut_out(image.view().crop(shown), {shown.x + offset.x, shown.y + offset.y});
}

}  // namespace texelfit
