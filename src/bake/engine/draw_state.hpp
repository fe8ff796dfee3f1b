#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "bake/engine/shader_text.hpp"

namespace texelfit {

using Float4 = std::array<float, 4>;

/// The values are OpenGL's.
enum class BlendFactor : uint32_t {
  one = 1,
  one_minus_source_color = 0x301,
  source_alpha = 0x302,
  one_minus_source_alpha = 0x303,
  target_color = 0x306,
};

struct BlendFactorInfo {
  BlendFactor value;
  /// As ShaderLab and material descriptions spell it.
  std::string_view name;
  std::string_view gl_name;
};

inline constexpr auto kBlendFactors = std::to_array<BlendFactorInfo>({
    {BlendFactor::one, "One", "GL_ONE"},
    {BlendFactor::one_minus_source_color, "OneMinusSrcColor", "GL_ONE_MINUS_SRC_COLOR"},
    {BlendFactor::source_alpha, "SrcAlpha", "GL_SRC_ALPHA"},
    {BlendFactor::one_minus_source_alpha, "OneMinusSrcAlpha", "GL_ONE_MINUS_SRC_ALPHA"},
    {BlendFactor::target_color, "DstColor", "GL_DST_COLOR"},
});

/// What a draw needs besides its shader. The depth test is "less or equal".
struct DrawState {
  /// Source and target factors for colour, then for alpha. Our shaders write premultiplied colour,
  /// so "over" has the same pair for both.
  std::array<BlendFactor, 4> blend{BlendFactor::one, BlendFactor::one_minus_source_alpha,
                                   BlendFactor::one, BlendFactor::one_minus_source_alpha};
  bool depth_write = false;
  /// Both the factor and the units of the polygon offset. Negative is nearer.
  int depth_offset = 0;
};

/// gl_blend, unity_blend, depth_write and depth_offset.
ShaderSettings settings_of(const DrawState& state);

}  // namespace texelfit
