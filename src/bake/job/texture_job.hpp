#pragma once

#include <functional>

#include "bake/job/report.hpp"
#include "bake/job/texture_options.hpp"
#include "bake/texture/store.hpp"

// What the split and encode jobs share: how textures are named, measured and reported.

namespace texelfit {

/// A job on one image. `stem` is the output path without its suffix and extension.
struct TextureJob {
  /// Every path that the job might write.
  std::function<std::vector<Path>(const Path& stem)> outputs;
  std::function<Result<BakedAsset>(Image image, const Path& stem, const Runner& runner)> bake;
  /// Whose shaders go with the outputs.
  std::optional<Engine> engine;
};

struct TexturePaths {
  Path color;
  Path alpha;
};

/// NAME.EXT, which has no alpha path.
TexturePaths plain_paths(const Path& stem, Container container);

/// NAME_S.EXT and NAME_A.EXT.
TexturePaths split_paths(const Path& stem, Container container);

/// The alpha texture that would belong to a colour texture, if its name says that it has one.
std::optional<Path> alpha_path_for(const Path& color);

/// Refuses options that contradict each other, or a format that the container or device lacks.
Status check_texture_options(const TextureOptions& options, Format format);

/// Reports on a stored image, then lets go of the picture before it makes the files. `quality` is
/// measured here if it is not given.
BakedAsset finish_texture(Picture picture, const StoredImage& stored, const TexturePaths& paths,
                          const TextureOptions& options, const Runner& runner,
                          std::optional<Quality> quality = {});

}  // namespace texelfit
