#pragma once

#include <istream>
#include <optional>
#include <string>

#include "runtime/base/bytes.hpp"
#include "runtime/base/result.hpp"
#include "runtime/image/pixels.hpp"

namespace texelfit {

inline constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1A\n";

Result<Image> decode_png(std::istream& stream);

/// RGBA, with the colour under clear texels kept.
Bytes encode_png(ImageView image);

/// From tightly packed rows of 1 (grey), 3 or 4 channels. `note` goes into a text chunk.
Bytes encode_png(ByteView rows, Size size, int channels, const std::string& note);

/// The note that encode_png stored. Reads no pixels.
std::optional<std::string> read_png_note(std::istream& stream);

}  // namespace texelfit
