#include "bake/engine/love_files.hpp"

namespace texelfit {

std::vector<ShaderFile> love_files(const Shader& shader) {
  // LÖVE takes GLSL ES 1.00's words on every device.
  return {{shader.name() + ".glsl", shader_text("love.glsl", Language::es100, shader.settings())}};
}

}  // namespace texelfit
