#pragma once

#include "bake/look/look.hpp"
#include "runtime/base/runner.hpp"
#include "runtime/compose/look_pack.hpp"

namespace texelfit {

/// Reads a look's images into sparse tiles, each file once. A mask with any transparency gives its
/// alpha, and an opaque one its brightness. Errors say where the image was named.
Result<LookPack> load_look(const Look& look, const Runner& runner = {});

}  // namespace texelfit
