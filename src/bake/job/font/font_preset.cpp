#include "bake/job/font/font_preset.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bake/job/texture/texture_preset.hpp"

namespace texelfit {
namespace {

Result<std::vector<FontStorage>> named_storages(const FontJobOptions& options) {
  std::vector<FontStorage> storages;
  std::vector<std::string_view> channels_of_format;
  for (const FontStorage& storage : font_storages()) {
    if (options.format && storage.format != options.format) continue;
    channels_of_format.push_back(name_in(kFontChannels, storage.channels));
    if (!options.channels || storage.channels == options.channels) storages.push_back(storage);
  }
  if (!storages.empty()) return storages;
  return usage_error(fmt::format("{} cannot hold --channels {}; use {}", info(*options.format).name,
                                 name_in(kFontChannels, *options.channels),
                                 fmt::join(channels_of_format, " or ")));
}

/// Keeps the storages that pass. If none does, the first one's refusal stands for all.
Status keep_passing(std::vector<FontStorage>& storages, auto check) {
  Status of_first = check(storages.front());
  std::erase_if(storages, [&](const FontStorage& storage) { return !check(storage); });
  return storages.empty() ? std::move(of_first) : Status();
}

}  // namespace

Result<std::vector<FontStorage>> font_storages_for(const FontJobOptions& options) {
  const EngineInfo& engine = info(options.engine);
  TEXELFIT_ASSIGN(std::vector<FontStorage> storages, named_storages(options));
  TEXELFIT_TRY(keep_passing(storages, [&](const FontStorage& storage) -> Status {
    if (engine.shaders.draws(page_shader(storage, Container::ktx, false))) return {};
    return usage_error(fmt::format(
        "nothing in {} draws {}; use --channels a with --format rgba8", engine.name,
        storage.is_packed() ? "glyphs that are packed into channels" : "a page of one channel"));
  }));
  if (!options.auto_format) storages.resize(1);

  const std::optional<Device> device =
      options.auto_format ? options.device.value_or(kDefaultDevice) : options.device;
  if (options.container == Container::astc)
    TEXELFIT_TRY(check_device_has(device, Format::astc_4x4));
  const auto loads = [&](const FontStorage& storage) -> Status {
    TEXELFIT_TRY(page_container(options, storage.format));
    return check_device_has(device, storage.format);
  };
  TEXELFIT_TRY(keep_passing(storages, loads));
  for (FontStorage& storage : storages)
    storage.bottom_first = engine.wants_bottom_first(*page_container(options, storage.format));
  return storages;
}

Result<Container> page_container(const FontJobOptions& options, Format format) {
  const EngineInfo& engine = info(options.engine);
  const bool as_png = !options.container && format == Format::rgba8;
  TEXELFIT_ASSIGN(const Container container,
                  engine.container_for(format, as_png ? Container::png : options.container));
  if (container == Container::png || !engine.fonts.only_png_pages) return container;
  return usage_error(fmt::format("{} reads a font's pages only as rgba8 in .png", engine.name));
}

Shader page_shader(const FontStorage& storage, Container container, bool outlined) {
  if (storage.is_packed()) return font_shader(Coverage::packed, outlined);
  if (storage.ink == Ink::white) return {};
  // A PNG holds one channel as grey.
  const bool in_alpha = storage.format == Format::a8 && container != Container::png;
  return font_shader(in_alpha ? Coverage::alpha : Coverage::red, outlined);
}

Status check_font_options(const FontJobOptions& options) {
  const EngineInfo& engine = info(options.engine);
  const FontRules& rules = engine.fonts;
  if (options.descriptor && std::ranges::count(rules.dialects, *options.descriptor) == 0) {
    return usage_error(fmt::format("{} does not read a {} descriptor; use --descriptor {}",
                                   engine.name, name_in(kDialects, *options.descriptor),
                                   name_in(kDialects, rules.dialects.front())));
  }
  if (options.max_pages > rules.max_pages) {
    return usage_error(fmt::format("{} reads at most {} page of a font; raise --page-size instead",
                                   engine.name, rules.max_pages));
  }
  TEXELFIT_TRY(font_storages_for(options));
  return {};
}

Dialect dialect_for(const FontJobOptions& options, Dialect of_input) {
  const std::span<const Dialect> read = info(options.engine).fonts.dialects;
  return options.descriptor.value_or(std::ranges::count(read, of_input) > 0 ? of_input
                                                                            : read.front());
}

Status check_engine_draws(const EngineInfo& engine, const GlyphSet& set,
                          const FontStorage& storage) {
  for (const Glyph& glyph : set.glyphs) {
    if (glyph.id > engine.fonts.largest_id) {
      return usage_error(fmt::format("{} drops characters past U+{:04X}; leave out U+{:04X}",
                                     engine.name, engine.fonts.largest_id, glyph.id));
    }
    if (glyph.is_color() && storage.is_packed() && !engine.fonts.draws_packed_icons) {
      return usage_error(fmt::format(
          "in {}, a packed font cannot express a colour icon (chnl 15); use --channels a, or leave "
          "the icons out",
          engine.name));
    }
  }
  return {};
}

}  // namespace texelfit
