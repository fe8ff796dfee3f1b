#pragma once

#include <cstdint>

#include "runtime/codec/codec.hpp"

// ETC1's row of the codec table. docs/encoders.md explains the searches.

namespace texelfit {

void encode_etc1(ImageView image, const EncodeOptions& options, uint8_t* out);
void encode_etc1_mask(MaskView mask, const EncodeOptions& options, uint8_t* out);
void decode_etc1(const uint8_t* encoded, MutableImageView out);

namespace etc1 {
/// What encode_etc1_mask does for AlphaReading::luma.
void encode_luma_mask(MaskView mask, const EncodeOptions& options, uint8_t* out);
}  // namespace etc1

}  // namespace texelfit
