#include "bake/font/storage/encode_pages.hpp"

#include "bake/font/glyphs/unpack.hpp"
#include "bake/texture/astc.hpp"
#include "bake/texture/measure.hpp"
#include "bake/texture/texture_codec.hpp"
#include "runtime/image/alpha.hpp"
#include "runtime/image/arrange.hpp"

namespace texelfit {
namespace {

/// Filtering reads one texel past a box, so those count a little; the rest are never seen.
constexpr uint8_t kGutterWeight = 64;

void for_each_box(const FontSheet& sheet, int page, auto visit) {
  for (size_t i = 0; i < sheet.set.glyphs.size(); ++i) {
    const GlyphPlace& place = sheet.arrangement.places[i];
    if (place.page == page && !place.box.empty() && !place.repeated)
      visit(sheet.set.glyphs[i], place);
  }
}

Image with_weights_in_alpha(const FontSheet& sheet, int page, Image image) {
  const auto weigh = [&](Rect area, uint8_t weight) {
    const MutableImageView view = image.view().crop(area.intersect(Rect::of(image.size())));
    for (int y = 0; y < view.height(); ++y) {
      for (Rgba& texel : view.row(y)) texel.a = weight;
    }
  };
  weigh(Rect::of(image.size()), 0);
  for_each_box(sheet, page, [&](const Glyph&, const GlyphPlace& place) {
    weigh(place.box.grown(1), kGutterWeight);
  });
  for_each_box(sheet, page, [&](const Glyph&, const GlyphPlace& place) { weigh(place.box, 255); });
  return image;
}

Texture encode_page(const FontSheet& sheet, int page, Image image, Effort effort,
                    const Runner& runner) {
  const Format format = sheet.storage.format;
  // On text, EAC's longest search is short and still gains.
  if (sheet.storage.is_eac() && effort == Effort::normal) effort = Effort::best;
  const bool weighted = sheet.storage.ink == Ink::packed_alike;
  if (weighted) image = with_weights_in_alpha(sheet, page, std::move(image));
  if (sheet.storage.bottom_first) flip_rows(image.view());
  if (sheet.storage.ink == Ink::grey && info(format).compressed() && !info(format).is_astc()) {
    Texture texture{format, image.size(), {Bytes(info(format).level_bytes(image.size()))}};
    encode_mask(format, extract_channel(image, &Rgba::r), {effort}, texture.levels[0], runner);
    return texture;
  }
  return encode_texture(image, format, {.effort = effort, .alpha_is_weight = weighted}, runner);
}

std::vector<uint8_t Rgba::*> channels_read(const FontSheet& sheet, const Glyph& glyph, int plane) {
  if (glyph.is_color()) return {&Rgba::r, &Rgba::g, &Rgba::b, &Rgba::a};
  if (sheet.storage.is_packed()) return {channel_named(sheet.storage.channel_of(plane))};
  if (sheet.storage.ink == Ink::grey) return {&Rgba::r};
  if (sheet.storage.ink == Ink::white && sheet.set.outlined) return {&Rgba::r, &Rgba::a};
  return {&Rgba::a};
}

struct CoverageError {
  uint64_t squares = 0;
  uint64_t samples = 0;

  void add(ImageView exact, ImageView stored, uint8_t Rgba::* channel) {
    for (int y = 0; y < exact.height(); ++y) {
      for (int x = 0; x < exact.width(); ++x) {
        const int difference = exact.at(x, y).*channel - stored.at(x, y).*channel;
        squares += difference * difference;
      }
    }
    samples += exact.size().area();
  }

  double mean() const {
    return samples == 0 ? 0 : static_cast<double>(squares) / static_cast<double>(samples);
  }
};

}  // namespace

EncodedPages encode_pages(const FontSheet& sheet, Effort effort, const Runner& runner) {
  EncodedPages pages;
  CoverageError error;
  for (int page = 0; page < std::ssize(sheet.arrangement.fill); ++page) {
    const Image exact = paint_page(sheet, page);
    const Texture& texture =
        pages.textures.emplace_back(encode_page(sheet, page, exact, effort, runner));
    if (texture.format == Format::rgba8) continue;
    Image stored = decode_texture(texture, 0, runner);
    if (sheet.storage.bottom_first) flip_rows(stored.view());
    for_each_box(sheet, page, [&](const Glyph& glyph, const GlyphPlace& place) {
      for (const auto channel : channels_read(sheet, glyph, place.plane)) {
        error.add(exact.view().crop(place.box), stored.view().crop(place.box), channel);
      }
    });
  }
  pages.coverage_psnr = psnr(error.mean());
  return pages;
}

}  // namespace texelfit
