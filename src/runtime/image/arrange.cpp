#include "runtime/image/arrange.hpp"

namespace texelfit {

void copy_clamped(ImageView image, Rect area, MutableImageView out) {
  const Rect inside = area.intersect(Rect::of(image.size()));
  for (int y = 0; y < area.height; ++y) {
    const auto row = image.row(std::clamp(area.y + y, 0, image.height() - 1));
    Rgba* next = std::fill_n(out.row(y).data(), inside.x - area.x, row.front());
    next = std::copy_n(&row[inside.x], inside.width, next);
    std::fill_n(next, area.right() - inside.right(), row.back());
  }
}

void flip_rows(MutableImageView image) {
  for (int y = 0; y < image.height() / 2; ++y) {
    std::swap_ranges(image.row(y).begin(), image.row(y).end(), image.flipped().row(y).begin());
  }
}

}  // namespace texelfit
