#pragma once

// The fonts of the Debian packages in scripts/packages/test.txt.

namespace texelfit::test {

/// A collection with CFF outlines and only GPOS kerning. Its first face is Japanese.
inline constexpr const char* kCjkFont = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
inline constexpr const char* kChineseFace = "Noto Sans CJK SC";
inline constexpr int kChineseFaceIndex = 2;

inline constexpr const char* kLatinFont = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
inline constexpr const char* kVariableFont =
    "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
inline constexpr const char* kEmojiFont = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf";
/// Bitmaps only.
inline constexpr const char* kPixelFont = "/usr/share/fonts/opentype/terminus/terminus-normal.otb";

}  // namespace texelfit::test
