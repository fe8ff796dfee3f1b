#include "bake/project/manifest.hpp"

#include "bake/job/report_json.hpp"

namespace texelfit {
namespace {

constexpr int kManifestVersion = 1;

Json manifest_entry(const BuiltAsset& asset, const Path& project_folder) {
  Json entry{{"name", asset.name}, {"kind", asset.kind}, {"group", asset.group}};
  entry.update(asset_json(asset.report));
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

std::string manifest_text(const BuiltTarget& target, const Path& project_folder) {
  const Json head{{"version", kManifestVersion},
                  {"target", target.name},
                  {"device", name_in(kDevices, target.device)},
                  {"engine", info(target.engine).name},
                  {"budget", target.budget > 0 ? Json(target.budget) : Json()},
                  {"gpu_bytes", target.gpu_bytes()}};
  // One asset a line, so that a change to one is a change to one line.
  std::string text = json_text(head, -1);
  text.back() = ',';
  text += "\"assets\":[";
  for (const BuiltAsset& asset : target.assets) {
    text += &asset == &target.assets.front() ? "\n" : ",\n";
    text += json_text(manifest_entry(asset, project_folder), -1);
  }
  return text + "\n]}\n";
}

}  // namespace texelfit
