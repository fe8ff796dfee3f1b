#include "bake/project/assets/tracked.hpp"

#include <algorithm>

#include "bake/files/folder.hpp"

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

std::optional<BuiltAsset> find_tracked(const Digest& inputs_key, const BuildContext& context) {
  const auto inputs = context.cache.find<std::vector<Path>>(inputs_key);
  if (!inputs) return std::nullopt;
  const Result<Digest> key = key_with_contents(inputs_key, *inputs, context.sources);
  auto asset = key ? context.cache.find<BuiltAsset>(*key) : std::nullopt;
  return asset && is_whole(*asset, context.cache) ? asset : std::nullopt;
}

}  // namespace

Result<FixedAsset> make_tracked(const Digest& recipe, std::span<const Path> folders,
                                const BuildContext& context,
                                const std::function<Result<BuiltAsset>()>& make) {
  const Digest inputs_key = Cache::key(recipe, listing_of(folders));
  if (auto asset = find_tracked(inputs_key, context)) return FixedAsset{*std::move(asset)};

  TEXELFIT_ASSIGN(BuiltAsset asset, make());
  const std::vector<Path>& inputs = asset.report.inputs;
  TEXELFIT_ASSIGN(const Digest key, key_with_contents(inputs_key, inputs, context.sources));
  // A file saved while the asset was being made may be newer than what went into it.
  if (std::ranges::all_of(
          inputs, [&](const Path& input) { return context.sources.predates_build(input); })) {
    TEXELFIT_TRY(context.cache.keep(key, asset));
    TEXELFIT_TRY(context.cache.keep(inputs_key, inputs));
  }
  return FixedAsset{std::move(asset), true};
}

}  // namespace texelfit
