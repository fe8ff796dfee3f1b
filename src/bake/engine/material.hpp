#pragma once

#include <map>
#include <string>
#include <vector>

#include "bake/engine/draw_state.hpp"
#include "runtime/base/result.hpp"
#include "runtime/compose/layer.hpp"

// How an engine draws a plan. docs/sampler-plans.md describes the JSON form. File names are
// relative to that file.

namespace texelfit {

/// Uniforms and what to give them.
struct Bindings {
  std::map<std::string, std::string> textures;
  std::map<std::string, Float4> values;
};

struct MaterialPass {
  /// By role, such as "fragment_shader" or "unity_include".
  std::map<std::string, std::string> files;
  /// The name in ShaderLab, if there is such a file.
  std::string shader_name;
  DrawState state;
  Bindings bindings;
};

struct MaterialOption {
  std::string name;
  /// What to change in the layer's pass to show it.
  Bindings bindings;
};

/// A layer that stays changeable.
struct MaterialLayer {
  std::string name;
  size_t pass = 0;
  /// The uniform that holds `color`, with its alpha times `opacity`, or 0 to hide the layer.
  std::string tint;
  /// In the look's space.
  Float4 color{};
  float opacity = 1;
  bool visible = true;
  std::vector<MaterialOption> options;
};

struct Material {
  Size size;
  BlendSpace space = BlendSpace::gamma;
  std::vector<MaterialPass> passes;
  std::vector<MaterialLayer> layers;

  /// Whether its passes meet in the target in linear light, so that the target must be sRGB.
  bool needs_linear_target() const { return space == BlendSpace::linear && passes.size() > 1; }

  /// After a change to the layer's colour, opacity or visibility.
  void update_tint(const MaterialLayer& layer);
  void set_option(const MaterialLayer& layer, size_t option);
};

/// The value of a tint uniform.
Float4 tint_value(const LayerStyle& style, BlendSpace space);

std::string material_json(const Material& material);
Result<Material> parse_material(std::string_view json);

}  // namespace texelfit
