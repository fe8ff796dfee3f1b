#pragma once

#include "runtime/codec/codec.hpp"

// ASTC through Arm's astcenc, with the contracts of encode and decode. Its search uses floats, so
// the bytes are the same for any thread count but may differ between builds of that library.

namespace texelfit {

/// With alpha_is_weight, alpha is stored too.
void encode_astc(Format format, ImageView image, const EncodeOptions& options,
                 std::span<uint8_t> out, const Runner& runner);

/// astcenc rounds where a GPU truncates, so a channel may be one level off.
void decode_astc(Format format, ByteView encoded, MutableImageView out, const Runner& runner);

}  // namespace texelfit
