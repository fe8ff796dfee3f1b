#pragma once

#include <array>
#include <string>

#include "runtime/base/geometry.hpp"
#include "runtime/base/named.hpp"
#include "runtime/base/result.hpp"
#include "runtime/image/alpha.hpp"
#include "runtime/image/resample.hpp"

namespace texelfit {

enum class Layout {
  /// One texture holds the whole picture.
  plain,
  /// Colour in one texture, and alpha in the red of a second.
  pair,
  /// Colour in the first half of the rows, and alpha in the red of the second half.
  stacked,
  /// Alpha alone, in red; the colour is white.
  mask,
  /// Red stands for all three colours.
  grey,
};

inline constexpr auto kLayouts = std::to_array<Named<Layout>>({{"plain", Layout::plain},
                                                               {"pair", Layout::pair},
                                                               {"stacked", Layout::stacked},
                                                               {"mask", Layout::mask},
                                                               {"grey", Layout::grey}});

inline constexpr auto kContents =
    std::to_array<Named<Content>>({{"color", Content::color}, {"data", Content::data}});

inline constexpr auto kAlphaReadings =
    std::to_array<Named<AlphaReading>>({{"red", AlphaReading::red}, {"luma", AlphaReading::luma}});

/// What it takes, beyond the texels, to draw a texture rightly.
struct TextureNotes {
  Layout layout = Layout::plain;
  /// The picture's true size; it starts at the texture's first texel. 0x0 means the whole texture.
  Size picture;
  Content content = Content::color;
  bool premultiplied = false;
  bool bottom_first = false;
  /// The GPU turns colour into linear light as it samples. KTX records this in its format.
  bool srgb = false;
  /// Of a pair or a stack: luma takes the place of red.
  AlphaReading alpha_reading = AlphaReading::red;

  bool operator==(const TextureNotes&) const = default;
};

/// One line of key=value words.
std::string to_text(const TextureNotes& notes);

/// Unknown keys are passed over, so that later releases can add some.
Result<TextureNotes> parse_notes(std::string_view text);

}  // namespace texelfit
