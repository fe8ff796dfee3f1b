#pragma once

#include <span>
#include <vector>

#include "bake/font/descriptor/descriptor.hpp"
#include "bake/font/glyphs/freetype.hpp"
#include "runtime/base/runner.hpp"

namespace texelfit {

struct MappedCharacter {
  int id;
  unsigned glyph_index;
};

/// The pairs of `characters` that HarfBuzz, shaping each pair alone from left to right, moves by a
/// pixel or more after rounding. Only glyphs that the font's kerning mentions are tried.
Result<std::vector<KerningPair>> find_kerning(const OpenFace& face,
                                              std::span<const MappedCharacter> characters, int size,
                                              const Runner& runner);

}  // namespace texelfit
