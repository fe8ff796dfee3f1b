#pragma once

#include "runtime/layers/random_layers.hpp"

namespace texelfit::test {

inline constexpr Size kLookSize{40, 28};

inline PackedLayer layer_of(const Image& image, LayerStyle style = {}, bool live = true) {
  return {.name = "layer", .options = {{"first", tiles_of(image)}}, .style = style, .live = live};
}

}  // namespace texelfit::test
