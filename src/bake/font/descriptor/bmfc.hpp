#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bake/font/characters/character_set.hpp"
#include "bake/font/descriptor/dialects.hpp"

namespace texelfit {

struct BmfontIcon {
  std::string file;
  int id = 0;
  int x_offset = 0;
  int y_offset = 0;
  /// Added to the image's width.
  int extra_advance = 0;
};

/// The settings of AngelCode's BMFont (.bmfc), with its defaults.
struct BmfontConfig {
  std::string font_name;
  std::string font_file;
  /// The height of a line, or the negated em size.
  int font_size = 32;
  bool smooth = true;
  bool hinted = true;
  bool no_kerning = false;
  bool missing_glyph = false;
  GlyphPadding padding{};
  GlyphSpacing spacing{1, 1};
  int outline = 0;
  Size page_size{256, 256};
  int bit_depth = 8;
  bool packed = false;
  Dialect dialect = Dialect::text;
  std::vector<BmfontIcon> icons;
  /// Settings that would change BMFont's output and have no counterpart here, as "key=value".
  std::vector<std::string> ignored;
};

/// Also adds the configuration's characters to `characters`. Unknown keys are passed over.
Result<BmfontConfig> read_bmfont_config(std::string_view text, CharacterSet& characters);

}  // namespace texelfit
