#pragma once

#include <functional>

#include "bake/job/report.hpp"
#include "bake/job/texture/texture_preset.hpp"
#include "bake/texture/store.hpp"

// What the split and encode jobs share: how textures are measured and reported.

namespace texelfit {

/// A job on one image. `stem` is the output path without its suffix and extension.
struct TextureJob {
  /// Every path that the job might write.
  std::function<std::vector<Path>(const Path& stem)> outputs;
  std::function<Result<BakedAsset>(Image image, const Path& stem, const Runner& runner)> bake;
  /// Whose shaders go with the outputs.
  std::optional<Engine> engine;
};

/// Reports on a stored image, then lets go of the picture before it makes the files. `quality` is
/// measured here if it is not given.
BakedAsset finish_texture(Picture picture, const StoredImage& stored, const TexturePaths& paths,
                          const TextureOptions& options, const Runner& runner,
                          std::optional<Quality> quality = {});

}  // namespace texelfit
