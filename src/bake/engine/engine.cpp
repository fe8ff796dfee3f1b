#include "bake/engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "bake/engine/love_files.hpp"

namespace texelfit {
namespace {

template <Format... Formats>
bool one_of(Format format) {
  return ((format == Formats) || ...);
}

bool any_format(Format /*format*/) {
  return true;
}

bool any_blocks(Format format) {
  return info(format).compressed();
}

bool has_square_blocks(Format format) {
  return info(format).block.width == info(format).block.height;
}

/// LÖVE reads only compressed KTX files; our module reads the others.
bool is_love_format(Format format) {
  return any_blocks(format) ||
         one_of<Format::rgba8, Format::rgb565, Format::rgba4444, Format::a8_luminance>(format);
}

/// A grey PNG would load too, but as RGBA8.
constexpr TextureLoader kColorPng{Container::png, one_of<Format::rgba8, Format::rgb8>};

constexpr auto kGenericLoaders = std::to_array<TextureLoader>({{Container::ktx, any_format},
                                                               {Container::ktx2, any_format},
                                                               {Container::pkm, any_format},
                                                               {Container::astc, any_format},
                                                               {Container::png, any_format}});

constexpr auto kUnityLoaders = std::to_array<TextureLoader>(
    {{Container::ktx, has_square_blocks}, {Container::png, any_format}});

constexpr auto kCocos2dxLoaders =
    std::to_array<TextureLoader>({{Container::pkm, one_of<Format::etc1>}, kColorPng});

constexpr auto kCreatorLoaders = std::to_array<TextureLoader>(
    {{Container::pkm, one_of<Format::etc1, Format::etc2, Format::etc2_rgba>},
     {Container::astc, any_format},
     kColorPng});

/// libGDX hands a KTX's sized format to glTexImage2D, where GLES2 refuses it.
constexpr auto kLibgdxLoaders =
    std::to_array<TextureLoader>({{Container::ktx, any_blocks}, kColorPng});

constexpr auto kLoveLoaders = std::to_array<TextureLoader>({kColorPng,
                                                            {Container::ktx, is_love_format},
                                                            {Container::pkm, any_format},
                                                            {Container::astc, any_format}});

/// Godot takes a KTX's linear ASTC for HDR, which few phones sample.
constexpr auto kGodotLoaders = std::to_array<TextureLoader>(
    {kColorPng,
     {Container::ktx, one_of<Format::rgba8, Format::etc1, Format::etc2, Format::etc2_rgba,
                             Format::eac_r11, Format::eac_rg11>}});

/// Pixi takes RG11 for signed, and works out a level's length as if every block were 4x4.
constexpr auto kPixiLoaders = std::to_array<TextureLoader>(
    {{Container::ktx,
      one_of<Format::etc2, Format::etc2_a1, Format::etc2_rgba, Format::eac_r11, Format::astc_4x4>},
     kColorPng});

constexpr std::array kEveryDialect{Dialect::text, Dialect::xml, Dialect::binary, Dialect::json};
constexpr std::array kTextOnly{Dialect::text};
constexpr std::array kTextOrBinary{Dialect::text, Dialect::binary};
constexpr std::array kTextOrXml{Dialect::text, Dialect::xml};

bool draws_everything(const Shader& /*shader*/) {
  return true;
}

template <Layout... Layouts>
bool is_sprite_read_in_red(const Shader& shader) {
  return !shader.font && shader.coverage != Coverage::luma && ((shader.layout == Layouts) || ...);
}

template <Layout... Layouts>
bool draws_straight_sprites(const Shader& shader) {
  return !shader.premultiplied && is_sprite_read_in_red<Layouts...>(shader);
}

template <Layout... Layouts>
bool draws_sprites_and_packed_fonts(const Shader& shader) {
  return shader.font ? shader.coverage == Coverage::packed
                     : is_sprite_read_in_red<Layouts...>(shader);
}

/// A SpriteBatch's vertices have no room for a glyph's channel.
bool draws_all_but_packed_fonts(const Shader& shader) {
  return shader.coverage != Coverage::packed;
}

constexpr PairNames kAtAlpha{"", "", "@alpha"};

constexpr TextureRules kUnityTextures{.loaders = kUnityLoaders,
                                      .v_up = true,
                                      .luminance_is_red = true,
                                      .side_multiple = 4,
                                      .mips_need_power_of_two = true};

// clang-format off
constexpr auto kEngines = std::to_array<EngineInfo>({
  {Engine::generic, "generic",
   {.loaders = kGenericLoaders, .any_row_order = true},
   {.dialects = kEveryDialect},
   {.draws = draws_everything, .files = generic_files, .picked_by_texture = true,
    .takes_plans = true}},

  {Engine::unity, "unity",
   kUnityTextures,
   {.dialects = kTextOnly},
   {.draws = draws_everything, .title = unity_title, .files = unity_files,
    .picked_by_texture = true, .takes_plans = true, .uses_shaderlab = true}},

  {Engine::ngui, "ngui",
   kUnityTextures,
   {.dialects = kTextOnly, .max_pages = 1, .takes_spaces_in_names = false,
    .draws_packed_icons = false},
   {.draws = draws_everything, .title = ngui_title, .files = ngui_files, .takes_plans = true,
    .uses_shaderlab = true}},

  {Engine::cocos2d_x, "cocos2d-x",
   {.loaders = kCocos2dxLoaders, .newest_device = Device::gles2, .splits_only_etc1 = true,
    .pair_names = kAtAlpha},
   {.dialects = kTextOrBinary, .max_pages = 1},
   {.draws = draws_straight_sprites<Layout::plain, Layout::pair>,
    .drawn_by = "Cocos2d-x's own sprite shaders"}},

  {Engine::cocos_creator, "cocos-creator",
   {.loaders = kCreatorLoaders, .split_layout = Layout::stacked, .splits_only_etc1 = true,
    .pair_names = kAtAlpha, .side_multiple = 4},
   {.dialects = kTextOnly, .max_pages = 1},
   {.draws = draws_straight_sprites<Layout::plain, Layout::stacked>,
    .drawn_by = "Cocos Creator's own sprite effect"}},

  {Engine::libgdx, "libgdx",
   {.loaders = kLibgdxLoaders, .mips_need_power_of_two = true, .takes_srgb = false},
   {.dialects = kTextOnly, .largest_id = 0xFFFF},
   {.draws = draws_all_but_packed_fonts, .files = generic_files, .takes_plans = true}},

  {Engine::love, "love",
   {.loaders = kLoveLoaders, .luminance_is_red = true},
   {.dialects = kTextOnly},
   {.draws = draws_everything, .files = love_files, .picked_by_texture = true}},

  {Engine::godot, "godot",
   {.loaders = kGodotLoaders, .side_multiple = 4},
   {.dialects = kTextOnly, .only_png_pages = true, .draws_packed_icons = false,
    .packed_note = "Godot parts the channels as it imports them, so packing saves no GPU memory"},
   {.draws = draws_sprites_and_packed_fonts<Layout::plain>, .drawn_by = "Godot itself"}},

  {Engine::pixi, "pixi",
   {.loaders = kPixiLoaders, .side_multiple = 4, .takes_srgb = false},
   {.dialects = kTextOrXml},
   {.draws = draws_straight_sprites<Layout::plain>, .drawn_by = "PixiJS itself"}},
});
// clang-format on

/// Such as "etc1 in .pkm; rgba8, rgb8 in .png".
std::string loadable_text(std::span<const TextureLoader> loaders) {
  std::vector<std::string> parts;
  for (const auto& [container, takes] : loaders) {
    std::vector<std::string_view> names;
    for (const FormatInfo& row : all_formats()) {
      const bool listed = std::ranges::count(names, row.name) > 0 || row.name.ends_with("signed");
      if (!listed && info(container).holds(row.format) && takes(row.format))
        names.push_back(row.name);
    }
    parts.push_back(fmt::format("{} in .{}", fmt::join(names, ", "), info(container).name));
  }
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace

Result<Container> EngineInfo::container_for(Format format, std::optional<Container> wanted,
                                            bool mips) const {
  if (wanted) TEXELFIT_TRY(check_holds(*wanted, format, mips));
  bool loads_without_mips = false;
  for (const auto& [container, takes] : textures.loaders) {
    if (wanted.value_or(container) != container || !info(container).holds(format) || !takes(format))
      continue;
    if (!mips || info(container).holds_mips) return container;
    loads_without_mips = true;
  }
  if (loads_without_mips) {
    return usage_error(fmt::format("{} loads {} only from files without mips; leave out --mips",
                                   name, info(format).name));
  }
  return usage_error(fmt::format("{} cannot load {}{}; it loads {}", name, info(format).name,
                                 wanted ? fmt::format(" in .{}", info(*wanted).name) : "",
                                 loadable_text(textures.loaders)));
}

std::span<const EngineInfo> all_engines() {
  return kEngines;
}

const EngineInfo& info(std::optional<Engine> engine) {
  return kEngines.at(static_cast<size_t>(engine.value_or(Engine::generic)));
}

}  // namespace texelfit
