#include "bake/job/texture/texture_preset.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace texelfit {
namespace {

Path with_suffix(const Path& stem, std::string_view suffix, Container container) {
  return Path(stem) += fmt::format("{}.{}", suffix, info(container).name);
}

Status check_engine_draws_layout(const TextureOptions& options, const Storage& storage) {
  const EngineInfo& engine = info(options.engine);
  const TextureRules& rules = engine.textures;
  if (!engine.shaders.draws({storage.layout})) {
    return usage_error(fmt::format(
        "nothing in {} draws a {} texture; use {}", engine.name, name_in(kLayouts, storage.layout),
        engine.shaders.draws({rules.split_layout})
            ? fmt::format("a split with --layout {}", name_in(kLayouts, rules.split_layout))
            : "`texelfit encode` with --format etc2-rgba or auto"));
  }
  if (storage.alpha_reading == AlphaReading::luma &&
      !engine.shaders.draws({storage.layout, Coverage::luma})) {
    return usage_error(
        fmt::format("nothing in {} reads alpha as luma; use --alpha etc1", engine.name));
  }
  if (storage.layout != Layout::plain && rules.splits_only_etc1 && storage.format != Format::etc1) {
    return usage_error(
        fmt::format("{} finds separate alpha only for ETC1; leave out --container", engine.name));
  }
  return {};
}

}  // namespace

Result<Container> container_of(const TextureOptions& options, Format format) {
  return info(options.engine).container_for(format, options.container, options.shape.mips);
}

Result<TextureOptions> with_preset(TextureOptions options, std::optional<Format> format) {
  const EngineInfo& engine = info(options.engine);
  const TextureRules& rules = engine.textures;
  ShapeOptions& shape = options.shape;
  if (!rules.any_row_order) {
    const bool wanted =
        engine.wants_bottom_first(options.container.value_or(rules.loaders.front().container));
    if (shape.bottom_first && !wanted) {
      return usage_error(
          fmt::format("{} would draw it upside down; leave out --bottom-first", engine.name));
    }
    shape.bottom_first = wanted;
  }
  if (shape.premultiply && !engine.shaders.draws({.premultiplied = true})) {
    return usage_error(
        fmt::format("{} multiplies by alpha itself, and would do so twice; leave out --premultiply",
                    engine.name));
  }
  if (options.srgb == true && !rules.takes_srgb) {
    return usage_error(
        fmt::format("{} would draw an sRGB texture too dark; leave out --transfer", engine.name));
  }

  const bool may_have_blocks =
      format ? info(*format).compressed() : options.container != Container::png;
  if (may_have_blocks) shape.side_multiple = rules.side_multiple;
  if (shape.mips && rules.mips_need_power_of_two && shape.pot == PowerOfTwo::keep)
    shape.pot = PowerOfTwo::pad;
  if (options.device.value_or(kDefaultDevice) > rules.newest_device)
    options.device = rules.newest_device;
  return options;
}

Status check_device_has(std::optional<Device> device, Format format) {
  if (!device || info(format).device <= *device) return {};
  return usage_error(fmt::format("{} needs --device {}", info(format).name,
                                 name_in(kDevices, info(format).device)));
}

Status check_texture_options(const TextureOptions& options, Format format) {
  if (options.shape.premultiply && options.shape.content == Content::data) {
    return usage_error("--content data is never premultiplied; leave out --premultiply");
  }
  TEXELFIT_ASSIGN(const Container container, container_of(options, format));
  const bool has_srgb_form = container == Container::ktx2
                                 ? info(format).gl.srgb != 0 || format == Format::etc1
                                 : info(format).gl.srgb != 0 && container == Container::ktx;
  if (options.srgb == true && (!has_srgb_form || options.shape.content == Content::data)) {
    return usage_error(
        "--transfer srgb needs colour content, in a .ktx or .ktx2 file, as rgba8, ETC2 or ASTC");
  }
  return check_device_has(options.device, format);
}

Status check_storage(const TextureOptions& options, const Storage& storage) {
  TEXELFIT_TRY(check_engine_draws_layout(options, storage));
  TEXELFIT_TRY(check_texture_options(options, storage.format));
  if (storage.layout == Layout::stacked && storage.alpha_format != storage.format)
    return usage_error("a stacked texture cannot hold 8-bit alpha");
  if (storage.layout != Layout::pair) return {};

  const Container container = *container_of(options, storage.format);
  if (!info(container).holds(storage.alpha_format))
    return usage_error(fmt::format("a .{} file cannot hold 8-bit alpha", info(container).name));
  const EngineInfo& engine = info(options.engine);
  if (!engine.container_for(storage.alpha_format, container))
    return usage_error(fmt::format("{} cannot load 8-bit alpha", engine.name));
  return {};
}

Format eight_bit_format(const TextureOptions& options) {
  const bool as_red = options.device > Device::gles2 && container_of(options, Format::a8_red);
  return as_red ? Format::a8_red : Format::a8_luminance;
}

Storage grey_storage(Format format, const TextureOptions& options) {
  const bool spreads =
      format == Format::a8_luminance && !info(options.engine).textures.luminance_is_red;
  return {format, spreads ? Layout::plain : Layout::grey};
}

AlphaReading alpha_reading(const SplitJobOptions& options) {
  return options.alpha == AlphaStorage::etc1_luma ? AlphaReading::luma : AlphaReading::red;
}

bool is_lossless(const SplitJobOptions& options) {
  return options.texture.container == Container::png;
}

Format split_color_format(const SplitJobOptions& options) {
  return is_lossless(options) ? Format::rgb8 : Format::etc1;
}

Layout split_layout(const SplitJobOptions& options) {
  return options.layout.value_or(info(options.texture.engine).textures.split_layout);
}

TexturePaths plain_paths(const Path& stem, Format format, const TextureOptions& options) {
  const Container container = *container_of(options, format);
  TexturePaths paths{container, options.extension.empty() ? with_suffix(stem, "", container)
                                                          : Path(stem) += options.extension};
  const TexturePaths pair = split_paths(stem, format, options);
  if (pair.color == paths.color) paths.alpha = pair.alpha;
  return paths;
}

TexturePaths split_paths(const Path& stem, Format format, const TextureOptions& options) {
  const Container container = *container_of(options, format);
  const PairNames& names = info(options.engine).textures.pair_names;
  return {container, with_suffix(stem, names.color_suffix, container),
          with_suffix(stem, names.alpha_suffix, container) += names.alpha_ending};
}

TexturePaths paths_for(const Storage& storage, const Path& stem, const TextureOptions& options) {
  return (storage.layout == Layout::pair ? split_paths : plain_paths)(stem, storage.format,
                                                                      options);
}

std::vector<Path> alpha_paths_for(const Path& color) {
  std::vector<Path> paths;
  for (const EngineInfo& engine : all_engines()) {
    const auto& [color_suffix, alpha_suffix, alpha_ending] = engine.textures.pair_names;
    std::string name = to_text(color.stem());
    if (!name.ends_with(color_suffix)) continue;
    name.replace(name.size() - color_suffix.size(), color_suffix.size(), alpha_suffix);
    name.append(to_text(color.extension())).append(alpha_ending);
    const Path path = color.parent_path() / path_from(name);
    if (std::ranges::count(paths, path) == 0) paths.push_back(path);
  }
  return paths;
}

}  // namespace texelfit
