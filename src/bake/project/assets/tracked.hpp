#pragma once

#include <functional>

#include "bake/project/assets/built_asset.hpp"

namespace texelfit {

/// Caches an asset whose inputs are known only once it is made, as a look's images are. `make`
/// lists them in its report. A file added to one of `folders` counts as a change too.
Result<FixedAsset> make_tracked(const Digest& recipe, std::span<const Path> folders,
                                const BuildContext& context,
                                const std::function<Result<BuiltAsset>()>& make);

}  // namespace texelfit
