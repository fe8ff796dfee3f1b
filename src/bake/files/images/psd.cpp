#include "bake/files/images/psd.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/base/limits.hpp"

// stb_image reads PSD too, but it takes a painted alpha channel for transparency and so spoils the
// colour under it.

namespace texelfit {
namespace {

/// A PSD is mostly layers, which are passed over unread. Past the end every field is zero.
class PsdFields {
 public:
  explicit PsdFields(std::istream& stream) : stream_(stream) {}

  int64_t integer(int byte_count) {
    return static_cast<int64_t>(
        ByteReader(bytes_of(text(byte_count)), ByteOrder::big).integer(byte_count));
  }

  std::string text(int64_t byte_count) {
    std::string bytes(byte_count, '\0');
    stream_.read(bytes.data(), byte_count);
    return bytes;
  }

  /// Reads a section's length.
  int64_t end_of_section() {
    const int64_t length = integer(4);
    return position() + length;
  }

  bool is_before(int64_t end) const { return !overran() && position() < end; }
  bool overran() const { return stream_.fail(); }
  int64_t position() const { return stream_.tellg(); }
  void go_to(int64_t position) { stream_.seekg(position); }
  void skip(int64_t byte_count) { stream_.seekg(byte_count, std::ios::cur); }

 private:
  std::istream& stream_;
};

struct PsdHeader {
  Size size;
  int channels = 0;
  int color_channels = 0;
  int sample_bytes = 0;
};

Result<PsdHeader> read_psd_header(PsdFields& file) {
  constexpr int kGreyMode = 1;
  constexpr int kRgbMode = 3;
  file.skip(kPsdSignature.size());
  if (file.integer(2) != 1) return bad_input("it is a PSB or a damaged PSD; save it as PSD or PNG");
  file.skip(6);
  PsdHeader header{.channels = static_cast<int>(file.integer(2))};
  const int64_t height = file.integer(4);
  TEXELFIT_ASSIGN(header.size, checked_size(file.integer(4), height));

  const int64_t depth = file.integer(2);
  const int64_t mode = file.integer(2);
  header.sample_bytes = depth == 16 ? 2 : 1;
  header.color_channels = mode == kRgbMode ? 3 : 1;
  if ((depth != 8 && depth != 16) || (mode != kGreyMode && mode != kRgbMode) ||
      header.channels < header.color_channels) {
    return bad_input("the PSD is not RGB or greyscale of 8 or 16 bits; change its mode");
  }
  return header;
}

/// Reads the image resources. Without "Maximize Compatibility" the flattened picture is blank.
bool has_flattened_picture(PsdFields& file) {
  constexpr int kVersionInfo = 1057;
  const int64_t end = file.end_of_section();
  bool has_picture = true;
  while (file.is_before(end) && file.text(4) == "8BIM") {
    const int64_t resource = file.integer(2);
    // A name and its length byte take an even number of bytes, and so does the data.
    file.skip(file.integer(1) | 1);
    const int64_t length = file.integer(4);
    const int64_t next = file.position() + length + length % 2;
    if (resource == kVersionInfo) {
      file.skip(4);
      has_picture = file.integer(1) != 0;
    }
    file.go_to(next);
  }
  file.go_to(end);
  return has_picture;
}

/// Within the layer section: whether alpha is the layers' own transparency, which a negative layer
/// count says, and not a channel that was painted.
bool alpha_is_transparency(PsdFields& file, int64_t end) {
  const auto count_is_negative = [&] { return static_cast<int16_t>(file.integer(2)) < 0; };
  if (!file.is_before(end)) return false;
  if (file.integer(4) > 0) return count_is_negative();

  // A 16-bit file has its layers in a tagged block, after the global mask.
  file.go_to(file.end_of_section());
  while (file.is_before(end) && file.text(4) == "8BIM") {
    if (file.text(4) == "Lr16") return file.integer(4) > 0 && count_is_negative();
    file.skip((file.integer(4) + 3) / 4 * 4);
  }
  return false;
}

std::string unpack_bits(ByteView packed) {
  std::string row;
  for (ByteReader runs(packed); runs.remaining() > 0;) {
    const int code = runs.u8();
    if (code < 128) row.append(text_of(runs.take(code + 1)));
    if (code > 128) row.append(257 - code, static_cast<char>(runs.u8()));
  }
  return row;
}

Result<Image> read_psd_planes(PsdFields& file, const PsdHeader& header) {
  const auto [width, height] = header.size;
  const int64_t compression = file.integer(2);
  if (compression > 1) return bad_input("the PSD's picture is zipped or damaged; save it as PNG");
  const bool is_packed = compression == 1;

  std::vector<uint8_t Rgba::*> planes{&Rgba::r, &Rgba::g, &Rgba::b};
  planes.resize(header.color_channels);
  if (header.channels > header.color_channels) planes.push_back(&Rgba::a);

  const int row_bytes = width * header.sample_bytes;
  std::vector<int64_t> stored_bytes(planes.size() * height, row_bytes);
  if (is_packed) {
    for (int64_t& count : stored_bytes) count = file.integer(2);
    file.skip((header.channels - std::ssize(planes)) * height * 2);
  }

  Image image(header.size, {0, 0, 0, 255});
  auto count = stored_bytes.begin();
  for (const auto plane : planes) {
    for (int y = 0; y < height; ++y) {
      std::string row = file.text(*count++);
      if (is_packed) row = unpack_bits(bytes_of(row));
      if (file.overran()) return bad_input("the file ends before its last pixel");
      if (std::ssize(row) < row_bytes) return bad_input("a row of the PSD is damaged");
      for (int x = 0; x < width; ++x) {
        image.at(x, y).*plane = row[static_cast<size_t>(x) * header.sample_bytes];
      }
    }
  }
  if (header.color_channels == 1) {
    for (Rgba& pixel : image.pixels()) pixel.g = pixel.b = pixel.r;
  }
  return image;
}

/// Layers are flattened over white.
void remove_white_matte(Image& image) {
  for (Rgba& pixel : image.pixels()) {
    const int alpha = std::max<int>(pixel.a, 1);
    for (uint8_t* value : {&pixel.r, &pixel.g, &pixel.b}) {
      *value = static_cast<uint8_t>(std::max(0, 255 - ((255 - *value) * 255 + alpha / 2) / alpha));
    }
  }
}

}  // namespace

Result<Image> decode_psd(std::istream& stream) {
  PsdFields file(stream);
  TEXELFIT_ASSIGN(const PsdHeader header, read_psd_header(file));
  const int64_t end_of_palette = file.end_of_section();
  file.go_to(end_of_palette);
  if (!has_flattened_picture(file)) {
    return bad_input("the PSD holds only layers; flatten it, or save with Maximize Compatibility");
  }
  const int64_t end_of_layers = file.end_of_section();
  const bool is_matted = alpha_is_transparency(file, end_of_layers);
  file.go_to(end_of_layers);

  TEXELFIT_ASSIGN(Image image, read_psd_planes(file, header));
  if (is_matted) remove_white_matte(image);
  return image;
}

}  // namespace texelfit
