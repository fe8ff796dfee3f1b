#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "runtime/codec/codec.hpp"

namespace texelfit::test {

Bytes encoded(Format format, ImageView image, const EncodeOptions& options = {},
              const Runner& runner = {});
Bytes encoded(Format format, MaskView mask, const Runner& runner = {});
Image decoded(Format format, ByteView bytes, Size size);

Image round_trip(Format format, ImageView image, const EncodeOptions& options = {});
/// The channel in which a shader reads the mask.
Mask round_trip(Format format, MaskView mask);

/// The squared RGB error, summed over the texels, each times alpha squared if `weighted`.
int64_t squared_error(ImageView source, ImageView result, bool weighted = false);

/// One row of 4x4 blocks of all the kinds that trouble an encoder: flat, smooth, two-coloured,
/// saturated and pure noise. Alpha varies likewise.
Image awkward_blocks(int count, uint32_t seed);

/// One row of `count` blocks from all over `image`, none of them clear.
Image sample_blocks(ImageView image, int count);

/// The images of a folder of `../shared/corpus`.
std::vector<Image> corpus_images(std::string_view folder);

constexpr Rect block_at(int index) {
  return {4 * index, 0, 4, 4};
}

}  // namespace texelfit::test
