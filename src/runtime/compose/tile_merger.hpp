#pragma once

#include <vector>

#include "runtime/compose/blend.hpp"
#include "runtime/compose/layer.hpp"

namespace texelfit {

/// Whether a layer that draws has anything in one tile of the canvas.
bool reaches_tile(const Layer& layer, int column, int row);

/// Merges a stack, one tile of the canvas at a time.
class TileMerger {
 public:
  TileMerger() = default;
  /// Keeps the layers that draw.
  TileMerger(const LayerStack& stack, BlendSpace space, bool premultiplied);

  const LayerStack& layers() const { return layers_; }

  /// Whether `stack` draws the same layers. It does not allocate, as games ask every frame.
  bool merges(const LayerStack& stack) const;

  /// Whether one layer is known to leave no texel of the canvas clear.
  bool has_opaque_base(Size canvas) const;

  /// Redoes the tiles that `area` touches. Threads may work on different tiles at once.
  void merge(Rect area, MutableImageView canvas) const;

 private:
  void sum_tile(int column, int row, TileSum& sum) const;

  LayerStack layers_;
  std::vector<Paint> paints_;
  BlendSpace space_ = BlendSpace::gamma;
  bool premultiplied_ = false;
};

}  // namespace texelfit
