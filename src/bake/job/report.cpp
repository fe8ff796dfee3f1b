#include "bake/job/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bake/files/image_file.hpp"
#include "bake/files/read.hpp"
#include "bake/files/texture_file.hpp"

namespace texelfit {
namespace {

Status remove_unused_alpha(const Path& path, AssetReport& report) {
  // hero_A.png may be the user's own art.
  if (path.empty() || (has_image_extension(path) && !is_baked_png(path))) return {};
  std::error_code error;
  if (remove(path, error))
    report.notes.push_back(fmt::format("it needs no alpha now, so {} is removed", to_text(path)));
  return error ? io_error(error.message()).about(to_text(path)) : Status();
}

}  // namespace

size_t OutputRecord::gpu_bytes() const {
  size_t total = 0;
  for (int level = 0; level < levels; ++level)
    total += info(format).level_bytes(mip_size(size, level));
  return total;
}

size_t AssetReport::gpu_bytes() const {
  size_t total = 0;
  for (const OutputRecord& output : outputs) total += output.gpu_bytes();
  return total;
}

std::string AssetReport::formats_text() const {
  const auto pages = std::count_if(outputs.begin(), outputs.end(), [](const OutputRecord& output) {
    return output.role == "page";
  });
  if (pages > 1) return fmt::format("{} x {}", pages, info(outputs.front().format).name);
  std::string text;
  for (const OutputRecord& output : outputs)
    text.append(text.empty() ? "" : "+").append(info(output.format).name);
  return text;
}

void BakedAsset::add_texture(const Path& path, std::string role, Container container,
                             const Texture& texture, const TextureNotes& notes) {
  report.outputs.push_back({path, std::move(role), loaded_format(container, texture.format),
                            texture.size, static_cast<int>(texture.levels.size())});
  for (OutputFile& file : texture_files(path, container, texture, notes))
    files.push_back(std::move(file));
}

Result<AssetReport> write_asset(BakedAsset asset) {
  for (const OutputFile& file : asset.files) asset.report.written.push_back(file.path);
  TEXELFIT_TRY(check_inputs_survive(asset.report.inputs, asset.report.written));
  TEXELFIT_TRY(write_files(asset.files));
  TEXELFIT_TRY(remove_unused_alpha(asset.unused_alpha, asset.report));
  return std::move(asset.report);
}

std::string byte_count_text(size_t bytes) {
  const auto count = static_cast<double>(bytes);
  if (bytes >= kMebibyte) return fmt::format("{:.2f} MiB", count / kMebibyte);
  if (bytes >= 1024) return fmt::format("{:.1f} KiB", count / 1024);
  return fmt::format("{} B", bytes);
}

}  // namespace texelfit
