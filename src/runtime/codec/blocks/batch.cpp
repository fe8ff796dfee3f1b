#include "runtime/codec/blocks/batch.hpp"

#include <algorithm>
#include <cstring>

namespace texelfit {
namespace {

/// The four rows of a block, where they lie in an image.
template <class Pixel>
struct BlockRows {
  const Pixel* origin;
  ptrdiff_t stride;

  const Pixel* row(int y) const { return origin + y * stride; }

  /// The `index`th Word of row `y`.
  template <class Word>
  Word word(int y, int index = 0) const {
    Word value;
    std::memcpy(&value, row(y) + index * sizeof value / sizeof(Pixel), sizeof value);
    return value;
  }

  bool operator==(const BlockRows& other) const {
    for (int y = 0; y < 4; ++y) {
      if (std::memcmp(row(y), other.row(y), 4 * sizeof(Pixel)) != 0) return false;
    }
    return true;
  }
};

bool is_clear(BlockRows<Rgba> block) {
  uint64_t any_bits = 0;
  for (int y = 0; y < 4; ++y) any_bits |= block.word<uint64_t>(y, 0) | block.word<uint64_t>(y, 1);
  uint8_t bytes[sizeof any_bits];
  std::memcpy(bytes, &any_bits, sizeof any_bits);
  return (bytes[3] | bytes[7]) == 0;
}

bool is_flat(BlockRows<uint8_t> block) {
  const uint32_t flat_row = *block.origin * 0x01010101U;
  uint32_t differences = 0;
  for (int y = 0; y < 4; ++y) differences |= block.word<uint32_t>(y) ^ flat_row;
  return differences == 0;
}

/// Calls visit(rows, out) for each block in the order of storage.
template <class Pixel, class Visit>
void for_each_block(View<const Pixel> image, int block_bytes, uint8_t* out, Visit visit) {
  for (int top = 0; top < image.height(); top += 4) {
    const int whole_width = top + 4 <= image.height() ? image.width() / 4 * 4 : 0;
    int left = 0;
    for (; left < whole_width; left += 4, out += block_bytes) {
      visit(BlockRows<Pixel>{&image.at(left, top), image.stride()}, out);
    }
    for (; left < image.width(); left += 4, out += block_bytes) {
      Pixel padded[16];
      for (int texel = 0; texel < 16; ++texel) {
        padded[texel] = image.at(std::min(left + texel % 4, image.width() - 1),
                                 std::min(top + texel / 4, image.height() - 1));
      }
      visit(BlockRows<Pixel>{padded, 4}, out);
    }
  }
}

class Batcher {
 public:
  Batcher(const EncodeOptions& options, BatchEncoder encoder, int block_bytes)
      : options_(options), encoder_(encoder), block_bytes_(block_bytes) {}

  void add(BlockRows<Rgba> block, uint8_t* out) {
    if (out == end_of_run_ && block == last_block()) {
      ++repeats_[batch_.count - 1];
    } else {
      if (batch_.count == Batch::kSlots) flush();
      const int slot = batch_.count++;
      for (int y = 0; y < 4; ++y) std::memcpy(batch_.texels[y][slot], block.row(y), 16);
      batch_.out[slot] = out;
      repeats_[slot] = 0;
    }
    end_of_run_ = out + block_bytes_;
  }

  void flush() {
    for (auto& row : batch_.texels) {
      for (int slot = batch_.count; slot < Batch::kSlots; ++slot) std::fill_n(row[slot], 4, Rgba{});
    }
    encoder_(batch_, options_);
    for (int slot = 0; slot < batch_.count; ++slot) {
      uint8_t* const run = batch_.out[slot];
      for (int at = 0; at < repeats_[slot] * block_bytes_; at += 8) {
        std::memcpy(run + block_bytes_ + at, run + at, 8);
      }
    }
    batch_.count = 0;
  }

 private:
  BlockRows<Rgba> last_block() const {
    return {batch_.texels[0][batch_.count - 1], 4 * Batch::kSlots};
  }

  Batch batch_;
  /// How many copies follow each slot's block.
  int repeats_[Batch::kSlots];
  const uint8_t* end_of_run_ = nullptr;
  EncodeOptions options_;
  BatchEncoder encoder_;
  int block_bytes_;
};

}  // namespace

void encode_in_batches(ImageView image, const EncodeOptions& options, BatchEncoder encoder,
                       int block_bytes, uint8_t* out) {
  Batcher batcher(options, encoder, block_bytes);
  for_each_block(image, block_bytes, out, [&](BlockRows<Rgba> block, uint8_t* encoded) {
    if (options.alpha_is_weight && is_clear(block)) {
      for (int at = 0; at < block_bytes; at += 8) std::memset(encoded + at, 0, 8);
    } else {
      batcher.add(block, encoded);
    }
  });
  batcher.flush();
}

FlatBlocks::FlatBlocks(BatchEncoder encoder) {
  Batcher batcher({}, encoder, 8);
  for (int value = 0; value < 256; ++value) {
    const auto level = static_cast<uint8_t>(value);
    const Rgba grey{level, level, level, level};
    const Rgba row[4] = {grey, grey, grey, grey};
    batcher.add({row, 0}, of_value[value]);
  }
  batcher.flush();
}

void encode_in_batches(MaskView mask, const EncodeOptions& options, BatchEncoder encoder,
                       const FlatBlocks& flat_blocks, uint8_t* out) {
  Batcher batcher(options, encoder, 8);
  const auto add_as_grey = [&](BlockRows<uint8_t> block, uint8_t* encoded) {
    Rgba greys[16];
    for (int y = 0; y < 4; ++y) {
      for (int x = 0; x < 4; ++x) std::memset(static_cast<void*>(&greys[4 * y + x]), block.row(y)[x], 4);
    }
    batcher.add({greys, 4}, encoded);
  };
  for_each_block(mask, 8, out, [&](BlockRows<uint8_t> block, uint8_t* encoded) {
    if (is_flat(block)) {
      std::memcpy(encoded, flat_blocks.of_value[*block.origin], 8);
    } else {
      add_as_grey(block, encoded);
    }
  });
  batcher.flush();
}

}  // namespace texelfit
