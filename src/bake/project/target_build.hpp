#pragma once

#include "bake/project/texture_fit.hpp"

namespace texelfit {

/// What a target's folder holds.
struct BuiltTarget {
  std::string name;
  Device device = Device::gles3;
  Engine engine = Engine::generic;
  /// 0 for none.
  size_t budget = 0;
  std::vector<BuiltAsset> assets;
  /// Of all that went into it.
  Digest key;

  size_t gpu_bytes() const;
};

auto fields(Is<BuiltTarget> auto& target) {
  return std::tie(target.name, target.device, target.engine, target.budget, target.assets,
                  target.key);
}

/// A target, and what this build had to do for it.
struct TargetOutcome {
  BuiltTarget built;
  Path folder;
  /// Assets that failed while the rest were done.
  std::vector<Error> failures;
  std::vector<std::string> measured;
  std::vector<std::string> encoded;
  std::vector<std::string> removed;
  bool up_to_date = false;
};

inline constexpr std::string_view kManifestName = "manifest.json";

/// What the build of `key` put in `folder`, if the cache still knows.
std::optional<BuiltTarget> find_built_target(const Path& folder, const Digest& key,
                                             const Cache& cache);

/// An error, such as a budget that cannot be met, leaves the target's folder as it was.
Result<TargetOutcome> build_target(const Project& project, const Target& target,
                                   const Sources& sources, const BuildContext& context,
                                   const ThreadPool& pool, const Progress& progress);

}  // namespace texelfit
