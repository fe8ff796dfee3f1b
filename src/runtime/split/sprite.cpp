#include "runtime/split/sprite.hpp"

#include <array>
#include <cassert>
#include <cstring>

#include "runtime/codec/eac/eac.hpp"
#include "runtime/codec/etc2/etc2.hpp"
#include "runtime/image/alpha.hpp"
#include "runtime/split/chunks.hpp"
#include "runtime/split/color_target.hpp"

namespace texelfit {
namespace {

/// Eight bytes for each block of a chunk.
using ChunkWords = std::array<uint8_t, kSplitChunk.area() / 16 * eac::kWordBytes>;

/// Copies each block's word to its place in the level, `offset` bytes into the block.
void place_words(const ChunkWords& words, Rect chunk, Format format, int level_width, int offset,
                 std::span<uint8_t> level) {
  const FormatInfo& facts = info(format);
  const uint8_t* word = words.data();
  for (int y = chunk.y; y < chunk.bottom(); y += 4) {
    uint8_t* block = &level[facts.block_offset(level_width, chunk.x, y)];
    for (int x = 0; x < chunk.width; x += 4, word += eac::kWordBytes, block += facts.block_bytes) {
      std::memcpy(block + offset, word, eac::kWordBytes);
    }
  }
}

void encode_soft_chunk(ImageView source, Rect chunk, Effort effort, std::span<uint8_t> level) {
  ChunkPixels<uint8_t> alpha(chunk.size());
  ChunkPixels<Rgba> pixels(chunk.size());
  ChunkWords words;
  copy_channel(source.crop(chunk), &Rgba::a, alpha.view());
  eac::encode_alpha_words(alpha.view(), {effort}, words.data());
  place_words(words, chunk, Format::etc2_rgba, source.width(), 0, level);

  eac::decode_alpha_words(words.data(), pixels.view());
  copy_channel(pixels.view(), &Rgba::r, alpha.view());
  aim_color(source, chunk, alpha.view(), pixels.view());
  encode(Format::etc2, pixels.view(), {.effort = effort, .alpha_is_weight = true}, words);
  place_words(words, chunk, Format::etc2_rgba, source.width(), eac::kWordBytes, level);
}

/// Holes decode as black whatever they aim at, so only the solid texels' colours matter.
void encode_cutout_chunk(ImageView source, Rect chunk, Effort effort, std::span<uint8_t> level) {
  ChunkPixels<uint8_t> alpha(chunk.size());
  ChunkPixels<Rgba> aimed(chunk.size());
  const auto for_each_texel = [&](auto visit) {
    for (int y = 0; y < chunk.height; ++y) {
      for (int x = 0; x < chunk.width; ++x) visit(x, y, alpha.view().at(x, y));
    }
  };
  for_each_texel([&](int x, int y, uint8_t& drawn) {
    drawn = source.at(chunk.x + x, chunk.y + y).a < etc2::kCutoutThreshold ? 0 : 255;
  });
  aim_color(source, chunk, alpha.view(), aimed.view());
  for_each_texel([&](int x, int y, uint8_t drawn) { aimed.view().at(x, y).a = drawn; });

  ChunkWords words;
  encode(Format::etc2_a1, aimed.view(), {effort}, words);
  place_words(words, chunk, Format::etc2_a1, source.width(), 0, level);
}

}  // namespace

void encode_sprite(Format format, ImageView source, Rect area, Effort effort,
                   std::span<uint8_t> level, const Runner& runner) {
  assert(encodes_sprites_jointly(format));
  const auto encode_chunk = format == Format::etc2_a1 ? encode_cutout_chunk : encode_soft_chunk;
  for_each_chunk(area, runner, [&](Rect chunk) { encode_chunk(source, chunk, effort, level); });
}

}  // namespace texelfit
