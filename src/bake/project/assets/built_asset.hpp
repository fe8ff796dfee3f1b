#pragma once

#include "bake/job/report.hpp"
#include "bake/project/cache/source_index.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

/// What making an asset needs.
struct BuildContext {
  const Cache& cache;
  SourceIndex& sources;
  Runner runner;

  /// Jobs are told to write here, and keep_asset takes it off their paths again.
  Path placeholder_folder() const { return cache.folder() / "unwritten"; }
};

/// A blob of the cache, with its path in an output folder or its caption in the report.
struct NamedBlob {
  std::string name;
  Digest digest;

  auto operator<=>(const NamedBlob&) const = default;
};

/// An asset whose files are in the cache. Output paths are relative to the target's folder.
struct BuiltAsset {
  /// "texture", "font", "look" or "plan".
  std::string kind;
  std::string name;
  std::string group;
  AssetReport report;
  /// Why it is stored as it is.
  std::string reason;
  std::vector<NamedBlob> files;
  /// PNGs for the report. The first two are compared if they are called "before" and "after".
  std::vector<NamedBlob> pictures;
};

auto fields(Is<NamedBlob> auto& blob) {
  return std::tie(blob.name, blob.digest);
}
auto fields(Is<Fact> auto& fact) {
  return std::tie(fact.key, fact.value);
}
auto fields(Is<OutputRecord> auto& output) {
  return std::tie(output.path, output.role, output.format, output.size, output.levels);
}
auto fields(Is<AssetReport> auto& report) {
  return std::tie(report.source, report.rgba8_bytes, report.psnr, report.outputs, report.facts,
                  report.notes, report.inputs);
}
auto fields(Is<BuiltAsset> auto& asset) {
  return std::tie(asset.kind, asset.name, asset.group, asset.report, asset.reason, asset.files,
                  asset.pictures);
}

/// An asset, and whether this build had to make it.
struct FixedAsset {
  BuiltAsset asset;
  bool fresh = false;
};

/// Moves the files of a job that wrote to context.placeholder_folder() into the cache.
Result<BuiltAsset> keep_asset(std::string kind, BakedAsset baked, const BuildContext& context);

Status add_picture(BuiltAsset& asset, std::string caption, ImageView picture,
                   const BuildContext& context);

/// Whether the cache still has its files and pictures.
bool is_whole(const BuiltAsset& asset, const Cache& cache);

}  // namespace texelfit
