#pragma once

#include "bake/job/batch.hpp"
#include "bake/project/assets/built_asset.hpp"
#include "bake/project/project.hpp"
#include "bake/project/sources.hpp"

// Measure each image, choose for all of them together, and encode.

namespace texelfit {

struct TextureInput {
  const TextureSource* source;
  const TextureRecipe* recipe;
  std::string group;
  /// Of its content and its recipe.
  Digest key;
  /// Of the last build's output, which stays if this one fails.
  size_t earlier_bytes = 0;
};

struct FittedTextures {
  /// In the order of the inputs, less those that failed.
  std::vector<BuiltAsset> assets;
  std::vector<Error> failures;
  /// Names of those that were not in the cache.
  std::vector<std::string> measured;
  std::vector<std::string> encoded;
};

/// With a budget, the least weighted error within it; or, if nothing fits, the smallest that the
/// floors allow, for the caller to refuse. Without one, each image is the smallest that meets its
/// floor.
FittedTextures fit_textures(std::span<const TextureInput> inputs, std::optional<size_t> budget,
                            const BuildContext& context, const ThreadPool& pool,
                            const Progress& progress);

}  // namespace texelfit
