#pragma once

#include <cstddef>
#include <cstdint>

// What the font tools refuse. docs/fonts.md states the same figures.

namespace texelfit {

inline constexpr size_t kMaxGlyphs = 131'072;
inline constexpr int kMaxFontSize = 1024;
/// For padding, spacing and outlines.
inline constexpr int kMaxGlyphMargin = 64;
inline constexpr uint64_t kMaxGlyphTexels = uint64_t{1} << 30;
/// Kerning tries every pair of the glyphs that a font's kerning mentions.
inline constexpr size_t kMaxKernedGlyphs = 4096;
/// The binary descriptor has one byte for a glyph's page.
inline constexpr int kMaxFontPages = 256;
/// For JSON and XML.
inline constexpr size_t kMaxNesting = 128;

}  // namespace texelfit
