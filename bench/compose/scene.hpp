#pragma once

#include <vector>

#include "bake/files/path.hpp"
#include "runtime/compose/layer.hpp"

namespace texelfit::bench {

struct TintedImage {
  Image image;
  Rgba tint;
};

/// Layers of one size, bottom to top, to be blended normally.
using Scene = std::vector<TintedImage>;

/// The layers that a folder's stack.json lists.
Scene read_scene(const Path& folder);
Scene scaled_scene(const Scene& scene, int side);

/// Twelve distinct layers in which every channel varies and no texel is clear or opaque, so that
/// nothing can be skipped or stored small.
Scene full_cover_scene(int side);

/// White under each layer's alpha, so that the tint gives the colour, as in most layers of a look.
Scene as_masks(Scene scene);

LayerStack stack_of(const Scene& scene);

}  // namespace texelfit::bench
