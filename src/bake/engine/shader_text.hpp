#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>

#include "runtime/base/named.hpp"

// Shader text from the templates in shaders/. Their maths is written once, in the part of GLSL ES
// 1.00 that becomes GLSL ES 3.00 or HLSL word for word. So no vec3(0.5): HLSL wants every part.
//
//   //@include FILE                         that template, at this line's indent
//   //@if NAME, //@if !NAME, //@else, //@end   by whether NAME is among the settings
//   ${NAME}                                 its value

namespace texelfit {

enum class Language { es100, es300, hlsl };

inline constexpr auto kGlslVersions =
    std::to_array<Named<Language>>({{"es100", Language::es100}, {"es300", Language::es300}});

/// Values become code, so none may be a user's text.
using ShaderSettings = std::map<std::string, std::string, std::less<>>;

/// The language's own name is a setting too, and so is GLSL's `version`.
std::string shader_text(std::string_view template_name, Language language, ShaderSettings settings);

struct ShaderFile {
  /// Relative to the output folder.
  std::string path;
  std::string text;
};

}  // namespace texelfit
