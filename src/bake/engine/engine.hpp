#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bake/engine/shader.hpp"

// What each engine wants, as one table row.

namespace texelfit {

enum class Engine { generic, unity, ngui };

struct EngineInfo {
  Engine value;
  std::string_view name;
  /// The name by which the engine knows a shader.
  std::string (*shader_title)(const Shader&);
  /// A shader with all its variants.
  std::vector<ShaderFile> (*shader_files)(const Shader&);
  /// Whether a glyph's channel travels apart from its colour, so that chnl 15 icons can be drawn
  /// beside packed glyphs.
  bool draws_packed_icons;
  /// Whether a plan needs ShaderLab as well as GLSL.
  bool uses_shaderlab;
  /// Whether v is 0 at a picture's bottom row.
  bool v_up;
};

std::span<const EngineInfo> all_engines();
const EngineInfo& info(Engine engine);

}  // namespace texelfit
