#pragma once

#include <map>

#include "bake/project/assets/built_asset.hpp"
#include "bake/project/project.hpp"
#include "bake/project/sources.hpp"

namespace texelfit {

/// An asset that fails stays as the last build left it, so that the game can still load it.
class StandIns {
 public:
  /// Keeps those of `earlier` that the target still has.
  StandIns(std::vector<BuiltAsset> earlier, const Target& target,
           std::span<const TextureSource* const> sources);

  /// These have been built, and need no stand-in.
  void dismiss(std::span<const BuiltAsset> built);

  size_t gpu_bytes() const;
  size_t gpu_bytes_of(const TextureSource& source) const;

  /// Those that are left, if the cache still has their files.
  std::vector<BuiltAsset> take(const Cache& cache);

 private:
  using KindAndName = std::pair<std::string, std::string>;

  std::map<KindAndName, BuiltAsset> assets_;
};

}  // namespace texelfit
