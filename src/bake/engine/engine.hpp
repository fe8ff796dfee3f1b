#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bake/engine/shader_files.hpp"
#include "bake/files/containers/container.hpp"
#include "bake/font/descriptor/dialects.hpp"
#include "bake/font/limits.hpp"

// What each engine wants, as one table row.

namespace texelfit {

enum class Engine { generic, unity, ngui, cocos2d_x, cocos_creator, libgdx, love, godot, pixi };

/// A kind of file that an engine loads.
struct TextureLoader {
  Container container;
  /// Asked only of the formats that the container holds.
  bool (*takes)(Format);
};

/// A pair is NAME + color_suffix + .EXT, and NAME + alpha_suffix + .EXT + alpha_ending.
struct PairNames {
  std::string_view color_suffix = "_S";
  std::string_view alpha_suffix = "_A";
  std::string_view alpha_ending;
};

struct TextureRules {
  /// A format goes into the first that takes it.
  std::span<const TextureLoader> loaders;
  /// A newer device gains nothing in this engine.
  Device newest_device = Device::astc;
  Layout split_layout = Layout::pair;
  /// Whether the engine looks for separate alpha only when the colour is ETC1.
  bool splits_only_etc1 = false;
  PairNames pair_names;
  /// Whether v is 0 at a picture's bottom row. Such an engine flips a PNG as it imports it.
  bool v_up = false;
  /// Whether the user's own loader decides the row order.
  bool any_row_order = false;
  /// Whether 8-bit luminance arrives as red alone, so that grey needs its shader.
  bool luminance_is_red = false;
  /// Compressed textures are padded to a multiple of this.
  int side_multiple = 1;
  bool mips_need_power_of_two = false;
  /// Whether a texture that is marked sRGB keeps its brightness on screen.
  bool takes_srgb = true;
};

struct FontRules {
  /// The first is the default.
  std::span<const Dialect> dialects;
  int max_pages = kMaxFontPages;
  int largest_id = 0x10FFFF;
  bool only_png_pages = false;
  bool takes_spaces_in_names = true;
  /// Whether chnl 15 icons can be drawn beside packed glyphs.
  bool draws_packed_icons = true;
  /// Said of every packed font.
  std::string_view packed_note;
};

struct ShaderRules {
  /// Whether anything in this engine draws what the shader is for.
  bool (*draws)(const Shader&);
  std::string (*title)(const Shader&) = generic_title;
  /// Null if the engine takes none of our shaders. `drawn_by` then says what draws instead.
  std::vector<ShaderFile> (*files)(const Shader&) = nullptr;
  std::string_view drawn_by;
  /// Whether each texture gets the shader that its notes name, so that baking may choose for it.
  bool picked_by_texture = false;
  /// Whether the shaders that `plan` writes load in this engine.
  bool takes_plans = false;
  /// Whether a plan needs ShaderLab as well as GLSL.
  bool uses_shaderlab = false;
};

struct EngineInfo {
  Engine value;
  std::string_view name;
  TextureRules textures;
  FontRules fonts;
  ShaderRules shaders;

  /// `wanted`, or else the engine's choice. An error says what the engine loads instead.
  Result<Container> container_for(Format format, std::optional<Container> wanted = {},
                                  bool mips = false) const;

  bool wants_bottom_first(Container container) const {
    return textures.v_up && container != Container::png;
  }
};

std::span<const EngineInfo> all_engines();

/// Without an engine, generic.
const EngineInfo& info(std::optional<Engine> engine);

}  // namespace texelfit
