#pragma once

#include "bake/files/containers/container.hpp"

// KTX version 1.

namespace texelfit {

inline constexpr std::string_view kKtxSignature = "\xABKTX 11\xBB\r\n\x1A\n";

Bytes write_ktx(const Texture& texture, const TextureNotes& notes);
Result<TextureFile> read_ktx(ByteView bytes);

}  // namespace texelfit
