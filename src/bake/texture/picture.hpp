#pragma once

#include <vector>

#include "bake/files/texture_notes.hpp"
#include "runtime/image/alpha.hpp"

namespace texelfit {

enum class PowerOfTwo { keep, pad, scale };

/// What happens to an image before it is encoded.
struct ShapeOptions {
  /// The longest side allowed; larger images shrink. 0 for none.
  int max_size = 0;
  PowerOfTwo pot = PowerOfTwo::keep;
  bool mips = false;
  bool premultiply = false;
  Content content = Content::color;
  bool bottom_first = false;
  /// Each side is padded to a multiple of this.
  int side_multiple = 1;
};

/// An image at its final size, row order and alpha convention, with its mips.
struct Picture {
  std::vector<Image> levels;
  TextureNotes notes;
  /// Of the image as it came, before any padding.
  AlphaKind alpha = AlphaKind::opaque;
  bool mips = false;

  Size size() const { return levels.front().size(); }
  /// The top level without its padding: what quality is measured against.
  ImageView subject() const { return levels.front().view().crop(Rect::of(notes.picture)); }
  /// Whether the colour under clear texels is free to change.
  bool hides_color() const {
    return alpha != AlphaKind::opaque && notes.content == Content::color && !notes.premultiplied;
  }
};

/// `layout` matters only when stacked: the halves are then padded so that no block holds both.
/// An opaque image needs no second half, and is not padded for one.
Picture shape_picture(Image image, const ShapeOptions& options, Layout layout = Layout::plain,
                      const Runner& runner = {});

/// The rows in each half of a stacked texture.
int stacked_half_height(int height, bool mips);
bool fits_when_stacked(const Picture& picture);

/// Bleeds every level, if hides_color().
void bleed_levels(Picture& picture, const Runner& runner = {});

}  // namespace texelfit
