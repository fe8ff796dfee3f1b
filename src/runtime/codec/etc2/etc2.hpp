#pragma once

#include <cstdint>

#include "runtime/codec/codec.hpp"

// ETC2's rows of the codec table. docs/etc2.md explains the searches.

namespace texelfit::etc2 {

/// Punch-through keeps the texels with at least this alpha, and makes the rest clear black.
inline constexpr int kCutoutThreshold = 128;

void encode_rgb(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_cutout(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_rgba(ImageView image, const EncodeOptions& options, uint8_t* out);

void decode_rgb(const uint8_t* encoded, MutableImageView out);
void decode_cutout(const uint8_t* encoded, MutableImageView out);
void decode_rgba(const uint8_t* encoded, MutableImageView out);

}  // namespace texelfit::etc2
