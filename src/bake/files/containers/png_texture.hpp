#pragma once

#include "bake/files/containers/container.hpp"

// PNG as the container of an uncompressed texture, for an engine's own compressor.

namespace texelfit {

/// 8-bit RGBA and RGB, and one channel as grey.
bool png_holds(Format format);
Bytes write_png_texture(const Texture& texture, const TextureNotes& notes);
Result<TextureFile> read_png_texture(ByteView bytes);

}  // namespace texelfit
