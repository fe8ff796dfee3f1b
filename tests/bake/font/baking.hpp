#pragma once

#include <gmock/gmock.h>

#include <string_view>
#include <vector>

#include "bake/font/bake_font.hpp"
#include "bake/font/glyphs/rasterize.hpp"
#include "support/fonts.hpp"
#include "support/pictures.hpp"
#include "support/results.hpp"
#include "support/threads.hpp"

namespace texelfit::test {

/// The file is read once and kept.
FontSource font_source(const char* path, std::string_view face = "0");
FontSource chinese_font();

std::u32string charset(std::string_view names);

/// Of characters that the font must have.
GlyphSet glyphs_of(const FontSource& font, std::u32string characters, const RasterOptions& options);

FontStorage storage_of(FontChannels channels, Format format);
std::vector<Image> decoded_pages(const BakedFont& font);

/// `text` as draw_text gives it, in white with a red outline on black.
Image drawn_text(const BakedFont& font, std::string_view text);

}  // namespace texelfit::test
