#pragma once

#include <cstdint>

#include "runtime/codec/codec.hpp"

// The rows of the codec table for formats that store each texel on its own. 16-bit texels are
// little-endian, with red in the top bits.

namespace texelfit {

void encode_rgba8(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_rgb8(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_rgb565(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_rgba4444(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_alpha8(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_red8(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_mask8(MaskView mask, const EncodeOptions& options, uint8_t* out);

void decode_rgba8(const uint8_t* encoded, MutableImageView out);
void decode_rgb8(const uint8_t* encoded, MutableImageView out);
void decode_rgb565(const uint8_t* encoded, MutableImageView out);
void decode_rgba4444(const uint8_t* encoded, MutableImageView out);
void decode_alpha8(const uint8_t* encoded, MutableImageView out);
void decode_luminance8(const uint8_t* encoded, MutableImageView out);
void decode_red8(const uint8_t* encoded, MutableImageView out);

}  // namespace texelfit
