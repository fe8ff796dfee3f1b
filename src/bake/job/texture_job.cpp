#include "bake/job/texture_job.hpp"

#include <fmt/core.h>

#include <bit>

#include "bake/job/shader_job.hpp"

namespace texelfit {
namespace {

constexpr std::string_view kColorSuffix = "_S";
constexpr std::string_view kAlphaSuffix = "_A";

Path with_suffix(const Path& stem, std::string_view suffix, Container container) {
  return Path(stem) += fmt::format("{}.{}", suffix, info(container).name);
}

Facts texture_facts(const StoredImage& stored, const Picture& picture, const Quality& quality) {
  Facts facts{{"layout", std::string(name_in(kLayouts, stored.notes.layout))},
              {"width", stored.notes.picture.width},
              {"height", stored.notes.picture.height},
              {"premultiplied", stored.notes.premultiplied},
              shader_fact(sprite_shader(stored.notes))};
  if (is_drawn_with_alpha(picture, stored)) {
    facts.push_back({"filtered_psnr", quality.filtered()});
    facts.push_back({"alpha_psnr", quality.alpha()});
  }
  return facts;
}

/// Alpha that is kept in colour channels must not pass through the sRGB curve.
bool holds_only_color(const TextureNotes& notes) {
  return notes.content == Content::color &&
         (notes.layout == Layout::plain || notes.layout == Layout::pair);
}

bool is_power_of_two(Size size) {
  return std::has_single_bit(static_cast<unsigned>(size.width)) &&
         std::has_single_bit(static_cast<unsigned>(size.height));
}

}  // namespace

TexturePaths plain_paths(const Path& stem, Container container) {
  return {with_suffix(stem, "", container)};
}

TexturePaths split_paths(const Path& stem, Container container) {
  return {with_suffix(stem, kColorSuffix, container), with_suffix(stem, kAlphaSuffix, container)};
}

std::optional<Path> alpha_path_for(const Path& color) {
  std::string name = to_text(color.stem());
  if (!name.ends_with(kColorSuffix)) return std::nullopt;
  name.replace(name.size() - kColorSuffix.size(), kColorSuffix.size(), kAlphaSuffix);
  return (color.parent_path() / path_from(name)) += color.extension();
}

Status check_texture_options(const TextureOptions& options, Format format) {
  if (options.shape.premultiply && options.shape.content == Content::data) {
    return usage_error("--content data is never premultiplied; leave out --premultiply");
  }
  const bool has_srgb_form = options.container == Container::ktx2
                                 ? info(format).gl.srgb != 0 || format == Format::etc1
                                 : info(format).gl.srgb != 0 && options.container == Container::ktx;
  if (options.srgb == true && (!has_srgb_form || options.shape.content == Content::data)) {
    return usage_error(
        "--transfer srgb needs colour content, in a .ktx or .ktx2 file, as rgba8, ETC2 or ASTC");
  }
  if (options.device && info(format).device > *options.device) {
    return usage_error(fmt::format("{} needs --device {}", info(format).name,
                                   name_in(kDevices, info(format).device)));
  }
  return check_holds(options.container, format, options.shape.mips);
}

BakedAsset finish_texture(Picture picture, const StoredImage& stored, const TexturePaths& paths,
                          const TextureOptions& options, const Runner& runner,
                          std::optional<Quality> quality) {
  if (!quality) quality = measure(picture, stored, runner);
  const int levels = options.shape.mips ? mip_count(picture.notes.picture) : 1;
  BakedAsset asset;
  asset.report.rgba8_bytes =
      OutputRecord{.size = picture.notes.picture, .levels = levels}.gpu_bytes();
  asset.report.psnr = psnr(headline_error(picture, stored, *quality));
  asset.report.facts = texture_facts(stored, picture, *quality);
  if (options.shape.mips && options.device == Device::gles2 &&
      !is_power_of_two(stored.color.size)) {
    asset.report.notes.emplace_back(
        "GLES2 draws mips only of power-of-two textures; add --pot pad or --pot scale");
  }
  picture = {};

  TextureNotes color_notes = stored.notes;
  color_notes.srgb =
      options.srgb.value_or(options.container == Container::ktx2) && holds_only_color(stored.notes);
  asset.add_texture(paths.color, "color", options.container, stored.color, color_notes);
  if (stored.alpha) {
    const TextureNotes notes{.picture = stored.notes.picture,
                             .content = Content::data,
                             .bottom_first = stored.notes.bottom_first};
    asset.add_texture(paths.alpha, "alpha", options.container, *stored.alpha, notes);
  }
  return asset;
}

}  // namespace texelfit
