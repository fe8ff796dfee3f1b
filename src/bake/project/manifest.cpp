#include "bake/project/manifest.hpp"

#include <fmt/format.h>

namespace texelfit {
namespace {

constexpr int kManifestVersion = 1;

Json manifest_entry(const BuiltAsset& asset, const Path& project_folder) {
  Json entry{{"name", asset.name}, {"kind", asset.kind}, {"group", asset.group}};
  entry.update(asset_json(asset.report));
  // In place of what `info` would call the file.
  entry["kind"] = asset.kind;
  const Path relative = asset.report.source.lexically_relative(project_folder);
  entry["source"] =
      to_text(relative.empty() || asset.report.source.is_absolute() != project_folder.is_absolute()
                  ? asset.report.source.filename()
                  : relative);
  entry.erase("notes");
  for (const NamedBlob& file : asset.files) entry["files"].push_back(file.name);
  return entry;
}

}  // namespace

std::string manifest_text(const BuiltTarget& target, const Path& project_folder,
                          const Runner& runner) {
  const Json head{{"version", kManifestVersion},
                  {"target", target.name},
                  {"device", name_in(kDevices, target.device)},
                  {"engine", info(target.engine).name},
                  {"budget", target.budget > 0 ? Json(target.budget) : Json()},
                  {"gpu_bytes", target.gpu_bytes()}};
  return json_with_assets(
      head, target.assets,
      [&](const BuiltAsset& asset) { return manifest_entry(asset, project_folder); }, runner);
}

std::string json_with_assets(const Json& head, std::span<const BuiltAsset> assets,
                             const std::function<Json(const BuiltAsset&)>& entry_of,
                             const Runner& runner) {
  std::vector<std::string> lines(assets.size());
  runner.for_each(static_cast<int>(assets.size()),
                  [&](int index) { lines[index] = json_text(entry_of(assets[index]), -1); });
  std::string open_head = json_text(head, -1);
  open_head.pop_back();
  return fmt::format("{},\"assets\":[\n{}\n]}}\n", open_head, fmt::join(lines, ",\n"));
}

}  // namespace texelfit
