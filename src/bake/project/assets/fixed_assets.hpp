#pragma once

#include "bake/project/assets/built_asset.hpp"
#include "bake/project/project.hpp"

// Fonts and looks. Their options fix their size, so the budget pays for them first.

namespace texelfit {

/// From the cache if none of the files that it was made from has changed.
Result<FixedAsset> make_font(const FontRecipe& recipe, const BuildContext& context);
Result<FixedAsset> make_look_pack(const LookRecipe& recipe, const BuildContext& context);
Result<FixedAsset> make_look_plan(const LookRecipe& recipe, const BuildContext& context);

}  // namespace texelfit
