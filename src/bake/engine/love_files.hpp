#pragma once

#include <vector>

#include "bake/engine/shader.hpp"

namespace texelfit {

/// One file holds both stages, as love.graphics.newShader takes them. engines/love loads it.
std::vector<ShaderFile> love_files(const Shader& shader);

}  // namespace texelfit
