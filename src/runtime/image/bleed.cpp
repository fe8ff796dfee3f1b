#include "runtime/image/bleed.hpp"

#include <optional>

#include "runtime/image/alpha.hpp"

namespace texelfit {
namespace {

constexpr int kBleedBandRows = 32;

/// The alpha-weighted colour of a few texels, with the highest of their alphas.
std::optional<Rgba> visible_mean(ImageView image, Rect area) {
  const ImageView texels = image.crop(area.intersect(Rect::of(image.size())));
  int red = 0;
  int green = 0;
  int blue = 0;
  int total = 0;
  uint8_t highest = 0;
  for (int y = 0; y < texels.height(); ++y) {
    for (const Rgba& pixel : texels.row(y)) {
      // Another thread may be writing a clear texel's colour, so it is not even read.
      if (pixel.a == 0) continue;
      red += pixel.r * pixel.a;
      green += pixel.g * pixel.a;
      blue += pixel.b * pixel.a;
      total += pixel.a;
      highest = std::max(highest, pixel.a);
    }
  }
  if (total == 0) return std::nullopt;
  const auto mean = [&](int sum) { return static_cast<uint8_t>((sum + total / 2) / total); };
  return Rgba{mean(red), mean(green), mean(blue), highest};
}

std::optional<Rgba> visible_neighbours(ImageView image, int x, int y) {
  return visible_mean(image, Rect{x, y, 1, 1}.grown(kBleedRadius));
}

void paint(Rgba& pixel, Rgba color) {
  pixel.r = color.r;
  pixel.g = color.g;
  pixel.b = color.b;
}

/// Half the size, and visible wherever any of the 2x2 texels is.
Image coarser(ImageView image, const Runner& runner) {
  Image coarse({divide_up(image.width(), 2), divide_up(image.height(), 2)});
  runner.for_each_band(coarse.size(), kBleedBandRows, [&](Rect band) {
    for (int y = band.y; y < band.bottom(); ++y) {
      for (int x = 0; x < band.width; ++x) {
        coarse.at(x, y) = visible_mean(image, {2 * x, 2 * y, 2, 2}).value_or(Rgba{});
      }
    }
  });
  return coarse;
}

}  // namespace

void bleed_edges(ImageView image, Rect area, MutableImageView out) {
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      Rgba pixel = image.at(area.x + x, area.y + y);
      if (pixel.a == 0)
        paint(pixel, visible_neighbours(image, area.x + x, area.y + y).value_or(Rgba{}));
      out.at(x, y) = pixel;
    }
  }
}

void bleed(MutableImageView image, const Runner& runner) {
  if (classify_alpha(image) == AlphaKind::opaque) return;
  Image coarse = coarser(image, runner);
  if (image.size().area() > 1) bleed(coarse.view(), runner);

  runner.for_each_band(image.size(), kBleedBandRows, [&](Rect band) {
    for (int y = band.y; y < band.bottom(); ++y) {
      for (int x = 0; x < band.width; ++x) {
        if (image.at(x, y).a != 0) continue;
        paint(image.at(x, y), visible_neighbours(image, x, y).value_or(coarse.at(x / 2, y / 2)));
      }
    }
  });
}

}  // namespace texelfit
