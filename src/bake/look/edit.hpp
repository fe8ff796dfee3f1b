#pragma once

#include <string_view>

#include "bake/look/look.hpp"

// Changes to a look as a command line gives them.

namespace texelfit {

/// LAYER=IMAGE shows the layer with that image as its first option. IMAGE is the name of one of its
/// options, or a path from the working folder, or else from the look file.
Status set_image(Look& look, std::string_view assignment);

/// LAYER=COLOUR.
Status set_tint(Look& look, std::string_view assignment);

}  // namespace texelfit
