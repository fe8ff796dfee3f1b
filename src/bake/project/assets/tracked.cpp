#include "bake/project/assets/tracked.hpp"

#include <algorithm>

#include "bake/job/inputs.hpp"

namespace texelfit {
namespace {

std::vector<Path> listing_of(std::span<const Path> folders) {
  std::vector<Path> files;
  for (const Path& folder : folders) {
    if (const auto walk = walk_folder(folder))
      files.insert(files.end(), walk->files.begin(), walk->files.end());
  }
  return files;
}

Result<Digest> key_with_contents(const Digest& recipe, const std::vector<Path>& inputs,
                                 SourceIndex& sources) {
  std::vector<Digest> digests;
  for (const Path& input : inputs) {
    TEXELFIT_ASSIGN(digests.emplace_back(), sources.digest_of(input));
  }
  return Cache::key(recipe, inputs, digests);
}

std::optional<BuiltAsset> find_tracked(const Digest& inputs_key, const Workshop& workshop) {
  const auto inputs = workshop.cache.find<std::vector<Path>>(inputs_key);
  if (!inputs) return std::nullopt;
  const Result<Digest> key = key_with_contents(inputs_key, *inputs, workshop.sources);
  auto asset = key ? workshop.cache.find<BuiltAsset>(*key) : std::nullopt;
  return asset && is_whole(*asset, workshop.cache) ? asset : std::nullopt;
}

}  // namespace

Result<Made> make_tracked(const Digest& recipe, std::span<const Path> folders,
                          const Workshop& workshop,
                          const std::function<Result<BuiltAsset>()>& make) {
  const Digest inputs_key = Cache::key(recipe, listing_of(folders));
  if (auto asset = find_tracked(inputs_key, workshop)) return Made{*std::move(asset)};

  TEXELFIT_ASSIGN(BuiltAsset asset, make());
  const std::vector<Path>& inputs = asset.report.inputs;
  TEXELFIT_ASSIGN(const Digest key, key_with_contents(inputs_key, inputs, workshop.sources));
  // A file saved while the asset was being made may be newer than what went into it.
  if (std::ranges::all_of(
          inputs, [&](const Path& input) { return workshop.sources.predates_build(input); })) {
    TEXELFIT_TRY(workshop.cache.keep(key, asset));
    TEXELFIT_TRY(workshop.cache.keep(inputs_key, inputs));
  }
  return Made{std::move(asset), true};
}

}  // namespace texelfit
