#pragma once

#include <array>

#include "runtime/base/runner.hpp"
#include "runtime/split/color_target.hpp"

namespace texelfit {

/// A chunk's pixels, on the stack: the compositor splits every frame and must not allocate.
template <class Pixel>
class ChunkPixels {
 public:
  explicit ChunkPixels(Size size) : size_(size) {}
  View<Pixel> view() { return {pixels_.data(), size_}; }

 private:
  Size size_;
  std::array<Pixel, kSplitChunk.area()> pixels_;
};

template <class Body>
void for_each_chunk(Rect area, const Runner& runner, Body body) {
  runner.for_each_band(area.size(), kSplitChunk.height, [&](Rect band) {
    for (int x = area.x; x < area.right(); x += kSplitChunk.width) {
      body(Rect{x, area.y + band.y, kSplitChunk.width, band.height}.intersect(area));
    }
  });
}

}  // namespace texelfit
