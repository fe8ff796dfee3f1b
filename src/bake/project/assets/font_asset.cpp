#include <fmt/core.h>

#include <algorithm>

#include "bake/font/descriptor/dialects.hpp"
#include "bake/font/syntax/unicode.hpp"
#include "bake/font/text_layout.hpp"
#include "bake/job/font/font_job.hpp"
#include "bake/project/assets/fixed_assets.hpp"
#include "bake/project/assets/previews.hpp"
#include "bake/project/assets/tracked.hpp"
#include "bake/texture/stored_image.hpp"

namespace texelfit {
namespace {

constexpr size_t kSampleGlyphs = 24;

/// Glyphs from all through the font.
std::string sample_of(const FontDescriptor& font) {
  std::string sample;
  const size_t step = std::max<size_t>(1, font.glyphs.size() / kSampleGlyphs);
  for (size_t index = 0; index < font.glyphs.size(); index += step) {
    if (font.glyphs[index].id > ' ')
      sample += utf8_of(static_cast<char32_t>(font.glyphs[index].id));
  }
  return sample;
}

struct FontAsRead {
  FontDescriptor font;
  std::vector<Image> pages;
};

Result<FontAsRead> read_back(const BakedAsset& baked, const Path& descriptor,
                             const Runner& runner) {
  const auto bytes_at = [&](const Path& path) -> ByteView {
    return std::ranges::find(baked.files, path, &OutputFile::path)->bytes;
  };
  TEXELFIT_ASSIGN(DescriptorFile file, read_descriptor(bytes_at(descriptor)));
  FontAsRead read{std::move(file.font)};
  for (const OutputRecord& page : baked.report.outputs) {
    TEXELFIT_ASSIGN(const TextureFile texture, parse_texture(bytes_at(page.path)));
    read.pages.push_back(
        restore_image({.color = texture.texture, .notes = texture.notes}, 0, runner));
  }
  return read;
}

Status add_font_pictures(BuiltAsset& asset, const FontAsRead& read, const std::string& sample,
                         const BuildContext& context) {
  const auto& [font, pages] = read;
  TEXELFIT_ASSIGN(const TextLayout layout,
                  lay_out_text(font, sample.empty() ? sample_of(font) : sample));
  if (!layout.bounds.empty()) {
    TEXELFIT_ASSIGN(const Image line,
                    draw_text(font, pages, layout, {.ground = {52, 48, 84, 255}}));
    TEXELFIT_TRY(add_picture(asset, "a line of text", line, context));
  }
  if (!font.common.packed)
    return add_picture(asset, "first page", overview_of(pages.front(), context.runner), context);
  for (const auto& [chnl, name, channel] : kGlyphChannels) {
    if (std::ranges::count(font.glyphs, chnl, &GlyphRecord::channel) == 0) continue;
    TEXELFIT_TRY(add_picture(asset, fmt::format("{} channel", name),
                             channel_preview(pages.front(), channel), context));
  }
  return {};
}

Result<BuiltAsset> bake_font_asset(const FontRecipe& recipe, const BuildContext& context) {
  const Path descriptor = context.placeholder_folder() / path_from(recipe.name + ".fnt");
  TEXELFIT_ASSIGN(BakedAsset baked, run_font_job(recipe.options, descriptor, context.runner));
  TEXELFIT_ASSIGN(const FontAsRead read, read_back(baked, descriptor, context.runner));
  TEXELFIT_ASSIGN(BuiltAsset asset, keep_asset("font", std::move(baked), context));
  TEXELFIT_TRY(add_font_pictures(asset, read, recipe.sample, context));
  asset.name = recipe.name;
  asset.group = "fonts";
  asset.reason =
      recipe.options.auto_format
          ? "It is the smallest storage that meets the font's floor."
          : "The font's options set its storage; format = \"auto\" would look for a smaller one.";
  return asset;
}

}  // namespace

Result<FixedAsset> make_font(const FontRecipe& recipe, const BuildContext& context) {
  return make_tracked(Cache::key("font", recipe.name, recipe.fingerprint, recipe.options.icons),
                      recipe.options.chars, context,
                      [&] { return bake_font_asset(recipe, context); });
}

}  // namespace texelfit
