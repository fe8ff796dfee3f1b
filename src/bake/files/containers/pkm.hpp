#pragma once

#include "bake/files/containers/container.hpp"

namespace texelfit {

inline constexpr std::string_view kPkmSignature = "PKM ";

bool pkm_holds(Format format);
Bytes write_pkm(const Texture& texture, const TextureNotes& notes);
Result<TextureFile> read_pkm(ByteView bytes);

}  // namespace texelfit
