#include "bake/files/images/png.hpp"

#include <spng.h>

#include <functional>
#include <memory>
#include <new>

#include "bake/files/read.hpp"
#include "runtime/base/limits.hpp"

namespace texelfit {
namespace {

constexpr std::string_view kPngNoteKeyword = "texelfit";
/// Editors leave tens of megabytes of history in text chunks.
constexpr size_t kMaxPngMetadataBytes = 256 * kMebibyte;

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

PngContext new_png_context(int flags) {
  PngContext context(spng_ctx_new(flags), spng_ctx_free);
  if (!context) throw std::bad_alloc();
  return context;
}

PngContext png_reader(std::istream& stream) {
  // Each chunk's CRC already covers the compressed data.
  PngContext context = new_png_context(SPNG_CTX_IGNORE_ADLER32);
  spng_set_chunk_limits(context.get(), kMaxPngMetadataBytes, kMaxPngMetadataBytes);
  spng_rw_fn* const read = [](spng_ctx*, void* source, void* bytes, size_t count) -> int {
    auto& input = *static_cast<std::istream*>(source);
    return input.read(static_cast<char*>(bytes), static_cast<std::streamsize>(count)) ? 0
                                                                                      : SPNG_IO_EOF;
  };
  spng_set_png_stream(context.get(), read, &stream);
  return context;
}

Status check_png(int code) {
  if (code == 0) return {};
  return bad_input(std::string("the PNG is damaged: ") + spng_strerror(code));
}

Bytes write_png(Size size, int channels, std::string note,
                const std::function<const void*(int)>& row_at) {
  const size_t row_bytes = static_cast<size_t>(size.width) * channels;
  Bytes file;
  // Room for the worst case costs nothing until it is touched; growing would copy.
  file.reserve((row_bytes + row_bytes / 64 + 8) * size.height + note.size() + 1024);

  const PngContext context = new_png_context(SPNG_CTX_ENCODER);
  spng_rw_fn* const append = [](spng_ctx*, void* sink, void* bytes, size_t count) {
    auto& output = *static_cast<Bytes*>(sink);
    output.insert(output.end(), static_cast<uint8_t*>(bytes), static_cast<uint8_t*>(bytes) + count);
    return 0;
  };
  spng_set_png_stream(context.get(), append, &file);
  // These files feed an engine's importer, so speed counts for more than size.
  spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 1);
  spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);

  spng_ihdr header{static_cast<uint32_t>(size.width), static_cast<uint32_t>(size.height), 8};
  header.color_type = channels == 1   ? SPNG_COLOR_TYPE_GRAYSCALE
                      : channels == 3 ? SPNG_COLOR_TYPE_TRUECOLOR
                                      : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  spng_set_ihdr(context.get(), &header);
  spng_text text{.type = SPNG_TEXT, .length = note.size(), .text = note.data()};
  kPngNoteKeyword.copy(text.keyword, kPngNoteKeyword.size());
  if (!note.empty()) spng_set_text(context.get(), &text, 1);

  int code = spng_encode_image(context.get(), nullptr, 0, SPNG_FMT_PNG,
                               SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
  for (int y = 0; code == 0; ++y) code = spng_encode_row(context.get(), row_at(y), row_bytes);
  // With valid arguments and a sink in memory, nothing else can fail.
  if (code != SPNG_EOI) throw std::bad_alloc();
  return file;
}

}  // namespace

Result<Image> decode_png(std::istream& stream) {
  const PngContext context = png_reader(stream);
  spng_ihdr header{};
  TEXELFIT_TRY(check_png(spng_get_ihdr(context.get(), &header)));
  TEXELFIT_ASSIGN(const Size size, checked_size(header.width, header.height));
  Image image(size);
  TEXELFIT_TRY(
      check_png(spng_decode_image(context.get(), image.pixels().data(), image.pixels().size_bytes(),
                                  SPNG_FMT_RGBA8, SPNG_DECODE_TRNS)));
  return image;
}

Bytes encode_png(ImageView image) {
  return write_png(image.size(), 4, {}, [&](int y) { return image.row(y).data(); });
}

Bytes encode_png(ByteView rows, Size size, int channels, const std::string& note) {
  return write_png(size, channels, note,
                   [&](int y) { return &rows[static_cast<size_t>(y) * size.width * channels]; });
}

std::optional<std::string> read_png_note(std::istream& stream) {
  const PngContext context = png_reader(stream);
  uint32_t count = 0;
  if (spng_get_text(context.get(), nullptr, &count) != 0) return std::nullopt;
  std::vector<spng_text> texts(count);
  if (spng_get_text(context.get(), texts.data(), &count) != 0) return std::nullopt;
  for (const spng_text& text : texts) {
    if (text.keyword == kPngNoteKeyword && text.text != nullptr) return text.text;
  }
  return std::nullopt;
}

}  // namespace texelfit
