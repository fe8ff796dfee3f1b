#pragma once

#include <vector>

#include "bake/font/storage/pages.hpp"
#include "runtime/codec/codec.hpp"
#include "runtime/codec/texture.hpp"

namespace texelfit {

struct EncodedPages {
  std::vector<Texture> textures;
  /// Over the texels in the glyphs' boxes and channels, against the lossless pages.
  double coverage_psnr = 0;
};

EncodedPages encode_pages(const FontSheet& sheet, Effort effort, const Runner& runner = {});

}  // namespace texelfit
