#pragma once

#include <span>
#include <string_view>

#include "bake/look/look.hpp"

// Changes to a look as a command line gives them.

namespace texelfit {

struct LayerEdit {
  size_t layer;
  std::string_view value;

  Result<Rgba> tint() const;
};

/// Splits LAYER=VALUE, where LAYER is one of `names`. `form` is how an error spells that.
Result<LayerEdit> parse_layer_edit(std::string_view text, std::span<const std::string_view> names,
                                   std::string_view form);

/// LAYER=IMAGE shows the layer with that image as its first option. IMAGE is the name of one of its
/// options, or a path from the working folder, or else from the look file.
Status set_image(Look& look, std::string_view assignment);

/// LAYER=COLOUR.
Status set_tint(Look& look, std::string_view assignment);

}  // namespace texelfit
