#include "bake/project/assets/built_asset.hpp"

#include <algorithm>

#include "bake/files/images/png.hpp"

namespace texelfit {
namespace {

std::string without(std::string text, const std::string& part) {
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at))
    text.erase(at, part.size());
  return text;
}

}  // namespace

Result<BuiltAsset> keep_asset(std::string kind, BakedAsset baked, const BuildContext& context) {
  const std::string placeholder = to_text(context.placeholder_folder()) + "/";
  BuiltAsset asset{.kind = std::move(kind), .report = std::move(baked.report)};
  for (OutputRecord& output : asset.report.outputs)
    output.path = path_from(without(to_text(output.path), placeholder));
  for (std::string& note : asset.report.notes) note = without(note, placeholder);
  for (Fact& fact : asset.report.facts) {
    if (auto* text = std::get_if<std::string>(&fact.value)) *text = without(*text, placeholder);
  }
  for (OutputFile& file : baked.files) {
    TEXELFIT_ASSIGN(const Digest digest, context.cache.keep_blob(std::move(file.bytes)));
    asset.files.push_back({without(to_text(file.path), placeholder), digest});
  }
  return asset;
}

Status add_picture(BuiltAsset& asset, std::string caption, ImageView picture,
                   const BuildContext& context) {
  TEXELFIT_ASSIGN(const Digest digest, context.cache.keep_blob(encode_png(picture)));
  asset.pictures.push_back({std::move(caption), digest});
  return {};
}

bool is_whole(const BuiltAsset& asset, const Cache& cache) {
  const auto is_kept = [&](const NamedBlob& blob) { return cache.blob_bytes(blob.digest) > 0; };
  return std::ranges::all_of(asset.files, is_kept) && std::ranges::all_of(asset.pictures, is_kept);
}

}  // namespace texelfit
