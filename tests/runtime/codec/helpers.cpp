#include "helpers.hpp"

#include <algorithm>
#include <random>
#include <string>

#include "bake/files/image_file.hpp"
#include "runtime/image/alpha.hpp"
#include "support/paths.hpp"
#include "support/results.hpp"

namespace texelfit::test {

Bytes encoded(Format format, ImageView image, const EncodeOptions& options, const Runner& runner) {
  Bytes bytes(info(format).level_bytes(image.size()), 0xCD);
  encode(format, image, options, bytes, runner);
  return bytes;
}

Bytes encoded(Format format, MaskView mask, const Runner& runner) {
  Bytes bytes(info(format).level_bytes(mask.size()), 0xCD);
  encode_mask(format, mask, {}, bytes, runner);
  return bytes;
}

Image decoded(Format format, ByteView bytes, Size size) {
  Image image(size);
  decode(format, bytes, image.view());
  return image;
}

Image round_trip(Format format, ImageView image, const EncodeOptions& options) {
  return decoded(format, encoded(format, image, options), image.size());
}

Mask round_trip(Format format, MaskView mask) {
  return extract_channel(decoded(format, encoded(format, mask), mask.size()),
                         format == Format::a8 ? &Rgba::a : &Rgba::r);
}

int64_t squared_error(ImageView source, ImageView result, bool weighted) {
  int64_t total = 0;
  for (int y = 0; y < source.height(); ++y) {
    const Rgba* want = source.row(y).data();
    const Rgba* got = result.row(y).data();
    for (int left = source.width(); left > 0; --left, ++want, ++got) {
      const int64_t red = want->r - got->r;
      const int64_t green = want->g - got->g;
      const int64_t blue = want->b - got->b;
      total += (red * red + green * green + blue * blue) * (weighted ? want->a * want->a : 1);
    }
  }
  return total;
}

Image awkward_blocks(int count, uint32_t seed) {
  std::mt19937 random(seed);
  const auto up_to = [&](int most) { return static_cast<int>(random() % (most + 1)); };
  // A fifth of the values lie at each end.
  const auto any_value = [&] { return static_cast<uint8_t>(std::clamp(up_to(425) - 85, 0, 255)); };
  const auto any_color = [&] { return Rgba{any_value(), any_value(), any_value(), any_value()}; };

  constexpr int kGrains[] = {0, 2, 10, 40, 255};
  Image image({4 * count, 4});
  for (int block = 0; block < count; ++block) {
    const int grain = kGrains[block % 5];
    const auto grainy = [&](int value) {
      return static_cast<uint8_t>(std::clamp(value + up_to(2 * grain) - grain, 0, 255));
    };
    const Rgba colors[2] = {any_color(), any_color()};
    // Which texels have the second colour: none, a half, the other half, or any.
    const int patterns[] = {0, 0x00FF, 0x3333, up_to(0xFFFF)};
    for (int texel = 0; texel < 16; ++texel) {
      const Rgba color = colors[patterns[block % 4] >> texel & 1];
      image.at(4 * block + texel % 4, texel / 4) = {grainy(color.r), grainy(color.g),
                                                    grainy(color.b), grainy(color.a)};
    }
  }
  return image;
}

Image sample_blocks(ImageView image, int count) {
  std::mt19937 random(1);
  Image sample({4 * count, 4});
  for (int taken = 0; taken < count;) {
    const int column = static_cast<int>(random() % (image.width() / 4));
    const int row = static_cast<int>(random() % (image.height() / 4));
    const ImageView block = image.crop({4 * column, 4 * row, 4, 4});
    if (block.at(1, 1).a != 0) copy_pixels(block, sample.view().crop(block_at(taken++)));
  }
  return sample;
}

std::vector<Image> corpus_images(std::string_view folder) {
  std::vector<Image> images;
  for (const Path& path : shared_files("corpus/" + std::string(folder), ".png")) {
    images.push_back(must(read_image(path)));
  }
  return images;
}

}  // namespace texelfit::test
