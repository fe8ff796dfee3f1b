#pragma once

#include "runtime/codec/texture.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit::test {

/// What a shader reads from one level of a texture of any format, according to Mesa's headless
/// OpenGL ES. Negative values come back as 0. Throws if Mesa is absent or refuses the texture.
Image decode_with_mesa(const Texture& texture, int level = 0);

}  // namespace texelfit::test
