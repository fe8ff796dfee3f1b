#include "bake/texture/store.hpp"

#include "bake/texture/astc.hpp"
#include "bake/texture/texture_codec.hpp"
#include "runtime/split/split.hpp"
#include "runtime/split/sprite.hpp"

namespace texelfit {
namespace {

Bytes color_level(const Picture& picture, int level, const StoredAlpha& alpha, Format format,
                  Effort effort, const Runner& runner) {
  const Image& source = picture.levels[level];
  if (format != Format::etc1 || !picture.hides_color()) {
    return encode_level(source, format, {.effort = effort}, runner);
  }
  Bytes color(info(format).level_bytes(source.size()));
  const SplitOptions options{
      .effort = effort, .alpha_format = alpha.texture.format, .alpha_reading = alpha.reading};
  split_color(source, Rect::of(source.size()), options, alpha.texture.levels[level], color, runner);
  return color;
}

void store_alpha_as_grey(const Image& image, std::span<uint8_t> rgb8) {
  auto next = rgb8.begin();
  for (const Rgba& pixel : image.pixels()) next = std::fill_n(next, 3, pixel.a);
}

Bytes sprite_level(ImageView source, Effort effort, const Runner& runner) {
  Bytes level(info(Format::etc2_rgba).level_bytes(source.size()));
  encode_etc2_sprite(source, Rect::of(source.size()), effort, level, runner);
  return level;
}

/// The last levels of a stacked texture, where one block holds both halves.
Bytes tiny_stacked_level(ImageView half, Size size, Format format, Effort effort) {
  Image both(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Rgba pixel = half.at(x, y % half.height());
      both.at(x, y) = y < half.height() ? pixel : Rgba{pixel.a, pixel.a, pixel.a, 255};
    }
  }
  return encode_level(both, format, {.effort = effort});
}

Texture stack(const Picture& picture, Texture color, const Texture& alpha, Effort effort) {
  color.size.height *= 2;
  // Twice the height may mean one more level.
  color.levels.resize(picture.mips ? mip_count(color.size) : 1);
  for (size_t level = 0; level < color.levels.size(); ++level) {
    const Size size = mip_size(color.size, static_cast<int>(level));
    Bytes& bytes = color.levels[level];
    if (size.height % 8 == 0) {
      bytes.insert(bytes.end(), alpha.levels[level].begin(), alpha.levels[level].end());
    } else {
      const Image& half = picture.levels[std::min(level, picture.levels.size() - 1)];
      bytes = tiny_stacked_level(half, size, color.format, effort);
    }
  }
  return color;
}

}  // namespace

StoredImage store_plain(const Picture& picture, Format format, EncodeOptions options,
                        const Runner& runner) {
  StoredImage stored{.color = {format, picture.size()}, .notes = picture.notes};
  stored.notes.layout = Layout::plain;

  options.alpha_is_weight = info(format).is_astc() && picture.hides_color();
  const bool jointly = format == Format::etc2_rgba && picture.hides_color();
  for (const Image& level : picture.levels) {
    stored.color.levels.push_back(jointly ? sprite_level(level, options.effort, runner)
                                          : encode_level(level, format, options, runner));
  }
  return stored;
}

StoredAlpha store_alpha(const Picture& picture, Format format, const Runner& runner,
                        AlphaReading reading) {
  Texture alpha{format, picture.size()};
  for (const Image& level : picture.levels) {
    Bytes& bytes = alpha.levels.emplace_back(info(format).level_bytes(level.size()));
    if (format == Format::rgb8) {
      store_alpha_as_grey(level, bytes);
    } else {
      encode_mask(format, extract_channel(level, &Rgba::a), {.reading = reading}, bytes, runner);
    }
  }
  return {std::move(alpha), reading};
}

StoredImage store_split(const Picture& picture, StoredAlpha alpha, Format color_format,
                        Effort effort, const Runner& runner) {
  StoredImage stored{.color = {color_format, picture.size()}, .notes = picture.notes};
  stored.notes.alpha_reading = alpha.reading;
  for (int level = 0; level < std::ssize(picture.levels); ++level) {
    stored.color.levels.push_back(color_level(picture, level, alpha, color_format, effort, runner));
  }
  if (picture.notes.layout == Layout::stacked) {
    stored.color = stack(picture, std::move(stored.color), alpha.texture, effort);
  } else {
    stored.notes.layout = Layout::pair;
    stored.alpha = std::move(alpha.texture);
  }
  return stored;
}

StoredImage store_lossless_stack(const Picture& picture) {
  const Image& image = picture.levels.front();
  StoredImage stored{.color = {Format::rgb8, {image.width(), 2 * image.height()}},
                     .notes = picture.notes};
  Bytes& bytes =
      stored.color.levels.emplace_back(info(Format::rgb8).level_bytes(stored.color.size));
  encode(Format::rgb8, image, {}, std::span(bytes).first(bytes.size() / 2));
  store_alpha_as_grey(image, std::span(bytes).last(bytes.size() / 2));
  return stored;
}

bool is_drawn_with_alpha(const Picture& picture, const StoredImage& stored) {
  const bool keeps_both = stored.notes.layout != Layout::plain ||
                          info(stored.color.format).channels >= Channels::rgb_cutout;
  return keeps_both && picture.alpha != AlphaKind::opaque &&
         picture.notes.content == Content::color;
}

Quality measure(const Picture& picture, const StoredImage& stored, const Runner& runner) {
  Measures measures = Measures::channels;
  if (is_drawn_with_alpha(picture, stored)) {
    measures = picture.notes.premultiplied ? Measures::premultiplied : Measures::straight;
  }
  return measure(picture.subject(), stored, measures, runner);
}

Channels channels_in_use(const StoredImage& stored, bool opaque) {
  const Channels channels =
      stored.notes.layout == Layout::plain ? info(stored.color.format).channels : Channels::rgba;
  // An alpha that is right by default would flatter the formats that have one.
  return opaque && channels >= Channels::rgb_cutout ? Channels::rgb : channels;
}

double headline_error(const Picture& picture, const StoredImage& stored, const Quality& quality) {
  if (is_drawn_with_alpha(picture, stored)) return quality.visible_error;
  return quality.error_of(channels_in_use(stored, picture.alpha == AlphaKind::opaque));
}

}  // namespace texelfit
