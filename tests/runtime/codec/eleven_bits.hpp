#pragma once

#include "runtime/codec/texture.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit::test {

/// All eleven bits of an EAC texture's red, as the specification spells them out.
Plane<int16_t> eleven_bit_values(const Texture& texture);

}  // namespace texelfit::test
