#pragma once

#include <span>
#include <vector>

#include "bake/files/path.hpp"
#include "runtime/base/result.hpp"

namespace texelfit {

struct ImageInput {
  Path source;
  /// Its place under the output folder, without an extension.
  Path stem;
};

struct ImageInputs {
  std::vector<ImageInput> images;
  /// Arguments that are missing, or folders with no images.
  std::vector<Error> failures;
};

/// Files stand as given. Folders are walked in name order and mirrored under `out`, leaving out
/// hidden files and the PNGs that an earlier run wrote under `out`.
ImageInputs find_images(std::span<const Path> arguments, const Path& out);

}  // namespace texelfit
