#pragma once

#include <pixman.h>

#include <memory>
#include <vector>

#include "scene.hpp"

namespace texelfit::bench {

/// The peer. Each layer is premultiplied beforehand and clipped to its box. A merge multiplies it
/// by its tint, and then draws it OVER the canvas; pixman has no single step for both.
class PixmanMerge {
 public:
  explicit PixmanMerge(const Scene& scene);

  void merge();
  /// Premultiplied.
  const Image& canvas() const { return canvas_.pixels; }

 private:
  struct Unref {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
  };
  using Handle = std::unique_ptr<pixman_image_t, Unref>;

  struct Bits {
    explicit Bits(Image image);

    Image pixels;
    Handle handle;
  };

  struct ClippedLayer {
    Bits bits;
    Rect box;
    /// Null if the layer is not tinted.
    Handle tint;
  };

  Bits canvas_;
  Bits tinted_;
  std::vector<ClippedLayer> layers_;
};

}  // namespace texelfit::bench
