#include "bake/font/text_layout.hpp"

#include <fmt/core.h>

#include <map>
#include <optional>
#include <unordered_map>

#include "bake/font/glyphs/outline.hpp"
#include "bake/font/glyphs/unpack.hpp"
#include "bake/font/syntax/unicode.hpp"
#include "runtime/base/limits.hpp"
#include "runtime/image/alpha.hpp"

namespace texelfit {
namespace {

Rgba faded(Rgba color, uint8_t factor) {
  return {scale_by(color.r, factor), scale_by(color.g, factor), scale_by(color.b, factor),
          scale_by(color.a, factor)};
}

Rgba sum_of(Rgba one, Rgba other) {
  const auto add = [](int a, int b) { return static_cast<uint8_t>(std::min(255, a + b)); };
  return {add(one.r, other.r), add(one.g, other.g), add(one.b, other.b), add(one.a, other.a)};
}

/// Premultiplied.
Rgba ink_at(const Glyph& glyph, int x, int y, bool has_outline, const TextColors& colors) {
  if (glyph.is_color()) return faded(premultiplied(glyph.color.at(x, y)), colors.fill.a);
  const uint8_t value = glyph.coverage.at(x, y);
  const OutlinedTexel texel = has_outline ? decode_outlined(value) : OutlinedTexel{255, value};
  return faded(sum_of(faded(premultiplied(colors.fill), texel.fill),
                      faded(premultiplied(colors.outline), 255 - texel.fill)),
               texel.opacity);
}

}  // namespace

Result<TextLayout> lay_out_text(const FontDescriptor& font, std::string_view text) {
  TEXELFIT_ASSIGN(const std::u32string characters, code_points_of(text));
  std::unordered_map<int, size_t> index_of;
  for (size_t i = 0; i < font.glyphs.size(); ++i) index_of.emplace(font.glyphs[i].id, i);
  std::map<std::pair<int, int>, int> kerning;
  for (const KerningPair pair : font.kernings) kerning[{pair.first, pair.second}] = pair.amount;

  TextLayout layout;
  Rect pen = {0, 0, 0, font.common.line_height};
  std::optional<int> previous;
  for (const char32_t character : characters) {
    auto found = index_of.find(static_cast<int>(character));
    if (character < ' ') {
      if (character == '\n') pen = {0, pen.bottom(), 0, pen.height};
      found = index_of.end();
      previous.reset();
    } else if (found == index_of.end()) {
      layout.missing += character;
      found = index_of.find(kMissingGlyphId);
    }
    if (found != index_of.end()) {
      const GlyphRecord& glyph = font.glyphs[found->second];
      if (previous) pen.x += kerning[{*previous, glyph.id}];
      if (!glyph.box.empty()) {
        const Rect target = {pen.x + glyph.x_offset, pen.y + glyph.y_offset, glyph.box.width,
                             glyph.box.height};
        layout.quads.push_back({found->second, target});
        layout.bounds = enclosing(layout.bounds, target);
      }
      pen.x += glyph.advance;
      previous = glyph.id;
    }
    layout.bounds = enclosing(layout.bounds, pen);
    if (std::max(layout.bounds.width, layout.bounds.height) > kMaxImageSide) {
      return usage_error(fmt::format("the text runs past {} pixels; shorten it", kMaxImageSide));
    }
  }
  return layout;
}

Result<Image> draw_text(const FontDescriptor& font, std::span<const Image> pages,
                        const TextLayout& layout, const TextColors& colors) {
  TEXELFIT_ASSIGN(const GlyphSet set, unpack_glyphs(font, pages));
  Image picture(layout.bounds.size(), premultiplied(colors.ground));
  for (const auto& [index, target] : layout.quads) {
    for (int y = 0; y < target.height; ++y) {
      for (int x = 0; x < target.width; ++x) {
        const Rgba ink = ink_at(set.glyphs[index], x, y, set.outlined, colors);
        Rgba& under = picture.at(target.x - layout.bounds.x + x, target.y - layout.bounds.y + y);
        under = sum_of(ink, faded(under, 255 - ink.a));
      }
    }
  }
  unpremultiply(picture.view());
  return picture;
}

}  // namespace texelfit
