#pragma once

#include "bake/files/containers/container.hpp"

namespace texelfit {

inline constexpr std::string_view kAstcSignature = "\x13\xAB\xA1\x5C";

bool astc_file_holds(Format format);
Bytes write_astc_file(const Texture& texture, const TextureNotes& notes);
Result<TextureFile> read_astc_file(ByteView bytes);

}  // namespace texelfit
