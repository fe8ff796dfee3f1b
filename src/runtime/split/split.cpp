#include "runtime/split/split.hpp"

#include "runtime/image/alpha.hpp"
#include "runtime/split/chunks.hpp"
#include "runtime/split/color_target.hpp"

namespace texelfit {
namespace {

/// Calls body(rows, bytes) for each row of blocks in `chunk`: only those are contiguous in a level.
/// `rows` is relative to the chunk.
template <class Byte, class Body>
void for_each_block_row(Format format, std::span<Byte> level, int level_width, Rect chunk,
                        Body body) {
  const FormatInfo& facts = info(format);
  Runner().for_each_band(chunk.size(), facts.block.height, [&](Rect rows) {
    const size_t offset = facts.block_offset(level_width, chunk.x, chunk.y + rows.y);
    body(rows, level.subspan(offset, facts.row_bytes(chunk.width)));
  });
}

void decode_alpha(const SplitOptions& options, ByteView level, int level_width, Rect chunk,
                  MutableMaskView out) {
  const Format format = options.alpha_format;
  ChunkPixels<Rgba> sampled(chunk.size());
  for_each_block_row(format, level, level_width, chunk, [&](Rect rows, ByteView bytes) {
    decode(format, bytes, sampled.view().crop(rows));
  });
  read_alpha(sampled.view(), options.alpha_reading, out);
}

void split_alpha(ImageView source, Rect area, const SplitOptions& options, std::span<uint8_t> alpha,
                 const Runner& runner) {
  const Format format = options.alpha_format;
  const EncodeOptions encoding{.effort = options.effort, .reading = options.alpha_reading};
  for_each_chunk(area, runner, [&](Rect chunk) {
    ChunkPixels<uint8_t> mask(chunk.size());
    copy_channel(source.crop(chunk), &Rgba::a, mask.view());
    for_each_block_row(format, alpha, source.width(), chunk, [&](Rect rows, auto bytes) {
      encode_mask(format, mask.view().crop(rows), encoding, bytes);
    });
  });
}

}  // namespace

void split_color(ImageView source, Rect area, const SplitOptions& options, ByteView alpha,
                 std::span<uint8_t> color, const Runner& runner) {
  // Premultiplied colour is added as it stands, so all of it counts, black under clear texels too.
  const EncodeOptions encoding{.effort = options.effort, .alpha_is_weight = !options.premultiplied};
  for_each_chunk(area, runner, [&](Rect chunk) {
    ChunkPixels<Rgba> aimed(chunk.size());
    if (!options.premultiplied) {
      ChunkPixels<uint8_t> drawn_alpha(chunk.size());
      decode_alpha(options, alpha, source.width(), chunk, drawn_alpha.view());
      aim_color(source, chunk, drawn_alpha.view(), aimed.view());
    }
    const ImageView target = options.premultiplied ? source.crop(chunk) : ImageView(aimed.view());
    for_each_block_row(Format::etc1, color, source.width(), chunk, [&](Rect rows, auto bytes) {
      encode(Format::etc1, target.crop(rows), encoding, bytes);
    });
  });
}

void split(ImageView source, Rect area, const SplitOptions& options, std::span<uint8_t> color,
           std::span<uint8_t> alpha, const Runner& runner) {
  split_alpha(source, area, options, alpha, runner);
  split_color(source, area, options, alpha, color, runner);
}

}  // namespace texelfit
