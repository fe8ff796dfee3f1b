#include "reference_merge.hpp"

#include <cmath>

namespace texelfit::test {
namespace {

using Color = ReferenceMerge::Color;

double decoded(uint8_t byte, BlendSpace space) {
  const double value = byte / 255.0;
  if (space == BlendSpace::gamma) return value;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

double encoded(double value, BlendSpace space) {
  if (space == BlendSpace::gamma) return value;
  return value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
}

double screened(double backdrop, double source) {
  return backdrop + source - backdrop * source;
}

double soft_lit(double backdrop, double source) {
  if (source <= 0.5) return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
  const double curve =
      backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : std::sqrt(backdrop);
  return backdrop + (2 * source - 1) * (curve - backdrop);
}

double mixed(Blend blend, double backdrop, double source) {
  switch (blend) {
    case Blend::multiply:
      return backdrop * source;
    case Blend::screen:
      return screened(backdrop, source);
    case Blend::overlay:
      return backdrop <= 0.5 ? source * 2 * backdrop : screened(source, 2 * backdrop - 1);
    case Blend::soft_light:
      return soft_lit(backdrop, source);
    case Blend::add:
      return std::min(1.0, backdrop + source);
    case Blend::darken:
      return std::min(backdrop, source);
    case Blend::lighten:
      return std::max(backdrop, source);
    default:
      return source;
  }
}

Color composited(Color backdrop, Color source, Blend blend) {
  if (blend == Blend::erase) return {backdrop.rgb, backdrop.alpha * (1 - source.alpha)};
  Color result{.alpha = source.alpha + backdrop.alpha * (1 - source.alpha)};
  for (int channel = 0; channel < 3 && result.alpha > 0; ++channel) {
    const double under = backdrop.rgb[channel];
    const double over = source.rgb[channel];
    const double blended = (1 - backdrop.alpha) * over + backdrop.alpha * mixed(blend, under, over);
    result.rgb[channel] =
        (source.alpha * blended + (1 - source.alpha) * backdrop.alpha * under) / result.alpha;
  }
  return result;
}

void draw_reference(const DenseLayer& layer, BlendSpace space, Plane<Color>& canvas) {
  const auto& [tint, opacity, offset, blend, visible] = layer.style;
  if (!visible) return;
  const bool masked = layer.mask.width() > 0;
  Rect area = Rect::of(layer.image.size())
                  .intersect({-offset.x, -offset.y, canvas.width(), canvas.height()});
  if (masked) area = area.intersect(Rect::of(layer.mask.size()));
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Rgba texel = layer.image.at(x, y);
      if (texel.a == 0) continue;
      const Color source{{decoded(texel.r, space) * decoded(tint.r, space),
                          decoded(texel.g, space) * decoded(tint.g, space),
                          decoded(texel.b, space) * decoded(tint.b, space)},
                         texel.a / 255.0 * tint.a / 255.0 * opacity / kFullOpacity *
                             (masked ? layer.mask.at(x, y) / 255.0 : 1)};
      Color& under = canvas.at(x + offset.x, y + offset.y);
      under = composited(under, source, blend);
    }
  }
}

}  // namespace

LayerStack sparse_stack(const std::vector<DenseLayer>& layers) {
  LayerStack stack;
  for (const auto& [image, mask, style] : layers) {
    stack.push_back({std::make_shared<const SparseImage>(image.view()),
                     mask.width() > 0 ? std::make_shared<const SparseImage>(mask.view()) : nullptr,
                     style});
  }
  return stack;
}

ReferenceMerge::ReferenceMerge(const std::vector<DenseLayer>& layers, Size size, BlendSpace space)
    : colors_(size), space_(space) {
  for (const DenseLayer& layer : layers) draw_reference(layer, space, colors_);
}

double ReferenceMerge::largest_error(ImageView merged, bool premultiplied) const {
  double largest = 0;
  for (int y = 0; y < colors_.height(); ++y) {
    for (int x = 0; x < colors_.width(); ++x) {
      const auto& [rgb, alpha] = colors_.at(x, y);
      const Rgba pixel = merged.at(x, y);
      const std::array bytes{pixel.r, pixel.g, pixel.b};
      largest = std::max(largest, std::abs(pixel.a - 255 * alpha));
      for (int channel = 0; channel < 3; ++channel) {
        const double error =
            premultiplied
                ? bytes[channel] - 255 * encoded(rgb[channel] * alpha, space_)
                : bytes[channel] * (pixel.a / 255.0) - 255 * encoded(rgb[channel], space_) * alpha;
        largest = std::max(largest, std::abs(error));
      }
    }
  }
  return largest;
}

}  // namespace texelfit::test
