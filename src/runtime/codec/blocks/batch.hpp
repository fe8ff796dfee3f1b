#pragma once

#include <cstdint>

#include "runtime/codec/codec.hpp"

// Kernels encode a vector of 4x4 blocks at once. Blocks are gathered for them into batches, so that
// vectors stay full whatever an image's width, and blocks that need no search take no lane.

namespace texelfit {

/// A multiple of the lanes of every target.
inline constexpr int kBatchSlots = 32;

template <class Pixel>
struct BatchOf {
  /// Slots lie 16 bytes apart, which holds one row of colours or all four of a mask.
  static constexpr int kSlotStride = 16 / sizeof(Pixel);
  static constexpr int kRowStride = sizeof(Pixel) == 1 ? 4 : kBatchSlots * kSlotStride;

  Pixel* row(int slot, int y) { return texels + slot * kSlotStride + y * kRowStride; }
  const Pixel* row(int slot, int y) const { return texels + slot * kSlotStride + y * kRowStride; }

  /// Slots from `count` on hold zeros.
  alignas(64) Pixel texels[16 * kBatchSlots];
  /// Where each slot's encoded block goes.
  uint8_t* out[kBatchSlots];
  int count = 0;
};

using Batch = BatchOf<Rgba>;
using MaskBatch = BatchOf<uint8_t>;

template <class Pixel>
using BatchEncoder = void (*)(const BatchOf<Pixel>& batch, const EncodeOptions& options);

/// Encodes `image` by batches. A block that equals the one before it is copied. With
/// `options.alpha_is_weight`, a block of alpha 0 is written as zero bytes.
void encode_in_batches(ImageView image, const EncodeOptions& options, BatchEncoder<Rgba> encoder,
                       int block_bytes, uint8_t* out);

/// What an encoder of masks makes of a flat block of each value.
struct FlatBlocks {
  explicit FlatBlocks(BatchEncoder<uint8_t> encoder);

  uint8_t of_value[256][8];
};

/// Encodes `mask` as 8-byte blocks.
void encode_in_batches(MaskView mask, const EncodeOptions& options, BatchEncoder<uint8_t> encoder,
                       const FlatBlocks& flat_blocks, uint8_t* out);

}  // namespace texelfit
