#pragma once

#include <vector>

#include "runtime/compose/layer.hpp"

namespace texelfit::test {

/// A layer as plain pixels, so that the reference owes nothing to the compositor's tiles.
struct DenseLayer {
  Image image;
  /// Empty for none.
  Mask mask;
  LayerStyle style;
};

LayerStack sparse_stack(const std::vector<DenseLayer>& layers);

/// The W3C compositing formulas in doubles, written as the specification has them.
class ReferenceMerge {
 public:
  ReferenceMerge(const std::vector<DenseLayer>& layers, Size size, BlendSpace space);

  /// The largest error in any channel of a merged image, in 255ths of premultiplied colour.
  double largest_error(ImageView merged, bool premultiplied) const;

  /// Straight, in the blending space.
  struct Color {
    std::array<double, 3> rgb{};
    double alpha = 0;
  };

 private:
  Plane<Color> colors_;
  BlendSpace space_;
};

}  // namespace texelfit::test
