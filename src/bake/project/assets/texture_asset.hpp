#pragma once

#include "bake/project/assets/texture_survey.hpp"

namespace texelfit {

/// The last step of a build, for one image. Its files are named by their endings alone, such as
/// "_S.ktx", so that the record serves any image of the same content.
Result<BuiltAsset> make_texture(const Path& source, const TextureRecipe& recipe,
                                const TextureCandidate& candidate, const BuildContext& context);

/// Puts `name` in front of those endings.
void name_texture(BuiltAsset& asset, const std::string& name);

}  // namespace texelfit
