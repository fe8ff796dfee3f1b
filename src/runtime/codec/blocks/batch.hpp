#pragma once

#include <cstdint>

#include "runtime/codec/codec.hpp"

// Kernels encode a vector of 4x4 blocks at once. Blocks are gathered for them into batches, so that
// vectors stay full whatever an image's width, and blocks that need no search take no lane.

namespace texelfit {

struct Batch {
  /// A multiple of the lanes of every target.
  static constexpr int kSlots = 32;

  /// Indexed by y, slot and x. Slots from `count` on are clear black.
  alignas(64) Rgba texels[4][kSlots][4];
  /// Where each slot's encoded block goes.
  uint8_t* out[kSlots];
  int count = 0;
};

using BatchEncoder = void (*)(const Batch& batch, const EncodeOptions& options);

/// Encodes `image` by batches. A block that equals the one before it is copied. With
/// `options.alpha_is_weight`, a block of alpha 0 is written as zero bytes.
void encode_in_batches(ImageView image, const EncodeOptions& options, BatchEncoder encoder,
                       int block_bytes, uint8_t* out);

/// What an encoder of masks makes of a flat block of each value.
struct FlatBlocks {
  explicit FlatBlocks(BatchEncoder encoder);

  uint8_t of_value[256][8];
};

/// Encodes `mask` as 8-byte blocks. `encoder` sees each value in all four channels.
void encode_in_batches(MaskView mask, const EncodeOptions& options, BatchEncoder encoder,
                       const FlatBlocks& flat_blocks, uint8_t* out);

}  // namespace texelfit
