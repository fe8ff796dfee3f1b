#pragma once

#include <vector>

#include "runtime/compose/damage.hpp"
#include "runtime/compose/surface.hpp"
#include "runtime/compose/tile_merger.hpp"

namespace texelfit {

enum class UpdateWork { merge, shrink, bleed, encode };

/// One kind of work on one level. The pieces do not overlap, and each is short enough that a budget
/// need only be checked between them.
struct UpdateStage {
  UpdateWork work;
  int level;
  std::vector<Rect> pieces;
};

struct UpdatePlan {
  /// Each needs those before it to be complete.
  std::vector<UpdateStage> stages;
  /// For each level, where the textures' bytes may change.
  std::vector<std::vector<Rect>> changed;
};

/// The work that follows when the `stale` tiles of the canvas are merged again.
UpdatePlan plan_update(const Damage& stale, const TileMerger& merger, const Surface& surface);

}  // namespace texelfit
