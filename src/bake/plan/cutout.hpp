#pragma once

#include <memory>
#include <optional>

#include "runtime/compose/layer.hpp"

namespace texelfit {

/// The visible part of an image, in its place on the canvas.
struct Cutout {
  /// Empty if nothing shows.
  Rect area;
  Image pixels;
  /// The colour of all visible texels, if they have just one. Such an image is a mask.
  std::optional<Rgba> color;
};

using SharedCutout = std::shared_ptr<const Cutout>;

/// A layer's image with its mask and offset applied, but not its tint.
SharedCutout cut_out(const Layer& layer, Size canvas);
SharedCutout cut_out(ImageView image, Offset offset = {});

}  // namespace texelfit
