#pragma once

#include "bake/files/containers/container.hpp"

namespace texelfit {

inline constexpr std::string_view kKtx2Signature = "\xABKTX 20\xBB\r\n\x1A\n";

Bytes write_ktx2(const Texture& texture, const TextureNotes& notes);
Result<TextureFile> read_ktx2(ByteView bytes);

}  // namespace texelfit
